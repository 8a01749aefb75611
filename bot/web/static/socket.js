// The connection to the bot, which mends itself.

/** @import {Message} from "./types.js" */

const PING_EVERY = 10_000;
const ANSWER_WITHIN = 6_000;
const LONGEST_WAIT = 8_000;

/**
 * @typedef {object} Listener
 * @property {() => Record<string, unknown>} hello The first message of each connection.
 * @property {(message: Message) => void} receive
 * @property {(online: boolean) => void} setOnline
 * @property {(address: string) => void} misplaced The bot refuses this origin, and wants that one.
 */

/**
 * @param {string} route
 * @param {Record<string, unknown>} [message]
 */
export function post(route, message = {}) {
  return fetch(route, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(message),
    // Under the page's own policy, of no referrers, a browser may withhold the origin too.
    referrerPolicy: "strict-origin",
  });
}

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #listener;
  #failures = 0;
  #stopped = false;
  #retry = 0;
  #watchdog = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#probe({ type: "ping" }), PING_EVERY);
    addEventListener("offline", () => this.#drop());
    addEventListener("online", () => this.#connect());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) {
        this.send({ type: "visible", visible: false });
      } else {
        // A phone that has slept often holds a socket that is dead and does not know it.
        this.#probe({ type: "visible", visible: true });
        this.#connect();
      }
    });
    this.#connect();
  }

  /** @param {Record<string, unknown>} command */
  send(command) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(command));
    return true;
  }

  /** Say hello anew. */
  restart() {
    this.#stopped = false;
    this.#hangUp();
    this.#connect();
  }

  stop() {
    this.#stopped = true;
    this.#drop();
  }

  #connect() {
    if (this.#socket || this.#stopped) return;
    clearTimeout(this.#retry);
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => {
      socket.onclose = () => this.#drop();
      this.send(this.#listener.hello());
    };
    socket.onclose = () => {
      this.#drop();
      this.#askWhy();
    };
    socket.onmessage = (event) => {
      clearTimeout(this.#watchdog);
      this.#watchdog = 0;
      /** @type {Message} */
      const message = JSON.parse(event.data);
      if (message.type === "state" || message.type === "no-match") {
        this.#failures = 0;
        this.#listener.setOnline(true);
      }
      this.#listener.receive(message);
    };
  }

  /** A browser does not say why a socket did not open. */
  async #askWhy() {
    const answer = await post("origin")
      .then((response) => response.json())
      .catch(() => null);
    const hasOpened = this.#socket?.readyState === WebSocket.OPEN;
    if (answer?.instead && !hasOpened) this.#listener.misplaced(answer.instead);
  }

  /** @param {Record<string, unknown>} command One that the server always answers. */
  #probe(command) {
    if (this.send(command)) this.#expectAnswer();
  }

  #expectAnswer() {
    this.#watchdog ||= setTimeout(() => this.#drop(), ANSWER_WITHIN);
  }

  #hangUp() {
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
      this.#socket = null;
    }
    clearTimeout(this.#watchdog);
    clearTimeout(this.#retry);
    this.#watchdog = 0;
  }

  #drop() {
    this.#hangUp();
    this.#listener.setOnline(this.#stopped);
    // At random, so that a restart is not met by every page at once.
    const wait = Math.min(400 * 2 ** this.#failures++, LONGEST_WAIT) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), wait);
  }
}
