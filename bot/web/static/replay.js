// Stepping through a finished match, turn by turn.

import { toPlay } from "./dice.js";
import { button, find } from "./dom.js";
import { hopped } from "./stacks.js";

/** @import {Scene} from "./scene.js" */
/** @import {Replay, Result, Stacks, State, TurnTaken} from "./types.js" */

/**
 * @typedef {object} Frame
 * @property {Stacks} stacks
 * @property {string} game
 * @property {number} number Of the game.
 * @property {number[]} score
 * @property {string} text
 * @property {TurnTaken | null} turn The one that led to it.
 */

export class Replayer {
  #scene;
  #length;
  #frames;
  #at = 0;

  /**
   * @param {Scene} scene
   * @param {Replay} replay
   * @param {State} state At the end of the match.
   */
  constructor(scene, replay, { length, shownScore, ending }) {
    this.#scene = scene;
    this.#length = length;
    this.#frames = framesOf(replay.story.filter((happened) => happened.kind !== "opening"));
    // It ends as the result does: a match that was given up keeps the score where it stood.
    const last = this.#frames[this.#frames.length - 1];
    Object.assign(last, { score: shownScore, text: ending?.title ?? last.text });
    Object.assign(scene.games, replay.games);
    scene.panel.setMode("replay");
    scene.panel.showCard(null);
    scene.panel.prompt("");
    this.goTo(0);
  }

  /** @param {number} frames Forward, or back if negative. */
  step(frames) {
    this.goTo(this.#at + frames);
  }

  /** @param {number} index */
  goTo(index) {
    const { board, panel, games } = this.#scene;
    const last = this.#frames.length - 1;
    this.#at = Math.min(Math.max(index, 0), last);
    const { stacks, game, number, score, text, turn } = this.#frames[this.#at];
    this.#scene.show(stacks, game);
    const dice = turn ? toPlay(turn.dice).map((face) => ({ face })) : [];
    board.showDice(dice, turn?.near ?? true);
    const targets = (turn?.steps ?? []).map((hops) => hops[hops.length - 1][1]);
    const sources = (turn?.steps ?? []).map((hops) => hops[hops.length - 1][0]);
    const arrived = targets.filter(
      (place) => occurrences(targets, place) > occurrences(sources, place),
    );
    board.checkers.mark(
      "moved",
      arrived.map((place) => board.checkers.top(place)),
    );
    panel.showMover(turn?.near ?? null);
    panel.showScore(games[game].title, number, this.#length, score);
    panel.tell(text);
    Object.assign(find("#scrub"), { max: last, value: this.#at });
    for (const id of ["first", "previous"]) button(id).disabled = this.#at === 0;
    for (const id of ["next", "final"]) button(id).disabled = this.#at === last;
    panel.keepFocus();
  }
}

/**
 * Each game's start, the position after each of its turns, and its result.
 * @param {(TurnTaken | Result)[]} story
 * @returns {Frame[]}
 */
function framesOf(story) {
  /** @type {Frame[]} */
  const frames = [];
  let [number, score, starting] = [1, [0, 0], true];
  for (const happened of story) {
    const { game, board, text } = happened;
    if (starting) frames.push({ stacks: board, game, number, score, text: "", turn: null });
    starting = happened.kind === "result";
    if (happened.kind === "turn") {
      const stacks = hopped(board, happened.steps.flat());
      frames.push({ stacks, game, number, score, text, turn: happened });
    } else {
      score = score.map((points, side) => points + happened.points[side]);
      frames.push({ stacks: board, game, number: number++, score, text, turn: null });
    }
  }
  return frames;
}

/**
 * @param {number[]} places
 * @param {number} place
 */
function occurrences(places, place) {
  return places.filter((each) => each === place).length;
}
