// A button over each point, the bar and the tray, for the keyboard and for screen readers.

import { make } from "./dom.js";
import { BAR, count, FAR_BAR, FAR_TRAY, hasPin, other, POINTS, TRAY } from "./stacks.js";
import { say } from "./words.js";

/** @import {Layout} from "./layout.js" */
/** @import {Stacks} from "./types.js" */

/** @typedef {{colour: string, names: string[] | null}} Sides With names for a watcher. */

export class Places {
  /** @type {HTMLElement[]} By place. */
  #elements = [];

  /** @param {HTMLElement} holder */
  constructor(holder) {
    // In the order in which a checker travels, which Tab then follows.
    for (const place of [BAR, ...[...POINTS].reverse(), TRAY, FAR_BAR, FAR_TRAY]) {
      const touchable = place <= BAR;
      const element = make(touchable ? "button" : "div", "place");
      element.setAttribute(touchable ? "type" : "role", touchable ? "button" : "img");
      element.dataset.place = `${place}`;
      this.#elements[place] = element;
      holder.append(element);
    }
  }

  /** @param {Layout} layout */
  arrange(layout) {
    this.#elements.forEach(({ style }, place) => {
      const { x, y, width, height } = layout.boxes[place];
      Object.assign(style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
      style.setProperty("--towards", layout.isUpper(place) ? "to bottom" : "to top");
    });
  }

  /**
   * @param {Stacks} stacks
   * @param {Sides} sides
   */
  describe(stacks, sides) {
    this.#elements.forEach((element, place) => {
      element.setAttribute("aria-label", `${nameOf(place)}, ${contents(stacks[place], sides)}`);
    });
  }

  /** @param {Set<number>} places Those that it is of use to touch. */
  enable(places) {
    this.#elements.forEach((element, place) => {
      if (element instanceof HTMLButtonElement) element.disabled = !places.has(place);
    });
  }

  /**
   * @param {number[]} targets
   * @param {number | null} over The one on which a dragged checker would land.
   */
  light(targets, over = null) {
    this.#elements.forEach((element, place) => {
      element.classList.toggle("target", targets.includes(place));
      element.classList.toggle("over", place === over);
    });
  }
}

/** @param {number} place */
export function nameOf(place) {
  if (place === BAR) return say("web-bar");
  if (place === FAR_BAR) return say("web-far-bar");
  if (place === TRAY || place === FAR_TRAY) return say("web-off");
  return say("web-point", { point: place });
}

/**
 * @param {string} stack
 * @param {Sides} sides
 */
function contents(stack, { colour, names }) {
  /** @param {string} owner */
  const checkers = (owner) => {
    const near = owner === colour;
    const many = say("web-count", { count: count(stack, owner) });
    const values = { many, name: names?.[near ? 0 : 1] ?? "" };
    if (names) return say("web-named", values);
    return say(near ? "web-yours" : "web-theirs", values);
  };
  if (!stack) return say("web-empty");
  if (!hasPin(stack)) return checkers(stack[0]);
  return say("web-pinning", { top: checkers(other(stack[0])), under: checkers(stack[0]) });
}
