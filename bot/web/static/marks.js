// The last play on the board: an outline where each checker stood, and a ring on it where it is.

import { find, make } from "./dom.js";
import { BAR, FAR_BAR, hasPin } from "./stacks.js";

/** @import {Layout} from "./layout.js" */
/** @import {Hop, Stacks} from "./types.js" */

/**
 * Where each checker of a play began and ended, without its stops on the way.
 * @param {Hop[][]} steps
 */
export function journeys(steps) {
  /** @type {number[]} */
  const left = [];
  /** @type {number[]} */
  const reached = [];
  for (const hops of steps) {
    const [from, to] = hops[hops.length - 1];
    if (reached.includes(from)) reached.splice(reached.indexOf(from), 1);
    else left.push(from);
    reached.push(to);
  }
  return { left, reached };
}

/**
 * How many of a list's earlier places are the same as this one.
 * @param {number[]} places
 * @param {number} index
 */
export function repeats(places, index) {
  return places.slice(0, index).filter((place) => place === places[index]).length;
}

/**
 * Each outline stands clear of the top of its stack, even of one that has closed up.
 * @param {number[]} left
 * @param {Stacks} stacks
 * @param {Layout} layout
 */
export function drawOutlines(left, stacks, layout) {
  const outlines = left.map((place, index) => {
    const size = stacks[place].length;
    const spot = layout.spot(place, Math.max(size - 1, 0), size, hasPin(stacks[place]));
    const onBar = place === BAR || place === FAR_BAR;
    const onwards = layout.isUpper(place) === onBar ? -1 : 1;
    const wanted = (repeats(left, index) + Math.sign(size)) * layout.checker;
    const room = onBar ? wanted : Math.abs(layout.middle - spot.y) - layout.checker * 0.1;
    const outline = make("div", "outline");
    outline.dataset.left = `${place}`;
    outline.style.translate = `${spot.x}px ${spot.y + onwards * Math.min(wanted, room)}px`;
    return outline;
  });
  find("#outlines").replaceChildren(...outlines);
}
