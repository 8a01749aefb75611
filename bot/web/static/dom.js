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

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (find(`#${id}`));
}

/** @param {string} selector */
export function input(selector) {
  return /** @type {HTMLInputElement} */ (find(selector));
}

/**
 * Fill an element with radio buttons.
 * @param {string} id
 * @param {Record<string, string>} names By value.
 * @param {string} chosen The first stands in for one that is not among them.
 */
export function chips(id, names, chosen) {
  const labels = Object.entries(names).map(([value, name], index) => {
    const checked = chosen in names ? value === chosen : index === 0;
    const label = make("label");
    label.append(Object.assign(make("input"), { type: "radio", name: id, value, checked }));
    label.append(Object.assign(make("span"), { textContent: name }));
    return label;
  });
  find(`#${id}`).replaceChildren(...labels);
}
