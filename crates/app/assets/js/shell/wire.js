// The way to the server. The offline app puts a file of its own in place of this one.

/** The server says something every four seconds. */
const SILENCE_MS = 9000;
/** How long a socket gets to bring the table, before plain HTTP is tried. */
const HANDSHAKE_MS = 2500;
const LONGEST_PAUSE_MS = 3000;

/**
 * @param {string} address
 * @param {URLSearchParams | Blob} body
 * @param {AbortSignal} signal
 */
export function send(address, body, signal) {
  return fetch(address, { method: "POST", body, signal });
}

/** @param {string} address */
export function go(address) {
  location.assign(address);
}

/**
 * A table's updates, by a socket or else as server-sent events. It comes back by
 * itself, first over plain HTTP, since Firefox makes a socket wait longer for each failure.
 */
export class Connection {
  /** @type {WebSocket | EventSource | undefined} */
  #line;
  #timer = 0;
  #failures = 0;
  #hasHadSocket = false;
  #table;
  #listener;

  /**
   * @param {string} table Its address.
   * @param {{ received(update: any): void, lost(reason: string): void }} listener
   */
  constructor(table, listener) {
    this.#table = table;
    this.#listener = listener;
    // A phone that wakes up may hold a line that only looks open.
    document.addEventListener("visibilitychange", () => document.hidden || this.renew());
    addEventListener("online", () => this.renew());
    this.#openSocket();
  }

  /** Connects afresh, which brings the whole table. */
  renew() {
    // Some proxies hold a stream back, so a socket gets another chance now and then.
    if (this.#failures === 0 ? this.#hasHadSocket : this.#failures % 4 === 0) this.#openSocket();
    else this.#openStream();
  }

  #openSocket() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.#table}/socket`);
    socket.onmessage = ({ data }) => {
      this.#hasHadSocket = true;
      if (!data) socket.send("");
      this.#heard(data);
    };
    socket.onclose = ({ reason }) => this.#failed(reason);
    this.#use(socket, HANDSHAKE_MS);
  }

  #openStream() {
    const stream = new EventSource(`${this.#table}/updates`);
    stream.onmessage = ({ data }) => this.#heard(data);
    stream.addEventListener("beat", () => this.#heard(""));
    stream.onerror = () => this.#failed("");
    stream.addEventListener("refused", ({ data }) => this.#failed(data));
    // The server ends a stream now and then, to learn whether the page is still there.
    stream.addEventListener("renew", () => this.renew());
    this.#use(stream, SILENCE_MS);
  }

  /**
   * @param {WebSocket | EventSource} line
   * @param {number} patience
   */
  #use(line, patience) {
    this.#hangUp();
    this.#line = line;
    this.#after(patience, () => this.#failed(""));
  }

  /** @param {string} message Empty for a heartbeat. */
  #heard(message) {
    this.#failures = 0;
    this.#after(SILENCE_MS, () => {
      this.#listener.lost("");
      this.#failed("");
    });
    if (message) this.#listener.received(JSON.parse(message));
  }

  /** @param {string} reason */
  #failed(reason) {
    this.#hangUp();
    if (reason || this.#failures > 0) this.#listener.lost(reason);
    this.#after(Math.min(150 * 2 ** this.#failures++, LONGEST_PAUSE_MS), () => this.renew());
  }

  #hangUp() {
    if (this.#line instanceof WebSocket) this.#line.onclose = null;
    this.#line?.close();
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
