// Parts of the page that are fetched by themselves: panels, answers and dialogs.

import { create, moment, on, sleep, the } from "./dom.js";
import { awaited, complain, toast } from "./notices.js";
import { patch, restoreFocus } from "./patch.js";
import { beforeChange } from "./taps.js";
import { atTable, NoAnswer, post } from "./transport.js";

const AGAIN_MS = 1000;

/** What each panel was last filled from. @type {WeakMap<Element, string | undefined>} */
const filled = new WeakMap();
/** Panels with a request under way. @type {WeakSet<Element>} */
const loading = new WeakSet();
/** The question that each slot shows, or waits for, the answer to. @type {Map<Element, object>} */
const asked = new Map();

/** Of several taps on a slow line, the last one opens its sheet. @type {Promise<string> | undefined} */
let opening;
let afterFilling = () => {};

/** @param {() => void} shown Runs whenever something has been filled in. */
export function watchPanels(shown) {
  afterFilling = () => {
    shown();
    restoreFocus();
    refreshPanels();
  };
  on("click", "[data-sheet]", (button) => openSheet(button.dataset.sheet).catch(complain));
  on("click", "[data-close]", (button) => button.closest("dialog")?.close());
  watchBackdrops();
  const opened = new MutationObserver(() => refreshPanels());
  opened.observe(document.body, { subtree: true, attributeFilter: ["open", "data-panel"] });
}

/** A tap beside a dialog closes it. A drag that ends there doesn't. */
function watchBackdrops() {
  let isBeside = false;
  on("pointerdown", "dialog", (dialog, { target, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    isBeside = target === dialog && (x < left || x > right || y < top || y > bottom);
  });
  on("click", "dialog", (dialog, { target }) => isBeside && target === dialog && dialog.close());
}

/**
 * Fills the panels that are in sight and are new or out of date.
 * @param {(name: string) => boolean} [isOutdated]
 */
export function refreshPanels(isOutdated = () => false) {
  for (const panel of document.querySelectorAll("[data-panel]")) {
    const source = panel.getAttribute("data-panel") ?? "";
    if (isOutdated(source) && !panel.hasAttribute("data-once")) filled.delete(panel);
    const isHidden = panel.closest(":is(dialog, details):not([open])");
    if (filled.get(panel) !== source && !isHidden && !loading.has(panel)) load(panel, source);
  }
}

/**
 * Opens the dialog on a panel, such as `deed?field=7`.
 * @param {string} source
 */
export async function openSheet(source) {
  const openedAt = moment();
  const request = (opening = fetchPanel(source));
  const html = await awaited(request);
  if (opening !== request) return;
  if (moment() !== openedAt && html.includes("data-act")) return toast(document.body.dataset.movedOn ?? "");
  /** @type {HTMLDialogElement} */
  const sheet = the("#sheet");
  beforeChange();
  sheet.replaceChildren();
  patch(sheet, html);
  sheet.dataset.panel = source;
  filled.set(sheet, source);
  sheet.ariaLabel = sheet.querySelector("h2")?.textContent ?? document.title;
  if (!sheet.open) sheet.showModal();
  /** @type {HTMLElement} */ (sheet.querySelector("[autofocus]") ?? sheet).focus();
  sheet.scrollTop = 0;
  settle(sheet);
}

/** @param {HTMLDialogElement | null} dialog */
export function close(dialog) {
  beforeChange();
  dialog?.close();
}

/** Closes the dialogs that would make a move, and says whether there were any. */
export function closeMoves() {
  const open = document.querySelectorAll("#sheet[open]:has([data-act]), #confirm[open]");
  for (const dialog of open) close(/** @type {HTMLDialogElement} */ (dialog));
  return open.length > 0;
}

/**
 * Puts a panel's answer in the slot with this id.
 * @param {string} name
 * @param {URLSearchParams} question
 * @param {string} id
 */
export async function ask(name, question, id) {
  const slot = the(`#${id}`);
  asked.set(slot, question);
  while (asked.get(slot) === question) {
    slot.ariaBusy = "true";
    const html = await awaited(fetchPanel(`${name}?${question}`)).finally(() => (slot.ariaBusy = null));
    if (asked.get(slot) !== question) return;
    patch(slot, html);
    afterFilling();
    if (!slot.querySelector("[data-again]")) return slot.scrollIntoView({ block: "nearest" });
    await sleep(AGAIN_MS);
  }
}

/** Empties the slots, whose answers were about an earlier position. */
export function forgetAnswers() {
  for (const slot of asked.keys()) patch(slot, "");
  asked.clear();
}

/**
 * @param {Element} panel
 * @param {string} source
 */
async function load(panel, source) {
  loading.add(panel);
  filled.set(panel, source);
  panel.ariaBusy = "true";
  const html = await fetchPanel(source).catch((error) => excuse(panel, error));
  panel.ariaBusy = null;
  loading.delete(panel);
  if (panel.getAttribute("data-panel") === source) patch(panel, html);
  settle(panel);
}

/**
 * What a panel shows when it can't be had. Losing the connection mustn't wipe what is typed.
 * @param {Element} panel
 * @param {Error} error
 */
function excuse(panel, error) {
  if (error instanceof NoAnswer && panel.hasChildNodes()) return panel.innerHTML;
  const head = panel.querySelector(".sheet-head")?.outerHTML ?? "";
  return head + create("p", error.message, "note").outerHTML;
}

/** @param {Element} panel */
function settle(panel) {
  afterFilling();
  if (!panel.querySelector("[data-again]")) return;
  setTimeout(() => {
    filled.delete(panel);
    refreshPanels();
  }, AGAIN_MS);
}

/** @param {string} source */
function fetchPanel(source) {
  const [name, query] = source.split("?");
  return post(atTable(`panel/${name}`), new URLSearchParams(query));
}
