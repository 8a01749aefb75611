// Everything around the board: the players, what is said, and which controls are on show.

import { find, make } from "./dom.js";
import { other } from "./stacks.js";
import { say } from "./words.js";

/** @import {State} from "./types.js" */

/** @typedef {"play" | "watch" | "story" | "between" | "over" | "replay" | "marked" | "plays" | "cube"} Mode */

const SEATS = ["#near", "#far"];
const TOAST_SECONDS = 4;
/** The sizes of what is said, from which the largest that fits is taken. */
const SCALES = [1, 0.93, 0.86, 0.8];
const LETTERS_A_SECOND = 15;

/** @param {string} text Word joiners keep a score or a roll in it on one line. */
function unbroken(text) {
  return text.replace(/(\d)([–-])(\d)/, "$1\u2060$2\u2060$3");
}

export class Panel {
  #pips = [0, 0];
  /** @type {(boolean | null)[]} Null for oneself. */
  #here = [null, null];
  #toastTimer = 0;
  /** Whether the last thing done was by the keyboard, whose focus must then never be lost. */
  #byKeys = false;

  constructor() {
    const talk = find("#talk");
    new ResizeObserver(() => this.#fitTalk()).observe(talk);
    new MutationObserver(() => this.#fitTalk()).observe(talk, { childList: true, subtree: true });
    addEventListener("keydown", () => {
      this.#byKeys = true;
    });
    addEventListener("pointerdown", () => {
      this.#byKeys = false;
    });
  }

  /** @param {State} state */
  showPlayers(state) {
    SEATS.forEach((seat, index) => {
      find(`${seat} .name`).textContent = state.names[index];
      find(`${seat} .disc`).className = `disc ${index ? other(state.colour) : state.colour}`;
    });
  }

  /**
   * @param {string} game
   * @param {number} number
   * @param {number} length
   * @param {number[]} score
   */
  showScore(game, number, length, score) {
    find("#terms").textContent = say("web-terms", { game, number, length });
    SEATS.forEach((seat, index) => {
      const element = find(`${seat} .score`);
      element.textContent = `${score[index]}`;
      element.title = say("web-score", { score: score[index], length });
    });
  }

  /** @param {number[]} pips */
  showPips(pips) {
    this.#pips = pips;
    this.#showDetails();
  }

  /** @param {(boolean | null)[]} here */
  showPresence(here) {
    this.#here = here;
    this.#showDetails();
  }

  /** @param {boolean | null} near Null when nobody is to move. */
  showMover(near) {
    find("#near").classList.toggle("to-move", near === true);
    find("#far").classList.toggle("to-move", near === false);
  }

  /** @param {Mode} mode */
  setMode(mode) {
    find("#table").dataset.mode = mode;
    for (const group of document.querySelectorAll("#controls [data-mode]")) {
      group.toggleAttribute("hidden", group.getAttribute("data-mode") !== mode);
    }
    find("#scrub").hidden = mode !== "replay";
  }

  /** @param {string} text What has just happened. It is also read out. */
  tell(text) {
    if (find("#last").textContent === text) return;
    find("#last").textContent = text;
    this.announce(text);
  }

  /**
   * @param {string} text What is being waited for.
   * @param {boolean} yours
   */
  prompt(text, yours = false) {
    find("#prompt").textContent = unbroken(text);
    find("#prompt").classList.toggle("yours", yours);
  }

  /**
   * @param {string} text What the coach has to say. It is also read out.
   * @param {boolean} better Whether there are arrows, whose colours the two plays then take.
   */
  coach(text, better = false) {
    find("#coach").textContent = text;
    find("#talk").classList.toggle("better", better);
    this.announce(text);
  }

  /** @param {string} text For screen readers only. */
  announce(text) {
    if (!text) return;
    const log = find("#announcer");
    log.append(Object.assign(make("p"), { textContent: text }));
    if (log.children.length > 12) log.firstChild?.remove();
  }

  /** @param {string} text Shown for a moment, beside the board or in the dialog that is open. */
  toast(text) {
    const inDialog = document.querySelector("dialog[open] [role=alert]");
    if (text && inDialog) return inDialog.replaceChildren(text);
    find("#toast").textContent = text;
    clearTimeout(this.#toastTimer);
    const seconds = Math.max(TOAST_SECONDS, text.length / LETTERS_A_SECOND);
    if (text) this.#toastTimer = setTimeout(() => this.toast(""), 1000 * seconds);
  }

  /** @param {{title: string, notes: string[]} | null} card */
  showCard(card) {
    find("#card").hidden = !card;
    find("#card h2").textContent = unbroken(card?.title ?? "");
    find("#card p").textContent = card?.notes.join("\n") ?? "";
  }

  /** Put a result away, to see the position under it, or bring it back. */
  toggleCard() {
    if (find("#card h2").textContent) find("#card").toggleAttribute("hidden");
    this.keepFocus();
  }

  /** A button that is disabled or hidden drops the focus, so hand it to the next thing to do. */
  keepFocus() {
    const focused = document.activeElement;
    const lost = !focused || focused === document.body || focused.matches(":disabled, [hidden] *");
    if (!this.#byKeys || !lost) return;
    const next = document.querySelector(
      ".place:enabled, #controls > div:not([hidden]) > :enabled:is(.main, #skip, #previous, #next, #earlier)",
    );
    if (next instanceof HTMLElement) next.focus();
  }

  #fitTalk() {
    const talk = find("#talk");
    for (const scale of SCALES) {
      talk.style.setProperty("--fit", `${scale}`);
      if (talk.scrollHeight <= talk.clientHeight) return;
    }
  }

  #showDetails() {
    SEATS.forEach((seat, index) => {
      const detail = find(`${seat} .detail`);
      const here = this.#here[index];
      const parts = [say("web-pips", { pips: this.#pips[index] })];
      if (here === null) {
        delete detail.dataset.here;
      } else {
        detail.dataset.here = `${here}`;
        parts.push(say(here ? "web-here" : "web-away"));
      }
      detail.textContent = parts.join(" · ");
    });
  }
}
