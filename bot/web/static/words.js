// The page's sentences, which come from the bot's own catalogues.

/** @type {Record<string, string | string[]>} */
let sentences = {};

/**
 * Fetch a language, or else English, and fill in the page's fixed labels.
 * @param {string} locale Such as "el" or "en-GB".
 * @returns {Promise<string>} The language that was found.
 */
export async function loadWords(locale) {
  const language = /^[a-z]{2,3}/.exec(locale)?.[0] ?? "en";
  const response = await fetch(new URL(`words-${language}.json`, import.meta.url));
  if (!response.ok && language !== "en") return loadWords("en");
  sentences = await response.json();
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = say(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element.matches("button")) element.setAttribute("title", label);
  }
  return language;
}

/** @param {string} part Of the page, whose sentences are fetched only when it is used. */
export async function addWords(part) {
  const address = new URL(`${part}-${document.documentElement.lang}.json`, import.meta.url);
  Object.assign(sentences, await (await fetch(address)).json());
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} values A `count`, from 0 to 15, picks the plural.
 */
export function say(key, values = {}) {
  const entry = sentences[key] ?? key;
  const sentence = typeof entry === "string" ? entry : entry[Number(values.count)];
  return sentence.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * The sentences whose keys begin `web-<name>-`, by the rest of their keys.
 * @param {string} name
 * @returns {Record<string, string>}
 */
export function family(name) {
  const prefix = `web-${name}-`;
  const keys = Object.keys(sentences).filter((key) => key.startsWith(prefix));
  return Object.fromEntries(keys.map((key) => [key.slice(prefix.length), say(key)]));
}
