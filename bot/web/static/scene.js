// The board and the panel together, for whatever is being shown: a turn, a story or a replay.

import { Board } from "./board.js";
import { Panel } from "./panel.js";
import { count, other, pips } from "./stacks.js";

/** @import {Game, Stacks} from "./types.js" */

const START = 24;

export class Scene {
  board = new Board();
  panel = new Panel();
  /** @type {Record<string, Game>} */
  games = {};

  /**
   * @param {Stacks} stacks
   * @param {string} game
   * @returns {HTMLElement[]} The checkers that moved.
   */
  show(stacks, game) {
    this.panel.showPips(pips(stacks, this.board.sides.colour, this.games[game]));
    const moved = this.board.show(stacks, this.games[game]);
    this.#markMothers(stacks, this.games[game]);
    return moved;
  }

  /**
   * @param {Stacks} stacks
   * @param {Game} game
   */
  #markMothers(stacks, game) {
    const { checkers, sides } = this.board;
    /** @type {[number, string][]} */
    const starts = [
      [START, sides.colour],
      [game.farNumbers.indexOf(START) + 1, other(sides.colour)],
    ];
    const alone = starts.filter(
      ([point, colour]) =>
        game.mother && stacks[point][0] === colour && count(stacks[point], colour) === 1,
    );
    const mothers = alone.map(([point]) => checkers.bottom(point));
    checkers.mark("mother", mothers);
    for (const mother of mothers) if (mother) mother.dataset.letter = game.mother;
  }
}
