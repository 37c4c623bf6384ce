// Real dice: two taps, or two digits. The first waits in the keypad until the second is known.

/** The dice that follow a roll which has been sent. */
let kept = "";

/** @param {HTMLElement} root */
export function listenToKeypad(root) {
  root.addEventListener("click", ({ target }) => {
    const key = target instanceof Element && target.closest("[data-pips]");
    if (key instanceof HTMLElement) press(root, key.dataset.pips ?? "");
  });
  document.addEventListener("keydown", (event) => {
    const isBusy = event.target instanceof Element && event.target.closest("input, select, dialog");
    if (isBusy || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^[1-6]$/.test(event.key)) press(root, event.key);
    if (event.key === "Backspace") press(root, "");
  });
}

/**
 * Sends the dice that were tapped before the roll, now that play waits for them.
 * @param {HTMLElement} root
 */
export function sendKeptDice(root) {
  if (root.closest("[data-acting]")) return;
  const form = root.querySelector('.keypad[data-key="do"]');
  if (kept && form instanceof HTMLFormElement) send(form, kept);
  kept = "";
}

/**
 * @param {HTMLElement} root
 * @param {string} pips Empty to take the first die back.
 */
function press(root, pips) {
  const form = root.querySelector(".keypad");
  const slot = form?.querySelector(".first-die .die");
  if (!(form instanceof HTMLFormElement && slot instanceof HTMLElement)) return;
  const first = slot.dataset.face;
  delete slot.dataset.face;
  if (pips && !first) slot.dataset.face = pips;
  if (!pips || !first) return;
  kept = form.dataset.key === "action" ? first + pips : "";
  send(form, first + pips);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} dice
 */
function send(form, dice) {
  form.querySelector('[name="dice"]')?.setAttribute("value", dice);
  form.requestSubmit();
}
