// Studying a finished match turn by turn, or one position. It is loaded only when it is used.

import { Chart } from "./chart.js";
import { toPlay } from "./dice.js";
import { button, find, make } from "./dom.js";
import { keep } from "./memory.js";
import { listOptions, listTurns } from "./sheets.js";
import { Trial } from "./trial.js";
import { addWords, say } from "./words.js";

/** @import {Scene} from "./scene.js" */
/** @import {Arrow, Best, Cost, OfStudy, Replay, Result, Review} from "./types.js" */
/** @import {Cube, CubeTurned, Send, Stacks, State, TurnTaken} from "./types.js" */

/**
 * @typedef {object} Frame
 * @property {Stacks} stacks Before its turn.
 * @property {string} game
 * @property {number} number Of the game.
 * @property {number[]} score
 * @property {string} text
 * @property {TurnTaken | null} turn
 * @property {CubeTurned | null} act A double, or the answer to one.
 * @property {Cube | null} cube
 * @property {number} step Its place among the turns, cube actions and results; -1 for the match's start.
 */
/** @typedef {"remark" | "plays" | "best" | "try"} Pane */
/** @typedef {{step: number, pane?: Pane}} Place */

const LINGER = 200; // milliseconds on a step before the house is asked about it
const TABS = {
  remark: "web-study-remark",
  plays: "web-study-plays",
  best: "web-study-best",
  try: "web-study-try",
};

/** Of the latest question. An answer with another is to a step that has been left. */
let ticket = 0;

await Promise.all([addWords("study"), addStyles()]);
furnish();

export class Replayer {
  #scene;
  #send;
  #state;
  #frames;
  #chart;
  #at = 0;
  /** @type {Pane} */
  #pane;
  /** @type {Review | null} */
  #review = null;
  /** @type {Map<number, string>} By step. */
  #reasons = new Map();
  /** @type {Map<number, Best>} By step. */
  #options = new Map();
  /** @type {Trial | null} */
  #trial = null;
  #asking = 0;

  /**
   * @param {Scene} scene
   * @param {Send} send
   * @param {Replay} replay
   * @param {State} state At the end of the match.
   * @param {Place | null} place Where to begin.
   */
  constructor(scene, send, replay, state, place) {
    this.#scene = scene;
    this.#send = send;
    this.#state = state;
    this.#frames = framesOf(
      replay.story.filter((happened) => happened.kind !== "opening"),
      replay.cubes ?? [state.cube],
    );
    // It ends as the result does: a match that was given up keeps the score where it stood.
    const last = this.#frames[this.#frames.length - 1];
    const isResult = !last.turn && !last.act;
    const told = [replay.note, isResult ? "" : last.text, state.ending?.title];
    Object.assign(last, { score: state.shownScore, text: told.join(" ").trim() || last.text });
    this.#chart = new Chart(this.#frames, state, (index) => this.goTo(index));
    this.#pane = state.exercise ? "best" : (place?.pane ?? "remark");
    for (const pane of /** @type {Pane[]} */ (Object.keys(TABS))) {
      button(`tab-${pane}`).onclick = () => this.#open(pane);
    }
    Object.assign(scene.games, replay.games);
    scene.panel.setMode("replay");
    scene.panel.showCard(null);
    this.goTo((place?.step ?? -1) + 1);
  }

  /** Whoever is moving the checkers, if anyone is. */
  get mover() {
    return this.#trial?.mover ?? null;
  }

  /** Give up whatever is being asked or moved. */
  stop() {
    ticket++;
    clearTimeout(this.#asking);
    this.#trial?.end();
    this.#trial = null;
  }

  /** @param {number} frames Forward, or back if negative. */
  step(frames) {
    this.goTo(this.#at + frames);
  }

  /** After the last, the first comes again. */
  nextMistake() {
    const steps = this.#mistakes;
    if (steps.length) this.goTo((steps.find((step) => step > this.#frame.step) ?? steps[0]) + 1);
  }

  /** @param {number} index */
  goTo(index) {
    const isAlone = Boolean(this.#state.exercise);
    this.#at = Math.min(Math.max(index, Number(isAlone)), this.#frames.length - 1);
    if (this.#pane === "try") this.#pane = isAlone ? "best" : "remark";
    this.#open(this.#pane);
  }

  /** A touch on the board is the wish to move its checkers. */
  touch() {
    if (this.#frame.turn) this.#open("try");
  }

  /** @param {OfStudy} message */
  take(message) {
    if ("ticket" in message ? message.ticket !== ticket : message.match !== this.#state.match)
      return;
    const { step, turn } = this.#frame;
    if (message.type === "review") {
      this.#review = message;
      this.#chart.draw(message);
      if (this.#shown === "remark" || this.#shown === "plays") this.#open(this.#pane);
      else this.#showPlace();
    } else if (message.type === "reason") {
      this.#reasons.set(message.step, message.text);
      if (message.step === step && this.#shown === "remark") this.#showRemark();
    } else if (message.type === "best") {
      this.#options.set(step, message);
      this.#showBest();
    } else if (message.type === "cost") {
      this.#showCost(message);
    } else if (turn && message.choices[0].length) {
      const ask = this.#ask.bind(this);
      this.#scene.panel.coach("");
      this.#trial = new Trial(this.#scene, ask, this.#state, turn, message.choices);
    } else {
      this.#scene.panel.coach(say("web-study-no-move"));
    }
  }

  /**
   * @param {string} what
   * @param {string} text
   * @returns {boolean} Whether it has been shown here.
   */
  refused(what, text) {
    if (what === "cost") this.mover?.reopen();
    const isAwaited = { best: "best", choices: "try" }[what] === this.#shown && !this.#trial;
    if (isAwaited) this.#scene.panel.coach(text);
    return isAwaited;
  }

  get #frame() {
    return this.#frames[this.#at];
  }

  /** The chosen pane waits while there is no turn for it. */
  get #shown() {
    return this.#frame.turn || this.#pane === "plays" ? this.#pane : "remark";
  }

  get #mistakes() {
    return (this.#review?.steps ?? []).flatMap((remark, step) => (remark?.wanted ? [step] : []));
  }

  /** @param {Pane} pane */
  #open(pane) {
    const { panel } = this.#scene;
    const { step, turn, text } = this.#frame;
    this.stop();
    this.#pane = pane;
    const shown = this.#shown;
    find("#table").dataset.pane = shown;
    for (const name of Object.keys(TABS)) {
      button(`tab-${name}`).setAttribute("aria-pressed", `${name === shown}`);
    }
    for (const id of ["tab-best", "tab-try"]) button(id).disabled = !turn;
    find("#best").replaceChildren();
    panel.toast("");
    panel.prompt("");
    panel.tell(text);
    const made = (turn?.steps ?? []).map((hops) => hops[hops.length - 1]);
    const played = made.map(([from, to]) => /** @type {Arrow} */ ({ kind: "played", from, to }));
    this.#showBoard(shown === "try" ? [] : (this.#review?.steps[step]?.arrows ?? played));
    this.#showPlace();
    if (shown === "best") this.#showBest();
    else if (shown === "try") this.#await("choices", say("web-loading"), 0);
    else this.#showRemark();
    panel.keepFocus();
  }

  /** @param {Arrow[]} arrows */
  #showBoard(arrows) {
    const { board } = this.#scene;
    const { stacks, game, turn, cube } = this.#frame;
    this.#scene.show(stacks, game);
    board.showCube(cube);
    board.showArrows(arrows);
    board.showDice(turn ? toPlay(turn.dice).map((face) => ({ face })) : [], turn?.near ?? true);
  }

  /** Where in the match this is. */
  #showPlace() {
    const { panel, games, board } = this.#scene;
    const { game, number, score, turn, act, step } = this.#frame;
    const { match, length, exercise } = this.#state;
    panel.showMover((turn ?? act)?.near ?? null);
    if (exercise) {
      find("#terms").textContent = exercise.title;
      return;
    }
    keep("sessionStorage", "replay", { match, step, pane: this.#pane });
    panel.showScore(games[game].title, number, length, score);
    this.#chart.point(this.#at);
    const goTo = this.goTo.bind(this);
    listTurns(this.#frames, this.#at, this.#review, board.sides.colour, goTo);
    for (const id of ["first", "previous"]) button(id).disabled = this.#at === 0;
    for (const id of ["next", "final"]) button(id).disabled = this.#at === this.#frames.length - 1;
    button("next-mistake").disabled = !this.#mistakes.length;
  }

  #showRemark() {
    const { step } = this.#frame;
    const remark = this.#review?.steps[step];
    const reason = this.#reasons.get(step) ?? "";
    const text = remark?.text ?? this.#review?.summary ?? say("web-reviewing");
    this.#scene.panel.coach(`${text} ${reason}`.trim(), Boolean(remark?.arrows));
    if (remark?.arrows && !reason && this.#shown === "remark") {
      this.#asking = setTimeout(() => this.#ask("reason"), LINGER);
    }
  }

  #showBest() {
    const options = this.#options.get(this.#frame.step);
    if (!options) return this.#await("best", say("web-study-thinking"), LINGER);
    this.#scene.panel.coach("");
    listOptions(options.plays, options.basis, (arrows) => this.#scene.board.showArrows(arrows));
  }

  /** @param {Cost} cost */
  #showCost({ own, outcome, notes, arrows }) {
    const { panel } = this.#scene;
    this.stop();
    this.#showBoard(arrows);
    panel.tell(say("web-study-own", { play: own.play, win: own.win }));
    panel.prompt(`${outcome} ${say("web-study-again")}`);
    panel.announce(outcome);
    panel.coach(notes, Boolean(notes));
    panel.keepFocus();
  }

  /**
   * @param {string} type
   * @param {string} meanwhile
   * @param {number} delay
   */
  #await(type, meanwhile, delay) {
    this.#scene.panel.coach(meanwhile);
    this.#asking = setTimeout(() => {
      if (!this.#ask(type)) this.#scene.panel.coach(say("web-offline"));
    }, delay);
  }

  /**
   * @param {string} type
   * @param {Record<string, unknown>} more
   */
  #ask(type, more = {}) {
    return this.#send({ ...more, type, match: this.#state.match, step: this.#frame.step, ticket });
  }
}

/**
 * The match's start, and then each turn, cube action and result.
 * @param {(TurnTaken | CubeTurned | Result)[]} story
 * @param {(Cube | null)[]} cubes
 * @returns {Frame[]}
 */
function framesOf(story, cubes) {
  let [number, score] = [1, [0, 0]];
  const frames = story.map((happened, step) => {
    const { game, board: stacks, text } = happened;
    const cube = cubes[step] ?? null;
    const frame = { stacks, game, number, score, text, turn: null, act: null, cube, step };
    if (happened.kind === "turn") return { ...frame, turn: happened };
    if (happened.kind === "cube") return { ...frame, act: happened, cube: happened.cube };
    number++;
    score = score.map((points, side) => points + happened.points[side]);
    return { ...frame, score };
  });
  return [{ ...frames[0], score: [0, 0], text: "", turn: null, step: -1 }, ...frames];
}

function addStyles() {
  const href = new URL("study.css", import.meta.url).href;
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(make("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

/** Add study's own parts to the table. */
function furnish() {
  const [tabs, games, best, chart] = ["tabs", "games", "best", "chart"].map((id) =>
    Object.assign(make("div"), { id }),
  );
  for (const [pane, key] of Object.entries(TABS)) {
    tabs.append(Object.assign(make("button"), { id: `tab-${pane}`, textContent: say(key) }));
  }
  find("#plays").before(best, games);
  find("#talk").before(tabs);
  find("#scrub").before(chart);
}
