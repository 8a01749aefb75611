// The Discord client that frames this page, spoken to in the Embedded App SDK's messages.

const [HANDSHAKE, FRAME, CLOSE] = [0, 1, 2];

/** Who is listened to. As in the SDK, that includes a page with no origin. */
const ORIGINS = new Set([
  location.origin,
  "https://discord.com",
  "https://ptb.discord.com",
  "https://canary.discord.com",
  "https://discordapp.com",
  "https://ptb.discordapp.com",
  "https://canary.discordapp.com",
  "null",
]);

export class Host {
  /** @type {Map<string, {resolve: (data: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #closed = false;

  /**
   * @param {string} clientId
   * @param {string} frameId
   */
  constructor(clientId, frameId) {
    addEventListener("message", (event) => this.#receive(event));
    /** Settles when the client has answered the handshake. */
    this.ready = this.#answerTo("READY");
    this.#post(HANDSHAKE, { v: 1, encoding: "json", client_id: clientId, frame_id: frameId });
  }

  /**
   * Rejects if the client refuses, as an old one does with a command that it does not know.
   * @param {string} cmd
   * @param {Record<string, unknown>} [args]
   */
  async call(cmd, args) {
    if (this.#closed) throw new Error("Discord has closed the connection.");
    const nonce = crypto.randomUUID();
    this.#post(FRAME, { cmd, args, nonce });
    return this.#answerTo(nonce);
  }

  /**
   * @param {string} name A command's nonce, or an event.
   * @returns {Promise<any>}
   */
  #answerTo(name) {
    return new Promise((resolve, reject) => this.#waiting.set(name, { resolve, reject }));
  }

  /**
   * @param {number} opcode
   * @param {Record<string, unknown>} payload
   */
  #post(opcode, payload) {
    // When the Activity is popped out, the client is the window that opened its parent.
    (parent.opener ?? parent).postMessage([opcode, payload], document.referrer || "*");
  }

  /** @param {MessageEvent} event */
  #receive(event) {
    if (!ORIGINS.has(event.origin) || !Array.isArray(event.data)) return;
    const [opcode, payload] = event.data;
    if (opcode === CLOSE) {
      this.#closed = true;
      for (const { reject } of this.#waiting.values()) reject(new Error(payload?.message));
    } else if (opcode === FRAME && payload) {
      const name = payload.cmd === "DISPATCH" ? payload.evt : payload.nonce;
      const waiting = this.#waiting.get(name);
      this.#waiting.delete(name);
      if (payload.evt === "ERROR") waiting?.reject(new Error(payload.data?.message));
      else waiting?.resolve(payload.data);
    }
  }
}
