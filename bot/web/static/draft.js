// A play in the making. It walks the server's graph of legal steps, so it needs no rules.

import { FAR_BAR, hopped } from "./stacks.js";

/** @import {Hop, Stacks, Step} from "./types.js" */

const DONE = -1;

export class Draft {
  /** @type {Step[][]} What each touch or drag moved, which Undo takes back whole. */
  #taps = [];
  #start;
  #choices;
  #dice;
  #bar;

  /**
   * @param {Stacks} start
   * @param {Step[][]} choices
   * @param {number[]} dice In the order in which a touch tries them.
   * @param {number} bar Where a checker goes that is hit.
   */
  constructor(start, choices, dice, bar = FAR_BAR) {
    this.#start = start;
    this.#choices = choices;
    this.#dice = dice;
    this.#bar = bar;
  }

  get #node() {
    return this.#taps.flat().at(-1)?.[3] ?? 0;
  }

  get complete() {
    return this.#node === DONE;
  }

  /** @returns {Hop[][]} */
  get taps() {
    return this.#taps.map((tap) => tap.map(([source, target]) => [source, target]));
  }

  get stacks() {
    /** @type {(step: Step) => Hop[]} */
    const hops = ([source, target, , , hits]) =>
      hits
        ? [
            [target, this.#bar],
            [source, target],
          ]
        : [[source, target]];
    return hopped(this.#start, this.#taps.flat().flatMap(hops));
  }

  /** Each die, whether it has been played, and of two that are left, which a touch will play. */
  get dice() {
    const played = this.#taps.flat().map((step) => step[2]);
    const dice = this.#dice.map((face) => {
      const index = played.indexOf(face);
      if (index >= 0) played.splice(index, 1);
      return { face, used: index >= 0 };
    });
    const differ = new Set(dice.filter((die) => !die.used).map((die) => die.face)).size > 1;
    const next = this.#dice.find((face) => this.#playable.has(face));
    return dice.map((die) => ({ ...die, next: differ && die.face === next }));
  }

  get canSwap() {
    return this.#playable.size > 1;
  }

  get #playable() {
    return new Set(this.#steps(this.#node).map((step) => step[2]));
  }

  /** The places from which a checker can move now. */
  get sources() {
    return new Set(this.#steps(this.#node).map(([source]) => source));
  }

  /** Where the last touch or drag began and ended. */
  get lastMove() {
    const tap = this.#taps.at(-1);
    return tap && { source: tap[0][0], target: tap[tap.length - 1][1] };
  }

  /**
   * Where a checker can go, by one die or several, and the steps that take it there.
   * Of two ways, it takes the shorter, and then the one that hits less on the way.
   * @param {number} source
   * @returns {Map<number, Step[]>} The first is by the first unused die that is legal.
   */
  routes(source) {
    const found = new Map();
    /** @type {Step[][]} */
    let routes = this.#stepsFrom(this.#node, source).map((step) => [step]);
    while (routes.length) {
      for (const route of routes) {
        const target = route[route.length - 1][1];
        if (!found.has(target)) found.set(target, route);
      }
      routes = routes
        .flatMap((route) => {
          const [, target, , next] = route[route.length - 1];
          return this.#stepsFrom(next, target).map((step) => [...route, step]);
        })
        .sort((first, second) => hitsIn(first) - hitsIn(second));
    }
    return found;
  }

  /** @param {Step[]} route From `routes`. */
  add(route) {
    this.#taps.push(route);
  }

  undo() {
    this.#taps.pop();
  }

  swap() {
    this.#dice = [...this.#dice].reverse();
  }

  /**
   * Start again from moves that were made elsewhere, as far as they are legal.
   * @param {Hop[][]} taps
   */
  load(taps) {
    this.#taps = [];
    for (const tap of taps) {
      /** @type {Step[]} */
      const route = [];
      for (const [source, target] of tap) {
        const steps = this.#stepsFrom(route.at(-1)?.[3] ?? this.#node, source);
        const step = steps.find((offered) => offered[1] === target);
        if (!step) return;
        route.push(step);
      }
      this.add(route);
    }
  }

  /** @param {number} node */
  #steps(node) {
    return node === DONE ? [] : this.#choices[node];
  }

  /**
   * @param {number} node
   * @param {number} source
   */
  #stepsFrom(node, source) {
    return this.#steps(node)
      .filter((step) => step[0] === source)
      .sort((first, second) => this.#dice.indexOf(first[2]) - this.#dice.indexOf(second[2]));
  }
}

/** @param {Step[]} route */
function hitsIn(route) {
  return route.reduce((total, step) => total + step[4], 0);
}
