// Short ways to find and make elements.

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(selector) {
  const found = document.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return /** @type {HTMLElement} */ (found);
}

/** @param {string} id */
export function button(id) {
  return /** @type {HTMLButtonElement} */ (find(`#${id}`));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 */
export function make(tag, className = "") {
  return Object.assign(document.createElement(tag), { className });
}
