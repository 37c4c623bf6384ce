// Shows the server's updates in order.

import { deliverTaps, keepTapsAhead } from "./ahead.js";
import { keepAwake } from "./awake.js";
import { moment, sleep, the } from "./dom.js";
import { keepDrafts } from "./drafts.js";
import { Log } from "./log.js";
import { Moves } from "./moves.js";
import { toast } from "./notices.js";
import { closeMoves, forgetAnswers, refreshPanels } from "./panels.js";
import { patch, restoreFocus } from "./patch.js";
import { showSettings } from "./settings.js";
import { sound } from "./sound.js";
import { Connection } from "./wire.js";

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

/** With more moves than this waiting, animations are skipped. */
const MAX_LAG = 3;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const isOver = () => document.querySelector(".result") !== null;

/** The table on this page, as games' scripts know it from `screen.js`. */
export class Table {
  pace = 1;
  sound = sound;
  /** The revision that the page shows. */
  revision;
  moves;
  /** @type {HTMLElement} */
  root = the(".game, .review");

  #main;
  #screen;
  #title = document.title;
  /** @type {Update[]} */
  #queue = [];
  /** @type {{ connection: Connection, log: Log } | undefined} */
  #live;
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
    this.moves = new Moves(main, this);
    if (main.dataset.revision) this.#connect();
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

  /** Goes on with what was tapped ahead, now that the page has shown all that it has. */
  rest() {
    this.#screen.shown?.(this, []);
    deliverTaps(this.#yourTurn === true);
  }

  /** Fetches the table afresh, unless what is missing is about to be shown. */
  catchUp() {
    if (this.#queue.length === 0) this.#live?.connection.renew();
  }

  #connect() {
    const banner = the("#table-offline");
    const reconnecting = banner.textContent;
    const connection = new Connection(this.#main.dataset.table ?? "", {
      received: (update) => {
        banner.hidden = true;
        if (this.#queue.push(update) === 1) this.#work();
      },
      lost: (reason) => Object.assign(banner, { hidden: false, textContent: reason || reconnecting }),
    });
    this.#live = { connection, log: new Log() };
    this.#live.log.place();
    keepDrafts(this.#main);
    keepTapsAhead();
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
    deliverTaps(this.#yourTurn === true);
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
    const [wasOver, before] = [isOver(), moment()];
    if (hasChanged && (events.length > 0 || log)) forgetAnswers();
    for (const [id, html] of Object.entries(regions)) patch(the(`#${id}`), html);
    this.revision = revision;
    this.#main.dataset.revision = String(revision);
    this.#main.dataset.connected = "";
    if (log) this.#live?.log.replace(log);
    this.#live?.log.add(said);
    this.#live?.log.place();
    if (moment() !== before) this.#moveOn(said[0]);
    if (notice) toast(notice);
    if (!wasOver && isOver()) this.#celebrate();
    keepAwake(!isOver());
    this.#signal(your_turn);
    this.moves.shown(hasChanged);
    this.#screen.shown?.(this, events);
    restoreFocus();
    refreshPanels((name) => hasChanged || log !== null || name.startsWith("table-"));
  }

  /**
   * A dialog belongs to the decision that it was opened for. Whoever loses one to another's move
   * is told why.
   * @param {string} [why]
   */
  #moveOn(why = document.body.dataset.movedOn) {
    if (closeMoves() && !this.moves.isSending) toast(why ?? "");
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
