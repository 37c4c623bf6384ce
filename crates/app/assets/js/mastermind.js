// Mastermind: entering codes and clues, and keeping the newest row in sight.

import { drawKeypads, fill, watchKeypads } from "./keypad.js";
import { onKey, watchShortcuts } from "./keys.js";
import { on, the } from "./shell/dom.js";

/** @typedef {import("./screen.js").Table} Table */

/** The classes that let a row's pegs, or its marks, drop into place. @type {Record<string, string>} */
const DROPS = { guessed: "placed", answered: "answered", corrected: "answered" };

/** @param {Table} table */
export function start(table) {
  watchKeypads(table);
  watchShortcuts();
  onKey(typeClue);
  on("change", ".unmask", drawKeypads);
  on("input", ".dock .keypad", () => showDraft(table));
  on("click", "[data-fill]", (button) => {
    button.closest("dialog")?.close();
    const keypad = table.root.querySelector(".keypad");
    if (keypad instanceof HTMLElement) fill(keypad, button.dataset.fill);
  });
  showNewestRow(table);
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
  if (drops.length === 0) return;
  table.sound(events.some((event) => event.type === "contradiction") ? "bad" : "place");
  showNewestRow(table);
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
 * On a phone, the dock covers the foot of the board.
 * @param {Table} table
 */
function showNewestRow({ root }) {
  const [dock, row] = [root.querySelector(".dock"), [...root.querySelectorAll("[data-row]")].at(-1)];
  if (!dock || !row) return;
  const [cover, line] = [dock.getBoundingClientRect(), row.getBoundingClientRect()];
  const floor = cover.left < line.right ? innerHeight - cover.height : innerHeight;
  const hidden = line.bottom + 20 - floor;
  if (hidden > 0 || line.top < 0) scrollBy(0, hidden);
}

/**
 * A clue is typed as two digits: black, and then white.
 * @param {string} key
 * @param {ParentNode} scope
 */
function typeClue(key, scope) {
  const form = scope.querySelector(".clue-form");
  if (!form || !/^\d$/.test(key)) return false;
  const isWhite = form.querySelector("[name=white]:focus") !== null;
  const count = form.querySelector(`[name=${isWhite ? "white" : "black"}][value="${key}"]`);
  if (!(count instanceof HTMLInputElement)) return false;
  count.checked = true;
  the(isWhite ? ".primary" : "[name=white]:checked", form).focus({ preventScroll: true });
  return true;
}
