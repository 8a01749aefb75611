// Stepping through a finished match, turn by turn, with its review once that has come.

import { toPlay } from "./dice.js";
import { button, find } from "./dom.js";
import { keep } from "./memory.js";
import { hopped } from "./stacks.js";
import { say } from "./words.js";

/** @import {Scene} from "./scene.js" */
/** @import {Reason, Replay, Result, Review, Send, Stacks, State, TurnTaken} from "./types.js" */

/**
 * @typedef {object} Frame
 * @property {Stacks} stacks
 * @property {string} game
 * @property {number} number Of the game.
 * @property {number[]} score
 * @property {string} text
 * @property {TurnTaken | null} turn The one that led to it.
 * @property {number} step Its place among the turns and results; -1 for a game's start.
 */

const LINGER = 150; // milliseconds on a mistake before its reason is asked for

export class Replayer {
  #scene;
  #length;
  #frames;
  #at = 0;
  #send;
  #match;
  /** @type {Review | null} */
  #review = null;
  /** @type {Map<number, string>} By step. */
  #reasons = new Map();
  #asking = 0;

  /**
   * @param {Scene} scene
   * @param {Send} send
   * @param {Replay} replay
   * @param {State} state At the end of the match.
   */
  constructor(scene, send, replay, { length, shownScore, ending }) {
    this.#scene = scene;
    this.#send = send;
    this.#match = replay.match;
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

  /** @param {Review} review */
  takeReview(review) {
    if (review.match !== this.#match) return;
    this.#review = review;
    this.step(0);
  }

  /** @param {Reason} reason */
  takeReason({ match, step, text }) {
    if (match !== this.#match) return;
    this.#reasons.set(step, text);
    if (step === this.#frames[this.#at].step) this.#showReview();
  }

  /** After the last, the first comes again. */
  nextMistake() {
    const steps = this.#mistakes;
    const passed = this.#frames.slice(0, this.#at + 1).map((frame) => frame.step);
    if (steps.length) this.goToStep(steps.find((step) => !passed.includes(step)) ?? steps[0]);
  }

  /** @param {number} step */
  goToStep(step) {
    this.goTo(this.#frames.findIndex((frame) => frame.step === step));
  }

  get #mistakes() {
    return (this.#review?.steps ?? []).flatMap((remark, step) => (remark?.wanted ? [step] : []));
  }

  /** @param {number} index */
  goTo(index) {
    const { board, panel, games } = this.#scene;
    const last = this.#frames.length - 1;
    this.#at = Math.min(Math.max(index, 0), last);
    const { stacks, game, number, score, text, turn, step } = this.#frames[this.#at];
    // A mistake is shown before it is made, with both plays as arrows.
    const arrows = this.#review?.steps[step]?.arrows;
    this.#scene.show(turn && arrows ? turn.board : stacks, game);
    board.showArrows(arrows ?? []);
    const dice = turn ? toPlay(turn.dice).map((face) => ({ face })) : [];
    board.showDice(dice, turn?.near ?? true);
    board.markPlay(turn && !arrows ? turn.steps : []);
    keep("sessionStorage", "replay", { match: this.#match, at: this.#at });
    panel.showMover(turn?.near ?? null);
    panel.showScore(games[game].title, number, this.#length, score);
    panel.tell(text);
    Object.assign(find("#scrub"), { max: last, value: this.#at });
    for (const id of ["first", "previous"]) button(id).disabled = this.#at === 0;
    for (const id of ["next", "final"]) button(id).disabled = this.#at === last;
    button("next-mistake").disabled = !this.#mistakes.length;
    this.#showReview();
    panel.keepFocus();
  }

  #showReview() {
    const { step } = this.#frames[this.#at];
    const remark = this.#review?.steps[step];
    const reason = this.#reasons.get(step) ?? "";
    const text = remark?.text ?? this.#review?.summary ?? say("web-reviewing");
    this.#scene.panel.coach(`${text} ${reason}`.trim(), Boolean(remark?.arrows));
    clearTimeout(this.#asking);
    if (remark?.arrows && !reason) {
      this.#asking = setTimeout(
        () => this.#send({ type: "reason", match: this.#match, step }),
        LINGER,
      );
    }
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
  for (const [step, happened] of story.entries()) {
    const { game, board, text } = happened;
    if (starting)
      frames.push({ stacks: board, game, number, score, text: "", turn: null, step: -1 });
    starting = happened.kind === "result";
    if (happened.kind === "turn") {
      const stacks = hopped(board, happened.steps.flat());
      frames.push({ stacks, game, number, score, text, turn: happened, step });
    } else {
      score = score.map((points, side) => points + happened.points[side]);
      frames.push({ stacks: board, game, number: number++, score, text, turn: null, step });
    }
  }
  return frames;
}
