// Boards as plain values. bot/web/frames.py explains how places are numbered.

/** @import {Game, Hop, Stacks} from "./types.js" */

export const TRAY = 0;
export const BAR = 25;
export const FAR_BAR = 26;
export const FAR_TRAY = 27;
export const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);

/**
 * @param {Stacks} stacks
 * @param {Hop[]} hops
 * @returns {Stacks}
 */
export function hopped(stacks, hops) {
  const after = [...stacks];
  for (const [from, to] of hops) {
    after[to] += after[from].slice(-1);
    after[from] = after[from].slice(0, -1);
  }
  return after;
}

/**
 * @param {string} stack
 * @param {string} colour
 */
export function count(stack, colour) {
  return stack.split(colour).length - 1;
}

/** @param {string} stack */
export function hasPin(stack) {
  return stack[0] !== stack.at(-1);
}

/** @param {string} colour */
export function other(colour) {
  return colour === "w" ? "b" : "w";
}

/**
 * How far the near side and the far side have yet to travel.
 * @param {Stacks} stacks
 * @param {string} near
 * @param {Game} game
 */
export function pips(stacks, near, game) {
  const totals = [BAR * stacks[BAR].length, BAR * stacks[FAR_BAR].length];
  for (const point of POINTS) {
    totals[0] += point * count(stacks[point], near);
    totals[1] += game.farNumbers[point - 1] * count(stacks[point], other(near));
  }
  return totals;
}
