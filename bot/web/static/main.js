// Joins the page's parts: the socket, the table, the menu and the controls.

import { Banter } from "./banter.js";
import { button, dialog, find } from "./dom.js";
import { ignoreEchoes } from "./echo.js";
import { entryFromLink, remember, stepFromLink } from "./entry.js";
import { Friends } from "./friends.js";
import { HouseForm } from "./house.js";
import { listen } from "./input.js";
import { keep, recall } from "./memory.js";
import { Menu } from "./menu.js";
import { Rematcher } from "./rematch.js";
import { Scene } from "./scene.js";
import { applySettings, offerSettings } from "./settings.js";
import { Socket } from "./socket.js";
import { Table } from "./table.js";
import { loadWords, say } from "./words.js";

/** @import {Place} from "./replay.js" */
/** @import {Message, Send} from "./types.js" */

/** The name of the folder that this file came from, which changes whenever the page does. */
const VERSION = import.meta.url.split("/").at(-2);

let step = stepFromLink();
/** @type {Place & {match: number} | null} Where a replay was before a reload. */
let replaying = recall("sessionStorage", "replay");
/** @type {Promise<typeof import("./replay.js")> | undefined} */
let study;
const entry = new URLSearchParams(location.search).has("frame_id")
  ? await (await import("./activity.js")).entryFromDiscord()
  : entryFromLink();
const language = await loadWords(entry.language);
const scene = new Scene();
/** @type {Send} */
const send = (command) => socket.send(command);
/** @type {Send} For what a person asks for by a button, and must know to have failed. */
const sendOrSay = (command) => {
  const sent = send(command);
  if (!sent) scene.panel.toast(say("web-offline"));
  return sent;
};
const table = new Table(scene, send);
const menu = new Menu(sendOrSay, open);
const rematcher = new Rematcher(sendOrSay, open);
const banter = new Banter(scene.panel, sendOrSay);
const house = new HouseForm(sendOrSay);
const friends = new Friends(sendOrSay, entry, () => socket.restart());
offerSettings(sendOrSay);
ignoreEchoes();

/** @param {number} match */
function open(match) {
  if (table.state?.exercise) {
    // A connection serves either exercises or matches.
    entry.match = match;
    socket.restart();
  } else {
    sendOrSay({ type: "open", match, told: told(match) });
  }
}

/**
 * How many of a match's happenings this tab has had.
 * @param {number | null} match
 */
function told(match) {
  return match === table.state?.match
    ? table.state.told
    : recall("sessionStorage", `told.${match}`);
}

/** @param {string | null} text In place of the whole table. */
function showNotice(text) {
  find("#notice").hidden = text === null;
  find("#notice p").textContent = text;
  find("#table").hidden = text !== null;
  for (const part of ["#first-match", "#leave", "#invitation"]) find(part).hidden = true;
  if (text !== null) for (const each of document.querySelectorAll("dialog")) each.close();
}

/**
 * Study is fetched when it is first wanted. What waits for it is then done in order.
 * @param {(loaded: typeof import("./replay.js")) => void} use
 */
function withStudy(use) {
  study ??= import("./replay.js");
  study.then(use, () => scene.panel.toast(say("web-reload")));
}

/** @param {Message} message */
function receive(message) {
  if (["replay", "refused", "state"].includes(message.type)) button("replay").disabled = false;
  switch (message.type) {
    case "state":
      if (entry.match !== message.match) remember(Object.assign(entry, { match: message.match }));
      showNotice(null);
      for (const part of [menu, rematcher, banter, friends]) part.showState(message);
      // A reader is sent the state again whenever the names that they may see change.
      if (entry.replay) {
        const was = recall("sessionStorage", "replay");
        replaying = was?.match === message.match ? was : { match: message.match, step: -1 };
      }
      table.receive(message);
      if (replaying?.match !== message.match) replaying = null;
      if ((step !== null || replaying) && message.status === "finished") actions.replay();
      return;
    case "no-match":
      showNotice(say(entry.guest ? "web-guest-no-match" : "web-no-match"));
      button(entry.guest ? "leave" : "first-match").hidden = false;
      return;
    case "invitation":
      socket.stop();
      showNotice(message.title);
      return friends.showInvitation(message);
    case "sharing":
      return friends.showSharing(message);
    case "sealed": {
      const [salt] = crypto.getRandomValues(new Uint32Array(1));
      return send({ type: "salt", match: message.match, salt });
    }
    case "draft":
      return table.takeDraft(message);
    case "plays":
      return table.plays.take(message);
    case "said":
      return banter.hear(message);
    case "preferred": {
      const { mirror, confirm, autoRoll } = message;
      return applySettings({ mirror, confirm, autoRoll });
    }
    case "house":
      return house.show(message);
    case "started":
      house.stopWaiting();
      dialog("house").close();
      return open(message.match);
    case "pulse":
      return table.pulse(message);
    case "matches": {
      const running = message.matches.find(({ ended }) => !ended);
      if (!table.state && running) open(running.match);
      const offer = rematcher.show(message.rematch);
      const news = menu.showMatches(message) || (table.replayer ? offer : "");
      if (news) scene.panel.toast(news);
      return;
    }
    case "replay": {
      const place = step === null ? replaying : { step };
      [step, replaying] = [null, null];
      return withStudy(({ Replayer }) => table.startReplay(Replayer, message, place));
    }
    case "review":
    case "reason":
    case "best":
    case "choices":
    case "cost":
      return withStudy(() => table.replayer?.take(message));
    case "advice":
      return scene.panel.coach(message.text);
    case "refused":
      if (table.replayer?.refused(message.what, message.text)) return;
      if (message.what === "play") table.mover?.reopen();
      if (message.what === "cube") open(table.state?.match ?? 0);
      if (message.what === "plays") table.closePlays();
      if (message.what === "start") house.stopWaiting();
      return scene.panel.toast(message.text);
    case "bye":
      if (!message.retry) socket.stop();
      return message.retry && table.state
        ? scene.panel.toast(message.text)
        : showNotice(message.text);
    case "outdated":
      return reloadOnce();
  }
}

/** The bot has been upgraded. If reloading does not help, it is not tried again and again. */
function reloadOnce() {
  socket.stop();
  const tried = recall("sessionStorage", "outdated") === VERSION;
  if (!tried && keep("sessionStorage", "outdated", VERSION)) location.reload();
  else showNotice(say(entry.guest || entry.replay ? "web-outside-outdated" : "web-outdated"));
}

const socket = new Socket({
  hello: () => ({
    type: "hello",
    version: VERSION,
    ...entry,
    told: told(entry.match),
    language,
    visible: !document.hidden,
  }),
  receive,
  setOnline(online) {
    if (!online) house.stopWaiting();
    find("#offline").hidden = online;
    find("#offline").textContent = online ? "" : say("web-offline");
  },
  misplaced(address) {
    const isThere = new URL(address).origin === location.origin;
    showNotice(say(isThere ? "web-wrong-proxy" : "web-wrong-address", { address }));
  },
});

table.letGo = listen(scene.board, {
  grasp: (place) => table.hand?.grasp(place) ?? null,
  touch: (place) => table.touch(place),
  touchDice: () => table.touch(null),
  drop: (source, target) => table.hand?.drop(source, target),
});

const actions = {
  "plays-button": () => table.openPlays(),
  earlier: () => table.step(-1),
  later: () => table.step(1),
  back: () => table.closePlays(),
  undo: () => table.hand?.undo(),
  confirm: () => table.hand?.confirm(),
  skip: () => table.skip(),
  "close-card": () => scene.panel.toggleCard(),
  "go-on": () => table.goOn(),
  // A long match takes seconds to come, so the button shows that it was asked for.
  replay: () => {
    button("replay").disabled = sendOrSay({ type: "replay", match: table.state?.match });
  },
  first: () => table.replayer?.goTo(0),
  previous: () => table.replayer?.step(-1),
  next: () => table.replayer?.step(1),
  final: () => table.replayer?.goTo(Number.POSITIVE_INFINITY),
  "next-mistake": () => table.replayer?.nextMistake(),
  onward: () => {
    const { state } = table;
    // The last lesson is set in a match of the length to play: one game, unless it has a cube.
    if (state?.exercise?.verdict?.firstGame)
      house.start({ level: "beginner", game: state.game, length: state.length });
    else sendOrSay({ type: "go-on", seq: state?.seq });
  },
  "end-replay": () => table.endReplay(),
};
for (const [id, action] of Object.entries(actions)) button(id).onclick = action;

const scrub = /** @type {HTMLInputElement} */ (find("#scrub"));
scrub.oninput = () => table.replayer?.goTo(scrub.valueAsNumber);

/** @type {Record<string, () => unknown>} */
const shortcuts = {
  s: () => table.hand?.swap(),
  u: actions.undo,
  c: actions.confirm,
  m: actions["next-mistake"],
  ArrowLeft: actions.earlier,
  ArrowRight: actions.later,
  Escape: () => (table.hand ? table.hand.choose(null) : table.closePlays()),
  "?": () => dialog("help").showModal(),
};

/**
 * A Greek keyboard types no Latin letters, so there a key is known by its place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  if (key.length > 1) return key;
  return (/[ -~]/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

addEventListener("keydown", (event) => {
  const elsewhere = event.target === scrub || document.querySelector("dialog[open]");
  if (!(elsewhere || event.ctrlKey || event.metaKey || event.altKey)) shortcuts[keyOf(event)]?.();
});

// A new link that is pasted into this tab changes only what follows the #.
addEventListener("hashchange", () => location.reload());
