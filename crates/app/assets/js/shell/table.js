// Shows the server's updates in order, and sends this device's moves one at a time.

import { sleep, the } from "./dom.js";
import { Log } from "./log.js";
import { complain, toast } from "./notices.js";
import { forgetAnswers, refreshPanels } from "./panels.js";
import { patch, restoreFocus } from "./patch.js";
import { atTable, post } from "./request.js";
import { showSettings } from "./settings.js";
import { Connection } from "./socket.js";
import { sound } from "./sound.js";

/**
 * @typedef {object} Update What `room/watchers.rs` sends.
 * @property {number} revision
 * @property {any[]} events
 * @property {Record<string, string>} regions
 * @property {string[]} said
 * @property {string[] | null} log
 * @property {string | null} notice
 * @property {boolean} your_turn
 * @property {number} pace
 */

/** A second tap this soon is a bounce, even if the first has been answered. */
const DOUBLE_TAP_MS = 350;
/** With more moves than this waiting, animations are skipped. */
const MAX_LAG = 3;
/** How long an accepted move may take to come back before the socket is given up on. */
const ECHO_MS = 3000;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The table on this page, as games' scripts know it from `screen.js`. */
export class Table {
  pace = 1;
  sound = sound;
  /** The revision that the page shows. */
  revision;
  /** @type {HTMLElement} */
  root = the(".game, .review");

  #main;
  #screen;
  #title = document.title;
  /** @type {Update[]} */
  #queue = [];
  /** @type {{ connection: Connection, log: Log } | undefined} */
  #live;
  /** The move on its way. @type {{ form: HTMLFormElement, shownAt: number } | undefined} */
  #move;
  #lastMoveAt = -DOUBLE_TAP_MS;
  #lastTapAt = 0;
  /** @type {boolean | undefined} */
  #yourTurn;

  /** @param {HTMLElement} main */
  static async open(main) {
    return new Table(main, await import(`../${main.dataset.game}.js`));
  }

  /**
   * @param {HTMLElement} main
   * @param {import("../screen.js").Screen} screen
   */
  constructor(main, screen) {
    this.#main = main;
    this.#screen = screen;
    this.revision = Number(main.dataset.revision);
    if (main.dataset.revision) this.#connect();
    for (const type of ["click", "keydown"]) {
      addEventListener(type, ({ timeStamp }) => (this.#lastTapAt = timeStamp), { capture: true });
    }
    screen.start?.(this);
    screen.shown?.(this, []);
  }

  /** @param {number} ms */
  wait(ms) {
    return sleep(ms * this.pace);
  }

  panelShown() {
    showSettings();
    this.#screen.shown?.(this, []);
  }

  /**
   * Sends a move, unless the last one hasn't been shown yet.
   * @param {HTMLFormElement} form
   * @param {URLSearchParams} fields
   * @param {number} [revision] What the page showed when the move was chosen.
   */
  async act(form, fields, revision) {
    const sinceLast = this.#lastTapAt - this.#lastMoveAt;
    if (this.#move || (sinceLast > 0 && sinceLast < DOUBLE_TAP_MS)) return;
    this.#lastMoveAt = this.#lastTapAt;
    const move = { form, shownAt: Infinity };
    this.#setMove(move);
    try {
      fields.set("revision", String(revision));
      move.shownAt = JSON.parse(await post(atTable("act"), fields)).revision;
      if (!("stay" in form.dataset)) form.closest("dialog")?.close();
      if (this.#finishMove()) this.#screen.shown?.(this, []);
      await sleep(ECHO_MS);
      if (this.#move === move && this.#queue.length === 0) this.#live?.connection.renew();
    } catch (error) {
      this.#setMove(undefined);
      complain(error);
    }
  }

  #connect() {
    const banner = the("#table-offline");
    const reconnecting = banner.textContent;
    const connection = new Connection(atTable("socket"), {
      received: (update) => {
        banner.hidden = true;
        if (this.#queue.push(update) === 1) this.#work();
      },
      lost: (reason) => Object.assign(banner, { hidden: false, textContent: reason || reconnecting }),
    });
    this.#live = { connection, log: new Log() };
    this.#live.log.place();
  }

  async #work() {
    this.#main.dataset.showing = "";
    while (this.#queue.length > 0) {
      const update = this.#queue[0];
      this.pace = update.pace;
      // A fault in an animation mustn't leave the page behind.
      await this.#animate(update.events).catch(reportError);
      await this.#show(update).catch(reportError);
      this.#queue.shift();
    }
    delete this.#main.dataset.showing;
  }

  /** @param {any[]} events */
  async #animate(events) {
    for (const event of events) {
      const lag = this.#queue.filter((update) => update.events.length > 0).length;
      if (this.pace === 0 || stillness.matches || document.hidden || lag > MAX_LAG) return;
      await this.#screen.animate?.(event, this);
    }
  }

  /** @param {Update} update */
  async #show({ revision, events, regions, said, log, notice, your_turn }) {
    const hasChanged = revision !== this.revision;
    const wasOver = document.querySelector(".result") !== null;
    if (hasChanged && (events.length > 0 || log)) forgetAnswers();
    for (const [id, html] of Object.entries(regions)) patch(the(`#${id}`), html);
    this.revision = revision;
    this.#main.dataset.revision = String(revision);
    this.#main.dataset.connected = "";
    if (log) this.#live?.log.replace(log);
    this.#live?.log.add(said);
    this.#live?.log.place();
    if (notice) toast(notice);
    if (!wasOver && document.querySelector(".result")) this.#celebrate();
    this.#signal(your_turn);
    this.#finishMove();
    this.#screen.shown?.(this, events);
    restoreFocus();
    refreshPanels((name) => hasChanged || log !== null || name.startsWith("table-"));
  }

  /** Clears the form of a move that the page now shows, and says whether there was one. */
  #finishMove() {
    if (!this.#move || this.revision < this.#move.shownAt) return false;
    HTMLFormElement.prototype.reset.call(this.#move.form);
    this.#setMove(undefined);
    return true;
  }

  /** @param {{ form: HTMLFormElement, shownAt: number } | undefined} move */
  #setMove(move) {
    this.#move = move;
    this.#main.toggleAttribute("data-acting", move !== undefined);
  }

  #celebrate() {
    sound("good");
    scrollTo({ top: 0, behavior: stillness.matches ? "instant" : "smooth" });
  }

  /** @param {boolean} yourTurn */
  #signal(yourTurn) {
    const words = this.#main.dataset.yourTurn ?? "";
    document.title = yourTurn ? `● ${words} · ${this.#title}` : this.#title;
    if (yourTurn && this.#yourTurn === false) {
      sound("turn");
      this.#live?.log.announce(words);
    }
    this.#main.toggleAttribute("data-waiting", yourTurn);
    this.#yourTurn = yourTurn;
  }
}
