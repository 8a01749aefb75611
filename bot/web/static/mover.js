// This person's turn: moving checkers at once, with no wait for the server, and then confirming.

import { toPlay } from "./dice.js";
import { button } from "./dom.js";
import { Draft } from "./draft.js";
import { keep, recall } from "./memory.js";
import { nameOf } from "./places.js";
import { sounds } from "./sound.js";
import { BAR, hasPin } from "./stacks.js";
import { say } from "./words.js";

/** @import {Scene} from "./scene.js" */
/** @import {Send, State, Step, Turn} from "./types.js" */

export class Mover {
  /** Whether the play has been confirmed, though the server may not have it yet. */
  confirmed = false;
  #scene;
  #send;
  #state;
  #turn;
  #draft;
  /** Whether there are moves that the server has not been sent. */
  #unsent = false;

  /**
   * @param {Scene} scene
   * @param {Send} send
   * @param {State} state
   * @param {Turn} turn One with choices.
   */
  constructor(scene, send, state, turn) {
    this.#scene = scene;
    this.#send = send;
    this.#state = state;
    this.#turn = turn;
    this.#draft = new Draft(state.board, turn.choices ?? [], toPlay(turn.dice));
    const kept = recall("sessionStorage", "draft");
    if (kept?.match === state.match && kept.seq === state.seq) {
      this.#draft.load(kept.taps);
      this.confirmed = kept.confirmed && this.#draft.complete;
      this.#unsent = kept.unsent;
    }
    this.resume(turn);
  }

  get seq() {
    return this.#state.seq;
  }

  /**
   * Settle with the server after a time away. It may have moves from the buttons or another tab,
   * or it may have missed ours. A play that is sent twice counts once, as it names its turn.
   * @param {Turn} turn
   */
  resume(turn) {
    if (this.confirmed) this.#ask("play");
    else if (turn.draft.length && !this.#unsent) this.#draft.load(turn.draft);
    else if (this.#draft.taps.length || this.#unsent) this.#unsent = !this.#ask("draft");
    this.draw();
  }

  draw() {
    const { board, panel } = this.#scene;
    const draft = this.#draft;
    const open = !this.confirmed;
    this.#scene.show(draft.stacks, this.#state.game);
    board.showDice(draft.dice, true, { canSwap: open && draft.canSwap });
    board.offer(open ? draft.sources : new Set());
    button("undo").disabled = !(open && draft.taps.length);
    button("confirm").disabled = !(open && draft.complete);
    panel.prompt(this.#prompt(), open);
    panel.keepFocus();
    const { match, seq } = this.#state;
    const { confirmed } = this;
    keep("sessionStorage", "draft", {
      match,
      seq,
      taps: draft.taps,
      confirmed,
      unsent: this.#unsent,
    });
  }

  /** @param {number} place */
  grasp(place) {
    if (this.confirmed || !this.#isOwn(place)) return null;
    return [...this.#draft.routes(place).keys()];
  }

  /** @param {number} place */
  touch(place) {
    if (this.confirmed) return;
    const [route] = this.#draft.routes(place).values();
    if (route) this.#move(route);
    else if (this.#isOwn(place)) this.#refuse(place, null);
    else if (place <= BAR)
      this.#scene.panel.toast(say(this.#draft.complete ? "web-all-played" : "web-touch-own"));
  }

  /**
   * @param {number} source
   * @param {number} target
   */
  drop(source, target) {
    if (this.confirmed || !this.#isOwn(source)) return;
    const route = this.#draft.routes(source).get(target);
    const last = this.#draft.lastMove;
    if (route) this.#move(route);
    else if (last?.target === source && last.source === target) this.undo();
    else if (target <= BAR) this.#refuse(source, target);
  }

  swap() {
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
    if (!this.#state.confirm) this.confirm();
  }

  /** @param {string} announcement */
  #changed(announcement) {
    this.#unsent = !this.#ask("draft");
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

  #prompt() {
    if (this.confirmed) return this.#unsent ? say("web-will-send") : say("web-sending");
    if (this.#draft.complete) return say("web-now-confirm");
    return this.#turn.first ? `${this.#turn.text} ${say("web-first-help")}` : this.#turn.text;
  }

  /** @param {number} place */
  #isOwn(place) {
    return place > 0 && place <= BAR && this.#draft.stacks[place].includes(this.#state.colour);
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
