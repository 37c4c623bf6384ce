// All that passes between the page and Spillebord: what the page posts, and a table's updates.

/** Longer than the server lets any request wait. */
const PATIENCE_MS = 90_000;
/** The server says something every four seconds. */
const SILENCE_MS = 9000;
/** How long a socket gets to bring the table, before plain HTTP is tried. */
const HANDSHAKE_MS = 2500;
const LONGEST_PAUSE_MS = 3000;

/** Spillebord didn't answer, so the request may or may not have been carried out. */
export class NoAnswer extends Error {
  constructor() {
    super(document.body.dataset.offline);
  }
}

/** Spillebord will do it, if the form is sent again with `sure`. */
export class Question extends Error {}

/**
 * Posts, and returns the answer's text. A failure's message is in the visitor's language.
 * @param {string} address
 * @param {URLSearchParams | Blob} body
 */
export async function post(address, body, patience = PATIENCE_MS) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), patience);
  const [{ ok, status, headers }, text] = await fetch(address, { method: "POST", body, signal: request.signal })
    .then(async (response) => /** @type {const} */ ([response, await response.text()]))
    .catch(() => Promise.reject(new NoAnswer()))
    .finally(() => clearTimeout(timer));
  if (ok) return text;
  // Spillebord refuses in plain text. Anything else is from a proxy that can't reach it.
  const isOurs = text && headers.get("content-type")?.startsWith("text/plain") && ![502, 504].includes(status);
  if (!isOurs) throw new NoAnswer();
  throw status === 428 ? new Question(text) : new Error(text);
}

/**
 * An address at this page's table.
 * @param {string} rest
 */
export function atTable(rest) {
  return `${document.querySelector("main")?.dataset.table}/${rest}`;
}

/**
 * The updates of this page's table, by a socket or else as server-sent events. It comes back by
 * itself, first over plain HTTP, since Firefox makes a socket wait longer for each failure.
 */
export class Connection {
  /** @type {WebSocket | EventSource | undefined} */
  #line;
  #timer = 0;
  #failures = 0;
  #hasHadSocket = false;
  #listener;

  /** @param {{ received(update: any): void, lost(reason: string): void }} listener */
  constructor(listener) {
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
    const socket = new WebSocket(location.origin.replace("http", "ws") + atTable("socket"));
    socket.onmessage = ({ data }) => {
      this.#hasHadSocket = true;
      if (!data) socket.send("");
      this.#heard(data);
    };
    socket.onclose = ({ reason }) => this.#failed(reason);
    this.#use(socket, HANDSHAKE_MS);
  }

  #openStream() {
    const stream = new EventSource(atTable("updates"));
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
