// What a reload would otherwise lose: the boxes ticked for the next move, such as held dice, and
// a guest's choice to just watch.

import { moment, on } from "./dom.js";

/** @param {HTMLElement} main */
export function keepDrafts(main) {
  keepTicks(main, `ticks ${main.dataset.table}`);
  keepWatching(main, `watching ${main.dataset.table}`);
}

/**
 * @param {HTMLElement} main
 * @param {string} key
 */
function keepTicks(main, key) {
  const boxes = () => /** @type {HTMLInputElement[]} */ ([...main.querySelectorAll("[data-act] [type=checkbox][name]")]);
  const draft = JSON.parse(sessionStorage.getItem(key) ?? "{}");
  if (draft.moment === moment()) boxes().forEach((box, index) => (box.checked = draft.ticks[index] ?? box.checked));
  on("change", "main [data-act]", () => {
    sessionStorage.setItem(key, JSON.stringify({ moment: moment(), ticks: boxes().map((box) => box.checked) }));
  });
}

/**
 * @param {HTMLElement} main
 * @param {string} key
 */
function keepWatching(main, key) {
  main.toggleAttribute("data-watching", sessionStorage.getItem(key) === "true");
  on("click", "[data-watch]", () => {
    sessionStorage.setItem(key, String(main.toggleAttribute("data-watching")));
    /** @type {HTMLElement[]} */ ([...main.querySelectorAll("[data-watch]")]).find((button) => button.offsetParent)?.focus();
  });
}
