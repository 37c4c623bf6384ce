// Runs the real server and real Chromium. All traffic stays on loopback.
//
//   test("…", async (t) => {
//     const server = await serve(t, { seed: 1 });
//     const anna = await server.device({ phone: true });
//     await anna.create("yatzy", { seats: [["Anna", "here"], ["", "easy"]], speed: "instant" });
//     await anna.act(anna.page.getByRole("button", { name: "Roll" }));
//     await anna.check("yatzy-rolled");
//   });
//
// With SHOTS=FOLDER, `check` also saves the page at both sizes and in both themes.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const BINARY = process.env.SPILLEBORD ?? fileURLToPath(new URL("../target/debug/spillebord", import.meta.url));
/** A name that isn't a secure context, as the server's address isn't to a phone. */
const HOST = "table.test";
const SIZES = { phone: { width: 390, height: 844 }, desktop: { width: 1440, height: 900 } };
/** Just over the time within which the page takes a second tap for a bounce. */
const BETWEEN_TAPS_MS = 370;

let launched;
after(async () => (await launched)?.close());

function browser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  launched ??= chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost`, "--no-proxy-server"],
  });
  return launched;
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/**
 * Starts a server with an empty data folder, for the length of the test. With `local`, pages
 * come from localhost, as they do for the person at the host machine.
 */
export async function serve(t, { seed, local = false } = {}) {
  const server = new Server(await freePort(), seed, local);
  t.after(() => server.close());
  await server.start();
  return server;
}

class Server {
  dataDir = mkdtempSync(join(tmpdir(), "spillebord-"));
  #devices = [];
  #flags;
  #process;

  constructor(port, seed, local) {
    this.url = `http://${local ? "localhost" : HOST}:${port}`;
    this.#flags = ["--no-open", "--port", port, "--data-dir", this.dataDir];
    if (!local) this.#flags.push("--url", this.url);
    if (seed !== undefined) this.#flags.push("--seed", seed);
  }

  async start() {
    this.#process = spawn(BINARY, ["serve", ...this.#flags], { stdio: ["ignore", "pipe", "inherit"] });
    const exited = once(this.#process, "exit").then(() => false);
    assert(await Promise.race([once(this.#process.stdout, "data"), exited]), "the server starts");
  }

  /** Stops the server without warning. */
  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  /** A browser with cookies of its own. Motion is reduced unless `motion` is asked for. */
  async device({ phone = false, dark = false, lang = "en", motion = false } = {}) {
    const context = await (await browser()).newContext({
      baseURL: this.url,
      viewport: phone ? SIZES.phone : SIZES.desktop,
      hasTouch: phone,
      locale: lang,
      colorScheme: dark ? "dark" : "light",
      reducedMotion: motion ? "no-preference" : "reduce",
    });
    const device = new Device(await context.newPage(), dark);
    this.#devices.push(device);
    return device;
  }

  async close() {
    for (const { page } of this.#devices) await page.context().close();
    await this.kill();
    rmSync(this.dataDir, { recursive: true });
    assert.deepEqual(this.#devices.flatMap(({ faults }) => faults), []);
  }
}

class Device {
  /** Script errors and breaches of the content security policy. Any of them fails the test. */
  faults = [];
  #dark;
  #lastTap = 0;

  constructor(page, dark) {
    this.page = page;
    this.#dark = dark;
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (line) => /Content Security Policy/.test(line.text()) && this.faults.push(line.text()));
  }

  async open(address) {
    await this.page.goto(address);
    await this.settled();
  }

  /**
   * Sets a table up through the form, and returns its link. A seat is a name and `here`, `away`
   * or a bot's level. `fields` are the form's other controls by name; `true` ticks a box.
   */
  async create(game, { seats, fields = {}, speed } = {}) {
    const { page } = this;
    await this.open(`/new/${game}`);
    if (seats) await this.#seat(seats);
    for (const [name, value] of Object.entries(fields)) await this.#set(name, value);
    await page.locator("#setup .action-bar .primary").click();
    await page.waitForURL(/\/t\//);
    await this.settled();
    if (speed) await this.arrange({ do: "speed", speed });
    return page.url().split("#")[0];
  }

  async join(link, name) {
    await this.open(link);
    await this.page.locator(".join [name=name]").fill(name);
    await this.page.locator(".join .primary").click();
    await this.page.locator(".join").waitFor({ state: "detached" });
  }

  /** Posts what the menu's forms would: `{ do: "seat", seat: 0, sitter: "easy" }`. */
  async arrange(fields) {
    const status = await this.page.evaluate(async (sent) => {
      const address = `${document.querySelector("main").dataset.table}/arrange`;
      return (await fetch(address, { method: "POST", body: new URLSearchParams(sent) })).status;
    }, fields);
    assert.equal(status, 200);
  }

  /** Taps a button that makes a move, or runs a function that does, and waits until it is shown. */
  async act(button) {
    await this.page.waitForTimeout(Math.max(0, this.#lastTap + BETWEEN_TAPS_MS - Date.now()));
    await (typeof button === "function" ? button() : button.click());
    this.#lastTap = Date.now();
    await this.settled();
  }

  /** Waits until the page is connected, and has shown all that it has sent and received. */
  async settled() {
    const busy = "[data-acting], [data-showing], [aria-busy], [data-revision]:not([data-connected])";
    await this.page.locator(`body[data-ready]:not(:has(${busy}))`).waitFor({ state: "attached" });
  }

  /** Waits until play waits for this device, and says so; or until the game is over. */
  async turn(timeout = 30_000) {
    await this.page.locator("html:has(.result), html:has(main[data-waiting])").waitFor({ timeout });
    await this.settled();
    return (await this.page.locator(".result").count()) === 0;
  }

  /** Checks that the page has no accessibility violation and isn't too wide for the smallest phone. */
  async check(name) {
    const { page } = this;
    const size = page.viewportSize();
    await this.settled();
    if (process.env.SHOTS) await this.#photograph(name);
    await page.evaluate(`void (window.axe ?? (() => { ${axe.source} })())`);
    await page.setViewportSize({ width: 360, height: 740 });
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    await page.setViewportSize(size);
    for (const colorScheme of this.#dark ? ["light", "dark"] : ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
      assert.deepEqual(found, [], `${name}, ${colorScheme}`);
    }
    assert(width <= 360, `${name} is ${width} px wide`);
  }

  async #photograph(name) {
    for (const [label, size] of Object.entries(SIZES)) {
      await this.page.setViewportSize(size);
      for (const colorScheme of ["light", "dark"]) {
        await this.page.emulateMedia({ colorScheme });
        await this.page.screenshot({ path: join(process.env.SHOTS, `${name}-${label}-${colorScheme}.png`) });
      }
    }
  }

  async #seat(seats) {
    const rows = this.page.locator(".sitters li:not([hidden])");
    while ((await rows.count()) > seats.length) await rows.last().locator("[data-remove]").click();
    while ((await rows.count()) < seats.length) await this.page.locator("#add-seat").click();
    for (const [seat, [name, sitter]] of seats.entries()) {
      await rows.nth(seat).locator("input").fill(name);
      await rows.nth(seat).locator("select").selectOption(sitter);
    }
  }

  async #set(name, value) {
    const control = this.page.locator(`#setup [name=${name}]`);
    if (!(await control.first().isVisible())) await this.page.locator("#setup summary").first().click();
    const type = await control.first().evaluate((element) => element.type);
    if (type === "checkbox") await control.setChecked(value);
    else if (type === "radio") await control.and(this.page.locator(`[value="${value}"]`)).check();
    else if (type === "select-one") await control.selectOption(String(value));
    else await control.fill(String(value));
  }
}
