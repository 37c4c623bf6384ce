// A connection that comes back by itself.

/** The server says something every 15 seconds. */
const SILENCE_MS = 35_000;
const LONGEST_PAUSE_MS = 3000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #failures = 0;
  #address;
  #listener;

  /**
   * @param {string} path
   * @param {{ received(message: any): void, lost(reason: string): void }} listener
   */
  constructor(path, listener) {
    this.#address = location.origin.replace("http", "ws") + path;
    this.#listener = listener;
    // A phone that wakes up may hold a socket that only looks open.
    document.addEventListener("visibilitychange", () => document.hidden || this.renew());
    addEventListener("online", () => this.renew());
    this.renew();
  }

  /** Connects afresh, which brings the whole table. */
  renew() {
    const old = this.#socket;
    const socket = new WebSocket(this.#address);
    this.#socket = socket;
    old?.close();
    this.#renewIn(SILENCE_MS);
    socket.onmessage = ({ data }) => {
      if (socket !== this.#socket) return;
      this.#failures = 0;
      this.#renewIn(SILENCE_MS);
      if (data) this.#listener.received(JSON.parse(data));
      else socket.send("");
    };
    socket.onclose = ({ reason }) => {
      if (socket !== this.#socket) return;
      if (this.#failures > 0) this.#listener.lost(reason);
      this.#renewIn(Math.min(150 * 2 ** this.#failures++, LONGEST_PAUSE_MS));
    };
  }

  /** @param {number} ms */
  #renewIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.renew(), ms);
  }
}
