// The dialogs and the buttons that lead away from the turn: other matches, and giving up.

import { button, dialog, find, make } from "./dom.js";
import { sounds } from "./sound.js";
import { say } from "./words.js";

/** @import {Matches, Send, State} from "./types.js" */

export class Menu {
  /** @type {State | null} */
  #state = null;
  /** @type {Matches} */
  #listed = { type: "matches", matches: [], rematch: null };
  /** What the question about resigning said was at stake. */
  #resigning = { match: 0, shownGame: 0, points: 0, rated: false };
  #open;

  /**
   * @param {Send} send
   * @param {(match: number) => void} open
   */
  constructor(send, open) {
    this.#open = open;
    const opens = {
      "menu-button": "menu",
      "settings-button": "settings",
      "help-button": "help",
      "give-up": "giving-up",
    };
    for (const [id, name] of Object.entries(opens)) {
      button(id).onclick = () => {
        dialog("menu").close();
        dialog(name).showModal();
      };
    }
    button("show-answer").onclick = () => send({ type: "give-up", seq: this.#state?.seq });
    button("waiting").onclick = () => this.#next && open(this.#next.match);
    button("resign").onclick = () => this.#askToResign();
    button("resign-game").onclick = (tap) => this.#resign(tap, send, this.#resigning.shownGame);
    button("resign-match").onclick = (tap) => this.#resign(tap, send);
    button("abort").onclick = () => send({ type: "abort", match: this.#resigning.match });
    for (const each of document.querySelectorAll("dialog")) {
      // Only the backdrop is the dialog itself, outside its own box.
      each.onclick = ({ clientX, clientY, target }) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        const outside = clientX < left || clientX > right || clientY < top || clientY > bottom;
        if (target === each && outside) each.close();
      };
      each.onclose = () => each.querySelector("[role=alert]")?.replaceChildren();
    }
  }

  /** @param {State} state */
  showState(state) {
    if (!state.stake || state.gameNumber !== this.#resigning.shownGame) dialog("resigning").close();
    this.#state = state;
    const game = state.games[state.game];
    find("#menu-title").textContent =
      state.exercise?.title ?? say("web-match", { id: state.match, game: game.name });
    find("#dice-hash").hidden = !state.diceHash;
    find("#how").textContent = `${say("web-how")} ${game.gist}`;
    find("#dice-hash").textContent = say("web-dice-hash", { hash: state.diceHash });
    find("#thread").hidden = !state.thread || location.search.includes("frame_id");
    find("#thread").setAttribute("href", state.thread);
    button("resign").hidden = state.stake === null;
    this.#draw();
  }

  /**
   * @param {Matches} listed
   * @returns {string} What the person must be told of their other matches, if anything.
   */
  showMatches(listed) {
    const [wasWaiting, wasUrgent] = [this.#waiting.length, this.#urgent];
    this.#listed = listed;
    this.#draw();
    const urgent = this.#urgent;
    const hasBegun = urgent && urgent.match !== wasUrgent?.match;
    if (hasBegun || this.#waiting.length > wasWaiting) sounds.alert();
    if (hasBegun) return say("web-urgent-match", { match: urgent.label });
    return (
      this.#others.find(({ match, ended }) => ended && match === wasUrgent?.match)?.label ?? ""
    );
  }

  get #others() {
    return this.#listed.matches.filter((listed) => listed.match !== this.#state?.match);
  }

  get #waiting() {
    return this.#others.filter((listed) => listed.waiting);
  }

  get #urgent() {
    const urgent = this.#others.filter((listed) => listed.urgent);
    return urgent.find((listed) => listed.waiting) ?? urgent.at(0);
  }

  /**
   * By number and then round again, so that touching on and on visits them all. But a match with
   * reserves comes first, and nothing leads on from it.
   */
  get #next() {
    if (this.#urgent || (this.#state?.turn && this.#state.pulse.clock?.reserves))
      return this.#urgent;
    const waiting = this.#waiting.sort((first, second) => first.match - second.match);
    return waiting.find(({ match }) => match > (this.#state?.match ?? 0)) ?? waiting[0];
  }

  #draw() {
    const next = this.#next;
    const waiting = button("waiting");
    waiting.hidden = !next;
    waiting.classList.toggle("urgent", Boolean(next?.urgent));
    find("#waiting span").textContent = say(next?.urgent ? "web-urgent" : "web-waiting");
    waiting.title = next ? say("web-next-match", { match: next.label }) : "";
    waiting.setAttribute("aria-label", waiting.title);
    find("#waiting b").textContent = next?.urgent ? "!" : `${this.#waiting.length}`;

    find("#others-title").hidden = !this.#others.length;
    find("#others").replaceChildren(
      ...this.#others.map(({ match, label, waiting: mine }) => {
        const choice = make("button", mine ? "waiting" : "");
        choice.textContent = label;
        choice.onclick = () => {
          dialog("menu").close();
          this.#open(match);
        };
        const item = make("li");
        item.append(choice);
        return item;
      }),
    );
  }

  get #atStake() {
    const state = this.#state;
    if (!state?.stake) return null;
    const { points, rated } = state.stake;
    return { match: state.match, shownGame: state.gameNumber, points, rated };
  }

  /**
   * If the cost has changed since the question, it is asked again.
   * @param {Event} tap
   * @param {Send} send
   * @param {number} [game] Without it, the whole match.
   */
  #resign(tap, send, game) {
    if (JSON.stringify(this.#atStake) === JSON.stringify(this.#resigning)) {
      return send({ type: "resign", game, ...this.#resigning });
    }
    tap.preventDefault();
    this.#askToResign();
    find("#resign-cost").prepend(`${say("web-stakes-changed")} `);
  }

  #askToResign() {
    const state = this.#state;
    if (!(state?.stake && this.#atStake)) return;
    this.#resigning = this.#atStake;
    const decides = state.stake.endsMatch;
    const cost = state.stake.text;
    const then = say(decides ? "web-resign-decides" : "web-resign-or-match");
    const free = state.abortable ? say("web-abort-offer") : "";
    const rated = state.stake.rated ? say("web-resign-rated") : "";
    find("#resign-cost").textContent = [cost, then, rated, free].filter(Boolean).join(" ");
    button("abort").hidden = !state.abortable;
    button("resign-game").hidden = decides;
    dialog("menu").close();
    dialog("resigning").showModal();
  }
}
