// What a person has chosen. The server keeps those in `SHARED`, and this device the rest.

import { chips, find, input } from "./dom.js";
import { keep, recall } from "./memory.js";
import { say } from "./words.js";

/** @import {Send} from "./types.js" */

/** @type {Record<string, number>} How long each slide and pause lasts, as a share of the usual. */
const PACES = { slow: 1.6, normal: 1, fast: 0.5, none: 0 };

const SHARED = ["mirror", "confirm", "autoRoll"];

export const settings = {
  autoRoll: false,
  mirror: false,
  confirm: true,
  sound: Boolean(recall("localStorage", "sound") ?? true),
  twoTouches: Boolean(recall("localStorage", "twoTouches")),
  banter: Boolean(recall("localStorage", "banter") ?? true),
  pace: String(recall("localStorage", "pace") ?? "normal"),
};

/** @type {(() => void)[]} Called after any change. */
export const onSettings = [];

export function pace() {
  return PACES[settings.pace] ?? 1;
}

/** @param {Partial<typeof settings>} changes */
export function applySettings(changes) {
  Object.assign(settings, changes);
  for (const box of document.querySelectorAll("input[data-setting]")) {
    Object.assign(box, { checked: Reflect.get(settings, box.getAttribute("data-setting") ?? "") });
  }
  document.documentElement.style.setProperty("--pace", `${pace()}`);
  find("#table").classList.toggle("no-confirm", !settings.confirm);
  for (const listener of onSettings) listener();
}

/** @param {Send} send */
export function offerSettings(send) {
  const paces = {
    slow: say("web-pace-slow"),
    normal: say("web-pace-normal"),
    fast: say("web-pace-fast"),
    none: say("web-pace-none"),
  };
  chips("pace", paces, settings.pace);
  find("#pace").onchange = () => keepHere("pace", input("#pace :checked").value);
  for (const box of document.querySelectorAll("input[data-setting]")) {
    const name = box.getAttribute("data-setting") ?? "";
    box.addEventListener("change", () => {
      const value = /** @type {HTMLInputElement} */ (box).checked;
      if (!SHARED.includes(name)) keepHere(name, value);
      else applySettings(send({ type: "prefer", [name]: value }) ? { [name]: value } : {});
    });
  }
  applySettings({});
}

/**
 * @param {string} name
 * @param {string | boolean} value
 */
function keepHere(name, value) {
  keep("localStorage", name, value);
  applySettings({ [name]: value });
}
