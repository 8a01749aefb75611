// Stock phrases between the players. Only their names travel, so each reads their own language.

import { button, dialog, find, make } from "./dom.js";
import { onSettings, settings } from "./settings.js";
import { sounds } from "./sound.js";
import { family, say } from "./words.js";

/** @import {Panel} from "./panel.js" */
/** @import {Said, Send, State} from "./types.js" */

const SHOWN_FOR = 4000; // milliseconds

export class Banter {
  /** @type {State | null} */
  #state = null;
  #phrases = family("banter");
  #timers = [0, 0];
  #panel;

  /**
   * @param {Panel} panel
   * @param {Send} send
   */
  constructor(panel, send) {
    this.#panel = panel;
    button("banter-button").onclick = () => dialog("banter").showModal();
    for (const [phrase, text] of Object.entries(this.#phrases)) {
      const choice = make("button");
      choice.textContent = text;
      choice.onclick = () => {
        dialog("banter").close();
        send({ type: "say", match: this.#state?.match, phrase });
      };
      find("#phrases").append(choice);
    }
    onSettings.push(() => {
      button("banter-button").classList.toggle("muted", !settings.banter);
      if (!settings.banter) find("#far .says").textContent = "";
    });
  }

  /** @param {State} state */
  showState(state) {
    if (state.match !== this.#state?.match) {
      for (const seat of ["#near", "#far"]) find(`${seat} .says`).textContent = "";
    }
    this.#state = state;
    button("banter-button").hidden = !state.banter;
  }

  /** @param {Said} said */
  hear({ match, near, phrase }) {
    if (match !== this.#state?.match || !(near || settings.banter)) return;
    const [seat, text] = [Number(!near), this.#phrases[phrase]];
    const bubble = find(near ? "#near .says" : "#far .says");
    bubble.textContent = text;
    this.#panel.announce(say("web-says", { name: this.#state.names[seat], phrase: text }));
    if (!near) sounds.say();
    clearTimeout(this.#timers[seat]);
    this.#timers[seat] = setTimeout(() => bubble.replaceChildren(), SHOWN_FOR);
  }
}
