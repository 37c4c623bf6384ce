// Small helpers for the page.

/**
 * Calls `handle` for an event on, or inside, any element that matches, now or later.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: any, event: DocumentEventMap[K]) => unknown} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) handle(element, event);
  });
}

/**
 * An element that the page always has.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {any}
 */
export function the(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * What can be touched: the uppermost dialog, or else the page.
 * @returns {Element}
 */
export function topLayer() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.documentElement;
}

/** The game's name for the decision that the page shows. */
export function moment() {
  return document.querySelector("[data-moment]")?.getAttribute("data-moment") ?? "";
}

/**
 * Presses the control that matches, and says whether there is one.
 * @param {ParentNode} scope
 * @param {string} selector
 */
export function press(scope, selector) {
  const control = scope.querySelector(selector);
  if (control instanceof HTMLElement) control.click();
  return control !== null;
}

/**
 * A new element that holds text.
 * @param {string} tag
 * @param {string} textContent
 * @param {string} [className]
 */
export function create(tag, textContent, className = "") {
  return Object.assign(document.createElement(tag), { textContent, className });
}

/** @param {number} ms */
export function sleep(ms) {
  return /** @type {Promise<void>} */ (new Promise((resolve) => setTimeout(resolve, ms)));
}
