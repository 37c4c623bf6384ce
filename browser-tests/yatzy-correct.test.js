import assert from "node:assert/strict";
import { test } from "node:test";

import { ONE_SCREEN, serve } from "./harness.js";

const cell = ({ page }, box, seat = 0) => page.locator(`[data-box=${box}] [data-seat="${seat}"]`);
const total = ({ page }, seat = 0) => page.locator(`.pad tfoot [data-seat="${seat}"]`).textContent();
const inSheet = ({ page }, name) => page.locator("#sheet").getByRole("button", { name, exact: true });

async function writeIn(device, box, points) {
  await device.turn();
  await device.act(device.page.locator(`[data-box=${box}] label`));
  await device.act(device.page.locator(`.scores [value="${points}"]`));
}

/** Taps a written score, and then these buttons of the sheets that follow. */
async function correct(device, box, seat, names, shot) {
  await device.act(cell(device, box, seat).getByRole("button"));
  for (const [step, name] of names.entries()) {
    await inSheet(device, name).waitFor();
    if (shot) await device.check(`${shot}-${step}`);
    await device.act(inSheet(device, name));
  }
  await device.page.locator("#sheet").waitFor({ state: "hidden" });
}

test("a score two turns back is changed, moved and exchanged, from any player's phone", async (t) => {
  const server = await serve(t, { seed: 1 });
  const [anna, bo, onlooker] = [await server.device({ phone: true }), await server.device({ phone: true }), await server.device()];
  const link = await anna.create("yatzy", { seats: [["Anna", "here"], ["", "away"]], fields: { real_dice: true } });
  await bo.join(link, "Bo");
  await anna.page.keyboard.press("Escape");
  await anna.act(async () => {
    for (const face of "33344") await anna.page.locator(`.key[data-symbol="${face}"]`).click();
  });
  await anna.act(cell(anna, "fours").getByRole("button"));
  await writeIn(bo, "chance", 20);
  await writeIn(anna, "threes", 6);

  await correct(anna, "chance", 1, ["22"]);
  await bo.page.locator(".journal ol").first().getByText("Anna corrects Chance from 20 to 22 for Bo.").waitFor();
  assert.equal(await total(bo, 1), "22");

  await correct(anna, "fours", 0, ["Threes 6", "9", "12"], "yatzy-exchange");
  assert.deepEqual([await cell(anna, "threes").textContent(), await cell(anna, "fours").textContent()], ["9", "12"]);
  await correct(bo, "fours", 0, ["Sixes", "18"]);
  assert.deepEqual([await cell(bo, "fours").textContent(), await total(bo)], ["", "27"]);
  await bo.check("yatzy-corrected");

  await bo.act(bo.page.locator(".tray [value=undo]"));
  assert.equal(await total(bo), "21");
  await bo.act(bo.page.getByRole("button", { name: "Roll by roll" }));
  await bo.act(bo.page.locator(".tray [value=undo]"));
  await bo.page.getByText("Taken back. Bo picks up the dice.").first().waitFor();

  await onlooker.open(link);
  assert.equal(await cell(onlooker, "chance", 1).textContent(), "22");
  assert.equal(await onlooker.page.locator(".correctable").count(), 0);
});

test("after the end, a correction changes the winner and the review", ONE_SCREEN, async (t) => {
  const anna = await (await serve(t, { seed: 1 })).device({ phone: true });
  const { page } = anna;
  const fields = { real_dice: true, sheet: "compact", order: "forced" };
  const link = await anna.create("yatzy", { seats: [["Anna", "here"], ["Bo", "here"]], fields });
  for (const box of await page.locator("[data-box]").evaluateAll((rows) => rows.map((row) => row.dataset.box))) {
    for (const chance of [20, 10]) await writeIn(anna, box, box === "chance" ? chance : 0);
  }
  await page.locator(".result").getByText("Anna wins").waitFor();

  await correct(anna, "yatzy", 1, ["50"]);
  await page.locator(".result").getByText("Bo wins").waitFor();
  await anna.check("yatzy-corrected-result");
  await anna.open(`${link}/review`);
  await page.locator("[data-term=score]").getByText("= 60").waitFor();
});
