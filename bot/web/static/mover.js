// This person's turn: moving checkers at once, with no wait for the server, and then confirming.

import { toPlay } from "./dice.js";
import { button } from "./dom.js";
import { Draft } from "./draft.js";
import { keep, recall } from "./memory.js";
import { nameOf } from "./places.js";
import { settings } from "./settings.js";
import { sounds } from "./sound.js";
import { BAR, FAR_BAR, hasPin } from "./stacks.js";
import { say } from "./words.js";

/** @import {Scene} from "./scene.js" */
/** @import {Hop, Send, State, Step, Turn} from "./types.js" */

/** @typedef {{taps: Hop[][], at: number | null}} Elsewhere The server's draft, and when it changed. */

/** This tab's own draft, which outlasts a reload and a look at the list of plays. */
let kept = recall("sessionStorage", "draft");

export function forgetDraft() {
  kept = null;
  keep("sessionStorage", "draft", kept);
}

export class Mover {
  /** Whether the play has been confirmed, though the server may not have it yet. */
  confirmed = false;
  #scene;
  #send;
  #state;
  #turn;
  #draft;
  /** Whether it was confirmed offline, and is yet to be sent. */
  #unsent = false;
  /** When the draft was last changed or confirmed here, by this device's clock. */
  #actedAt = 0;
  /** The `act` of the last draft that was sent on this connection. */
  #sentAct = 0;
  /** @type {number | null} The place whose checker waits for a second touch. */
  #chosen = null;

  /**
   * @param {Scene} scene
   * @param {Send} send
   * @param {State} state
   * @param {Turn} turn One with choices.
   * @param {Elsewhere} elsewhere
   */
  constructor(scene, send, state, turn, elsewhere) {
    this.#scene = scene;
    this.#send = send;
    this.#state = state;
    this.#turn = turn;
    const bar = turn.near ? FAR_BAR : BAR;
    this.#draft = new Draft(
      state.board,
      turn.choices ?? [],
      turn.dice ? toPlay(turn.dice) : [],
      bar,
    );
    if (kept?.match === state.match && kept.seq === state.seq) {
      this.#draft.load(kept.taps);
      this.confirmed = kept.confirmed && this.#draft.complete;
      this.#actedAt = kept.actedAt;
    }
    this.resume(elsewhere);
  }

  get seq() {
    return this.#state.seq;
  }

  /**
   * Settle with the server after a time away. It may have moves from the buttons or another tab,
   * or it may have missed ours: the later act wins. A play that is sent twice counts once, as it
   * names its turn.
   * @param {Elsewhere} elsewhere
   */
  resume({ taps, at }) {
    this.#sentAct = 0;
    const isLater = at === null ? taps.length && !this.#actedAt : at > this.#actedAt;
    if (isLater && !this.#has(taps)) return this.adopt(taps);
    if (this.confirmed) this.#unsent = !this.#ask("play");
    else if (!this.#has(taps)) this.#sendDraft();
    this.draw();
  }

  /**
   * Whether a draft from elsewhere crossed a later act of ours on its way.
   * @param {number} heard
   */
  overtakes(heard) {
    return this.confirmed || heard < this.#sentAct;
  }

  /** @param {Hop[][]} taps What has been moved elsewhere, in place of what was here. */
  adopt(taps) {
    if (!this.#has(taps)) this.#scene.panel.announce(say("web-changed-elsewhere"));
    this.#draft.load(taps);
    this.confirmed = false;
    this.#chosen = null;
    this.#actedAt = 0;
    this.draw();
  }

  draw() {
    const { board, panel } = this.#scene;
    const draft = this.#draft;
    const open = !this.confirmed;
    if (!settings.twoTouches) this.#chosen = null;
    const targets = this.#chosen === null ? [] : [...draft.routes(this.#chosen).keys()];
    this.#scene.show(draft.stacks, this.#state.game);
    board.showDice(draft.dice, this.#turn.near, { canSwap: open && draft.canSwap });
    board.offer(open ? draft.sources : new Set(), this.#chosen, targets);
    board.showWay(this.#turn.first && !draft.taps.length);
    button("undo").disabled = !(open && draft.taps.length);
    button("confirm").disabled = !(open && draft.complete);
    panel.prompt(this.#prompt(), open);
    panel.keepFocus();
    const { match, seq } = this.#state;
    kept = { match, seq, taps: draft.taps, confirmed: this.confirmed, actedAt: this.#actedAt };
    keep("sessionStorage", "draft", kept);
  }

  /**
   * A pinned checker stays where it is, and so does the one on top of it.
   * @param {number} place
   */
  grasp(place) {
    const isOnTop = this.#isOwn(place) && this.#draft.stacks[place].endsWith(this.#state.colour);
    return isOnTop && !this.confirmed ? [...this.#draft.routes(place).keys()] : null;
  }

  /** @param {number} place */
  touch(place) {
    if (this.confirmed) return;
    const chosen = this.#chosen;
    const [route] = this.#draft.routes(place).values();
    if (place === chosen) this.choose(null);
    else if (chosen !== null && (this.#draft.routes(chosen).has(place) || !route))
      this.drop(chosen, place);
    else if (route && settings.twoTouches) this.choose(place);
    else if (route) this.#move(route);
    else if (this.#isOwn(place)) this.#refuse(place, null);
    else if (place <= BAR)
      this.#scene.panel.toast(say(this.#draft.complete ? "web-all-played" : "web-touch-own"));
  }

  /** @param {number | null} place Whose checker the next touch will move. */
  choose(place) {
    this.#chosen = place;
    this.#scene.panel.toast("");
    this.draw();
  }

  /**
   * @param {number} source
   * @param {number} target
   */
  drop(source, target) {
    if (this.confirmed || !this.#isOwn(source)) return;
    const route = this.#draft.routes(source).get(target);
    const last = this.#draft.lastMove;
    const byTouch = source === this.#chosen;
    this.choose(null);
    if (route) this.#move(route);
    else if (!byTouch && last?.target === source && last.source === target) this.undo();
    else if (target <= BAR) this.#refuse(source, target);
    else this.#scene.panel.toast(say("web-cannot-move"));
  }

  swap() {
    if (this.confirmed || !this.#draft.canSwap) return;
    this.#draft.swap();
    this.draw();
    this.#scene.panel.announce(button("dice").getAttribute("aria-label") ?? "");
  }

  undo() {
    if (this.confirmed || !this.#draft.taps.length) return;
    this.#draft.undo();
    sounds.move(false);
    this.#changed(say("web-undone"));
  }

  confirm() {
    if (this.confirmed || !this.#draft.complete) return;
    this.confirmed = true;
    this.#actedAt = Date.now();
    this.#unsent = !this.#ask("play");
    this.draw();
  }

  /** The server would not take the play just now, so it can be changed or confirmed again. */
  reopen() {
    this.confirmed = false;
    this.draw();
  }

  /** @param {Step[]} route */
  #move(route) {
    const [source, target] = [route[0][0], route[route.length - 1][1]];
    const wasPinning = hasPin(this.#draft.stacks[target]);
    this.#draft.add(route);
    const pins = hasPin(this.#draft.stacks[target]) && !wasPinning;
    sounds.move(pins || route.some((step) => step[4]));
    this.#changed(say("web-moved", { source: nameOf(source), target: nameOf(target) }));
    if (!settings.confirm) this.confirm();
  }

  /** @param {string} announcement */
  #changed(announcement) {
    this.#chosen = null;
    this.#actedAt = Date.now();
    this.#sendDraft();
    this.#scene.panel.toast("");
    this.#scene.panel.announce(announcement);
    this.draw();
  }

  /**
   * Only the server knows the rules, so it is asked for the reason.
   * @param {number} source
   * @param {number | null} target
   */
  #refuse(source, target) {
    sounds.refuse();
    if (this.#draft.complete) this.#scene.panel.toast(say("web-all-played"));
    else if (!this.#ask("why", { source, target })) this.#scene.panel.toast(say("web-cannot-move"));
  }

  #sendDraft() {
    if (this.#ask("draft", { act: this.#actedAt })) this.#sentAct = this.#actedAt;
  }

  /** @param {Hop[][]} taps */
  #has(taps) {
    return JSON.stringify(taps) === JSON.stringify(this.#draft.taps);
  }

  #prompt() {
    if (this.confirmed) return this.#unsent ? say("web-will-send") : say("web-sending");
    if (this.#chosen !== null) return say("web-choose-target");
    if (this.#draft.complete) return say("web-now-confirm");
    return this.#turn.first ? `${this.#turn.text} ${say("web-first-help")}` : this.#turn.text;
  }

  /** @param {number} place */
  #isOwn(place) {
    return place > 0 && place <= FAR_BAR && this.#draft.stacks[place].includes(this.#state.colour);
  }

  /**
   * @param {string} type
   * @param {Record<string, unknown>} more
   */
  #ask(type, more = {}) {
    const { match, seq } = this.#state;
    return this.#send({ type, match, seq, taps: this.#draft.taps, ...more });
  }
}
