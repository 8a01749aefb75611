// The second half of a double tap is meant for what the first one touched. If something else has
// taken that spot meanwhile, such as Skip after Confirm, the tap goes nowhere.

import { find } from "./dom.js";

const WITHIN = 350; // milliseconds from lifting the finger to putting it down again
const NEARER_THAN = 24; // pixels

/**
 * What a tap here would do, as far as telling two taps apart needs.
 * @param {EventTarget | null} target
 */
function meaningOf(target) {
  const control = target instanceof Element && target.closest("#board, button, a, label");
  if (!control) return "";
  if (target.closest("#board")) return `board ${find("#table").dataset.mode}`;
  return `${control.id} ${control.textContent}`;
}

export function ignoreEchoes() {
  let last = { meaning: "", x: 0, y: 0, liftedAt: Number.NEGATIVE_INFINITY };
  let isEcho = false;

  /** @param {PointerEvent} event */
  function press(event) {
    const { clientX: x, clientY: y, timeStamp } = event;
    const meaning = meaningOf(event.target);
    const isSecond =
      timeStamp - last.liftedAt < WITHIN && Math.hypot(x - last.x, y - last.y) < NEARER_THAN;
    isEcho = isSecond && meaning !== last.meaning;
    if (isEcho) event.stopPropagation();
    else last = { meaning, x, y, liftedAt: Number.NEGATIVE_INFINITY };
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (!isEcho) last.liftedAt = event.timeStamp;
  }

  /** @param {MouseEvent} event One from the keyboard has no `detail`. */
  function click(event) {
    if (!(isEcho && event.detail)) return;
    event.stopPropagation();
    event.preventDefault();
  }

  addEventListener("pointerdown", press, { capture: true });
  addEventListener("pointerup", lift, { capture: true });
  addEventListener("click", click, { capture: true });
}
