// Takes the place of the app's own `wire.js`: what would go to the server goes to the worker.

import { onSite, relink } from "../../../addresses.js";
import { post, watch } from "../../../app.js";

/**
 * @param {string} address
 * @param {URLSearchParams | Blob} body
 */
export async function send(address, body) {
  const reply = await post(address, await new Response(body).arrayBuffer());
  const text = new TextDecoder().decode(reply.body);
  const content = reply.kind.startsWith("text/html") ? relink(text) : text;
  return new Response(content, { status: reply.status, headers: { "content-type": reply.kind } });
}

/** @param {string} address */
export function go(address) {
  location.assign(onSite(address));
}

export class Connection {
  #table;
  #listener;

  /**
   * @param {string} table
   * @param {{ received(update: any): void, lost(reason: string): void }} listener
   */
  constructor(table, listener) {
    this.#table = table;
    this.#listener = listener;
    this.renew();
  }

  renew() {
    watch(this.#table, (json) => {
      const update = JSON.parse(json);
      for (const [id, html] of Object.entries(update.regions)) update.regions[id] = relink(html);
      this.#listener.received(update);
    });
  }
}
