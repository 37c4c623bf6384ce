// Talking to the server.

/** Longer than the server lets any request wait. */
const PATIENCE_MS = 90_000;

/**
 * Posts, and returns the answer's text. A failure's message is in the visitor's language.
 * @param {string} address
 * @param {URLSearchParams | Blob} body
 */
export async function post(address, body) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), PATIENCE_MS);
  const [ok, text] = await fetch(address, { method: "POST", body, signal: request.signal })
    .then(async (response) => /** @type {const} */ ([response.ok, await response.text()]))
    .catch(() => /** @type {const} */ ([false, ""]));
  clearTimeout(timer);
  if (!ok) throw new Error(text || document.body.dataset.offline);
  return text;
}

/**
 * An address at this page's table.
 * @param {string} rest
 */
export function atTable(rest) {
  return `${document.querySelector("main")?.dataset.table}/${rest}`;
}

/**
 * What a form sends.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
export function fields(form, button) {
  const sent = new URLSearchParams();
  // The button comes first, so that it overrides a field of the same name.
  if (button instanceof HTMLButtonElement && button.name) sent.append(button.name, button.value);
  for (const [name, value] of new FormData(form)) sent.append(name, String(value));
  return sent;
}
