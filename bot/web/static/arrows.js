// Plays drawn over the board, to be compared: the played, the best, and what both do.

import { find } from "./dom.js";
import { hasPin } from "./stacks.js";

/** @import {Layout} from "./layout.js" */
/** @import {Arrow, Stacks} from "./types.js" */

/**
 * @param {Arrow[]} arrows
 * @param {Stacks} stacks Before the plays.
 * @param {Layout} layout
 */
export function drawArrows(arrows, stacks, layout) {
  const holder = find("#arrows");
  holder.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
  /** @type {Record<string, number>} How many arrows each kind has had leave and reach a place. */
  const used = {};
  /** @type {(kind: string, place: number, leaving: boolean) => {x: number, y: number}} */
  const end = (kind, place, leaving) => {
    const name = `${kind} ${place} ${leaving}`;
    used[name] = (used[name] ?? 0) + 1;
    const size = stacks[place].length;
    const index = leaving ? Math.max(size - used[name], 0) : size + used[name] - 1;
    return layout.spot(place, index, Math.max(size, index + 1), hasPin(stacks[place]));
  };
  holder.replaceChildren(
    ...arrows.flatMap(({ kind, from, to }) => {
      const outline = shape(end(kind, from, true), end(kind, to, false), layout, kind === "played");
      return ["edge", kind].map((name) => {
        const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
        path.setAttribute("d", outline);
        path.setAttribute("class", name);
        return path;
      });
    }),
  );
}

/**
 * A curve that bows towards the middle, with an open head.
 * @param {{x: number, y: number}} start
 * @param {{x: number, y: number}} tip
 * @param {Layout} layout
 * @param {boolean} deeper So that two plays' arrows do not hide each other.
 */
function shape(start, tip, { middle, checker }, deeper) {
  const level = (start.y + tip.y) / 2;
  const crosses = start.y < middle !== tip.y < middle;
  const bow = checker * (deeper ? 3 : 2);
  const x = (start.x + tip.x) / 2 + (crosses && deeper ? checker : 0);
  const y = crosses ? level : level + Math.sign(middle - level) * bow;
  const heading = Math.atan2(tip.y - y, tip.x - x);
  const [left, right] = [-0.5, 0.5].map((turn) =>
    [
      tip.x - 0.5 * checker * Math.cos(heading + turn),
      tip.y - 0.5 * checker * Math.sin(heading + turn),
    ].join(" "),
  );
  return `M${start.x} ${start.y}Q${x} ${y} ${tip.x} ${tip.y}M${left}L${tip.x} ${tip.y}L${right}`;
}
