// The site in the other engines.

import assert from "node:assert/strict";
import { test } from "node:test";

import { drive, Frame } from "../engines.js";
import { Site } from "../site.js";

async function arrive(t, engine) {
  const [driver, site] = [await drive(t, engine), new Site()];
  t.after(() => site.close());
  await site.open();
  await driver.get(site.url);
  return { driver, site, page: new Frame(driver) };
}

test("in Firefox, each game begins without a network, and a move outlives a reload", async (t) => {
  const { driver, site, page } = await arrive(t, "firefox");
  await page.until(".game-card, .stop");
  assert.equal(await page.run(() => document.querySelector(".stop")?.innerText), null);
  await driver.wait(() => page.run(() => navigator.serviceWorker.controller?.state === "activated"));
  site.kill();
  for (const game of ["matador", "mastermind", "yatzy"]) {
    await driver.get(site.address(`/new/${game}`));
    await page.settled();
    await page.run(() => document.querySelector("#setup .action-bar .primary").click());
    await page.until("main[data-waiting]");
  }
  await page.click(".roll");
  const dice = () => page.run(() => [...document.querySelectorAll("#yatzy-roll .die")].map((die) => die.dataset.face));
  const rolled = await dice();
  // The driver's own reload goes past the service worker.
  await driver.get(await driver.getCurrentUrl());
  await page.settled();
  assert.deepEqual(await dice(), rolled);
  await page.click("[data-sheet^=hint]");
  await page.until(".play.best");
});

// Unlike Safari, WebKit on Linux can't open a file for a worker.
test("in WebKit on Linux, the page says that it can't save games", async (t) => {
  const { page } = await arrive(t, "webkit");
  await page.until(".stop");
  assert.match(await page.run(() => document.querySelector(".stop").innerText), /won't let Spillebord save games/);
});
