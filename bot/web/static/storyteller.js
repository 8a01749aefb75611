// Playing out what has happened, a step at a time.

import { toPlay } from "./dice.js";
import { pace } from "./settings.js";
import { sounds } from "./sound.js";
import { hasPin, hopped } from "./stacks.js";

/** @import {Scene} from "./scene.js" */
/** @import {CubeTurned, Opening, TurnTaken} from "./types.js" */

// In milliseconds.
const AFTER_ROLL = 620;
const AFTER_STEP = 340;
const AFTER_TURN = 260;
const TO_READ = 1100;

export class Storyteller {
  /** The slowest pace that is kept to. A clock with reserves allows for no more than the usual. */
  slowest = Number.POSITIVE_INFINITY;
  #scene;
  #hurried = false;
  /** Goes up when a telling is cut off, which that telling then notices. */
  #epoch = 0;
  #wake = () => {};

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    document.addEventListener("visibilitychange", () => this.#wake());
  }

  /** @param {boolean} hurried Whether to leave out every pause and sound, from now on. */
  hurry(hurried) {
    this.#hurried = hurried;
    if (hurried) this.#wake();
  }

  /** Stop whatever is being told, and draw no more of it. */
  cutOff() {
    this.#epoch++;
    this.#wake();
  }

  /** @param {Opening} opening */
  async tellOpening(opening) {
    this.#scene.board.showOpeningDice(opening.dice);
    this.#scene.panel.tell(opening.text);
    this.#sound(sounds.roll);
    await this.#pause(TO_READ);
  }

  /** @param {CubeTurned} turned */
  async tellCube(turned) {
    this.#scene.show(turned.board, turned.game);
    this.#scene.board.showDice([], true);
    this.#scene.board.showCube(turned.cube);
    this.#scene.panel.tell(turned.text);
    if (turned.near) return;
    this.#sound(sounds.alert);
    await this.#pause(TO_READ);
  }

  /**
   * @param {TurnTaken} turn
   * @param {boolean} rolled Whether its dice are on the board already.
   */
  async tellTurn(turn, rolled) {
    const { board, panel } = this.#scene;
    const epoch = this.#epoch;
    const dice = toPlay(turn.dice).map((face) => ({ face }));
    let stacks = turn.board;
    await this.#pause(0);
    if (epoch !== this.#epoch) return;
    this.#scene.show(stacks, turn.game);
    panel.showMover(turn.near);
    board.showDice(dice, turn.near, { rolling: !rolled && !this.#hurried });
    if (!rolled) {
      this.#sound(sounds.roll);
      await this.#pause(AFTER_ROLL);
    }
    if (epoch !== this.#epoch) return;
    panel.tell(turn.text);
    board.markPlay([]);
    for (const [index, hops] of turn.steps.entries()) {
      const target = hops[hops.length - 1][1];
      const wasPinning = hasPin(stacks[target]);
      stacks = hopped(stacks, hops);
      this.#scene.show(stacks, turn.game);
      board.markPlay(turn.steps.slice(0, index + 1));
      this.#sound(() => sounds.move(hops.length > 1 || (hasPin(stacks[target]) && !wasPinning)));
      await this.#pause(AFTER_STEP);
      if (epoch !== this.#epoch) return;
    }
    await this.#pause(turn.steps.length ? AFTER_TURN : TO_READ);
  }

  /** @param {() => void} make */
  #sound(make) {
    if (!this.#hurried) make();
  }

  /**
   * It lasts for as long as the page is hidden, so that nothing is played to an empty room.
   * @param {number} milliseconds
   */
  async #pause(milliseconds) {
    const epoch = this.#epoch;
    const goOn = () => this.#hurried || epoch !== this.#epoch;
    const paced = milliseconds * Math.min(pace(), this.slowest);
    if (paced && !goOn()) await this.#sleep(paced);
    while (document.hidden && !goOn()) await this.#sleep(60_000);
  }

  /** @param {number} milliseconds */
  #sleep(milliseconds) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, milliseconds);
    });
  }
}
