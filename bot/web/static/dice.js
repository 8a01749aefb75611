// Drawing dice.

import { make } from "./dom.js";

/** @typedef {{face: number, used?: boolean, next?: boolean}} Die `next` is the one that a touch plays. */

/** For each face, which cells of a grid of three by three have a pip. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/**
 * The dice that a roll gives to play: four for a double.
 * @param {[number, number]} roll
 */
export function toPlay([first, second]) {
  return first === second ? [first, first, first, first] : [first, second];
}

/**
 * @param {HTMLElement} holder
 * @param {Die[]} dice
 * @param {string} colour
 * @param {{rolling?: boolean}} how
 */
export function drawDice(holder, dice, colour, { rolling = false } = {}) {
  holder.hidden = !dice.length;
  if (rolling || holder.children.length !== dice.length) {
    holder.replaceChildren(...dice.map(() => make("span", rolling ? "rolling" : "")));
  }
  dice.forEach(({ face, used, next }, index) => {
    const element = holder.children[index];
    const tumbling = element.classList.contains("rolling");
    element.className = `die ${colour}`;
    element.classList.toggle("rolling", tumbling);
    element.classList.toggle("used", Boolean(used));
    element.classList.toggle("first", Boolean(next));
    const cells = [..."012345678"].map((cell) => make("i", PIPS[face].includes(cell) ? "on" : ""));
    element.replaceChildren(...cells);
  });
}
