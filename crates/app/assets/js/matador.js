// Matador's script: it shows events, and helps with keys and real dice. It knows no rule.

import { drawKeypads, fill, watchKeypads } from "./keypad.js";
import { watchShortcuts } from "./keys.js";
import { on, the } from "./shell/dom.js";
import { forgetAnswers } from "./shell/panels.js";

export { animate } from "./matador-motion.js";

/** @typedef {import("./screen.js").Table} Table */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Real dice that were tapped before the roll, and are sent once play waits for them.
 * @type {{ dice: string, revision: number } | undefined}
 */
let thrown;

/** @param {Table} table */
export function start(table) {
  watchKeypads(table);
  watchShortcuts();
  on("keydown", ".square", stepRound);
  on("submit", '.real-dice[data-key="action"]', (form) => {
    thrown = { dice: the("[name=dice]", form).value, revision: table.revision };
  });
  // An opinion is about the trade as it stood.
  on("input", ".composer", forgetAnswers);
}

/** @param {Table} table */
export function shown({ root, revision }) {
  drawKeypads();
  if (!thrown || thrown.revision === revision || root.closest("[data-acting]")) return;
  const [form, { dice }] = [root.querySelector('.real-dice[data-key="do"]'), thrown];
  thrown = undefined;
  if (form instanceof HTMLFormElement) {
    fill(the(".keypad", form), dice);
    form.requestSubmit();
  }
}

/**
 * The arrow keys lead round the board.
 * @param {HTMLElement} square
 * @param {KeyboardEvent} event
 */
function stepRound({ dataset }, event) {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const [right, down] = ARROWS[event.key];
  const [column, row] = [Number(dataset.col) + right, Number(dataset.row) + down];
  const next = document.querySelector(`.square[data-col="${column}"][data-row="${row}"]`);
  if (next instanceof HTMLElement) next.focus();
}
