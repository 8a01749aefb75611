// One match on the page: what has happened is played out, and then the waiting turn is set up.

import { Clock } from "./clock.js";
import { toPlay } from "./dice.js";
import { button, find } from "./dom.js";
import { showExercise } from "./exercise.js";
import { keep } from "./memory.js";
import { Mover } from "./mover.js";
import { Replayer } from "./replay.js";
import { sounds } from "./sound.js";
import { Storyteller } from "./storyteller.js";
import { say } from "./words.js";

/** @import {Scene} from "./scene.js" */
/** @import {Happening, Pulse, Replay, Result, Send, State} from "./types.js" */

export class Table {
  /** @type {State | null} The newest, which the board may not have caught up with. */
  state = null;
  /** @type {Mover | null} */
  mover = null;
  /** @type {Replayer | null} */
  replayer = null;
  /** Called before the board changes under someone's finger. */
  letGo = () => {};
  #scene;
  #send;
  #teller;
  #clock = new Clock();
  /** @type {Happening[]} */
  #untold = [];
  /** @type {symbol | null} Stands for the telling that is under way. */
  #telling = null;
  /** The `seq` of the turn whose dice are on the board. */
  #rolled = -1;
  /** Whether the next turn in the story is the one that was confirmed here. */
  #playedHere = false;
  /** The last turn's note. A mother can stay pinned for many turns, and is spoken of once. */
  #noted = "";
  /** Ends the wait at a game's last position. */
  goOn = () => {};

  /**
   * @param {Scene} scene
   * @param {Send} send
   */
  constructor(scene, send) {
    this.#scene = scene;
    this.#send = send;
    this.#teller = new Storyteller(scene);
  }

  /** @param {State} state */
  receive(state) {
    const { board, panel, games } = this.#scene;
    const isNew = state.match !== this.state?.match;
    this.state = state;
    Object.assign(games, state.games);
    board.sides = { colour: state.colour, names: state.playing ? null : state.names };
    board.mirror = state.mirror;
    panel.showPlayers(state);
    find("#table").classList.toggle("no-confirm", !state.confirm);
    if (isNew) this.#clear();
    if (this.mover && (this.mover.seq !== state.seq || !state.turn)) this.#endTurn();
    this.#untold.push(...state.story);
    this.pulse(state.pulse);
    const { match, revision, turn } = state;
    if (turn?.choices && !document.hidden) this.#send({ type: "seen", match, revision });
    if (this.mover && turn && state.asked) this.mover.resume(turn);
    if (!this.#telling && !this.mover && !this.replayer) this.#catchUp();
  }

  /** @param {Pulse} pulse */
  pulse(pulse) {
    const { state } = this;
    if (pulse.match !== state?.match || pulse.seq !== state.seq) return;
    this.#clock.set(pulse.clock, Boolean(state.turn?.near), Boolean(state.turn?.choices));
    this.#scene.panel.showPresence([state.playing ? null : pulse.here[0], pulse.here[1]]);
  }

  skip() {
    if (this.#telling) this.#teller.hurry(true);
  }

  /** @param {number} place */
  touch(place) {
    if (this.mover) return this.mover.touch(place);
    this.skip();
    this.#scene.panel.toggleCard();
  }

  /**
   * @param {Replay} replay
   * @param {number | null} step The turn or result to begin at.
   */
  startReplay(replay, step) {
    if (replay.match !== this.state?.match) return;
    this.#clear();
    this.replayer = new Replayer(this.#scene, this.#send, replay, this.state);
    if (step !== null) this.replayer.goToStep(step);
  }

  endReplay() {
    this.replayer = null;
    this.#scene.panel.tell("");
    this.#scene.panel.coach("");
    this.#scene.board.checkers.mark("moved", []);
    this.#catchUp();
  }

  #clear() {
    this.#endTurn();
    this.#teller.cutOff();
    this.#untold = [];
    this.#telling = null;
    this.#rolled = -1;
    this.#playedHere = false;
    this.#noted = "";
    this.replayer = null;
    this.#scene.panel.toast("");
    this.#scene.panel.tell("");
    this.#scene.panel.coach("");
    this.#scene.board.showDice([], true);
    this.#scene.board.checkers.mark("moved", []);
  }

  #endTurn() {
    this.letGo();
    this.#playedHere = Boolean(this.mover?.confirmed);
    this.mover = null;
    this.#scene.board.offer(new Set());
    button("undo").disabled = true;
    button("confirm").disabled = true;
  }

  async #catchUp() {
    const telling = Symbol("telling");
    this.#telling = telling;
    this.#teller.hurry(false);
    this.#scene.panel.showCard(null);
    while (this.#untold.length) {
      await this.#tell(this.#untold[0]);
      if (this.#telling !== telling) return;
      this.#untold.shift();
    }
    this.#telling = null;
    if (this.state) this.#settle(this.state);
  }

  /** @param {Happening} happened */
  async #tell(happened) {
    const { board, panel } = this.#scene;
    const [rolled, playedHere] = [this.#rolled >= 0, this.#playedHere];
    this.#rolled = -1;
    this.#playedHere = false;
    if (happened.kind === "result") return this.#tellResult(happened);
    const next = this.#untold.find((later) => later.kind !== "opening") ?? this.state;
    if (next) this.#showScore(next.game, this.#untold);
    if (happened.kind === "turn" && happened.near && playedHere) {
      board.checkers.mark("moved", []);
      return panel.tell(happened.text);
    }
    panel.setMode("story");
    panel.prompt("");
    panel.keepFocus();
    if (happened.kind === "turn") return this.#teller.tellTurn(happened, rolled);
    if (next) this.#scene.show(next.board, next.game);
    return this.#teller.tellOpening(happened);
  }

  /**
   * A game's last position stays until the person goes on.
   * @param {Result} result
   */
  async #tellResult(result) {
    const { board, panel } = this.#scene;
    const later = this.#untold.slice(1);
    this.#scene.show(result.board, result.game);
    board.showDice([], true);
    panel.showMover(null);
    panel.toast("");
    sounds.end(result.points[0] > 0);
    if (this.state?.ending && !later.length) return;
    this.#showScore(result.game, later, result.number);
    panel.announce(result.text);
    panel.prompt("");
    panel.showCard({
      title: say("web-game-over", { number: result.number }),
      notes: [result.text],
    });
    panel.setMode("between");
    panel.keepFocus();
    await new Promise((resolve) => {
      this.goOn = () => resolve(null);
    });
    panel.showCard(null);
    panel.tell("");
    board.checkers.mark("moved", []);
    this.#teller.hurry(false);
  }

  /**
   * The score as it stood before the results that are yet to be told.
   * @param {string} game
   * @param {Happening[]} untold
   * @param {number} [number] Of the game.
   */
  #showScore(game, untold, number) {
    if (!this.state) return;
    const results = untold.filter((happened) => happened.kind === "result");
    const latest = results.length ? this.state.score : this.state.shownScore;
    const score = latest.map((now, side) =>
      results.reduce((total, result) => total - result.points[side], now),
    );
    const shown = number ?? results[0]?.number ?? this.state.gameNumber;
    this.#scene.panel.showScore(this.#scene.games[game].title, shown, this.state.length, score);
  }

  /** @param {State} state */
  #settle(state) {
    const { board, panel } = this.#scene;
    const { turn, ending } = state;
    keep("sessionStorage", `told.${state.match}`, state.told);
    this.#scene.show(state.board, state.game);
    this.#showScore(state.game, []);
    panel.showMover(turn?.near ?? null);
    panel.showCard(ending);
    panel.prompt(turn?.text ?? "");
    document.title = turn?.choices ? `${say("web-your-turn")} · Portes` : "Portes";
    if (!turn) {
      board.showDice([], true);
      panel.setMode(state.status === "finished" ? "over" : "watch");
      if (ending) panel.announce([ending.title, ...ending.notes].join(". "));
    } else {
      if (this.#rolled !== state.seq) {
        const dice = toPlay(turn.dice).map((face) => ({ face }));
        board.showDice(dice, turn.near, { rolling: true });
        sounds.roll();
        panel.announce(turn.text);
        if (!this.#noted.startsWith(turn.note)) panel.toast(turn.note);
        this.#noted = turn.note;
      }
      this.#rolled = state.seq;
      panel.setMode(state.playing ? "play" : "watch");
      if (turn.choices) this.mover = new Mover(this.#scene, this.#send, state, turn);
    }
    if (state.exercise) showExercise(this.#scene, state.exercise);
    panel.keepFocus();
  }
}
