// What the page posts, and how that can fail.

import { send } from "./wire.js";

/** Longer than the server lets any request wait. */
const PATIENCE_MS = 90_000;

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
  const [{ ok, status, headers }, text] = await send(address, body, request.signal)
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
