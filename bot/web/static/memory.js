// What the browser keeps. It may refuse to, in a private window or a frame, and that is no fault.

/** @typedef {"sessionStorage" | "localStorage"} Shelf For this tab, or for good. */

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @returns {any}
 */
export function recall(shelf, name) {
  try {
    return JSON.parse(window[shelf].getItem(`portes.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} Whether it was kept.
 */
export function keep(shelf, name, value) {
  try {
    window[shelf].setItem(`portes.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
