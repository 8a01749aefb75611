// The mover's clock. The server sends seconds left, so this device's own time does not matter.

import { find } from "./dom.js";
import { sounds } from "./sound.js";

/** @import {Pulse} from "./types.js" */

const URGENT = 20;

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

  #draw() {
    find("#near .clock").hidden = !(this.#clock && this.#near);
    find("#far .clock").hidden = !(this.#clock && !this.#near);
    if (!this.#clock) return;
    const passed = this.#clock.running ? (performance.now() - this.#setAt) / 1000 : 0;
    const seconds = Math.max(Math.ceil(this.#clock.seconds - passed), 0);
    const face = find(this.#near ? "#near .clock" : "#far .clock");
    face.textContent = written(seconds);
    face.classList.toggle("urgent", seconds <= URGENT);
    if (this.#warns && seconds <= URGENT && this.#shown > URGENT) sounds.alert();
    this.#shown = seconds;
  }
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
