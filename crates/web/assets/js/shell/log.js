// The running log, which is also read out to screen readers.

import { create, the } from "./dom.js";

const LINES_KEPT = 200;
const SPOKEN_KEPT = 20;

export class Log {
  /** @type {HTMLElement} */
  #list = the("#table-log .log");

  /** @param {string[]} lines Oldest first. */
  replace(lines) {
    this.#list.replaceChildren(...lines.map((line) => create("li", line)).reverse());
  }

  /** @param {string[]} lines Oldest first. */
  add(lines) {
    for (const line of lines) this.#list.prepend(create("li", line));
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
