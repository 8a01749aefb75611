// The mover's clock, or both reserves. The server sends seconds left, so this device's own time does not matter.

import { find } from "./dom.js";
import { sounds } from "./sound.js";

/** @import {Pulse} from "./types.js" */

// In seconds.
const URGENT = 20;
const LAST_CALL = 5;

export class Clock {
  /** @type {Pulse["clock"]} */
  #clock = null;
  #setAt = 0;
  #near = false;
  #warns = false;
  #shown = Number.POSITIVE_INFINITY;

  constructor() {
    setInterval(() => this.#draw(), 250);
  }

  /**
   * @param {Pulse["clock"]} clock
   * @param {boolean} near Whose it is.
   * @param {boolean} warns Whether it is this person's own.
   */
  set(clock, near, warns) {
    this.#clock = clock;
    this.#setAt = performance.now();
    this.#near = near;
    this.#warns = warns;
    this.#draw();
  }

  get hasReserves() {
    return Boolean(this.#clock?.reserves);
  }

  #draw() {
    const [near, far] = [find("#near .clock"), find("#far .clock")];
    const [movers, others] = this.#near ? [near, far] : [far, near];
    const [mine, theirs] = this.#clock?.reserves ?? [];
    const [reserve, waiting] = this.#near ? [mine, theirs] : [theirs, mine];
    movers.hidden = !this.#clock;
    others.hidden = waiting === undefined;
    if (!this.#clock) return;
    const passed = this.#clock.running ? (performance.now() - this.#setAt) / 1000 : 0;
    const left = Math.max(this.#clock.seconds - passed, 0);
    const seconds = Math.min(left, reserve ?? left);
    show(movers, seconds, left - seconds);
    show(others, waiting ?? 0, 0);
    movers.classList.remove("resting");
    others.classList.add("resting");
    // With reserves, all of a turn's time can be under the first limit from its start.
    const crossed = (/** @type {number} */ limit) => left <= limit && this.#shown > limit;
    if (this.#warns && (crossed(URGENT) || crossed(LAST_CALL))) sounds.alert();
    this.#shown = this.#warns ? left : Number.POSITIVE_INFINITY;
  }
}

/**
 * @param {HTMLElement} face
 * @param {number} seconds
 * @param {number} free What is left of the turn's delay, which stands before them.
 */
function show(face, seconds, free) {
  const [text, delay] = [written(Math.ceil(seconds)), `${Math.ceil(free - 0.05) || ""}`];
  if (face.textContent !== text) face.textContent = text;
  if (face.dataset.free !== delay) face.dataset.free = delay;
  face.classList.toggle("urgent", seconds < URGENT);
}

/** @param {number} seconds */
function written(seconds) {
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  const hours = new Intl.NumberFormat(document.documentElement.lang, {
    style: "unit",
    unit: "hour",
  });
  return hours.format(Math.floor(seconds / 3600));
}
