// Who is at this page. A link's key is taken out of the address, so that sharing that shares no key.

import { keep, recall } from "./memory.js";

/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {number | null} match
 * @property {string} language
 * @property {string} [frame] Inside Discord, the id of the frame that signed in.
 * @property {boolean} [guest]
 * @property {string} [invitation] Its token, until the seat is this person's.
 * @property {string} [name] The one with which they ask for that seat.
 * @property {string} [replay] The token of a shared one, which needs no key.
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
  const [key, invitation, replay] = ["key", "invitation", "replay"].map((name) => given.get(name));
  const language = given.get("in") ?? navigator.language;
  if (replay) return { key: "", match: null, language, replay };
  if (invitation) return { key: guestKey(invitation), match, language, invitation, guest: true };
  if (key) {
    const entry = { key, match, language, guest: given.has("guest") };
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
  if (entry.replay) return;
  Object.assign(entry, { invitation: undefined, name: undefined });
  if (entry.frame === undefined) {
    const latest = Object.entries(recall("localStorage", "entries") ?? {}).slice(-20);
    keep("localStorage", "entries", { ...Object.fromEntries(latest), [`${entry.match}`]: entry });
  }
  if (keep("sessionStorage", "entry", entry)) {
    history.replaceState(null, "", `#match=${entry.match ?? ""}`);
  }
}

/**
 * This browser's key for an invitation, so that opening that again leads back to the match.
 * @param {string} invitation
 */
function guestKey(invitation) {
  const known = recall("localStorage", "invitations") ?? {};
  const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
  known[invitation] ??= bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  keep("localStorage", "invitations", known);
  return known[invitation];
}
