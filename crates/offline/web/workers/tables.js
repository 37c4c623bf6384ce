// Yatzy's solved tables. A worker of its own makes each, and the latest are kept for the next page.

const KEPT = 2;
/** A table is kept only where there is room for this many, so that it never crowds out a game. */
const ROOM = 4;
const RETRY_MS = 5000;

/**
 * Fills an order, or says that this device can't.
 * @param {import("./spillebord.js").Order} order
 * @param {WebAssembly.Module} module
 */
export async function fetchTable(order, module) {
  const address = `/spillebord-tables/${order.key()}`;
  const kept = await recall(address).catch(console.warn);
  if (!(kept && order.fill(kept))) {
    const table = await solve(order, module).catch(console.warn);
    if (table && order.fill(table)) keep(address, table).catch(console.warn);
  }
  order.free();
}

/**
 * @param {import("./spillebord.js").Order} order
 * @param {WebAssembly.Module} module
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function solve(order, module) {
  const solver = new Worker(new URL("solver.js", import.meta.url), { type: "module" });
  solver.postMessage({ module, rules: order.rules() });
  return new Promise((resolve, reject) => {
    solver.onmessage = ({ data }) => (typeof data === "number" ? order.report(data) : resolve(data));
    solver.onerror = (error) => {
      // Running out of memory there is no fault of this worker's.
      error.preventDefault();
      // A script that didn't arrive has no message.
      if (error.message) reject(error.message);
      else setTimeout(() => resolve(solve(order, module)), RETRY_MS);
    };
  }).finally(() => solver.terminate());
}

/** @param {string} address */
async function recall(address) {
  const response = await (await caches.open("spillebord-tables")).match(address);
  return response && new Uint8Array(await response.arrayBuffer());
}

/**
 * @param {string} address
 * @param {Uint8Array<ArrayBuffer>} table
 */
async function keep(address, table) {
  const cache = await caches.open("spillebord-tables");
  for (const old of (await cache.keys()).toReversed().slice(KEPT - 1)) await cache.delete(old);
  const { quota = Infinity, usage = 0 } = (await navigator.storage.estimate?.()) ?? {};
  if (quota - usage > ROOM * table.length) await cache.put(address, new Response(table));
}
