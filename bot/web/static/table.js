// One match on the page: what has happened is played out, and then the waiting turn is set up.

import { Clock } from "./clock.js";
import { offerActs } from "./cube.js";
import { toPlay } from "./dice.js";
import { button, find } from "./dom.js";
import { showExercise } from "./exercise.js";
import { keep } from "./memory.js";
import { forgetDraft, Mover } from "./mover.js";
import { PlayList } from "./plays.js";
import { applySettings, onSettings } from "./settings.js";
import { sounds } from "./sound.js";
import { Storyteller } from "./storyteller.js";
import { say } from "./words.js";

/** @import {Scene} from "./scene.js" */
/** @import {Place, Replayer} from "./replay.js" */
/** @import {Elsewhere} from "./mover.js" */
/** @import {Drafted, Happening, Pulse, Replay, Result, Send, State, Turn, TurnTaken} from "./types.js" */

/** Milliseconds, with reserves. It is less than the clock allows for a result. */
const RESULT_STAYS = 10_000;

/** @param {Turn | null} turn */
function isMine(turn) {
  return Boolean(turn?.choices || turn?.acts.length);
}

export class Table {
  /** @type {State | null} The newest, which the board may not have caught up with. */
  state = null;
  /** @type {Mover | null} */
  mover = null;
  /** @type {Replayer | null} */
  replayer = null;
  /** Called before the board changes under someone's finger. */
  letGo = () => {};
  plays;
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
  /** @type {TurnTaken | null} The last that was told of the game on the board. */
  #last = null;
  /** The number of that game. */
  #game = 1;
  /** @type {Elsewhere} */
  #elsewhere = { taps: [], at: null };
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
    this.plays = new PlayList(scene, send);
    onSettings.push(() => this.hand?.draw());
  }

  /** Whoever moves the checkers now, in the match or in a study of it. */
  get hand() {
    return this.mover ?? this.replayer?.mover;
  }

  /** @param {State} state */
  receive(state) {
    const { board, panel, games } = this.#scene;
    const isNew = state.match !== this.state?.match;
    this.state = state;
    Object.assign(games, state.games);
    board.sides = { colour: state.colour, names: state.playing ? null : state.names };
    panel.showPlayers(state);
    find("#table").classList.toggle("exercise", Boolean(state.exercise));
    button("give-up").hidden = !state.exercise?.mayGiveUp;
    button("replay").hidden = state.status !== "finished";
    if (isNew) this.#clear();
    if (this.mover && (this.mover.seq !== state.seq || !state.turn)) this.#endTurn();
    const { mirror, confirm, autoRoll } = state;
    // The server keeps no settings for a reader, so the page's own stand.
    if (state.asked && state.role !== "reader") applySettings({ mirror, confirm, autoRoll });
    find("#auto-roll").hidden = !(state.cube && state.playing) || Boolean(state.exercise);
    this.#last ??= state.last;
    this.#untold.push(...state.story);
    if (isNew) panel.showPresence([null, null]);
    this.pulse(state.pulse);
    const { match, revision, turn } = state;
    if (isMine(turn) && !document.hidden) this.#send({ type: "seen", match, revision });
    if (turn && this.#rolled === state.seq && turn.note !== this.#noted) {
      this.#noted = turn.note;
      panel.toast(turn.note);
    }
    const age = turn?.draftAge ?? null;
    this.#elsewhere = {
      taps: turn?.draft ?? [],
      at: age === null ? null : Date.now() - 1000 * age,
    };
    if (this.mover && state.asked) {
      this.letGo();
      this.mover.resume(this.#elsewhere);
    }
    // The end of the match is not kept waiting behind a game's result or the list of plays.
    if (state.ending) {
      this.goOn();
      this.closePlays();
    }
    if (this.plays.isOpen && isMine(turn) && state.story.length) sounds.alert();
    this.plays.follow(state);
    if (!(this.#telling || this.mover || this.replayer || this.plays.isOpen)) this.#catchUp();
  }

  /** @param {Drafted} drafted */
  takeDraft({ match, seq, taps, heard }) {
    if (match !== this.state?.match || seq !== this.state.seq) return;
    if (this.mover?.overtakes(heard)) return;
    this.#elsewhere = { taps, at: Date.now() };
    this.letGo();
    this.mover?.adopt(taps);
  }

  /** Whatever was being told or moved is taken up again afterwards. */
  openPlays() {
    const { state } = this;
    if (!state?.turn || state.exercise || this.plays.isOpen || this.mover?.confirmed) return;
    if (this.mover) this.#endTurn();
    this.#teller.cutOff();
    this.#telling = null;
    this.plays.open(this.#game);
  }

  closePlays() {
    if (!this.plays.isOpen) return;
    this.plays.isOpen = false;
    this.#scene.panel.tell("");
    this.#catchUp();
  }

  /** @param {number} count Forward through a replay or the plays, or back if negative. */
  step(count) {
    if (this.replayer) this.replayer.step(count);
    else if (!this.plays.isOpen && count < 0) this.openPlays();
    else if (this.plays.isAtTheEnd && count > 0) this.closePlays();
    else if (this.plays.isOpen) this.plays.step(count);
  }

  /** @param {Pulse} pulse */
  pulse(pulse) {
    const { state } = this;
    if (pulse.match !== state?.match || pulse.seq !== state.seq) return;
    this.#clock.set(pulse.clock, Boolean(state.turn?.near), isMine(state.turn));
    this.#teller.slowest = this.#clock.hasReserves ? 1 : Number.POSITIVE_INFINITY;
    this.#scene.panel.showPresence([state.playing ? null : pulse.here[0], pulse.here[1]]);
  }

  skip() {
    if (this.#telling) this.#teller.hurry(true);
  }

  /** @param {number | null} place Null for the dice. */
  touch(place) {
    if (this.hand) return place === null ? this.hand.swap() : this.hand.touch(place);
    if (this.replayer) return this.replayer.touch();
    if (this.plays.isOpen) return this.closePlays();
    this.skip();
    this.#scene.panel.toggleCard();
  }

  /**
   * @param {typeof Replayer} Study
   * @param {Replay} replay
   * @param {Place | null} place Where to begin.
   */
  startReplay(Study, replay, place) {
    if (replay.match !== this.state?.match) return;
    this.#clear();
    this.replayer = new Study(this.#scene, this.#send, replay, this.state, place);
  }

  endReplay() {
    this.replayer?.stop();
    this.replayer = null;
    keep("sessionStorage", "replay", null);
    this.#scene.panel.tell("");
    this.#scene.panel.coach("");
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
    this.replayer?.stop();
    this.replayer = null;
    this.#scene.panel.toast("");
    this.#scene.panel.tell("");
    this.#scene.panel.coach("");
    this.#scene.board.showDice([], true);
    this.#scene.board.markPlay([]);
    this.#last = null;
    this.plays.isOpen = false;
    keep("sessionStorage", "replay", null);
  }

  #endTurn() {
    this.letGo();
    this.#playedHere = Boolean(this.mover?.confirmed);
    this.mover = null;
    this.#scene.board.offer(new Set());
    this.#scene.board.showWay(false);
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
    this.#last = happened.kind === "turn" ? happened : null;
    if (happened.kind === "result") return this.#tellResult(happened);
    const next = this.#untold.find((later) => later.kind !== "opening") ?? this.state;
    if (next) this.#showScore(next.game, this.#untold);
    if (happened.kind === "turn" && happened.near && playedHere) {
      board.markPlay(happened.steps);
      return panel.tell(happened.text);
    }
    panel.setMode("story");
    panel.prompt("");
    panel.keepFocus();
    if (happened.kind === "turn") return this.#teller.tellTurn(happened, rolled);
    if (happened.kind === "cube") return this.#teller.tellCube(happened);
    if (next) this.#scene.show(next.board, next.game);
    board.showCube(null);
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
    if (!(this.state?.ending && later.length)) sounds.end(result.points[0] > 0);
    if (this.state?.ending) return;
    this.#showScore(result.game, later, result.number);
    panel.announce(result.text);
    panel.prompt("");
    panel.showCard({
      title: say("web-game-over", { number: result.number }),
      notes: [result.text],
    });
    panel.setMode("between");
    panel.keepFocus();
    const telling = this.#telling;
    await new Promise((resolve) => {
      this.goOn = () => resolve(null);
      if (this.#clock.hasReserves) setTimeout(this.goOn, RESULT_STAYS);
    });
    if (telling !== this.#telling) return;
    panel.showCard(null);
    panel.tell("");
    board.markPlay([]);
    this.#teller.hurry(Boolean(this.state?.ending));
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
    this.#game = number ?? results[0]?.number ?? this.state.gameNumber;
    this.#scene.panel.showScore(
      this.#scene.games[game].title,
      this.#game,
      this.state.length,
      score,
    );
  }

  /** @param {State} state */
  #settle(state) {
    const { board, panel } = this.#scene;
    const { turn, ending } = state;
    keep("sessionStorage", `told.${state.match}`, state.told);
    this.#scene.show(state.board, state.game);
    board.showCube(state.cube);
    board.markPlay(this.#last?.steps ?? []);
    if (this.#last) panel.tell(this.#last.text);
    this.#showScore(state.game, []);
    panel.showMover(turn?.near ?? null);
    panel.showCard(ending);
    panel.prompt(turn?.text ?? "", Boolean(turn?.acts.length));
    document.title = isMine(turn) ? `${say("web-your-turn")} · Portes` : "Portes";
    if (!turn) {
      board.showDice([], true);
      panel.setMode("over");
      forgetDraft();
      for (const line of ending ? [ending.title, ...ending.notes] : []) panel.announce(line);
    } else if (!turn.dice) {
      board.showDice([], true);
      panel.setMode(turn.acts.length ? "cube" : state.playing ? "play" : "watch");
      panel.announce(turn.text);
      offerActs(this.#send, state, turn);
    } else {
      const rolling = this.#rolled !== state.seq;
      const dice = toPlay(turn.dice).map((face) => ({ face }));
      board.showDice(dice, turn.near, { rolling });
      if (rolling) {
        sounds.roll();
        panel.announce(turn.text);
        if (!this.#noted.startsWith(turn.note)) panel.toast(turn.note);
        this.#noted = turn.note;
      }
      this.#rolled = state.seq;
      panel.setMode(state.playing ? "play" : "watch");
      // A finger that came down before the turn did was not aiming at it.
      this.letGo();
      if (turn.choices)
        this.mover = new Mover(this.#scene, this.#send, state, turn, this.#elsewhere);
    }
    if (state.exercise) showExercise(this.#scene, state.exercise);
    panel.keepFocus();
  }
}
