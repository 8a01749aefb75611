// From fingers, a mouse or the keyboard to touches and drops on places.

/** @import {Board} from "./board.js" */

const DRAG_FROM = 5; // pixels
const SNAP_WITHIN = 0.6; // points' widths

/**
 * @typedef {object} Hands
 * @property {(place: number) => number[] | null} grasp Where that place's top checker may be put
 *   down; null if it cannot be picked up.
 * @property {(place: number) => void} touch
 * @property {(source: number, target: number) => void} drop
 */

/**
 * @typedef {object} Grip
 * @property {number} pointer
 * @property {number} place
 * @property {{x: number, y: number}} start
 * @property {number[] | null} targets
 * @property {number} furthest How far it has been from `start`.
 */

/**
 * @param {Board} board
 * @param {Hands} hands
 * @returns {() => void} Lets go of whatever is held.
 */
export function listen(board, hands) {
  const { element } = board;
  /** @type {Grip | null} */
  let grip = null;
  let liftedAt = Number.NEGATIVE_INFINITY;

  /** @param {PointerEvent} event */
  function pixel(event) {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /**
   * A lit place draws a checker that is let go just beside it.
   * @param {Grip} held
   * @param {{x: number, y: number}} at
   */
  function landing(held, { x, y }) {
    const under = board.layout.nearest(x, y).place;
    const lit = board.layout.nearest(x, y, held.targets ?? []);
    const snaps = under !== held.place && lit.distance < SNAP_WITHIN * board.layout.unit;
    return snaps ? lit.place : under;
  }

  function letGo() {
    if (grip?.targets) board.settle();
    grip = null;
    board.places.light([]);
  }

  element.addEventListener("pointerdown", (event) => {
    const onDice = event.target instanceof Element && event.target.closest("#dice");
    if (grip || event.button || onDice) return;
    const start = pixel(event);
    const { place } = board.layout.nearest(start.x, start.y);
    grip = { pointer: event.pointerId, place, start, targets: hands.grasp(place), furthest: 0 };
    element.setPointerCapture(event.pointerId);
    board.places.light(grip.targets ?? []);
  });

  element.addEventListener("pointermove", (event) => {
    if (grip?.pointer !== event.pointerId) return;
    const at = pixel(event);
    grip.furthest = Math.max(grip.furthest, Math.hypot(at.x - grip.start.x, at.y - grip.start.y));
    const checker = board.checkers.top(grip.place);
    if (grip.targets && checker && grip.furthest > DRAG_FROM) {
      checker.classList.add("held");
      checker.style.translate = `${at.x}px ${at.y}px`;
      board.places.light(grip.targets, landing(grip, at));
    }
  });

  element.addEventListener("pointerup", (event) => {
    if (grip?.pointer !== event.pointerId) return;
    const { place, furthest } = grip;
    const target = landing(grip, pixel(event));
    liftedAt = event.timeStamp;
    letGo();
    // A thumb wobbles, but a checker that is carried off and brought back is meant to stay.
    const wobbled = furthest < board.layout.unit * (target === place ? 0.8 : 0.35);
    if (wobbled) hands.touch(place);
    else if (target !== place) hands.drop(place, target);
  });

  element.addEventListener("pointercancel", letGo);
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  // The keyboard and screen readers click. So does a finger, just after it has been dealt with.
  element.addEventListener("keydown", () => {
    liftedAt = Number.NEGATIVE_INFINITY;
  });
  element.addEventListener("click", (event) => {
    const place = event.target instanceof HTMLElement && event.target.dataset.place;
    if (place && event.timeStamp - liftedAt > 400) hands.touch(Number(place));
  });

  return letGo;
}
