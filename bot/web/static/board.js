// The board as a whole: its surface, checkers, buttons and dice, fitted to the room it has.

import { drawArrows } from "./arrows.js";
import { Checkers } from "./checkers.js";
import { drawDice } from "./dice.js";
import { button, find } from "./dom.js";
import { Layout } from "./layout.js";
import { drawOutlines, journeys, repeats } from "./marks.js";
import { Places } from "./places.js";
import { onSettings, settings } from "./settings.js";
import { BAR, other } from "./stacks.js";
import { drawSurface } from "./surface.js";
import { say } from "./words.js";

/** @import {Die} from "./dice.js" */
/** @import {Sides} from "./places.js" */
/** @import {Arrow, Cube, Game, Hop, Stacks} from "./types.js" */

export class Board {
  element = find("#board");
  checkers = new Checkers(find("#checkers"));
  places = new Places(find("#places"));
  layout = new Layout(360, 480, true, false);
  /** @type {Stacks} */
  stacks = [];
  /** @type {Sides} */
  sides = { colour: "w", names: null };
  #farHomeOpposite = true;
  #fitted = "";
  #diceNear = true;
  /** @type {Cube | null} */
  #cube = null;
  /** @type {Arrow[]} */
  #arrows = [];
  /** @type {Arrow[]} Those that stay from one board to the next. */
  guide = [];
  /** The places that the last play left, and the board that it made. */
  #lastPlay = { left: /** @type {number[]} */ ([]), stacks: this.stacks };
  /** @type {number[]} Where a checker that has been chosen by a touch may go. */
  #lit = [];

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(find("#stage"));
    onSettings.push(() => this.#fit());
  }

  /**
   * @param {Stacks} stacks
   * @param {Game} game
   * @returns {HTMLElement[]} The checkers that moved.
   */
  show(stacks, game) {
    this.#farHomeOpposite = game.farNumbers.at(-1) === 1;
    this.#fit();
    this.stacks = stacks;
    this.showArrows(this.guide);
    this.#drawOutlines();
    this.places.describe(stacks, this.sides);
    return this.checkers.show(stacks, this.layout);
  }

  /** @param {Arrow[]} arrows They go when the next board is shown. */
  showArrows(arrows) {
    if (!(arrows.length || this.#arrows.length)) return;
    this.#arrows = arrows;
    drawArrows(arrows, this.stacks, this.layout);
  }

  /** Put a dragged checker back. */
  settle() {
    this.checkers.mark("held", []);
    this.places.light(this.#lit);
    this.checkers.show(this.stacks, this.layout);
  }

  /** @param {Hop[][]} steps Of the play that led to the board that is shown. */
  markPlay(steps) {
    const { left, reached } = journeys(steps);
    this.checkers.mark(
      "moved",
      reached.map((place, index) => this.checkers.top(place, repeats(reached, index))),
    );
    this.#lastPlay = { left, stacks: this.stacks };
    this.#drawOutlines();
  }

  /**
   * @param {Set<number>} sources The places from which a checker can move now.
   * @param {number | null} chosen The one whose checker waits for a second touch.
   * @param {number[]} targets Where that may go.
   */
  offer(sources, chosen = null, targets = []) {
    this.#lit = targets;
    this.places.light(targets);
    this.places.enable(new Set([...sources, ...targets]));
    this.checkers.mark("chosen", chosen === null ? [] : [this.checkers.top(chosen)]);
    this.checkers.mark(
      "ready",
      [...sources].map((place) => this.checkers.top(place)),
    );
  }

  /** @param {boolean} shown Whether to draw the whole way round, as at the start of a game. */
  showWay(shown) {
    this.element.classList.toggle("show-way", shown);
  }

  /**
   * @param {Die[]} dice
   * @param {boolean} near Whose they are.
   * @param {{rolling?: boolean, canSwap?: boolean}} how
   */
  showDice(dice, near, { rolling = false, canSwap = false } = {}) {
    const holder = button("dice");
    const { colour } = this.sides;
    drawDice(holder, dice, near ? colour : other(colour), { rolling });
    const faces = dice.filter((die) => !die.used).map((die) => die.face);
    const label = say(canSwap ? "web-swap-dice" : "web-dice", { dice: faces.join(", ") || "–" });
    holder.setAttribute("aria-label", label);
    holder.disabled = !canSwap;
    find("#far-die").hidden = true;
    this.#diceNear = near;
    this.#placeDice();
  }

  /** @param {[number, number]} dice One each, to see who starts. */
  showOpeningDice([near, far]) {
    this.showDice([{ face: near }], true, { rolling: true });
    drawDice(find("#far-die"), [{ face: far }], other(this.sides.colour), { rolling: true });
  }

  /** @param {Cube | null} cube */
  showCube(cube) {
    const element = find("#cube");
    this.#cube = cube;
    element.hidden = !cube;
    element.textContent = `${cube?.value || cube?.text}`;
    element.setAttribute("aria-label", cube?.text ?? "");
    element.classList.toggle("offered", Boolean(cube?.offered));
    element.classList.toggle("crawford", cube?.value === 0);
    this.#placeCube();
  }

  /** @param {MouseEvent} event */
  isOnDice({ clientX: x, clientY: y }) {
    const { left, right, top, bottom } = find("#dice").getBoundingClientRect();
    return left < x && x < right && top < y && y < bottom;
  }

  /** An outline goes once its stack has changed again. */
  #drawOutlines() {
    const { left, stacks } = this.#lastPlay;
    const unchanged = left.filter((place) => stacks[place] === this.stacks[place]);
    drawOutlines(unchanged, this.stacks, this.layout);
  }

  /** On the bar, at its owner's end or in the middle; or, on offer, where the dice would be. */
  #placeCube() {
    const { boxes, halves, middle, checker } = this.layout;
    const { near = null, offered = false, value } = this.#cube ?? {};
    const { x, y, width, height } = offered ? halves[Number(near)] : boxes[BAR];
    const fromMiddle = height - (value === 0 ? 1.4 : 0.55) * checker;
    const end = near ? middle + fromMiddle : y + height - fromMiddle;
    const isMidway = offered || (near === null && value !== 0);
    Object.assign(find("#cube").style, {
      left: `${x + width / 2}px`,
      top: `${isMidway ? middle : end}px`,
    });
  }

  #placeDice() {
    for (const [holder, near] of /** @type {const} */ ([
      [find("#dice"), this.#diceNear],
      [find("#far-die"), false],
    ])) {
      const half = this.layout.halves[Number(near)];
      holder.style.left = `${half.x + half.width / 2}px`;
      holder.style.top = `${this.layout.middle}px`;
      holder.style.setProperty("--thrown-from", near ? "180%" : "-180%");
    }
  }

  #fit() {
    const { clientWidth, clientHeight } = find("#stage");
    const wanted = [clientWidth, clientHeight, this.#farHomeOpposite, settings.mirror].join();
    if (wanted === this.#fitted || clientHeight < 100) return;
    this.#fitted = wanted;
    this.layout = new Layout(clientWidth, clientHeight, this.#farHomeOpposite, settings.mirror);
    const { style, classList } = this.element;
    style.setProperty("--checker", `${this.layout.checker}px`);
    style.setProperty("--die", `${this.layout.die}px`);
    style.setProperty("--on-edge", this.layout.onEdge);
    drawSurface(find("#surface"), this.layout);
    this.places.arrange(this.layout);
    this.#placeDice();
    this.#placeCube();
    this.showArrows(this.#arrows);
    this.#drawOutlines();
    // A turned phone is no move, so nothing slides. Measuring applies the new spots at once.
    classList.add("still");
    this.checkers.show(this.stacks, this.layout);
    this.element.getBoundingClientRect();
    classList.remove("still");
  }
}
