// The thirty checkers. Given any board, they slide to it from the one that they are on.

import { make } from "./dom.js";
import { FAR_TRAY, hasPin, TRAY } from "./stacks.js";

/** @import {Layout} from "./layout.js" */
/** @import {Stacks} from "./types.js" */

const COUNTED_FROM = 6;
const IN_FLIGHT = 50; // above any stack

export class Checkers {
  /** @type {HTMLElement[][]} By place, from the bottom up. */
  #elements = [];
  /** @type {Stacks} */
  #stacks = [];
  #holder;

  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.#holder = holder;
  }

  /**
   * @param {number} place
   * @param {number} below So many down from the top.
   */
  top(place, below = 0) {
    return this.#elements[place]?.at(-1 - below);
  }

  /** @param {number} place */
  bottom(place) {
    return this.#elements[place]?.[0];
  }

  /**
   * @param {Stacks} stacks
   * @param {Layout} layout
   * @returns {HTMLElement[]} Those that changed place.
   */
  show(stacks, layout) {
    /** @type {Record<string, HTMLElement[]>} */
    const lifted = { w: [], b: [] };
    this.#stacks.forEach((old, place) => {
      while (!stacks[place].startsWith(old.slice(0, this.#elements[place].length))) {
        const colour = old[this.#elements[place].length - 1];
        lifted[colour].push(...this.#elements[place].splice(-1));
      }
    });
    /** @type {HTMLElement[]} */
    const moved = [];
    stacks.forEach((stack, place) => {
      this.#elements[place] ??= [];
      for (const colour of stack.slice(this.#elements[place].length)) {
        const checker = lifted[colour].shift() ?? make("div", `checker ${colour}`);
        if (!checker.isConnected) this.#holder.append(checker);
        this.#elements[place].push(checker);
        moved.push(checker);
      }
    });
    this.#stacks = stacks;
    this.#position(layout, moved);
    return moved;
  }

  /**
   * Give a class to these checkers, and take it from all the others.
   * @param {string} name
   * @param {(HTMLElement | undefined)[]} chosen
   */
  mark(name, chosen) {
    for (const checker of this.#elements.flat()) {
      checker.classList.toggle(name, chosen.includes(checker));
    }
  }

  /**
   * @param {Layout} layout
   * @param {HTMLElement[]} moved
   */
  #position(layout, moved) {
    this.#elements.forEach((stack, place) => {
      const pinned = hasPin(this.#stacks[place]);
      const free = stack.length - Number(pinned);
      const flying = stack.some((checker) => moved.includes(checker));
      stack.forEach((checker, index) => {
        const { x, y } = layout.spot(place, index, stack.length, pinned);
        checker.style.translate = `${x}px ${y}px`;
        checker.style.zIndex = `${1 + index + (flying ? IN_FLIGHT : 0)}`;
        checker.classList.toggle("off", place === TRAY || place === FAR_TRAY);
        checker.classList.toggle("pinned", pinned && index === 0);
        if (index === stack.length - 1 && free >= COUNTED_FROM) checker.dataset.count = `${free}`;
        else delete checker.dataset.count;
      });
    });
  }
}
