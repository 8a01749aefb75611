// Inside Discord there is no link, so the page signs in for its key. Nothing else loads this file.

import { find, make } from "./dom.js";
import { remember } from "./entry.js";
import { Host } from "./host.js";
import { recall } from "./memory.js";
import { post } from "./socket.js";
import { loadWords, say } from "./words.js";

/** @import {Entry} from "./entry.js" */
/** @typedef {{token: string, key: string, match: number | null}} Admission */

const READY_WITHIN = 10_000;
const SERVER_WITHIN = 25_000;
const LOCALE_WITHIN = 2_000;
const UNLOCKED = 1;

/** The sentence for each cause in `bot/web/trouble.py`. */
const SENTENCES = new Map([
  ["origin", "web-activity-origin"],
  ["off", "web-activity-off"],
  ["client", "web-activity-client"],
  ["consent", "web-activity-consent"],
  ["code", "web-activity-code"],
  ["secret", "web-activity-secret"],
  ["instance", "web-activity-instance"],
  ["absent", "web-activity-instance"],
  ["discord", "web-activity-discord"],
  ["busy", "web-activity-busy"],
]);

const query = new URLSearchParams(location.search);
/** Discord's proxy serves the page from `<client id>.discordsays.com`. */
const clientId = location.hostname.split(".")[0];

/** @returns {Promise<Entry>} */
export async function entryFromDiscord() {
  const frame = query.get("frame_id") ?? "";
  // After a reload, the client may not take a second handshake from the same frame.
  const kept = recall("sessionStorage", "entry");
  if (kept?.frame === frame) return kept;

  const host = new Host(clientId, frame);
  const { token, key, match } = await signInUntilDone(host);
  if (query.get("platform") === "mobile") {
    host.call("SET_ORIENTATION_LOCK_STATE", { lock_state: UNLOCKED }).catch(() => {});
  }
  const language = await within(LOCALE_WITHIN, locale(host, token)).catch(() => navigator.language);
  const entry = { key, match, language, frame };
  remember(entry);
  return entry;
}

/** @param {Host} host */
async function signInUntilDone(host) {
  while (true) {
    try {
      return await signIn(host);
    } catch (error) {
      await explain(/** @type {Error} */ (error).message);
      await askedToTryAgain();
    }
  }
}

/**
 * @param {Host} host
 * @returns {Promise<Admission>} Or an error, whose message is the cause if that is known.
 */
async function signIn(host) {
  await within(READY_WITHIN, host.ready).catch(() => giveUp("client"));
  // With no time limit: the first time, Discord asks for the person's consent.
  const authorizing = host.call("AUTHORIZE", {
    client_id: clientId,
    response_type: "code",
    state: "",
    prompt: "none",
    scope: ["identify"],
  });
  const { code } = await authorizing.catch(() => giveUp("consent"));
  const asking = post("activity", { type: "sign-in", code, instance: query.get("instance_id") });
  const response = await within(SERVER_WITHIN, asking);
  if (response.headers.has("Portes-Refused-Origin")) throw new Error("origin");
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.cause);
  return answer;
}

/**
 * The server has seen nothing of this failure, so it is told, for its log.
 * @param {"client" | "consent"} cause
 * @returns {never}
 */
function giveUp(cause) {
  post("activity", { type: `no-${cause}` }).catch(() => {});
  throw new Error(cause);
}

/**
 * @param {Host} host
 * @param {string} token
 * @returns {Promise<string>}
 */
async function locale(host, token) {
  await host.call("AUTHENTICATE", { access_token: token });
  return (await host.call("USER_SETTINGS_GET_LOCALE")).locale;
}

/**
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
function within(milliseconds, promise) {
  return new Promise((resolve, reject) => {
    promise.then(resolve, reject);
    setTimeout(() => reject(new Error("There was no answer in time.")), milliseconds);
  });
}

/** @param {string} cause */
async function explain(cause) {
  await loadWords(navigator.language);
  const sentence = say(SENTENCES.get(cause) ?? "web-activity-bot");
  find("#notice p").textContent = say("web-activity-instead", { cause: sentence });
}

async function askedToTryAgain() {
  const again = Object.assign(make("button"), { textContent: say("web-try-again") });
  find("#notice").append(again);
  await new Promise((resolve) => again.addEventListener("click", resolve));
  again.remove();
  find("#notice p").textContent = "";
}
