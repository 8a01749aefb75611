// The near side's chance to win the match, turn by turn. The replay's slider lies unseen over it.

import { find, input, make } from "./dom.js";
import { say } from "./words.js";

/** @import {Frame} from "./replay.js" */
/** @import {Review, State} from "./types.js" */

const EVEN = 0.5;

export class Chart {
  #frames;
  #state;
  #last;
  /** @type {number[]} After each frame. Empty until there is a review. */
  #chances = [];
  #cursor = make("i");
  #label = make("span");

  /**
   * @param {Frame[]} frames
   * @param {State} state
   * @param {(index: number) => void} goTo
   */
  constructor(frames, state, goTo) {
    this.#frames = frames;
    this.#state = state;
    this.#last = frames.length - 1;
    const scrub = input("#scrub");
    scrub.max = `${this.#last}`;
    // On iOS a slider follows only a finger that began on its thumb.
    scrub.onpointerdown = scrub.onpointermove = ({ buttons, clientX }) => {
      const { left, width } = scrub.getBoundingClientRect();
      const index = Math.round(((clientX - left) / width) * this.#last);
      if (buttons === 1 && index !== scrub.valueAsNumber) goTo(index);
    };
    this.draw(null);
  }

  /** @param {Review | null} review */
  draw(review) {
    const remarks = this.#frames.map(({ step }) => review?.steps[step]);
    const won = this.#state.ending?.near ?? null;
    let chance = EVEN;
    this.#chances = (review?.steps.length ? remarks : []).map((remark, index) => {
      chance = index === this.#last && won !== null ? Number(won) : (remark?.chance ?? chance);
      return chance;
    });
    const spots = this.#chances.map((share, index) => `${index} ${1 - share}`);
    const starts = this.#frames.flatMap(({ number }, index) =>
      number > (this.#frames[index - 1]?.number ?? 1) ? [`M${index - 0.5} 0v1`] : [],
    );
    const picture = shape("svg", { viewBox: `0 0 ${this.#last} 1`, preserveAspectRatio: "none" });
    picture.append(
      shape("path", { class: "area", d: `M0 1L${[...spots, `${this.#last} 1`].join("L")}z` }),
      shape("path", { class: "rule", d: `M0 ${EVEN}H${this.#last}${starts.join("")}` }),
      shape("polyline", { class: "line", points: spots.join(" ") }),
      ...remarks.flatMap((remark, index) =>
        remark?.wanted
          ? [shape("path", { class: `dot error-${remark.severity}`, d: `M${spots[index]}h0` })]
          : [],
      ),
    );
    find("#chart").replaceChildren(picture, this.#cursor, this.#label);
    find("#chart").ariaHidden = "true";
  }

  /** @param {number} index */
  point(index) {
    const [scrub, share] = [input("#scrub"), this.#chances[index]];
    // The review has no figure between two games.
    const { turn, act } = this.#frames[index];
    const isKnown = share !== undefined && (turn || act || index % this.#last === 0);
    const chance = isKnown ? `${Math.round(100 * share)}%` : "";
    const spoken = chance && say("web-study-chance", { name: this.#state.names[0], chance });
    scrub.value = `${index}`;
    scrub.title = spoken;
    scrub.setAttribute("aria-valuetext", `${index}. ${spoken}`);
    this.#cursor.style.left = `${(100 * index) / this.#last}%`;
    this.#label.textContent = chance;
  }
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
