// Games and backups go between the site and the installed program.

import assert from "node:assert/strict";
import { test } from "node:test";

import { publish, serve } from "../harness.js";
import { game, roll } from "./visits.js";

async function begin(host, name) {
  const device = await host.device();
  const link = await device.create("yatzy", { seats: [[name, "here"]] });
  await roll(device);
  return { device, link, name, rolled: await game(device) };
}

async function both(t) {
  const [phone, computer] = [await begin(await publish(t, { seed: 1 }), "Åse"), await begin(await serve(t, { seed: 2, local: true }), "Bo")];
  return [[phone, computer], [computer, phone]];
}

test("a saved game goes either way", async (t) => {
  for (const [from, to] of await both(t)) {
    await from.device.open(from.link);
    await from.device.page.getByRole("button", { name: "Menu" }).click();
    const file = await from.device.download(from.device.page.getByText("Download"));
    await to.device.open("/");
    await to.device.page.getByLabel("Open a saved game").setInputFiles(file);
    await to.device.turn();
    assert.equal(await game(to.device), from.rolled);
  }
});

test("a backup goes either way, and its game goes on", async (t) => {
  for (const [from, to] of await both(t)) {
    for (const { device } of [from, to]) await device.open("/data");
    const file = await from.device.download(from.device.page.getByRole("link", { name: "Back up" }));
    const { page } = to.device;
    await page.getByLabel("Restore").setInputFiles(file);
    await page.getByText("Games added: 1.").waitFor();
    if (!page.url().includes("?/")) continue;
    await to.device.open("/");
    await page.locator(".bookmark", { hasText: from.name }).click();
    await to.device.turn();
    assert.equal(await game(to.device), from.rolled);
  }
});
