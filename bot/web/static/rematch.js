// Offering a rematch, answering one, and seeing the answer.

import { button, find } from "./dom.js";
import { sounds } from "./sound.js";
import { say } from "./words.js";

/** @import {Rematch, Send, State} from "./types.js" */

export class Rematcher {
  /** @type {State | null} */
  #state = null;
  /** @type {Rematch | null} */
  #rematch = null;
  /** Whether this person has asked for it or agreed, and so is taken to it when it begins. */
  #wanted = false;
  #open;

  /**
   * @param {Send} send
   * @param {(match: number) => void} open
   */
  constructor(send, open) {
    this.#open = open;
    button("rematch").onclick = () => {
      if (this.#rematch?.status === "playing") open(this.#rematch.match);
      else this.#wanted = send({ type: "rematch", match: this.#state?.match });
    };
    button("decline").onclick = () => send({ type: "decline", match: this.#state?.match });
  }

  /** @param {State} state */
  showState(state) {
    if (state.match !== this.#state?.match) [this.#rematch, this.#wanted] = [null, false];
    this.#state = state;
    this.#draw();
  }

  /**
   * @param {Rematch | null} rematch
   * @returns {string} What is new, for a screen that does not show the offer.
   */
  show(rematch) {
    const isNews =
      rematch?.match !== this.#rematch?.match || rematch?.status !== this.#rematch?.status;
    this.#rematch = rematch;
    this.#draw();
    if (!(rematch && isNews)) return "";
    if (rematch.status === "offered" && !rematch.mine) sounds.alert();
    if (rematch.status === "playing" && this.#wanted) this.#open(rematch.match);
    if (rematch.status !== "paired") this.#wanted = rematch.status === "offered" && rematch.mine;
    return this.#news();
  }

  #draw() {
    const { status, mine } = this.#rematch ?? {};
    const offered = status === "offered";
    const again = button("rematch");
    again.hidden = !(this.#state?.playing && this.#state.status === "finished");
    again.disabled = status === "paired" || (offered && Boolean(mine));
    if (again.disabled) again.textContent = say("web-rematch-waiting");
    else if (status === "playing") again.textContent = say("web-rematch-go");
    else again.textContent = say(offered ? "web-rematch-accept" : "web-rematch");
    button("decline").hidden = !offered;
    button("decline").textContent = say(mine ? "web-rematch-withdraw" : "web-rematch-decline");
    button("new-match").hidden = offered;
    if (find("#offer").textContent !== this.#news()) find("#offer").textContent = this.#news();
  }

  #news() {
    const { status = "", mine } = this.#rematch ?? {};
    const rival = this.#state?.names[1] ?? "";
    if (status === "offered" && !mine) return say("web-rematch-asked", { rival });
    if (status === "declined" && mine) return say("web-rematch-declined", { rival });
    if (status === "paired") return say("web-starting");
    return ["declined", "withdrawn", "expired"].includes(status) ? say("web-rematch-off") : "";
  }
}
