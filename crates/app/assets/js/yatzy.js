// Yatzy: tumbling dice, the pen on the pad, and keys.

import { drawKeypads, watchKeypads } from "./keypad.js";
import { onKey, watchShortcuts } from "./keys.js";
import { create, on, press, the } from "./shell/dom.js";

/** @typedef {import("./screen.js").Table} Table */

/** @param {Table} table */
export function start(table) {
  watchKeypads(table);
  watchShortcuts();
  onKey((key, scope) => holdDie(key, scope) || (!scope.matches("dialog") && stepToBox(key)));
  on("change", "[name=hold]", () => table.sound("step"));
}

export const shown = drawKeypads;

/**
 * @param {any} event
 * @param {Table} table
 */
export async function animate(event, table) {
  const places = [...table.root.querySelectorAll("#yatzy-roll .die-button")];
  if (event.type === "held") await lift(places, event.hold, table);
  if (event.type === "rolled" && places.length > 0) await tumble(places, event, table);
  if (event.type === "scored") await write(event, table);
  if (event.type === "bonus-earned") await fanfare("bonus", table);
}

/**
 * Shows which dice were held, unless they were held on this screen.
 * @param {Element[]} places
 * @param {number[]} hold
 * @param {Table} table
 */
async function lift(places, hold, table) {
  let hasMoved = false;
  for (const [index, place] of places.entries()) {
    const [box, isHeld] = [place.querySelector("input"), hold.includes(index)];
    hasMoved ||= place.matches(".held, :has(:checked)") !== isHeld;
    place.classList.toggle("held", isHeld);
    if (box) box.checked = isHeld;
  }
  if (hasMoved) await table.wait(550);
}

/**
 * @param {Element[]} places
 * @param {{ dice: number[], hold: number[] }} roll
 * @param {Table} table
 */
async function tumble(places, { dice, hold }, table) {
  table.sound("dice");
  for (const [index, place] of places.entries()) {
    const die = the(".die", place);
    die.dataset.face = dice[index];
    die.classList.toggle("tumble", !hold.includes(index));
  }
  await table.wait(560);
}

/**
 * @param {{ seat: number, box: string, score: number }} scored
 * @param {Table} table
 */
async function write({ seat, box, score }, table) {
  table.sound(score === 0 ? "bad" : "place");
  for (const other of table.root.querySelectorAll(".offer, .would")) other.classList.add("passed");
  const ink = create("span", String(score), "written writing");
  ink.classList.toggle("crossed", score === 0);
  const cell = the(`[data-box=${box}] [data-seat="${seat}"]`, table.root);
  // The button stays, unseen, so that the page knows where the focus was.
  cell.append(ink);
  await (box === "yatzy" && score > 0 ? fanfare("yatzy", table) : linger(520, table));
}

/**
 * @param {"yatzy" | "bonus"} feat
 * @param {Table} table
 */
async function fanfare(feat, table) {
  const banner = create("p", the(".pad", table.root).dataset[feat], "fanfare");
  banner.ariaHidden = "true";
  table.sound("good");
  table.root.append(banner);
  table.wait(1200).then(() => banner.remove());
  await linger(1200, table);
}

/**
 * Nobody waits for the pen when the dice are real: the next player has thrown already.
 * @param {number} ms
 * @param {Table} table
 */
function linger(ms, table) {
  return table.root.querySelector(".pad.real-dice") ? undefined : table.wait(ms);
}

/**
 * 1 to 6 hold and release the dice, from the left.
 * @param {string} key
 * @param {ParentNode} scope
 */
function holdDie(key, scope) {
  return /^\d$/.test(key) && press(scope, `[data-ahead="die ${key}"]`);
}

/**
 * Up and down go through the boxes that can be filled.
 * @param {string} key
 */
function stepToBox(key) {
  const boxes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".offer")]);
  const at = boxes.findIndex((box) => box === document.activeElement);
  const next = { ARROWDOWN: (at + 1) % boxes.length, ARROWUP: Math.max(at, 0) - 1 }[key];
  if (next === undefined || boxes.length === 0) return false;
  boxes.at(next)?.focus();
  return true;
}
