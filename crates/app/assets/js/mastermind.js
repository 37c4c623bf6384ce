// Mastermind: entering codes and clues, and keeping the row in play in sight.

import { drawKeypads, fill, watchKeypads } from "./keypad.js";
import { onKey, watchShortcuts } from "./keys.js";
import { on, press, the } from "./shell/dom.js";

/** @typedef {import("./screen.js").Table} Table */

/** The classes that let a row's pegs, or its marks, drop into place. @type {Record<string, string>} */
const DROPS = { guessed: "placed", answered: "answered", corrected: "answered" };

const ENTRY = ":is(.code-form, .clue-form)";

/** The digits that have been typed for a clue. @type {WeakMap<Element, string>} */
const typed = new WeakMap();
let wasInPlay = "";

/** @param {Table} table */
export function start(table) {
  watchKeypads(table);
  watchShortcuts();
  onKey(typeClue);
  // Enter sends the entry, whatever was last clicked in it.
  on("click", ENTRY, (form, { detail }) => detail > 0 && the(".primary", form).focus({ preventScroll: true }));
  onKey((key, scope) => key === "ENTER" && !scope.querySelector(":is(a, button, summary):focus") && press(scope, `${ENTRY} .primary`));
  for (const type of /** @type {const} */ (["change", "reset"])) on(type, ".clue-form", (form) => typed.delete(form));
  on("change", ".unmask", drawKeypads);
  on("input", ".dock .keypad", () => showDraft(table));
  on("click", "[data-fill]", (button) => {
    button.closest("dialog")?.close();
    const keypad = table.root.querySelector(".keypad");
    if (keypad instanceof HTMLElement) fill(keypad, button.dataset.fill);
  });
  matchMedia("(orientation: portrait)").addEventListener("change", () => showRowInPlay(table));
}

/**
 * @param {Table} table
 * @param {any[]} events
 */
export function shown(table, events) {
  drawKeypads();
  showDraft(table);
  const drops = events.filter((event) => event.type in DROPS);
  for (const { type, row } of drops) {
    table.root.querySelector(`[data-row="${row}"]`)?.classList.add(DROPS[type]);
  }
  if (drops.length > 0) table.sound(events.some((event) => event.type === "contradiction") ? "bad" : "place");
  const inPlay = rowsInPlay(table).map((row) => row.textContent).join();
  if (inPlay !== wasInPlay) showRowInPlay(table);
  wasInPlay = inPlay;
}

/**
 * Puts the pegs that have been chosen so far in the board's next row.
 * @param {Table} table
 */
function showDraft({ root }) {
  const slots = root.querySelectorAll(".dock[data-step=guess] .slot");
  for (const [place, hole] of root.querySelectorAll(".line.next .peg").entries()) {
    const colour = slots[place]?.querySelector(".peg")?.getAttribute("data-peg");
    if (colour) hole.setAttribute("data-peg", colour);
    else hole.removeAttribute("data-peg");
  }
}

/**
 * The rows that could be wrong; or else the latest, and the one that is being filled.
 * @param {Table} table
 */
function rowsInPlay({ root }) {
  const blamed = [...root.querySelectorAll(".line.suspect")];
  return blamed.length > 0 ? blamed : [...root.querySelectorAll("[data-row], .line.next")].slice(-2);
}

/**
 * On a phone, the dock covers the foot of the board.
 * @param {Table} table
 */
function showRowInPlay(table) {
  const [dock, rows] = [table.root.querySelector(".dock"), rowsInPlay(table)];
  if (!dock || rows.length === 0) return;
  const [cover, first, last] = [dock, rows[0], rows[rows.length - 1]].map((part) => part.getBoundingClientRect());
  const floor = cover.left < last.right ? innerHeight - cover.height : innerHeight;
  scrollBy(0, Math.max(last.bottom + 12 - floor, Math.min(0, first.top - 12)));
}

/**
 * A clue is typed as two numbers: black, and then white.
 * @param {string} key
 * @param {ParentNode} scope
 */
function typeClue(key, scope) {
  const form = scope.querySelector(".clue-form");
  const before = (form && typed.get(form)) ?? "";
  if (!form || !/^(\d|BACKSPACE)$/.test(key)) return form !== null && before !== "" && /^[ ,/-]$/.test(key);
  const attempts = key === "BACKSPACE" ? [before.slice(0, -1)] : [before + key, key];
  const digits = attempts.find((attempt) => countsOf(attempt, form).every(Boolean));
  if (digits === undefined) return false;
  for (const count of countsOf(digits, form)) if (count) count.checked = true;
  typed.set(form, digits);
  the(digits.length > 1 ? ".primary" : `[name=${digits ? "white" : "black"}]:checked`, form).focus({ preventScroll: true });
  return true;
}

/**
 * The form's choices for these digits, where it has them. Ten takes two, and leaves 0 for the other.
 * @param {string} digits
 * @param {Element} form
 * @returns {(HTMLInputElement | null)[]}
 */
function countsOf(digits, form) {
  const split = digits === "100" ? 2 : 1;
  const counts = { black: digits.slice(0, split), white: digits.slice(split) };
  return Object.entries(counts).map(([mark, count]) => form.querySelector(`[name=${mark}][value="${count || 0}"]`));
}
