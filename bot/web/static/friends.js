// People outside Discord: a guest's arrival and leaving, and a link to a replay.

import { button, dialog, find, input } from "./dom.js";
import { say } from "./words.js";

/** @import {Entry} from "./entry.js" */
/** @import {Invitation, Send, Sharing, State} from "./types.js" */

export class Friends {
  /** @type {State | null} */
  #state = null;

  /**
   * @param {Send} send
   * @param {Entry} entry
   * @param {() => void} knock Say hello again, now with a name.
   */
  constructor(send, entry, knock) {
    find("#invitation").onsubmit = (event) => {
      event.preventDefault();
      entry.name = input("#guest-name").value;
      button("join").disabled = true;
      knock();
    };
    button("guest-button").onclick = () => {
      dialog("menu").close();
      input("#guest-link").value = new URL(`#key=${entry.key}&guest`, location.href).href;
      dialog("guest").showModal();
    };
    for (const id of ["erase-button", "leave"])
      button(id).onclick = () => dialog("erasing").showModal();
    button("erase").onclick = () => send({ type: "erase" });

    /** @param {Record<string, boolean>} choice */
    const share = (choice) => send({ type: "share", match: this.#state?.match, ...choice });
    button("share").onclick = () => share({ linked: true });
    button("unshare").onclick = (event) => {
      event.preventDefault();
      share({ linked: !input("#share-link").value });
    };
    input("#consents").onchange = () => share({ consents: input("#consents").checked });
    for (const name of ["guest", "share"]) button(`copy-${name}`).onclick = () => copy(name);
  }

  /** @param {State} state */
  showState(state) {
    this.#state = state;
    document.body.dataset.role = state.role;
    button("share").hidden = !(state.playing && state.status === "finished");
  }

  /** @param {Invitation} invitation */
  showInvitation({ terms, note, longest, problem }) {
    find("#invitation").hidden = false;
    find("#invited-to").textContent = terms;
    find("#guest-note").textContent = note;
    find("#invitation [role=alert]").textContent = problem;
    input("#guest-name").maxLength = longest;
    button("join").disabled = false;
  }

  /** @param {Sharing} sharing */
  showSharing({ url, note, consents }) {
    input("#share-link").value = url;
    find("#sharing [role=alert]").textContent = "";
    find("#sharing .link").hidden = !url;
    find("#share-note").textContent = url
      ? `${say("web-share-note")} ${note}`
      : say("web-share-withdrawn");
    find("#consent").hidden = consents === null;
    input("#consents").checked = Boolean(consents);
    button("unshare").textContent = say(url ? "web-share-withdraw" : "web-share-again");
    if (!dialog("sharing").open) dialog("sharing").showModal();
  }
}

/**
 * Where the clipboard is out of bounds, the address is left selected.
 * @param {string} name
 */
async function copy(name) {
  const field = input(`#${name}-link`);
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  find("dialog[open] [role=alert]").textContent = say(copied ? "web-copied" : "web-copy-it");
}
