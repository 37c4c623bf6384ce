// The offline app on the plainest of hosts: under a sub-path, with no headers but a file's type.

import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const BUILT = fileURLToPath(new URL("../target/site", import.meta.url));
const PATH = "/games/spillebord/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png" };

export class Site {
  /** For a test's own files. */
  dataDir = mkdtempSync(join(tmpdir(), "spillebord-"));
  /** Paths that match aren't found. */
  lacks = /^$/;
  #folder = BUILT;
  #server = createServer((request, response) => this.#answer(request, response));
  #compressed;
  #port = 0;

  /** With `compress`, files are gzipped ahead, as most hosts do. */
  async open({ host = "localhost", compress = false } = {}) {
    if (compress) this.#compressed = new Map(this.files().map((file) => [file, gzipSync(readFileSync(file))]));
    await this.start();
    this.url = `http://${host}:${this.#port}${PATH}`;
  }

  /** Where the site has one of the app's addresses. */
  address(address) {
    return address.startsWith("/") ? `${this.url}${address === "/" ? "" : `?${address}`}` : address;
  }

  files() {
    const entries = readdirSync(this.#folder, { recursive: true, withFileTypes: true });
    return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  }

  async start() {
    await once(this.#server.listen(this.#port, "127.0.0.1"), "listening");
    this.#port = this.#server.address().port;
  }

  kill() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Replaces the site by the same under another version's name, and takes the old files away. */
  publish(version) {
    const old = readdirSync(BUILT).find((name) => /^[0-9a-f]{16}$/.test(name));
    this.#folder = join(this.dataDir, version);
    cpSync(BUILT, this.#folder, { recursive: true });
    renameSync(join(this.#folder, old), join(this.#folder, version));
    for (const file of ["index.html", "service-worker.js"].map((name) => join(this.#folder, name))) {
      writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, version));
    }
  }

  async close() {
    this.kill();
    rmSync(this.dataDir, { recursive: true });
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = join(this.#folder, pathname.slice(PATH.length) || "index.html");
    const isThere = request.method === "GET" && pathname.startsWith(PATH) && !this.lacks.test(pathname);
    const body = isThere && (this.#compressed?.get(file) ?? (await readFile(file).catch(() => false)));
    if (!body) return response.writeHead(404).end();
    if (this.#compressed) response.setHeader("content-encoding", "gzip");
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" }).end(body);
  }
}

/** Runs in the page. Tables get one seed after another, as they do from `serve --seed`. */
export function countSeeds(first) {
  if (window.origin === "null" || !window.isSecureContext) return;
  const tables = new Set(JSON.parse(localStorage.getItem("tables")));
  for (const link of location.search.match(/[0-9a-f]{32}/) ?? []) tables.add(link);
  localStorage.setItem("tables", JSON.stringify([...tables]));
  sessionStorage.setItem("spillebord-seed", first + tables.size);
}
