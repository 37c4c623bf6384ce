// Works the slots and keys of `look/keypad.rs`.

import { onKey } from "./keys.js";
import { on, press, the } from "./shell/dom.js";

/**
 * What has been entered, kept apart from the page because a patch empties the slots.
 * @typedef {{ symbols: string[], cursor: number, latest?: string }} Entry An empty slot's symbol is "".
 * @type {WeakMap<HTMLElement, Entry>}
 */
const entries = new WeakMap();

/** @param {import("./screen.js").Table} table */
export function watchKeypads(table) {
  on("click", ".keypad .key", (key) => {
    table.sound("step");
    put(key.closest(".keypad"), key.dataset.symbol);
  });
  on("click", ".keypad .slot", (slot) => {
    const keypad = slot.closest(".keypad");
    clear(keypad, [...keypad.querySelectorAll(".slot")].indexOf(slot));
  });
  on("click", ".keypad .erase", (button) => {
    const keypad = button.closest(".keypad");
    const { symbols, cursor } = entryOf(keypad);
    clear(keypad, symbols[cursor] ? cursor : Math.max(0, cursor - 1));
  });
  on("click", "[data-fill-rest]", (button) => fillRest(the(".keypad", button.form)));
  on("reset", "form:has(.keypad)", (form) => {
    entries.delete(the(".keypad", form));
    drawKeypads();
  });
  onKey(type);
}

/** Shows what has been entered. Call it whenever the page has been patched. */
export function drawKeypads() {
  for (const keypad of document.querySelectorAll(".keypad")) {
    if (keypad instanceof HTMLElement) draw(keypad);
  }
}

/**
 * Fills every slot at once.
 * @param {HTMLElement} keypad
 * @param {string} symbols
 */
export function fill(keypad, symbols) {
  entries.set(keypad, { symbols: [...symbols], cursor: symbols.length });
  changed(keypad);
  primary(keypad)?.focus({ preventScroll: true });
}

/**
 * Repeats the latest symbol in every empty slot.
 * @param {HTMLElement} keypad
 */
function fillRest(keypad) {
  const { symbols, latest = symbols.findLast(Boolean) } = entryOf(keypad);
  if (latest) fill(keypad, symbols.map((symbol) => symbol || latest).join(""));
}

/**
 * @param {string} key
 * @param {ParentNode} scope
 */
function type(key, scope) {
  const keypad = scope.querySelector(".keypad");
  if (!(keypad instanceof HTMLElement)) return false;
  const isUsed = press(keypad, key === "BACKSPACE" ? ".erase" : `[data-symbol="${CSS.escape(key)}"]`);
  // Enter then sends what was typed.
  if (isUsed) primary(keypad)?.focus({ preventScroll: true });
  return isUsed;
}

/**
 * @param {HTMLElement} keypad
 * @param {string} symbol
 */
function put(keypad, symbol) {
  // Dice that were refused or not sent are entered anew.
  if (!primary(keypad) && entryOf(keypad).symbols.every(Boolean)) entries.delete(keypad);
  const entry = entryOf(keypad);
  const { symbols, cursor } = entry;
  if (cursor < symbols.length) {
    symbols[cursor] = entry.latest = symbol;
    const empty = [symbols.indexOf("", cursor), symbols.indexOf("")].find((place) => place >= 0);
    entry.cursor = empty ?? symbols.length;
    changed(keypad);
    keypad.querySelectorAll(".slot")[cursor].firstElementChild?.classList.add("fresh");
  }
  if (entry.cursor === symbols.length && !primary(keypad)) keypad.closest("form")?.requestSubmit();
}

/**
 * @param {HTMLElement} keypad
 * @param {number} place
 */
function clear(keypad, place) {
  const entry = entryOf(keypad);
  entry.symbols[place] = "";
  entry.cursor = place;
  changed(keypad);
}

/** @param {HTMLElement} keypad */
function changed(keypad) {
  the("output", keypad).textContent = draw(keypad).filter(Boolean).join(", ");
  keypad.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Returns the name of what each slot holds. A masked entry isn't read out.
 * @param {HTMLElement} keypad
 */
function draw(keypad) {
  const { symbols, cursor } = entryOf(keypad);
  const isMasked = keypad.closest("[data-masked]:not(:has(.unmask:checked))") !== null;
  the("input", keypad).value = symbols.join("");
  keypad.closest("form")?.querySelector("[data-fill-rest]")?.setAttribute("aria-disabled", String(!symbols.some(Boolean)));
  return [...keypad.querySelectorAll(".slot")].map((slot, place) => {
    const key = keypad.querySelector(`[data-symbol="${symbols[place]}"]`);
    const name = key && isMasked ? "?" : key?.ariaLabel;
    slot.innerHTML = key?.innerHTML ?? "";
    slot.ariaLabel = [slot.getAttribute("data-label"), name].filter(Boolean).join(": ");
    slot.classList.toggle("cursor", place === cursor);
    return name;
  });
}

/**
 * @param {HTMLElement} keypad
 * @returns {Entry}
 */
function entryOf(keypad) {
  const slots = keypad.querySelectorAll(".slot").length;
  const entry = entries.get(keypad) ?? { symbols: Array(slots).fill(""), cursor: 0 };
  entries.set(keypad, entry);
  return entry;
}

/**
 * @param {HTMLElement} keypad
 * @returns {HTMLElement | null | undefined}
 */
function primary(keypad) {
  return keypad.closest("form")?.querySelector(".primary");
}
