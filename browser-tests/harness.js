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
// With SITE=1 and `--test-only`, the tests marked `ONE_SCREEN` run against the offline app.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { program, Server } from "./server.js";
import { countSeeds, Site } from "./site.js";

const IS_SITE = Boolean(process.env.SITE);
/** The options of a test that needs one device and no server. */
export const ONE_SCREEN = IS_SITE ? { only: true } : {};

/** A name that isn't a secure context, as the server's address isn't to a phone. */
const HOST = "table.test";
const SIZES = { phone: { width: 390, height: 844 }, desktop: { width: 1440, height: 900 } };
/** Longer than the page gives a person to notice a change. */
const GLANCE_MS = 500;

let launched;
after(async () => (await launched)?.close());

export const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? program("chromium"),
  args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost`, "--no-proxy-server"],
};

function browser() {
  return (launched ??= chromium.launch(LAUNCH));
}

/** Runs in the page. Unless a test hurries, each tap and key counts as a second after the last. */
function takeTime() {
  if (window.origin === "null" || sessionStorage.getItem("hurried")) return;
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let taken = 0;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (taken += 1000), { capture: true });
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return get.call(this) + taken;
    },
  });
}

/**
 * Starts a server for the length of the test. With `local`, pages come from localhost, as they do
 * for the person at the host machine. For `proxy`, see `Server.open`.
 */
export async function serve(t, { seed, local = false, proxy } = {}) {
  if (IS_SITE) return publish(t, { seed });
  const server = new (visited(Server))();
  t.after(() => server.close());
  await server.open({ host: local ? "localhost" : HOST, seed, proxy });
  return server;
}

/** Puts the offline app on a host for the length of the test. For `options`, see `Site.open`. */
export async function publish(t, { seed, ...options } = {}) {
  const site = Object.assign(new (visited(Site))(), { seed });
  t.after(() => site.close());
  await site.open(options);
  return site;
}

/** A server or a site, with the browsers that come to it. */
function visited(Host) {
  return class extends Host {
    #devices = [];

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
      return this.tab(await this.prepare(context), dark);
    }

    async prepare(context) {
      await context.addInitScript(takeTime);
      if (this.seed !== undefined) await context.addInitScript(countSeeds, this.seed);
      return context;
    }

    /** One more page in a browser. */
    async tab(context, dark = false) {
      const device = new Device(await context.newPage(), dark, this);
      this.#devices.push(device);
      return device;
    }

    async close() {
      for (const { page } of this.#devices) await page.context().close();
      await super.close();
      assert.deepEqual(this.#devices.flatMap(({ faults }) => faults), []);
    }
  };
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

class Device {
  /** Script errors and breaches of the content security policy. Any of them fails the test. */
  faults = [];
  #dark;
  #host;
  #input;

  constructor(page, dark, host) {
    this.page = page;
    this.#dark = dark;
    this.#host = host;
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (line) => /Content Security Policy/.test(line.text()) && this.faults.push(line.text()));
  }

  async open(address) {
    await this.page.goto(this.#host.address?.(address) ?? address);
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
    assert.equal((await this.post("arrange", fields)).status, 200);
  }

  /** Posts to an address at the page's table, by the page's own wire. */
  post(rest, fields = {}) {
    return this.page.evaluate(async ([to, sent]) => {
      const { send } = await import(document.querySelector("link[href$='site.css']").href.replace("site.css", "js/shell/wire.js"));
      const answer = await send(`${document.querySelector("main").dataset.table}/${to}`, new URLSearchParams(sent));
      return { status: answer.status, text: await answer.text() };
    }, [rest, fields]);
  }

  /** Taps a link, and returns the path of the file that it gives. */
  async download(link) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), link.click()]);
    return file.path();
  }

  /** Taps a button that makes a move, or runs a function that does, and waits until it is shown. */
  async act(button) {
    if (this.#input) await this.glance();
    await (typeof button === "function" ? button() : button.click());
    await this.settled();
  }

  /** From now on things move, and taps count as being as quick as they are. */
  async hurry() {
    await this.page.emulateMedia({ reducedMotion: "no-preference" });
    await this.page.evaluate(() => sessionStorage.setItem("hurried", "yes"));
    await this.open(this.page.url());
    this.#input = await this.page.context().newCDPSession(this.page);
  }

  /**
   * Has a look, and then taps where these things were, or presses these keys, `gap` ms apart
   * whatever the page does meanwhile. Each bears its time, so a busy machine changes nothing.
   */
  async rattle(targets, gap) {
    await this.glance();
    const spots = await Promise.all(targets.map((target) => (target.boundingBox ? middleOf(target) : target)));
    const start = Date.now();
    for (const [index, spot] of spots.entries()) await this.touch(spot, start + index * gap);
    await this.settled();
  }

  /** Takes in what the page shows, as a person does before a deliberate tap. */
  async glance() {
    await this.page.evaluate(() => Promise.allSettled(document.querySelector("dialog[open]")?.getAnimations().map(({ finished }) => finished) ?? []).then(() => {}));
    await sleep(GLANCE_MS);
  }

  /** Taps a point, or presses a key, at a time. */
  async touch(spot, time) {
    await sleep(Math.max(0, time - Date.now()));
    const send = (method, event) => this.#input.send(`Input.${method}`, { ...event, timestamp: time / 1000 });
    if (typeof spot === "string") {
      await send("dispatchKeyEvent", { type: "keyDown", key: spot, text: spot === "Enter" ? "\r" : spot });
      return send("dispatchKeyEvent", { type: "keyUp", key: spot });
    }
    await send("dispatchTouchEvent", { type: "touchStart", touchPoints: [spot] });
    await send("dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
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
    const offered = await rows.count();
    for (let count = offered; count > seats.length; count--) await rows.last().locator("[data-remove]").click();
    for (let count = offered; count < seats.length; count++) await this.page.locator("#add-seat").click();
    assert.equal(await rows.count(), seats.length, "every tap counts");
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
