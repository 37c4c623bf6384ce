// The app, which runs in a worker that lives as long as this page has the games.

import { language, stop } from "./words.js";

/** @typedef {{ status: number, kind: string, fileName?: string, body: Uint8Array<ArrayBuffer> }} Reply */

/** @type {Worker} */
let worker;
/** Who waits for each call's answer. @type {Map<number, (value: any) => void>} */
const waiting = new Map();
let calls = 0;
/** @type {(update: string) => void} */
let showUpdate;

/** Takes the games from any other tab, and opens them. If the worker gives up, this never returns. */
export async function openApp() {
  const [module] = await Promise.all([compile("workers/spillebord_bg.wasm"), takeOver().then(startWorker)]);
  await call("open", module, language, sessionStorage.getItem("spillebord-seed"));
}

/**
 * @param {string} path
 * @param {string} query
 * @returns {Promise<Reply>}
 */
export function get(path, query) {
  return call("get", path, query);
}

/**
 * @param {string} path
 * @param {ArrayBuffer} body
 * @returns {Promise<Reply>}
 */
export function post(path, body) {
  return call("post", path, new Uint8Array(body));
}

/**
 * Calls `show` with the whole table, and then with every change.
 * @param {string} path
 * @param {typeof showUpdate} show
 */
export function watch(path, show) {
  showUpdate = show;
  call("watch", path);
}

/** @param {string} file */
async function compile(file) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new TypeError(`${file}: ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

function startWorker() {
  worker = new Worker(new URL("workers/app.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  // A script that didn't arrive has no message.
  worker.onerror = ({ message }) => giveUp(message ? "failed" : "not-loaded");
}

/** Only one worker can have the database open, and the newest page gets it. */
function takeOver() {
  // A page that sleeps wouldn't hear that it is to let go.
  addEventListener("pagehide", () => worker?.terminate());
  document.addEventListener("freeze", () => worker?.terminate());
  document.addEventListener("resume", reloadWhenSeen);
  return new Promise((taken) => {
    const hold = () => new Promise(() => taken(undefined));
    navigator.locks.request("spillebord", { steal: true }, hold).catch(({ name }) => giveUp(name === "AbortError" ? "elsewhere" : "no-storage"));
  });
}

function reloadWhenSeen() {
  if (document.hidden) document.addEventListener("visibilitychange", reloadWhenSeen, { once: true });
  else location.reload();
}

/**
 * @param {string} name
 * @param {unknown[]} values
 * @returns {Promise<any>}
 */
function call(name, ...values) {
  worker.postMessage({ id: ++calls, name, values });
  return new Promise((resolve) => waiting.set(calls, resolve));
}

/** @param {{ id: number, value: unknown } | { update: string } | { trouble: string, why?: string }} message */
function hear(message) {
  if ("update" in message) return showUpdate(message.update);
  if ("trouble" in message) return giveUp(message.trouble, message.why);
  waiting.get(message.id)?.(message.value);
  waiting.delete(message.id);
}

/**
 * @param {string} trouble
 * @param {string} [why]
 */
function giveUp(trouble, why) {
  worker?.terminate();
  stop(trouble, why);
}
