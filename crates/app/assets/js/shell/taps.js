// Lets a tap through only if it does what the person saw.
//
// Nobody notices a change at once, so the page remembers where its controls were just before each
// one. A tap that would have met another control a moment ago was meant for that, and is dropped.

import { topLayer } from "./dom.js";

/** How long it takes to notice a change and hold back a finger. */
const NOTICE_MS = 450;
/** The same move again this soon is a bounce, even if the first has been answered. */
const BOUNCE_MS = 350;
/** How far apart the two taps of a double tap may land. */
const SAME_SPOT_PX = 14;
/** A busy phone hands over a tap well after it was made. */
const REMEMBERED_MS = 5000;

const CONTROLS = "a[href], button, summary, label, input, [data-ahead]";

/**
 * @typedef {{ meaning: string, box: DOMRect, place: string }} Seen A control, as it once was.
 * @type {{ until: number, controls: Seen[] }[]}
 */
let sights = [];
let isChanging = false;
/** When the finger came down. A screen reader clicks without one. @type {number | undefined} */
let pressedAt;
let last = { meaning: "", at: -Infinity };
let lastTap = { x: 0, y: 0, at: -Infinity };

export function watchTaps() {
  addEventListener("pointerdown", ({ timeStamp }) => (pressedAt = timeStamp), { capture: true });
  addEventListener("pointercancel", () => (pressedAt = undefined), { capture: true });
  addEventListener("click", vet, { capture: true });
  addEventListener("keydown", ignoreHeldEnter, { capture: true });
}

/** Call it before controls come, go or move. */
export function beforeChange() {
  if (isChanging || document.hidden) return;
  isChanging = true;
  queueMicrotask(() => (isChanging = false));
  const until = performance.now();
  sights = sights.filter((sight) => until - sight.until < REMEMBERED_MS);
  sights.push({ until, controls: [...topLayer().querySelectorAll(CONTROLS)].map(see) });
}

/**
 * Notes an input, and says whether it only repeats the one just before.
 * @param {string} meaning
 * @param {number} at
 */
export function isBounce(meaning, at) {
  if (meaning === last.meaning && at - last.at < BOUNCE_MS) return true;
  last = { meaning, at };
  return false;
}

/** @param {MouseEvent} click */
function vet(click) {
  if (!click.isTrusted || !(click.target instanceof Element)) return;
  const control = click.target.closest(CONTROLS) ?? click.target;
  const seen = see(control);
  const isMeant = click.detail > 0 ? wasUnderFinger(seen, click, control) : wasThere(seen, click);
  // A label hands its click on, and that is no second tap.
  const repeats = isMeant && !control.matches("label") && isBounce(seen.meaning, click.timeStamp);
  lastTap = { x: click.x, y: click.y, at: click.timeStamp };
  pressedAt = undefined;
  if (isMeant && !(repeats && isSubmit(control))) return beforeChange();
  click.preventDefault();
  click.stopImmediatePropagation();
}

/**
 * @param {Seen} tapped
 * @param {MouseEvent} click
 * @param {Element} control
 */
function wasUnderFinger({ meaning, place }, { x, y, timeStamp }, control) {
  const time = pressedAt ?? timeStamp;
  // Time counts from the tap that led to this page.
  if (time < BOUNCE_MS) return false;
  // People enter dice and pegs ahead of the page on purpose.
  const isEntry = control.closest("[data-ahead]") !== null && !isSubmit(control);
  const isDouble = time - lastTap.at < BOUNCE_MS && Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_SPOT_PX;
  if (isEntry && !isDouble) return true;
  const isHit = (/** @type {Seen} */ { box }) => box.left <= x && x < box.right && box.top <= y && y < box.bottom;
  return lately(time).every(
    (controls) => controls.some((old) => old.meaning === meaning && (isHit(old) || old.place === place)) || !controls.some(isHit),
  );
}

/**
 * Enter presses what has the focus, and that moves on by itself when a control goes.
 * @param {Seen} pressed
 * @param {MouseEvent} click
 */
function wasThere({ meaning }, { timeStamp }) {
  return lately(timeStamp).every((controls) => controls.some((old) => old.meaning === meaning));
}

/**
 * Each way that the page has looked, which someone who acts at `time` may still have in mind.
 * @param {number} time
 */
function lately(time) {
  return sights.filter(({ until }) => time - until < NOTICE_MS).map(({ controls }) => controls);
}

/** @param {Element} control */
function see(control) {
  const box = control.getBoundingClientRect();
  const place = [box.x, box.y + topLayer().scrollTop].map(Math.round).join();
  return { meaning: meaningOf(control), box, place };
}

/**
 * Two controls that do the same have the same meaning.
 * @param {Element} element
 */
function meaningOf(element) {
  const control = (element instanceof HTMLLabelElement && element.control) || element;
  const marks = ["id", "name", "value", "href", "data-sheet", "data-fill"].map((name) => control.getAttribute(name));
  const words = isSubmit(control) ? control.textContent : "";
  return control.closest("[data-ahead]")?.getAttribute("data-ahead") ?? [control.nodeName, marks, words].join();
}

/** @param {Element} control */
function isSubmit(control) {
  return control instanceof HTMLButtonElement && control.type === "submit";
}

/** @param {KeyboardEvent} event */
function ignoreHeldEnter(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}
