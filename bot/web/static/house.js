// Choosing a match with the house, and waiting while Discord shows its sealed dice.

import { button, chips, dialog, find, input } from "./dom.js";
import { keep, recall } from "./memory.js";
import { say } from "./words.js";

/** @import {House, Send} from "./types.js" */

/** @typedef {{level: string, game: string, length: number}} Choice */

export class HouseForm {
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    for (const id of ["house-button", "new-match", "first-match"]) {
      button(id).onclick = () => send({ type: "house" });
    }
    button("start").onclick = (event) => {
      event.preventDefault();
      const choice = {
        level: input("#level :checked").value,
        game: input("#game :checked").value,
        length: Number(input("#length").value),
      };
      keep("localStorage", "house", choice);
      this.start(choice);
    };
  }

  /** @param {House} house */
  show({ levels, games, game, length, longest, obstacle }) {
    /** @type {Choice} */
    const usual = { level: "casual", game, length, ...recall("localStorage", "house") };
    chips("level", levels, usual.level);
    chips("game", games, usual.game);
    const lengths = Array.from({ length: longest }, (_, index) => new Option(`${index + 1}`));
    find("#length").replaceChildren(...lengths);
    input("#length").value = `${usual.length}`;
    find("#house .body").hidden = Boolean(obstacle);
    find("#house [role=alert]").textContent = obstacle;
    button("start").hidden = Boolean(obstacle);
    dialog("menu").close();
    dialog("house").showModal();
  }

  /** @param {Choice} choice */
  start(choice) {
    if (!this.#send({ type: "start", ...choice })) return;
    this.#setWaiting(true);
    find("#house [role=alert]").textContent = "";
  }

  /** The match has begun, or been refused, or the connection that was to tell of it is lost. */
  stopWaiting() {
    this.#setWaiting(false);
  }

  /** @param {boolean} waiting */
  #setWaiting(waiting) {
    for (const id of ["start", "onward"]) {
      button(id).disabled = waiting;
      button(id).setAttribute("aria-busy", `${waiting}`);
    }
    find("#house-note").textContent = say(waiting ? "web-starting" : "web-house-note");
  }
}
