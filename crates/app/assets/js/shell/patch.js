// Brings elements up to date in place, so that focus, scrolling and what is typed all stay.

import { topLayer } from "./dom.js";
import { beforeChange } from "./taps.js";

/** Whether the focus was lost to a patch, and hasn't found a new place yet. */
let adrift = false;

/**
 * Makes the children of `target` those in `html`.
 * @param {Element} target
 * @param {string} html
 */
export function patch(target, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const focused = document.activeElement;
  beforeChange();
  patchChildren(target, template.content);
  adrift ||= focused !== null && (!focused.isConnected || focused.matches(":disabled"));
}

/** Gives a lost focus to the next action, as soon as there is one. */
export function restoreFocus() {
  adrift &&= document.activeElement?.matches("body, :disabled") ?? true;
  const next = topLayer().querySelector("[data-focus]:not(:disabled)");
  if (adrift && next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * Nodes with the same identity are the same thing, earlier and later.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const marks = ["id", "data-key", "name", "type"].map((name) => node.getAttribute(name));
  const isOption = node.matches("[type=checkbox], [type=radio]");
  return [node.nodeName, node.classList[0], isOption && node.getAttribute("value"), marks].join();
}

/**
 * Never moves a node, because that would take its focus.
 * @param {Element} target
 * @param {ParentNode} source
 */
function patchChildren(target, source) {
  const fresh = [...source.childNodes];
  const wanted = fresh.map(identity);
  const isToast = (/** @type {Node} */ node) => node instanceof Element && node.matches(".toasts");
  const old = [...target.childNodes].filter((node) => !isToast(node));
  fresh.forEach((node, index) => {
    while (old.length > 0 && !wanted.includes(identity(old[0]), index)) old.shift()?.remove();
    const same = old.length > 0 && identity(old[0]) === wanted[index] && old.shift();
    if (same) patchNode(same, node);
    else target.insertBefore(node, old[0] ?? null);
  });
  for (const node of old) node.remove();
}

/**
 * A control that a person has changed no longer follows its attributes, so that stays too, until
 * the server has chosen anew.
 * @param {Node} node
 * @param {Node} fresh
 */
function patchNode(node, fresh) {
  if (node.isEqualNode(fresh)) return;
  if (!(node instanceof Element && fresh instanceof Element)) {
    node.nodeValue = fresh.nodeValue;
    return;
  }
  if (node instanceof HTMLInputElement && !node.defaultChecked && fresh.hasAttribute("checked")) {
    node.checked = true;
  }
  for (const name of node.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) !== value && name !== "open") node.setAttribute(name, value);
  }
  if (!fresh.matches("[data-slot], [data-panel]")) patchChildren(node, fresh);
}
