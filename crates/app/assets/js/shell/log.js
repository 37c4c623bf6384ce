// The running log, which is also read out to screen readers.

import { create, the } from "./dom.js";

const LINES_KEPT = 200;
const SPOKEN_KEPT = 20;

/**
 * A line that begins with a player's name gets that seat's colour.
 * @param {string} line
 */
function entry(line) {
  const item = create("li", line);
  const names = [...document.querySelectorAll(".seats .name")].map((name) => name.textContent);
  const seat = names.findIndex((name) => line.startsWith(`${name} `) || line.startsWith(`${name}:`));
  if (seat >= 0) item.dataset.seat = String(seat);
  return item;
}

export class Log {
  /** @type {HTMLElement} */
  #list = the("#table-log .log");

  /** @param {string[]} lines Oldest first. */
  replace(lines) {
    this.#list.replaceChildren(...lines.map(entry).reverse());
  }

  /** @param {string[]} lines Oldest first. */
  add(lines) {
    for (const line of lines) this.#list.prepend(entry(line));
    while (this.#list.children.length > LINES_KEPT) this.#list.lastChild?.remove();
    this.announce(lines.join(" "));
  }

  /** @param {string} text */
  announce(text) {
    const spoken = the("#table-said");
    if (text) spoken.append(create("p", text));
    if (spoken.children.length > SPOKEN_KEPT) spoken.firstChild.remove();
  }

  /** Moves into the game's own layout, if that has a place for it. */
  place() {
    const place = document.querySelector("#log-place");
    const home = place ?? the("#table-log");
    if (this.#list.parentNode !== home) home.append(this.#list);
    the("#table-log").hidden = place !== null || !this.#list.hasChildNodes();
  }
}
