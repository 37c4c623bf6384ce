// The real server, and a real nginx in front of it. All traffic stays on loopback.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const BINARY = process.env.SPILLEBORD ?? fileURLToPath(new URL("../target/debug/spillebord", import.meta.url));

/** The path of the first of these programs that is installed. */
export function program(...names) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert(found, `${names[0]} is installed`);
  return found;
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts a program, and waits until it listens on the port. */
export async function listening(port, command, flags, options = {}) {
  const child = spawn(command, flags, { stdio: ["ignore", "ignore", "inherit"], ...options });
  for (;;) {
    assert.equal(child.exitCode, null, `${command} starts`);
    const probe = connect(port, "127.0.0.1");
    if (await once(probe, "connect").then(() => probe.destroy(), () => false)) return child;
    await sleep(30);
  }
}

export async function stop(child, signal) {
  if (child?.kill(signal)) await once(child, "exit");
}

/** Spillebord, with an empty data folder. */
export class Server {
  dataDir = mkdtempSync(join(tmpdir(), "spillebord-"));
  #port;
  #flags;
  #process;
  #nginx;

  /**
   * Pages come from `host`. With `proxy` they come through nginx, and that is what its location
   * block says besides `proxy_pass`.
   */
  async open({ host, seed, proxy }) {
    this.#port = await freePort();
    const front = proxy === undefined ? this.#port : await this.#startNginx(proxy);
    this.url = `http://${host}:${front}`;
    this.#flags = ["--no-open", "--port", this.#port, "--data-dir", this.dataDir];
    if (host !== "localhost") this.#flags.push("--url", this.url);
    if (seed !== undefined) this.#flags.push("--seed", seed);
    await this.start();
  }

  async start() {
    this.#process = await listening(this.#port, BINARY, ["serve", ...this.#flags]);
  }

  /** Stops the server without warning. */
  kill() {
    return stop(this.#process, "SIGKILL");
  }

  /** Leaves every connection open and unanswered, as a laptop does when its lid is shut. */
  freeze() {
    this.#process.kill("SIGSTOP");
  }

  thaw() {
    this.#process.kill("SIGCONT");
  }

  async close() {
    await this.kill();
    await stop(this.#nginx, "SIGKILL");
    rmSync(this.dataDir, { recursive: true });
  }

  async #startNginx(directives) {
    const port = await freePort();
    const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path .;`);
    const config = `daemon off; master_process off; pid nginx.pid; error_log nginx.log; events {}
      http {
        access_log off; ${folders.join(" ")}
        server { listen 127.0.0.1:${port}; location / { proxy_pass http://127.0.0.1:${this.#port}; ${directives} } }
      }`;
    writeFileSync(join(this.dataDir, "nginx.conf"), config);
    this.#nginx = await listening(port, program("nginx"), ["-p", this.dataDir, "-c", "nginx.conf", "-e", "nginx.log"]);
    return port;
  }
}

/** What the docs tell people to give nginx. */
export const PASSES_SOCKETS = `proxy_http_version 1.1;
  proxy_set_header Upgrade $http_upgrade;
  proxy_set_header Connection $http_connection;`;
