// A seeded random tapper, which must never cause a script error or a stuck page.
// TAPS=2000 SEED=7 makes a longer or another trial.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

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
  const wanted = ["button, label, summary", ...Array(12).fill(".primary, .key, .offer, [data-close], [name=action]")];
  return wanted.flatMap((selector) => [...scope.querySelectorAll(selector)]).flatMap((control) => {
    const box = control.getBoundingClientRect();
    const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    return control.contains(document.elementFromPoint(spot.x, spot.y)) ? [spot] : [];
  });
}

/** A page that a tap is taking elsewhere may fail to answer, or never answer. */
function unlessLeaving(answer) {
  return Promise.race([answer.catch(() => {}), sleep(5000, undefined, { ref: false })]);
}

/** Takes the most obvious steps until one is a move. */
async function makeMove(device) {
  const { page } = device;
  const revision = () => page.locator("main").getAttribute("data-revision");
  const before = await revision();
  const ways = ["#confirm[open] .primary", "#sheet[open] [data-act] button:not([aria-disabled])", ".game .key", ".game .offer:is(button)", ".game .primary:enabled:not([aria-disabled])", ".game [name=action]:enabled"];
  for (let steps = 0; (await revision()) === before; steps++) {
    assert(steps < 12, "the page takes a move");
    const isFull = (await page.locator(".code-form .cursor").count()) === 0 && (await page.locator(".code-form").count()) > 0;
    const counts = await Promise.all(ways.map((way) => page.locator(way).count()));
    await device.act(page.locator(isFull ? ".code-form .primary" : ways[counts.findIndex(Boolean)]).first());
  }
}

async function tapAway(device, link, random) {
  const { page } = device;
  let spot = "r";
  for (let taps = 0; taps < TAPS; taps++) {
    const time = Date.now() + 100 + random(200);
    if (!page.url().includes("/t/") || page.url().includes("/review")) await device.open(link).catch(() => {});
    const seen = (await unlessLeaving(page.evaluate(spots))) ?? [];
    const choice = random(10);
    if (choice === 0 || seen.length === 0) spot = KEYS[random(KEYS.length)];
    else if (choice > 2) spot = seen[random(seen.length)];
    await unlessLeaving(device.touch(spot, time));
  }
}

describe("a random tapper", { concurrency: 3 }, () => {
  for (const [index, [game, setup]] of TABLES.entries()) {
    test(`leaves ${game} playable, with ${JSON.stringify(setup.fields ?? {})}`, { timeout: 300_000 + 1000 * TAPS }, async (t) => {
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
      const isOn = await device.turn(120_000);
      t.diagnostic(`${await page.locator("main").getAttribute("data-revision")} moves`);
      if (isOn) await makeMove(device);
    });
  }
});
