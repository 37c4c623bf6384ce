// Times the built site in Chromium, on Linux: `node browser-tests/offline/measure.js [TRIAL …]`.
//
// Chromium's own throttling leaves workers at full speed. So the whole browser is slowed, by
// stopping its processes for three quarters of the time.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isMainThread, Worker, workerData } from "node:worker_threads";

import { chromium } from "playwright-core";

import { program } from "../server.js";
import { countSeeds, Site } from "../site.js";

const RUN_MS = 1;
const SLOWDOWN = 4;

function brake({ leader, flag }) {
  while (Atomics.wait(flag, 0, 0, RUN_MS) === "timed-out") {
    process.kill(-leader, "SIGSTOP");
    Atomics.wait(flag, 0, 0, RUN_MS * (SLOWDOWN - 1));
    process.kill(-leader, "SIGCONT");
  }
}

/** Runs in the page. */
function addStopwatch() {
  window.until = (isThere) =>
    new Promise((resolve) => {
      const look = () => isThere() && resolve(performance.now());
      new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
      look();
    });
  window.ready = until(() => document.querySelector("body[data-ready]"));
}

class Visit {
  static async begin(site) {
    const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost", "--no-proxy-server"];
    const options = { executablePath: program("chromium"), args, reducedMotion: "reduce", viewport: { width: 390, height: 844 } };
    const context = await chromium.launchPersistentContext(join(site.dataDir, "profile"), options);
    await context.addInitScript(addStopwatch);
    await context.addInitScript(countSeeds, 1);
    const page = context.pages()[0];
    page.setDefaultTimeout(600_000);
    // The browser is busy with itself at first.
    await page.waitForTimeout(3000);
    return Object.assign(new Visit(), { site, page, devtools: await context.browser().newBrowserCDPSession() });
  }

  async processes() {
    return (await this.devtools.send("SystemInfo.getProcessInfo")).processInfo;
  }

  /** Prints the milliseconds that `work` returns, the browser's CPU time, and the page's memory after it. */
  async measure(name, work, { slowed = true } = {}) {
    const flag = new Int32Array(new SharedArrayBuffer(4));
    const leader = (await this.processes()).find(({ type }) => type === "browser").id;
    const braking = slowed && new Worker(new URL(import.meta.url), { workerData: { leader, flag } });
    if (braking) await new Promise((resolve) => braking.on("online", () => setTimeout(resolve, 1500)));
    const before = await this.processes();
    const times = [await work().finally(() => (flag[0] = 1))].flat().toSorted((a, b) => a - b);
    const after = await this.processes();
    const cpu = after.reduce((sum, { id, cpuTime }) => sum + cpuTime - (before.find((old) => old.id === id)?.cpuTime ?? 0), 0);
    const [median, slowest] = [times[times.length >> 1], times.at(-1)].map(Math.round);
    console.log(`${name}: median ${median} ms, slowest ${slowest} ms of ${times.length}; CPU ${cpu.toFixed(2)} s; ${await this.memory()}`);
  }

  /** The private memory of the page's process, with its workers, before and after collecting garbage. */
  async memory() {
    const own = ({ id }) => Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]) / 1000;
    const largest = async () => Math.max(...(await this.processes()).filter(({ type }) => type === "renderer").map(own)).toFixed();
    const before = await largest();
    await this.page.requestGC();
    await this.page.waitForTimeout(1500);
    return `${before} MB, then ${await largest()} MB`;
  }

  /** Returns the time until the page works. */
  async open(address) {
    await this.page.goto(this.site.address(address), { waitUntil: "commit" });
    return this.page.evaluate(() => ready);
  }

  /** Returns the answer, and the time that it took. */
  post(address, fields) {
    return this.page.evaluate(async ([to, sent]) => {
      const { send } = await import(document.querySelector("link[href$='site.css']").href.replace("site.css", "js/shell/wire.js"));
      const start = performance.now();
      const answer = await send(to, new URLSearchParams(sent));
      if (!answer.ok) throw new Error(await answer.text());
      return { text: await answer.text(), ms: performance.now() - start };
    }, [address, fields]);
  }

  /** Sets a table up, and returns its address. */
  async create(game, sitters, rules = {}) {
    await this.open(`/new/${game}`);
    const usual = await this.page.evaluate(() => [...new FormData(document.querySelector("#setup"))]);
    const kept = usual.filter(([name]) => !name.startsWith("seat_") && !(name in rules));
    const { go } = JSON.parse((await this.post(`/new/${game}`, [...kept, ...sitters.map((sitter) => ["seat_sitter", sitter]), ...Object.entries(rules)])).text);
    await this.post(`${go}/arrange`, { do: "speed", speed: "instant" });
    return go;
  }

  /** Presses each control in turn, and returns the times until their moves are painted. */
  taps(selectors) {
    return this.page.evaluate(async (all) => {
      const [{ dataset }, times] = [document.querySelector("main"), []];
      for (const selector of all) {
        await new Promise((resolve) => setTimeout(resolve, 500));
        const [start, revision] = [performance.now(), dataset.revision];
        document.querySelector(selector).click();
        await until(() => dataset.revision !== revision);
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        times.push(performance.now() - start);
      }
      return times;
    }, selectors);
  }

  /** Opens a table of bots, and returns the times between its moves. */
  async watch(table) {
    await this.open(table);
    return this.page.evaluate(async () => {
      const [{ dataset }, times] = [document.querySelector("main"), []];
      while (!document.querySelector(".result")) {
        const [start, revision] = [performance.now(), dataset.revision];
        times.push((await until(() => dataset.revision !== revision)) - start);
      }
      return times;
    });
  }
}

/** Each runs in a new browser, on the profile that the one before has left. */
const TRIALS = {
  async first(visit) {
    const network = await visit.page.context().newCDPSession(visit.page);
    await network.send("Network.enable");
    await network.send("Network.emulateNetworkConditions", { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: -1 });
    await visit.measure("A first visit at 10 Mbit/s", () => visit.open("/"));
    await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  },

  async later(visit) {
    await visit.measure("A later visit", () => visit.open("/"));
    await visit.measure("From page to page", async () => [await visit.open("/new/yatzy"), await visit.open("/results"), await visit.open("/")]);
  },

  async yatzy(visit) {
    const table = await visit.create("yatzy", ["here", "here"]);
    await visit.open(table);
    await visit.measure("A tap in Yatzy", () => visit.taps(Array.from({ length: 20 }, (_, tap) => (tap % 2 ? ".offer:not(.zero)" : ".roll"))));
    await visit.taps([".roll"]);
    await visit.measure("Solving Yatzy, not slowed", async () => (await visit.post(`${table}/panel/hint`, {})).ms, { slowed: false });
  },

  async mastermind(visit) {
    for (const colours of [2, 12]) {
      const table = await visit.create("mastermind", ["perfect", "perfect"], { pegs: 10, colours, max_guesses: 20 });
      await visit.measure(`A Mastermind move on 10×${colours}`, () => visit.watch(table));
    }
  },

  async matador(visit) {
    await visit.open(await visit.create("matador", ["here", "here", "here", "here"]));
    await visit.measure("A tap in Matador", () => visit.taps(Array(20).fill(".action-bar [data-act] .primary")));
    const table = await visit.create("matador", Array(6).fill("expert"), { max_rounds: 60 });
    await visit.watch(table);
    await visit.measure("A Matador review", async () => (await visit.post(`${table}/panel/review`, {})).ms);
  },

  async maxi(visit) {
    await visit.open(await visit.create("yatzy", ["here"], { sheet: "maxi" }));
    await visit.page.locator(".solving").waitFor();
    const solved = () => visit.page.evaluate(() => until(() => !document.querySelector(".solving")));
    await visit.measure("A tap while Maxi is solved, not slowed", () => visit.taps([".roll", ".offer:not(.zero)", ".roll"]), { slowed: false });
    await visit.measure("Solving Maxi, not slowed", solved, { slowed: false });
  },
};

if (isMainThread) {
  const site = new Site();
  await site.open({ compress: true });
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TRIALS)) {
    const visit = await Visit.begin(site);
    await TRIALS[name](visit).finally(() => visit.page.context().close());
  }
  await site.close();
} else {
  brake(workerData);
}
