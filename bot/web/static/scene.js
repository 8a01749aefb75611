// The board and the panel together, for whatever is being shown: a turn, a story or a replay.

import { Board } from "./board.js";
import { Panel } from "./panel.js";
import { pips } from "./stacks.js";

/** @import {Game, Stacks} from "./types.js" */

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
    return this.board.show(stacks, this.games[game]);
  }
}
