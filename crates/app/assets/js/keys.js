// Single keys as shortcuts.

/**
 * Offers each plain key press to `handle`, which says whether it used the key.
 * @param {(key: string, scope: ParentNode) => boolean} handle `key` is in upper case, and `scope`
 *   is the open dialog or else the page.
 */
export function onKey(handle) {
  document.addEventListener("keydown", (event) => {
    const { target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const typable = "input:not([type=checkbox], [type=radio]), select, textarea";
    if (ctrlKey || metaKey || altKey || defaultPrevented) return;
    if (target instanceof Element && target.matches(typable)) return;
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    if (handle(event.key.toUpperCase(), scope)) event.preventDefault();
  });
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

/** Lets a letter press the control that names it in `aria-keyshortcuts`. */
export function watchShortcuts() {
  onKey((key, scope) => /^[A-Z]$/.test(key) && press(scope, `[aria-keyshortcuts=${key}]`));
}
