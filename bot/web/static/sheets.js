// Study's two lists: a game's plays, coloured by error, and the best plays at one turn.

import { find, make } from "./dom.js";
import { other } from "./stacks.js";
import { say } from "./words.js";

/** @import {Frame} from "./replay.js" */
/** @import {Arrow, Option, Review} from "./types.js" */

/** By severity, so that an error is not told by its colour alone. */
const MARKS = ["", "?!", "?", "??"];
const NAMES = ["", "web-study-slip", "web-study-mistake", "web-study-blunder"];
const COLUMNS = ["web-study-wins", "web-study-gammons", "web-study-cost"];

/** @type {unknown[]} What the rows were made from. They stay while it does, and so does the focus. */
let listed = [];

/**
 * @param {Frame[]} frames
 * @param {number} at
 * @param {Review | null} review
 * @param {string} colour The near side's.
 * @param {(index: number) => void} goTo
 */
export function listTurns(frames, at, review, colour, goTo) {
  const { number, step } = frames[at];
  const own = frames.filter((frame) => frame.number === number && frame.step >= 0);
  if (listed[0] !== frames) listGames(frames, goTo);
  if ([frames, number, review].some((each, index) => each !== listed[index])) {
    const rows = own.map((frame) => {
      const row = turnRow(frame, review?.steps[frame.step]?.severity ?? 0, colour);
      row.onclick = () => goTo(frame.step + 1);
      return row;
    });
    find("#plays").replaceChildren(...rows);
  }
  listed = [frames, number, review];
  markCurrent("#games", number - 1);
  markCurrent("#plays", step - own[0].step);
}

/**
 * The first is chosen to begin with.
 * @param {Option[]} options
 * @param {string} basis What they are judged for, which heads their column.
 * @param {(arrows: Arrow[]) => void} show
 */
export function listOptions(options, basis, show) {
  const heading = make("div");
  heading.ariaHidden = "true";
  heading.append(cell(basis), ...COLUMNS.map((key) => cell(say(key))));
  const rows = options.map(({ play, win, gammons, loss, severity, played, arrows }, index) => {
    const row = make("button", `error-${severity}${played ? " played" : ""}`);
    const label = say("web-study-option", {
      play,
      win,
      gammon: gammons[0],
      lose: gammons[1],
      loss,
    });
    row.title = played ? `${label} ${say("web-study-played")}.` : label;
    row.setAttribute("aria-label", row.title);
    row.append(...[play, win, gammons.join(" / "), index ? loss : "–"].map(cell));
    row.onclick = () => {
      markCurrent("#best", index + 1);
      show(index ? arrows.map((arrow) => ({ ...arrow, kind: "played" })) : arrows);
    };
    return row;
  });
  find("#best").replaceChildren(heading, ...rows);
  rows[0].click();
}

/**
 * @param {Frame[]} frames
 * @param {(index: number) => void} goTo
 */
function listGames(frames, goTo) {
  const count = frames[frames.length - 1].number;
  const chips = Array.from({ length: count > 1 ? count : 0 }, (_, index) => {
    const [number, chip] = [index + 1, make("button")];
    chip.title = say("web-study-game", { number });
    chip.setAttribute("aria-label", chip.title);
    chip.textContent = count > 3 ? `${number}` : chip.title;
    chip.onclick = () => goTo(frames.findIndex((each) => each.number === number && each.step >= 0));
    return chip;
  });
  find("#games").replaceChildren(...chips);
}

/**
 * @param {Frame} frame
 * @param {number} severity
 * @param {string} colour
 */
function turnRow({ turn, act, text, number }, severity, colour) {
  const row = make("button", turn || act ? `error-${severity}` : "result");
  row.setAttribute("aria-label", severity ? `${text} ${say(NAMES[severity])}.` : text);
  if (turn) {
    const roll = make("b", turn.near ? colour : other(colour));
    roll.textContent = turn.dice.join("-");
    row.append(roll, `${turn.play || "–"}\u00a0${MARKS[severity]}`);
    row.classList.toggle("forced", turn.forced);
  } else if (act) {
    const value = make("b", act.near ? colour : other(colour));
    value.textContent = `×${act.cube.value}`;
    row.append(value, `${act.play}\u00a0${MARKS[severity]}`);
  } else {
    row.textContent = say("web-game-over", { number });
  }
  return row;
}

/**
 * @param {string} list
 * @param {number} index
 */
function markCurrent(list, index) {
  const rows = [...find(list).children];
  for (const [at, row] of rows.entries()) row.setAttribute("aria-current", `${at === index}`);
  rows[Math.max(index, 0)]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {string} textContent */
function cell(textContent) {
  return Object.assign(make("span"), { textContent });
}
