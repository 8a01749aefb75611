// The dialogs and the buttons that lead away from the turn: other matches, resigning, a rematch.

import { button, find, make } from "./dom.js";
import { setSound, soundIsOn, sounds } from "./sound.js";
import { say } from "./words.js";

/** @import {Matches, Send, State} from "./types.js" */

/** @param {string} id */
function dialog(id) {
  return /** @type {HTMLDialogElement} */ (find(`#${id}`));
}

export class Menu {
  /** @type {State | null} */
  #state = null;
  /** @type {Matches} */
  #listed = { type: "matches", matches: [], rematch: null };
  /** The game that the question about resigning was asked in. */
  #resigning = { match: 0, game: 0 };
  #wantsRematch = false;
  #open;

  /**
   * @param {Send} send
   * @param {(match: number) => void} open
   */
  constructor(send, open) {
    this.#open = open;
    const sound = /** @type {HTMLInputElement} */ (find("#sound"));
    sound.checked = soundIsOn();
    sound.onchange = () => setSound(sound.checked);
    button("menu-button").onclick = () => dialog("menu").showModal();
    button("waiting").onclick = () => open(this.#waiting[0].match);
    button("resign").onclick = () => this.#askToResign();
    button("resign-game").onclick = () => send({ type: "resign", ...this.#resigning });
    button("resign-match").onclick = () => send({ type: "resign", match: this.#resigning.match });
    button("rematch").onclick = () => {
      const { rematch } = this.#listed;
      if (rematch?.status === "playing") open(rematch.match);
      else this.#wantsRematch = send({ type: "rematch", match: this.#state?.match });
    };
    button("abort").onclick = () => send({ type: "abort", match: this.#resigning.match });
    for (const id of ["menu", "resigning"]) {
      // Only the backdrop is the dialog itself, outside its own box.
      dialog(id).onclick = ({ clientX, clientY, target }) => {
        const { left, right, top, bottom } = dialog(id).getBoundingClientRect();
        const outside = clientX < left || clientX > right || clientY < top || clientY > bottom;
        if (target === dialog(id) && outside) dialog(id).close();
      };
    }
  }

  /** @param {State} state */
  showState(state) {
    if (state.match !== this.#state?.match) {
      this.#listed = { ...this.#listed, rematch: null };
      this.#wantsRematch = false;
    }
    this.#state = state;
    const game = state.games[state.game];
    find("#menu-title").textContent =
      state.exercise?.title ?? say("web-match", { id: state.match, game: game.name });
    find("#dice-hash").hidden = !state.diceHash;
    find("#how").textContent = `${say("web-how")} ${game.gist}`;
    find("#dice-hash").textContent = say("web-dice-hash", { hash: state.diceHash });
    button("resign").hidden = state.stake === null;
    this.#draw();
  }

  /** @param {Matches} listed */
  showMatches(listed) {
    const [wasWaiting, offered] = [this.#waiting.length, this.#listed.rematch];
    this.#listed = listed;
    const { rematch } = listed;
    const invited = rematch?.status === "offered" && !rematch.mine && !offered;
    if (this.#waiting.length > wasWaiting || invited) sounds.alert();
    this.#draw();
    if (rematch?.status === "playing" && this.#wantsRematch) {
      this.#wantsRematch = false;
      this.#open(rematch.match);
    }
  }

  get #others() {
    return this.#listed.matches.filter((listed) => listed.match !== this.#state?.match);
  }

  get #waiting() {
    return this.#others.filter((listed) => listed.waiting);
  }

  #draw() {
    const [next] = this.#waiting;
    const waiting = button("waiting");
    waiting.hidden = !next;
    waiting.title = next ? say("web-next-match", { match: next.label }) : "";
    waiting.setAttribute("aria-label", waiting.title);
    find("#waiting b").textContent = `${this.#waiting.length}`;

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
    this.#drawRematch();
  }

  #drawRematch() {
    const { rematch } = this.#listed;
    const again = button("rematch");
    again.hidden = !this.#state?.playing;
    again.disabled =
      rematch?.status === "paired" || (rematch?.status === "offered" && rematch.mine);
    if (again.disabled) again.textContent = say("web-rematch-waiting");
    else if (rematch?.status === "playing") again.textContent = say("web-rematch-go");
    else again.textContent = say(rematch ? "web-rematch-accept" : "web-rematch");
  }

  #askToResign() {
    const state = this.#state;
    if (!state?.stake) return;
    this.#resigning = { match: state.match, game: state.gameNumber };
    const decides = state.stake.endsMatch;
    const cost = say("web-resign-cost", { count: state.stake.points, rival: state.names[1] });
    const then = say(decides ? "web-resign-decides" : "web-resign-or-match");
    const free = state.abortable ? say("web-abort-offer") : "";
    find("#resign-cost").textContent = `${cost} ${then} ${free}`.trim();
    button("abort").hidden = !state.abortable;
    button("resign-game").hidden = decides;
    dialog("menu").close();
    dialog("resigning").showModal();
  }
}
