// What a game's script, js/GAME.js, may export and is given. It imports only these types.

/**
 * @typedef {object} Screen
 * @property {(table: Table) => void} [start] Runs once. Listen on `table.root` or the document:
 *   the elements inside come and go.
 * @property {(event: any, table: Table) => void | Promise<void>} [animate] Shows one event, as
 *   the game's `Event` serializes, on the page as it was before the move. The regions are patched
 *   after the last event, which resets classes and styles. Skipped when motion is reduced, the tab
 *   is hidden or the page lags behind.
 * @property {(table: Table, events: any[]) => void} [shown] Runs after regions or a panel have
 *   been patched, and once at the start. `events` are those just animated.
 */

/**
 * @typedef {object} Table
 * @property {HTMLElement} root The element whose children are the game's regions.
 * @property {number} revision Which position the page shows.
 * @property {number} pace What to multiply durations by, for the table's speed.
 * @property {(ms: number) => Promise<void>} wait Waits that long, times the pace.
 * @property {(name: "dice" | "step" | "place" | "coin" | "good" | "bad") => void} sound Plays a
 *   short sound, unless sound is off.
 */

export {};
