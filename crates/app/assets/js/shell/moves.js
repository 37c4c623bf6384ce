// Sends this device's moves, one at a time, and follows each until the page shows it.

import { forgetTaps } from "./ahead.js";
import { agreed, complain, offerAgain } from "./notices.js";
import { close } from "./panels.js";
import { atTable, NoAnswer, post } from "./transport.js";

/** A move is stored in an instant, and sending it again is safe. */
const PATIENCE_MS = 6000;
/** How long an accepted move may take to come back before the connection is given up on. */
const ECHO_MS = 2000;

export class Moves {
  #main;
  #table;
  /** The move on its way. @type {{ form: HTMLFormElement, shownAt: number } | undefined} */
  #move;
  /** The move that got no answer. @type {{ form: HTMLFormElement, notice: Element } | undefined} */
  #unsent;

  /**
   * @param {HTMLElement} main
   * @param {import("./table.js").Table} table
   */
  constructor(main, table) {
    this.#main = main;
    this.#table = table;
  }

  get isSending() {
    return this.#move !== undefined;
  }

  /**
   * Sends a move, unless the last one hasn't been shown yet.
   * @param {HTMLFormElement} form
   * @param {HTMLElement | null} button
   * @param {URLSearchParams} fields With the revision that the page showed when the move was chosen.
   */
  async send(form, button, fields) {
    if (this.#move) return;
    const move = { form, shownAt: Infinity };
    this.#withdrawOffer();
    this.#set(move);
    const answer = await agreed(fields, () => post(atTable("act"), fields, PATIENCE_MS)).catch((error) => {
      const isDue = error instanceof NoAnswer && fields.get("revision") === String(this.#table.revision);
      if (isDue) this.#unsent = { form, notice: offerAgain(error, () => form.requestSubmit(button)) };
      else complain(error);
    });
    if (!answer) {
      forgetTaps();
      return this.#set(undefined);
    }
    move.shownAt = answer.revision;
    if (!("stay" in form.dataset)) close(form.closest("dialog"));
    if (this.#finish()) this.#table.rest();
    setTimeout(() => this.#move === move && this.#table.catchUp(), ECHO_MS);
  }

  /** @param {boolean} hasChanged Whether the page has come to show another revision. */
  shown(hasChanged) {
    if (hasChanged && this.#unsent) {
      reset(this.#unsent.form);
      this.#withdrawOffer();
    }
    this.#finish();
  }

  /** Clears the form of a move that the page now shows, and says whether there was one. */
  #finish() {
    if (!this.#move || this.#table.revision < this.#move.shownAt) return false;
    reset(this.#move.form);
    this.#set(undefined);
    return true;
  }

  #withdrawOffer() {
    this.#unsent?.notice.remove();
    this.#unsent = undefined;
  }

  /** @param {{ form: HTMLFormElement, shownAt: number } | undefined} move */
  #set(move) {
    this.#move = move;
    this.#main.toggleAttribute("data-acting", move !== undefined);
  }
}

/** @param {HTMLFormElement} form */
function reset(form) {
  HTMLFormElement.prototype.reset.call(form);
}
