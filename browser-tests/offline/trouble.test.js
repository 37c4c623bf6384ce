// What a device can't do is said in the visitor's language, and nothing is lost by it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { publish } from "../harness.js";
import { ALONE, game, onDisk, roll, stored } from "./visits.js";

async function says({ page }, site, words) {
  await page.goto(site.url);
  await page.getByRole("dialog").getByText(words).waitFor();
}

test("an insecure address", async (t) => {
  const site = await publish(t, { host: "table.test" });
  await says(await site.device({ lang: "nn-NO" }), site, "som begynner med https://");
});

test("a browser that is too old for the styles, or for the WebAssembly", async (t) => {
  const site = await publish(t);
  const ageings = [() => void (CSS.supports = () => false), () => void (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError()))];
  for (const age of ageings) {
    const device = await site.device({ lang: "da" });
    await device.page.addInitScript(age);
    await says(device, site, "Browseren er for gammel");
  }
});

test("a browser that lets no site store data", async (t) => {
  const site = await publish(t);
  const device = await onDisk(site, { preferences: { profile: { default_content_setting_values: { cookies: 2 } } } });
  await says(device, site, "won't let Spillebord save games");
});

test("a first visit that is cut short", async (t) => {
  const site = await publish(t);
  const device = await site.device({ lang: "sv" });
  for (site.lacks of [/\.wasm$/, /workers\/tables\.js$/]) await says(device, site, "Hela Spillebord har inte hämtats");
  site.lacks = /^$/;
  await device.page.getByRole("button", { name: "Försök igen" }).click();
  await device.page.locator(".game-card").first().waitFor();
});

test("a full quota refuses the move, and the game goes on when there is room", async (t) => {
  const site = await publish(t, { seed: 1 });
  const anna = await onDisk(site);
  const devtools = await anna.page.context().newCDPSession(anna.page);
  const allow = (quotaSize) => devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize });
  await allow(1);
  await says(anna, site, "There is no room to save games");
  await allow();

  const link = await anna.create("yatzy", ALONE);
  await roll(anna);
  await stored(anna);
  const rolled = await game(anna);
  await allow(1);
  await anna.open(link);
  await roll(anna);
  await anna.page.getByText("The move couldn't be saved, so it wasn't made. The disk is full.").waitFor();
  assert.equal(await game(anna), rolled);

  await allow();
  await roll(anna);
  const again = await game(anna);
  assert.notEqual(again, rolled);
  await anna.open(link);
  assert.equal(await game(anna), again);
});

test("a device that can't hold Maxi's table plays on, also against the perfect bot", async (t) => {
  const site = await publish(t, { seed: 1 });
  const anna = await onDisk(site, { flags: ["--js-flags=--wasm-max-mem-pages=1000"] });
  await anna.create("yatzy", { seats: [["", "perfect"], ["Anna", "here"]], fields: { sheet: "maxi" }, speed: "instant" });
  await anna.page.getByText("This device has too little memory").waitFor();
  assert(await anna.turn());
  await roll(anna);
  await anna.check("offline-no-room");
  await anna.page.getByRole("button", { name: "Hint" }).click();
  await anna.page.locator("#sheet").getByText("too little memory").waitFor();
});
