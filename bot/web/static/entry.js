// Who is at this page. A link's key is taken out of the address, so that sharing that shares no key.

import { keep, recall } from "./memory.js";

/**
 * Inside Discord, `frame` is the id of the frame that signed in.
 * @typedef {{key: string, match: number | null, language: string, frame?: string}} Entry
 */

/** @returns {number | null} The step of a replay that the link asks for. Call it first. */
export function stepFromLink() {
  const step = new URLSearchParams(location.hash.slice(1)).get("step");
  return step === null ? null : Number.parseInt(step, 10) || 0;
}

/** @returns {Entry} With a blank key if there is none, which the server then explains. */
export function entryFromLink() {
  const given = new URLSearchParams(location.hash.slice(1));
  const match = Number.parseInt(given.get("match") ?? "", 10) || null;
  const key = given.get("key");
  if (key) {
    const entry = { key, match, language: given.get("in") ?? navigator.language };
    remember(entry);
    return entry;
  }
  // A reload has this tab's key. A second tab has the latest that was used for its match.
  const known =
    recall("sessionStorage", "entry") ?? recall("localStorage", "entries")?.[`${match}`];
  return { key: "", language: navigator.language, ...known, match };
}

/**
 * Keep the key, and let the address name only the match.
 * @param {Entry} entry
 */
export function remember(entry) {
  if (entry.frame === undefined) {
    const latest = Object.entries(recall("localStorage", "entries") ?? {}).slice(-20);
    keep("localStorage", "entries", { ...Object.fromEntries(latest), [`${entry.match}`]: entry });
  }
  if (keep("sessionStorage", "entry", entry)) {
    history.replaceState(null, "", `#match=${entry.match ?? ""}`);
  }
}
