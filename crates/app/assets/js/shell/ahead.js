// Keeps dice, pegs and the like that are tapped while a move is on its way or being shown, and
// taps them again on the position that follows.

import { press, topLayer } from "./dom.js";

/** How long a tap waits for its control to come back, while others play. */
const KEPT_MS = 10_000;

/** @type {{ control: HTMLElement, name: string, at: number }[]} */
const kept = [];

const isBusy = () => document.querySelector("[data-acting], [data-showing]") !== null;

export function keepTapsAhead() {
  document.addEventListener("click", keep, { capture: true });
}

/** @param {boolean} isLastChance Whether play waits for this device, so that no other controls will come. */
export function deliverTaps(isLastChance) {
  while (kept.length > 0 && !isBusy()) {
    const { name, at } = kept[0];
    const isDone = performance.now() - at > KEPT_MS || press(topLayer(), `[data-ahead="${CSS.escape(name)}"]`);
    if (!isDone && !isLastChance) return;
    kept.shift()?.control.classList.remove("kept");
  }
}

/** For when the position that they were meant for didn't come. */
export function forgetTaps() {
  for (const { control } of kept.splice(0)) control.classList.remove("kept");
}

/** @param {MouseEvent} click */
function keep(click) {
  const control = click.target instanceof Element && click.target.closest("[data-ahead]");
  if (!(control instanceof HTMLElement) || !isBusy()) return;
  click.preventDefault();
  click.stopImmediatePropagation();
  control.classList.add("kept");
  kept.push({ control, name: control.dataset.ahead ?? "", at: performance.now() });
}
