// A seeded random tapper, which must never cause a script error or a stuck page.
// TAPS=2000 SEED=7 makes a longer or another trial.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { serve } from "./harness.js";

const TAPS = Number(process.env.TAPS ?? 150);
const KEYS = [..."123456rh", "Enter"];
const TABLES = [
  ["yatzy", { seats: [["Anna", "here"], ["", "easy"]], speed: "fast" }],
  ["yatzy", { seats: [["Anna", "here"], ["Bo", "here"]], fields: { real_dice: true } }],
  ["matador", { seats: [["Anna", "here"], ["Bo", "here"], ["", "easy"]], fields: { quick: true }, speed: "fast" }],
  ["matador", { seats: [["Anna", "here"], ["Bo", "here"], ["", "easy"]], fields: { real_dice: true }, speed: "fast" }],
  ["mastermind", { seats: [["Anna", "here"], ["Bo", "here"]] }],
];

/** Lehmer's generator: whole numbers below `limit`. */
function dice(seed) {
  let state = 1 + seed * 7919;
  return (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
}

/** Runs in the page: where a finger could land. What moves the game on counts several times. */
function spots() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const wanted = ["button, label, summary", ...Array(6).fill(".primary, .key, .offer, [data-close], [name=action]")];
  return wanted.flatMap((selector) => [...scope.querySelectorAll(selector)]).flatMap((control) => {
    const box = control.getBoundingClientRect();
    const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    return control.contains(document.elementFromPoint(spot.x, spot.y)) ? [spot] : [];
  });
}

async function tapAway(device, link, random) {
  const { page } = device;
  let spot = "r";
  for (let taps = 0; taps < TAPS; taps++) {
    const time = Date.now() + 100 + random(200);
    if (!page.url().includes("/t/") || page.url().includes("/review")) await device.open(link).catch(() => {});
    // A tap may be taking the page elsewhere.
    const seen = await page.evaluate(spots).catch(() => []);
    const choice = random(10);
    if (choice === 0 || seen.length === 0) spot = KEYS[random(KEYS.length)];
    else if (choice > 2) spot = seen[random(seen.length)];
    await device.touch(spot, time);
  }
}

describe("a random tapper", { concurrency: 3 }, () => {
  for (const [index, [game, setup]] of TABLES.entries()) {
    test(`leaves ${game} playable, with ${JSON.stringify(setup.fields ?? {})}`, async (t) => {
      const seed = Number(process.env.SEED ?? 1) + index;
      const device = await (await serve(t, { seed })).device({ phone: true });
      const { page } = device;
      const link = await device.create(game, setup);
      await device.hurry();
      await tapAway(device, link, dice(seed));

      await page.waitForTimeout(1000);
      if (!/\/t\/\w+$/.test(page.url())) await device.open(link);
      for (const _ of ["confirm", "sheet"]) await page.keyboard.press("Escape");
      await device.arrange({ do: "speed", speed: "instant" });
      await device.turn(120_000);
      const [shown, stored] = await page.evaluate(async () => {
        const fresh = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
        return [document, fresh].map((copy) => Number(copy.querySelector("main").dataset.revision));
      });
      t.diagnostic(`${stored} moves`);
      await page.locator(`main[data-revision="${stored}"]`).waitFor({ timeout: 30_000 }).catch(() => assert.equal(shown, stored));
      await device.act(page.locator("[data-sheet=table-menu]").first());
      await page.locator("#sheet[open] .tiles").waitFor();
    });
  }
});
