// The list of a game's plays, and looking back at the board after each, while the match goes on.

import { toPlay } from "./dice.js";
import { button, find, make } from "./dom.js";
import { hopped, other } from "./stacks.js";
import { say } from "./words.js";

/** @import {Scene} from "./scene.js" */
/** @import {CubeTurned, Happening, Plays, Result, Send, State, TurnTaken} from "./types.js" */

export class PlayList {
  isOpen = false;
  #scene;
  #send;
  /** @type {(TurnTaken | CubeTurned | Result)[] | null} Fetched when first wanted, and then added to. */
  #story = null;
  #told = 0;
  #at = 0;
  /** @type {State | null} */
  #state = null;
  #game = 1;

  /**
   * @param {Scene} scene
   * @param {Send} send
   */
  constructor(scene, send) {
    this.#scene = scene;
    this.#send = send;
  }

  get isAtTheEnd() {
    return this.#at >= (this.#story?.length ?? 0) - 1;
  }

  /** @param {number} game The number of the one that is on the board. */
  open(game) {
    this.isOpen = true;
    this.#game = game;
    this.#scene.panel.setMode("plays");
    this.#scene.panel.showCard(null);
    this.#scene.panel.prompt("");
    this.#scene.panel.toast("");
    this.#start();
  }

  /** @param {State} state */
  follow(state) {
    if (state.match !== this.#state?.match) this.#story = null;
    this.#state = state;
    const fresh = state.told - this.#told;
    if (fresh > state.story.length) this.#story = null;
    if (this.#story && fresh > 0) {
      this.#story.push(...played(state.story.slice(-fresh)));
      this.#told = state.told;
    }
    button("back").textContent = say(
      state.turn?.near && state.playing ? "web-back-your-turn" : "web-back",
    );
    if (!this.isOpen) return;
    if (this.#story) this.#list();
    else this.#start();
  }

  /** @param {Plays} plays */
  take({ match, games, story, told }) {
    if (match !== this.#state?.match) return;
    for (const [key, game] of Object.entries(games)) this.#scene.games[key] ??= game;
    this.#story = played(story);
    this.#told = told;
    this.#at = this.#story.length - 1;
    this.follow(this.#state);
  }

  /** @param {number} count Forward, or back if negative. */
  step(count) {
    this.#goTo(this.#at + count);
  }

  #start() {
    if (this.#story) {
      this.#at = this.#story.length - 1;
      return this.#list();
    }
    const asked = this.#send({ type: "plays", match: this.#state?.match, game: this.#game });
    find("#plays").replaceChildren();
    this.#scene.panel.tell(say(asked ? "web-loading" : "web-offline"));
    button("earlier").disabled = true;
    button("later").disabled = true;
  }

  #list() {
    const { colour } = this.#scene.board.sides;
    const rows = (this.#story ?? []).map((happened, index) => {
      const row = make("button", happened.kind);
      row.setAttribute("aria-label", happened.text);
      row.onclick = () => this.#goTo(index);
      if (happened.kind === "result") {
        row.textContent = say("web-game-over", { number: happened.number });
      } else {
        const roll = make("b", happened.near ? colour : other(colour));
        roll.textContent =
          happened.kind === "turn" ? happened.dice.join("-") : `×${happened.cube.value}`;
        row.append(roll, happened.play || "–");
        row.classList.toggle("forced", happened.kind === "turn" && happened.forced);
      }
      return row;
    });
    find("#plays").replaceChildren(...rows);
    this.#goTo(this.#at);
  }

  /** @param {number} index */
  #goTo(index) {
    if (!this.#story) return;
    const { board, panel } = this.#scene;
    this.#at = Math.max(Math.min(index, this.#story.length - 1), 0);
    const happened = this.#story.at(this.#at);
    button("earlier").disabled = this.#at === 0;
    button("later").disabled = this.isAtTheEnd;
    panel.tell(happened?.text ?? say("web-no-plays"));
    panel.keepFocus();
    if (!happened) return;
    const turn = happened.kind === "turn" ? happened : null;
    this.#scene.show(hopped(happened.board, turn?.steps.flat() ?? []), happened.game);
    board.markPlay(turn?.steps ?? []);
    board.showDice(turn ? toPlay(turn.dice).map((face) => ({ face })) : [], turn?.near ?? true);
    const rows = [...find("#plays").children];
    for (const [at, row] of rows.entries()) row.setAttribute("aria-current", `${at === this.#at}`);
    rows[this.#at].scrollIntoView({ block: "nearest" });
  }
}

/** @param {Happening[]} story */
function played(story) {
  return story.filter((happened) => happened.kind !== "opening");
}
