import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { ONE_SCREEN, serve } from "./harness.js";

const button = ({ page }, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const cell = ({ page }, box, seat = 0) => page.locator(`[data-box=${box}] [data-seat="${seat}"]`);
const total = ({ page }, seat = 0) => page.locator(`.pad tfoot [data-seat="${seat}"]`).textContent();
const faces = ({ page }) => page.locator("#yatzy-roll .die").evaluateAll((dice) => dice.map((die) => die.dataset.face));
const number = (text) => Number(text.replace("−", "-").replace("=", ""));
const roll = (device) => device.act(device.page.locator(".roll"));
const agree = (device) => device.act(device.page.locator("#confirm [value=yes]"));

/** Fills the box that gives the most. */
async function score(device) {
  const offers = device.page.locator(".offer");
  const points = (await offers.allTextContents()).map(Number);
  const best = offers.nth(points.indexOf(Math.max(...points)));
  if (Math.max(...points) > 0) return device.act(best);
  await best.click();
  await agree(device);
}

/** Taps real dice in. */
function tapIn(device, dice) {
  return device.act(async () => {
    for (const face of dice) await device.page.locator(`.key[data-symbol="${face}"]`).click();
  });
}

async function writeIn(device, box, points) {
  await device.page.locator(`[data-box=${box}] label`).click();
  await device.act(device.page.locator(`.scores [value="${points}"]`));
}

test("Yatzy is played to the end against a bot, and reviewed", ONE_SCREEN, async (t) => {
  const anna = await (await serve(t, { seed: 1 })).device({ phone: true });
  const { page } = anna;
  await anna.create("yatzy", { seats: [["Anna", "here"], ["", "medium"]], speed: "instant" });
  await anna.check("yatzy-start");

  await roll(anna);
  const first = await faces(anna);
  for (const place of [0, 3]) await page.locator("[name=hold]").nth(place).check();
  await roll(anna);
  const second = await faces(anna);
  assert.deepEqual([second[0], second[3]], [first[0], first[3]]);
  assert.equal(await page.locator("[name=hold]:checked").count(), 2);

  await page.locator(".offer.zero").first().click();
  await anna.check("yatzy-zero");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".offer").count(), 15, "a 0 needs a yes");
  await score(anna);
  await anna.turn();
  const drawn = await page.locator(".journal li .dice").last().getAttribute("aria-label");
  assert.equal(drawn, second.toSorted().join(" "));

  for (let round = 2; await anna.turn(); round++) {
    await roll(anna);
    if (round === 8) {
      await page.locator("[name=hold]").nth(1).check();
      await anna.check("yatzy-playing");
    }
    await score(anna);
  }
  await anna.check("yatzy-result");
  const points = await total(anna);
  assert.match(await page.locator(".placings li", { hasText: "Anna" }).textContent(), RegExp(`Anna${points}`));

  await anna.open(`${page.url()}/review`);
  const terms = await page.locator(".equation").first().locator("dd").allTextContents();
  const [expected, luck, mistakes, sum] = terms.map(number);
  assert.deepEqual([expected, sum], [248.4, Number(points)]);
  assert.equal(Math.round(10 * (expected + luck + mistakes)), 10 * sum);
  const lost = await page.locator(".turns").first().locator("td:last-child").allTextContents();
  assert(Math.abs(lost.reduce((all, turn) => all + number(turn), 0) - mistakes) < 1, "the turns add up");
  await anna.check("yatzy-review");

  const better = await page.locator(".mistake .best .die").first().locator("..").getAttribute("aria-label");
  await button(anna, "Try again").first().click();
  for (const face of better.split(" ")) {
    await page.locator(`#sheet label:has([data-face="${face}"]) input:not(:checked)`).first().check();
  }
  await button(anna, "Keep these, roll the rest").click();
  await page.getByText("is the best play").waitFor();
  await anna.check("yatzy-retry");

  await anna.open("/results?game=yatzy");
  await page.getByRole("link", { name: "Anna" }).first().click();
  await page.getByText(String(-mistakes)).first().waitFor();
});

test("Yatzy's hint, coach and dice work by keyboard, and others see them move", async (t) => {
  const server = await serve(t, { seed: 2 });
  const [anna, bo] = [await server.device({ motion: true }), await server.device({ phone: true, motion: true })];
  await bo.join(await anna.create("yatzy", { seats: [["Anna", "here"], ["", "away"]] }), "Bo");
  const { page } = anna;
  const press = (key) => anna.act(() => page.keyboard.press(key));
  await page.keyboard.press("Escape");

  await press("r");
  await page.keyboard.press("h");
  await page.getByText("not for the best chance of winning").waitFor();
  assert.equal(await page.locator("#sheet .bars li").count(), 15, "every box has its odds");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await anna.check("yatzy-hint");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await anna.act(page.locator(".play.best").first());
  await page.keyboard.press("c");
  await page.getByText("is the best play").waitFor();

  await page.keyboard.press("2");
  await press("r");
  await bo.page.locator(".rolls:not(:has(.left))").waitFor();
  assert.deepEqual(await faces(bo), await faces(anna));
  assert.equal(await bo.page.locator(".offer").count(), 0);

  for (const key of ["ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await press("Enter");
  await bo.turn();
  const sum = await cell(anna, "chance").textContent();
  assert.equal(await cell(bo, "chance").textContent(), sum);
  await page.getByText(`“Write ${sum} in Chance” costs`).waitFor();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await anna.check("yatzy-coach");
});

test("with real dice, Yatzy is a score pad whose slips can be corrected", ONE_SCREEN, async (t) => {
  const pad = await (await serve(t)).device({ phone: true, lang: "nb" });
  const fields = { real_dice: true, sheet: "compact" };
  await pad.create("yatzy", { seats: [["Åse", "here"]], fields });
  await pad.check("yatzy-real");

  await tapIn(pad, "33554");
  await pad.act(pad.page.locator(".tray [value=undo]"));
  await tapIn(pad, "33555");
  await pad.act(cell(pad, "two-pairs").locator("button"));
  assert.equal(await total(pad), "16");

  await pad.act(button(pad, "Kast for kast"));
  await tapIn(pad, "61626");
  for (const place of [0, 2, 4]) await pad.page.locator("[name=hold]").nth(place).check();
  await roll(pad);
  await pad.check("yatzy-real-kept");
  await tapIn(pad, "66");
  await pad.act(cell(pad, "yatzy").locator("button"));

  await pad.page.locator("[data-box=full-house] label").click();
  await pad.page.locator(".scores").waitFor();
  await pad.check("yatzy-write");
  await pad.act(button(pad, "Stryk"));
  const upper = { ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18 };
  const lower = { "one-pair": 12, "small-straight": 15, "large-straight": 0, chance: 22 };
  for (const [box, points] of Object.entries({ ...upper, ...lower })) await writeIn(pad, box, points);
  assert.equal(await total(pad), String(16 + 50 + 63 + 50 + 49));

  await pad.act(button(pad, "Angre"));
  await writeIn(pad, "chance", 23);
  assert.equal(await total(pad), String(16 + 50 + 63 + 50 + 50), "even the last entry can be corrected");
  await pad.check("yatzy-real-result");

  await pad.open(`${pad.page.url()}/review`);
  await pad.page.getByText("Ikke alle kast ble notert.").waitFor();
  await pad.check("yatzy-real-review");
});

test("a hint marks the result, and a table can do without hints", ONE_SCREEN, async (t) => {
  const anna = await (await serve(t, { seed: 4 })).device({ lang: "da" });
  const { page } = anna;
  const bots = ["easy", "medium", "perfect", "easy", "medium"].map((level) => ["", level]);
  const table = { seats: [["Søren", "here"], ...bots], speed: "instant" };
  const fields = { sheet: "compact", order: "forced" };

  await anna.create("yatzy", { ...table, fields: { ...fields, hints: false } });
  await roll(anna);
  assert.equal(await page.locator("[data-sheet^=hint], #yatzy-coach-switch").count(), 0);
  assert.equal((await anna.post("panel/hint")).status, 422);

  await anna.create("yatzy", { ...table, fields: { ...fields, hints: true } });
  for (let round = 1; await anna.turn(); round++) {
    await roll(anna);
    assert.equal(await page.locator(".offer").count(), 1, "only the next box is offered");
    if (round === 9) {
      await page.keyboard.press("h");
      await anna.act(page.locator(".play.best").first());
      await anna.check("yatzy-six");
    }
    await score(anna);
  }
  assert.match(await page.locator(".placings li", { hasText: "med hjælp" }).textContent(), /Søren/);
  assert(await page.locator(".result").evaluate((card) => card.scrollWidth <= card.clientWidth), "the result fits its card");
  await anna.check("yatzy-six-result");
  await anna.open(`${page.url()}/review`);
  assert.equal(await page.locator(".equation").count(), 6);
  await anna.check("yatzy-six-review");
});

test("eight play Maxi on one phone, while its solution is worked out", ONE_SCREEN, async (t) => {
  const server = await serve(t, { seed: 3 });
  const [phone, other] = [await server.device({ phone: true, lang: "sv" }), await server.device()];
  const names = ["Åsa", "Bo", "Cecilia", "David", "Ebba", "Farmor Gunhild Andersson", "Göran", "李"];
  await phone.create("yatzy", { seats: names.map((name) => [name, "here"]), fields: { sheet: "maxi" } });
  await phone.page.locator(".solving progress").waitFor();
  const bar = await phone.page.locator(".solving progress").boundingBox();
  assert(bar.y + bar.height < phone.page.viewportSize().height, "the progress bar is in sight");
  await roll(phone);
  await score(phone);
  await roll(phone);
  assert.equal(await phone.page.locator('[data-seat="1"] .offer').count(), 20);
  await phone.page.evaluate(() => scrollTo(0, 0));
  const [lastBox, tray] = [await cell(phone, "yatzy", 1).boundingBox(), await phone.page.locator(".tray").boundingBox()];
  assert(lastBox.y + lastBox.height <= tray.y, "every box is in sight");
  await phone.check("yatzy-maxi");
  await phone.page.locator(".whole-pad").check();
  assert(await cell(phone, "ones", 7).isVisible());
  await phone.check("yatzy-maxi-everyone");

  await other.create("yatzy", { seats: [["Anna", "here"]] });
  await roll(other);
  for (const { page } of [other, phone]) {
    await page.keyboard.press("h");
    await page.locator(".play.best").first().waitFor({ timeout: 600_000 });
  }
  await phone.page.locator(".solving").waitFor({ state: "detached" });
  await phone.check("yatzy-maxi-hint");
});

test("at a shared screen, a hint and the coach mark only those who asked", ONE_SCREEN, async (t) => {
  const screen = await (await serve(t, { seed: 1 })).device({ phone: true });
  const { page } = screen;
  await screen.create("yatzy", { seats: [["Anna", "here"], ["Bo", "here"], ["Cy", "here"]] });
  await roll(screen);
  await button(screen, "Hint").click();
  await page.locator("#sheet summary").click();
  await screen.act(page.locator("#sheet form:has([value=chance]) button"));
  await roll(screen);
  await score(screen);
  await button(screen, "Coach").click();
  await roll(screen);
  await score(screen);
  await page.locator("#yatzy-coach", { hasText: "Cy: " }).waitFor();
  await roll(screen);
  await score(screen);
  await screen.check("yatzy-shared-coach");
  await button(screen, "Menu").click();
  const { players } = JSON.parse(await readFile(await screen.download(page.getByText("Download")), "utf8"));
  assert.deepEqual(players.map(({ hinted }) => hinted), [true, undefined, true]);
});
