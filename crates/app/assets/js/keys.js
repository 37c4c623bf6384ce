// Single keys as shortcuts.

import { press, topLayer } from "./shell/dom.js";
import { isBounce } from "./shell/taps.js";

/**
 * Offers each plain key press to `handle`, which says whether it used the key. A letter or digit
 * that is held down counts once.
 * @param {(key: string, scope: Element, time: number) => boolean} handle `key` is in upper case,
 *   and `scope` is the open dialog or else the page.
 */
export function onKey(handle) {
  document.addEventListener("keydown", (event) => {
    const { key, repeat, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const typable = "input:not([type=checkbox], [type=radio]), select, textarea";
    if (ctrlKey || metaKey || altKey || defaultPrevented || (repeat && key.length === 1)) return;
    if (target instanceof Element && target.matches(typable)) return;
    if (!handle(key.toUpperCase(), topLayer(), event.timeStamp)) return;
    event.preventDefault();
    isBounce(key.toUpperCase(), event.timeStamp);
  });
}

/** Lets a letter press the control that names it in `aria-keyshortcuts`. */
export function watchShortcuts() {
  onKey((key, scope, time) => {
    const selector = `[aria-keyshortcuts=${key}]`;
    return /^[A-Z]$/.test(key) && scope.querySelector(selector) !== null && (isBounce(key, time) || press(scope, selector));
  });
}
