// What a puzzle or a lesson adds to the table: its title, and the verdict on an answer.

import { toPlay } from "./dice.js";
import { button, find } from "./dom.js";
import { sounds } from "./sound.js";

/** @import {Scene} from "./scene.js" */
/** @import {Arrow, Exercise} from "./types.js" */

/** @type {{title: string, arrows: Arrow[]} | null} The last verdict's. */
let shown = null;

/**
 * @param {Scene} scene
 * @param {Exercise} exercise
 */
export function showExercise({ board, panel }, { title, dice, mayGiveUp, giveUpCost, verdict }) {
  find("#terms").textContent = title;
  button("give-up").hidden = !mayGiveUp;
  find("#give-up-cost").textContent = giveUpCost;
  panel.coach(verdict?.notes ?? "");
  // Only a lesson cannot be given up, and it comes again only after a miss.
  board.guide = !(verdict || mayGiveUp) && shown?.title === title ? shown.arrows : [];
  if (!verdict) return board.showArrows(board.guide);
  shown = { title, arrows: verdict.arrows };
  const faces = dice && verdict.arrows.length ? toPlay(dice) : [];
  board.showDice(
    faces.map((face) => ({ face })),
    true,
  );
  board.showArrows(verdict.arrows);
  panel.prompt(verdict.outcome, true);
  panel.announce(verdict.outcome);
  panel.setMode("marked");
  button("onward").textContent = verdict.onward;
  if (verdict.solved) sounds.end(true);
}
