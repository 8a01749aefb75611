// One's own play at a turn that is studied, for either side, with the same hand as in a match.

import { find } from "./dom.js";
import { forgetDraft, Mover } from "./mover.js";
import { BAR, FAR_BAR, FAR_TRAY, other, TRAY } from "./stacks.js";
import { say } from "./words.js";

/** @import {Scene} from "./scene.js" */
/** @import {Hop, Send, State, Step, TurnTaken} from "./types.js" */

/** @type {Record<number, number>} */
const ACROSS = { [TRAY]: FAR_TRAY, [FAR_TRAY]: TRAY, [BAR]: FAR_BAR, [FAR_BAR]: BAR };

export class Trial {
  mover;
  #scene;

  /**
   * @param {Scene} scene
   * @param {(type: string, more: Record<string, unknown>) => boolean} ask
   * @param {State} state
   * @param {TurnTaken} turn
   * @param {Step[][]} steps In the mover's own numbers.
   */
  constructor(scene, ask, state, { near, game, board, dice }, steps) {
    this.#scene = scene;
    const { farNumbers } = scene.games[game];
    /** @type {(number: number) => number} From the mover's number to the board's, or back. */
    const turned = (number) => (near ? number : (ACROSS[number] ?? farNumbers[number - 1]));
    const choices = steps.map((node) =>
      node.map(([from, to, ...rest]) => /** @type {Step} */ ([turned(from), turned(to), ...rest])),
    );
    /** @type {Send} */
    const send = ({ type, source, target, ...command }) => {
      const taps = /** @type {Hop[][]} */ (command.taps).map((tap) =>
        tap.map((hop) => hop.map(turned)),
      );
      // A rule is told in the mover's numbers, and the far side's are not those on the board.
      if (type === "why") return near && ask("hindrance", { taps, source, target });
      if (type === "play" && !ask("cost", { taps })) queueMicrotask(() => this.mover.reopen());
      return true;
    };
    const colour = near ? state.colour : /** @type {"w" | "b"} */ (other(state.colour));
    const text = say("web-study-move");
    forgetDraft();
    showHand(true);
    this.mover = new Mover(
      scene,
      send,
      { ...state, board, game, colour },
      { near, dice, acts: [], text, choices, note: "", first: false, draft: [], draftAge: null },
      { taps: [], at: null },
    );
  }

  end() {
    forgetDraft();
    showHand(false);
    this.#scene.board.offer(new Set());
  }
}

/** @param {boolean} shown Whether Undo and Confirm take the place of the replay's buttons. */
function showHand(shown) {
  find('#controls [data-mode="play"]').hidden = !shown;
  find('#controls [data-mode="replay"]').hidden = shown;
}
