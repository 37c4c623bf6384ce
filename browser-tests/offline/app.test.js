// The site as an app: without a network, in two tabs, and from one version to the next.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { publish } from "../harness.js";
import { ALONE, game, onDisk, roll, stored } from "./visits.js";

const version = ({ page }) => page.locator("script[src$='start.js']").getAttribute("src").then((src) => src.split("/")[0]);

/** Has the browser look for a new version, and returns what comes of it. */
function update({ page }) {
  return page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    const worker = installing ?? waiting;
    while (worker.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
  });
}

test("the whole site weighs under 1.5 MB", async (t) => {
  const weight = (await publish(t)).files().reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  t.diagnostic(`${weight} bytes`);
  assert(weight < 1_500_000);
});

test("after one visit it can be installed, and needs no network for any game, reload or Back", async (t) => {
  const site = await publish(t, { seed: 1 });
  const anna = await onDisk(site);
  const { page } = anna;
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await anna.open(`${site.url}?fbclid=from-a-chat`);
  await page.getByText("Keep your games safe").waitFor();
  await anna.check("offline-start");
  await stored(anna);
  const devtools = await page.context().newCDPSession(page);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  site.kill();
  await devtools.send("Network.clearBrowserCache");
  for (const name of ["Matador", "Mastermind", "Yatzy"]) {
    await anna.open(`${site.url}index.html`);
    await page.locator(".game-card", { hasText: name }).click();
    await page.getByText("For a phone each").waitFor();
    assert.equal(await page.locator("option[value=away]").count(), 0);
    if (name === "Yatzy") await anna.check("offline-setup");
    await anna.settled();
    await page.getByRole("button", { name: "Start the game" }).click();
    assert(await anna.turn());
  }
  await roll(anna);
  const rolled = await game(anna);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.locator("#sheet .tiles").waitFor();
  assert.equal(await page.getByText("Invite").count(), 0);
  await anna.check("offline-menu");
  await page.getByRole("link", { name: "Start page" }).last().click();
  await page.locator(".bookmark").nth(2).waitFor();
  for (const step of ["goBack", "reload"]) {
    await page[step]();
    await anna.turn();
    assert.equal(await game(anna), rolled);
  }
  assert.deepEqual(asked.filter((address) => !address.startsWith(site.url)), []);
});

test("a second tab takes over, also from one that sleeps, and the first can take it back", async (t) => {
  const site = await publish(t, { seed: 1 });
  const first = await site.device({ phone: true });
  const link = await first.create("yatzy", ALONE);
  await roll(first);
  const rolled = await game(first);

  const second = await site.tab(first.page.context());
  await second.open(link);
  assert.equal(await game(second), rolled);
  await roll(second);
  const again = await game(second);
  await first.page.getByRole("heading", { name: "Open in another tab" }).waitFor();
  await first.check("offline-elsewhere");
  await first.page.getByRole("button", { name: "Play here" }).click();
  await second.page.getByRole("heading", { name: "Open in another tab" }).waitFor();
  await first.turn();
  assert.equal(await game(first), again);

  await first.page.evaluate(() => document.dispatchEvent(new Event("freeze")));
  await halt(first);
  await second.open(link);
  assert.equal(await game(second), again);
});

/** Stops a page's scripts where they are. */
async function halt({ page }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Debugger.enable");
  const paused = new Promise((resolve) => devtools.once("Debugger.paused", resolve));
  await devtools.send("Runtime.evaluate", { expression: "setTimeout(() => { debugger; })" });
  await paused;
}

test("a tab that doesn't let go is named as the place where the game is open", async (t) => {
  const site = await publish(t);
  const first = await site.device();
  const link = await first.create("yatzy", ALONE);
  await halt(first);
  const second = await site.tab(first.page.context());
  await second.page.goto(link);
  await second.page.getByText("Spillebord is open in another tab or window").waitFor();
  await first.page.close();
  await second.page.getByRole("button", { name: "Try again" }).click();
  assert(await second.turn());
});

test("a new version arrives whole, waits for the start page, and keeps the game in progress", async (t) => {
  const site = await publish(t, { seed: 1 });
  const anna = await site.device();
  const link = await anna.create("yatzy", ALONE);
  await stored(anna);
  const old = await version(anna);

  site.publish("half");
  site.lacks = /matador\.js/;
  assert.equal(await update(anna), "redundant");
  await anna.open("/");
  assert.equal(await version(anna), old);

  await anna.open(link);
  site.publish("whole");
  site.lacks = /^$/;
  assert.equal(await update(anna), "installed");
  site.kill();
  await roll(anna);
  await anna.open(link);
  assert.equal(await version(anna), old);
  const rolled = await game(anna);

  await anna.page.getByRole("link", { name: "To the start page" }).click();
  await anna.page.locator(".bookmark").click();
  await anna.turn();
  assert.equal(await version(anna), "whole");
  assert.equal(await game(anna), rolled);
  assert.deepEqual(await anna.page.evaluate(() => caches.keys()), [`spillebord ${site.url} whole`]);
});
