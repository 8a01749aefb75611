// From fingers, a mouse or the keyboard to touches and drops on places.
// A press is a touch until the checker lifts, and from then on only a drag.

/** @import {Board} from "./board.js" */

/** How far a press may wander, in pixels, before it is a drag. A thumb wobbles. */
const SLACK = { mouse: 5, finger: 12 };
const CLICK_FOLLOWS_WITHIN = 400; // milliseconds
const MAIN_BUTTON = 1;

/**
 * @typedef {object} Hands
 * @property {(place: number) => number[] | null} grasp Where that place's top checker may be put
 *   down; null if it cannot be picked up.
 * @property {(place: number) => void} touch
 * @property {() => void} touchDice
 * @property {(source: number, target: number) => void} drop
 */

/**
 * @typedef {object} Grip
 * @property {number} pointer
 * @property {boolean} isMouse
 * @property {number | null} place Null on the dice, whatever lies under them.
 * @property {{x: number, y: number}} start
 * @property {number[] | null} targets
 * @property {boolean} dragged
 */

/**
 * @param {Board} board
 * @param {Hands} hands
 * @returns {() => void} Lets go of whatever is held, with no move.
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
   * @param {Grip} held
   * @param {PointerEvent} event
   */
  function follow(held, event) {
    const at = pixel(event);
    const slack = held.isMouse ? SLACK.mouse : SLACK.finger;
    held.dragged ||= Math.hypot(at.x - held.start.x, at.y - held.start.y) > slack;
    return at;
  }

  function letGo() {
    if (!grip) return;
    grip = null;
    board.settle();
  }

  element.addEventListener("pointerdown", (event) => {
    if (grip || event.button) return;
    const start = pixel(event);
    const onDice = event.target instanceof Element && event.target.closest("#dice, #far-die");
    const place = onDice || board.isOnDice(event) ? null : board.layout.placeAt(start);
    const targets = place === null ? null : hands.grasp(place);
    const isMouse = event.pointerType === "mouse";
    grip = { pointer: event.pointerId, isMouse, place, start, targets, dragged: false };
    element.setPointerCapture(event.pointerId);
    if (targets) board.places.light(targets);
  });

  element.addEventListener("pointermove", (event) => {
    if (grip?.pointer !== event.pointerId) return;
    // A second button is reported as a move.
    if (grip.isMouse && event.buttons > MAIN_BUTTON) return letGo();
    const at = follow(grip, event);
    const checker = grip.place !== null && board.checkers.top(grip.place);
    if (grip.targets && checker && grip.dragged) {
      checker.classList.add("held");
      checker.style.translate = `${at.x}px ${at.y}px`;
      board.places.light(grip.targets, board.layout.placeAt(at));
    }
  });

  element.addEventListener("pointerup", (event) => {
    liftedAt = event.timeStamp;
    if (grip?.pointer !== event.pointerId) return;
    const target = board.layout.placeAt(follow(grip, event));
    const { place, dragged } = grip;
    letGo();
    if (dragged) {
      if (place !== null && target !== null && target !== place) hands.drop(place, target);
    } else if (place === null) {
      hands.touchDice();
    } else {
      hands.touch(place);
    }
  });

  element.addEventListener("pointercancel", letGo);
  addEventListener("blur", letGo);
  addEventListener("resize", letGo);
  addEventListener("keydown", letGo, { capture: true });
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A finger that only hesitates also asks for the menu.
    if (grip?.isMouse) letGo();
  });
  // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  // The keyboard and screen readers click. So does a finger, just after it has been dealt with.
  element.addEventListener("keydown", () => {
    liftedAt = Number.NEGATIVE_INFINITY;
  });
  element.addEventListener("click", ({ target, timeStamp }) => {
    if (!(target instanceof HTMLElement) || timeStamp - liftedAt < CLICK_FOLLOWS_WITHIN) return;
    if (target.closest("#dice")) hands.touchDice();
    else if (target.dataset.place) hands.touch(Number(target.dataset.place));
  });

  return letGo;
}
