// Telling and asking.

import { create, on, the, topLayer } from "./dom.js";
import { beforeChange } from "./taps.js";
import { Question } from "./transport.js";

/** How long a tap may go without a sign that it was felt. */
const PROMPT_MS = 1500;

/**
 * Shows a message for long enough to read it, in place of the last one.
 * @param {string} text
 * @param {"bad" | ""} [tone]
 */
export function toast(text, tone = "") {
  const shown = show(text, tone);
  setTimeout(() => shown.remove(), 2500 + 50 * text.length);
}

/** @param {unknown} error */
export function complain(error) {
  toast(error instanceof Error ? error.message : String(error), "bad");
}

/**
 * Says that something wasn't sent, with a button that sends it, until the notice is removed.
 * @param {Error} error
 * @param {() => void} send
 */
export function offerAgain(error, send) {
  const shown = show(error.message, "bad");
  const button = create("button", document.body.dataset.sendAgain ?? "", "btn small");
  button.addEventListener("click", send);
  the(".toast", shown).append(button);
  return shown;
}

/**
 * Waits for the answer to a tap, and says so if that takes a while.
 * @template T
 * @param {Promise<T>} answer
 */
export function awaited(answer) {
  /** @type {HTMLElement | undefined} */
  let shown;
  const timer = setTimeout(() => (shown = show(document.body.dataset.slow ?? "", "")), PROMPT_MS);
  return answer.finally(() => {
    clearTimeout(timer);
    shown?.remove();
  });
}

/**
 * Sends fields. If the answer is a question, a yes sends them again, and a no returns nothing.
 * @param {URLSearchParams | Blob} fields
 * @param {() => Promise<string>} send
 * @returns {Promise<any>}
 */
export async function agreed(fields, send) {
  try {
    return JSON.parse(await awaited(send()));
  } catch (error) {
    if (!(error instanceof Question && fields instanceof URLSearchParams)) throw error;
    if (!(await confirmed(error.message))) return undefined;
    fields.set("sure", "on");
    return agreed(fields, send);
  }
}

/**
 * @param {string} question
 * @returns {Promise<boolean>}
 */
export function confirmed(question) {
  /** @type {HTMLDialogElement} */
  const dialog = the("#confirm");
  beforeChange();
  the("#question").textContent = question;
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onsubmit = ({ submitter }) => resolve(submitter?.getAttribute("value") === "yes");
    dialog.onclose = () => dialog.open || resolve(false);
  });
}

/** A finger can't hover, so a tap on a thing that does nothing else shows its title. */
export function watchTitles() {
  on("click", "[title]", (titled, { target }) => {
    if (!(/** @type {Element} */ (target).closest("a, button, label[for]"))) toast(titled.title);
  });
}

/**
 * @param {string} text
 * @param {"bad" | ""} tone
 */
function show(text, tone) {
  beforeChange();
  document.querySelector(".toasts")?.remove();
  const toasts = create("div", "", "toasts");
  toasts.role = "alert";
  toasts.append(create("p", text, `toast ${tone}`));
  // An open dialog covers everything that isn't inside it.
  (topLayer().closest("dialog") ?? the("main")).append(toasts);
  return toasts;
}
