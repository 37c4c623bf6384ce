// Telling and asking.

import { create, the } from "./dom.js";

/**
 * Shows a message for long enough to read it, in place of the last one.
 * @param {string} text
 * @param {"bad" | ""} [tone]
 */
export function toast(text, tone = "") {
  document.querySelector(".toasts")?.remove();
  const toasts = create("div", "", "toasts");
  toasts.role = "alert";
  toasts.append(create("p", text, `toast ${tone}`));
  // An open dialog covers everything that isn't inside it.
  (document.querySelector("dialog[open]") ?? the("main")).append(toasts);
  setTimeout(() => toasts.remove(), 2500 + 50 * text.length);
}

/** @param {unknown} error */
export function complain(error) {
  toast(error instanceof Error ? error.message : String(error), "bad");
}

/**
 * @param {string} question
 * @returns {Promise<boolean>}
 */
export function confirmed(question) {
  /** @type {HTMLDialogElement} */
  const dialog = the("#confirm");
  the("#question").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
