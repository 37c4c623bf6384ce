// Matador's script: it shows events, and helps with keys and real dice. It knows no rule.

import { listenToKeypad, sendKeptDice } from "./matador/keypad.js";

export { animate } from "./matador/motion.js";

/** @typedef {import("./screen.js").Table} Table */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let wasOwing = false;

/** @param {Table} table */
export function start({ root }) {
  listenToKeypad(root);
  root.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!(key in ARROWS && target instanceof HTMLElement && target.matches(".square"))) return;
    event.preventDefault();
    const [right, down] = ARROWS[key];
    const [column, row] = [Number(target.dataset.col) + right, Number(target.dataset.row) + down];
    const next = root.querySelector(`.square[data-col="${column}"][data-row="${row}"]`);
    if (next instanceof HTMLElement) next.focus();
  });
}

/** @param {Table} table */
export function shown({ root }) {
  sendKeptDice(root);
  // The sheet in which money is raised has done its job when the debt is paid.
  const isOwing = root.querySelector(".bill") !== null;
  if (wasOwing && !isOwing) document.querySelector(".accounts")?.closest("dialog")?.close();
  wasOwing = isOwing;
}
