// A tap does what the person saw: animation is on, and taps come 100–300 ms apart.

import assert from "node:assert/strict";
import { test } from "node:test";

import { middleOf, ONE_SCREEN, serve } from "./harness.js";

const revision = async ({ page }) => Number(await page.locator("main").getAttribute("data-revision"));
const key = ({ page }, face) => page.locator(`.key[data-symbol="${face}"]`);
const button = ({ page }, name) => page.getByRole("button", { name }).last();
const values = (locator, name) => locator.evaluateAll((all, mark) => all.map((one) => one.getAttribute(mark)).join(""), name);
const faces = ({ page }) => values(page.locator("#yatzy-roll .die"), "data-face");
const type = (device, keys) => device.act(() => device.page.keyboard.type(keys));
const people = (...names) => names.map((name) => [name, "here"]);

async function phoneAt(t, game, setup) {
  const server = await serve(t, { seed: 1 });
  const phone = await server.device({ phone: true });
  await phone.page.setViewportSize({ width: 390, height: 720 });
  const link = await phone.create(game, setup);
  return { server, link, phone, page: phone.page };
}

/** Enters Matador's real dice, and buys what can be paid for. */
async function throwIn(device, dice) {
  await type(device, dice);
  await device.page.locator('.real-dice[data-key="do"]').waitFor({ state: "detached" });
  await device.settled();
  const buy = device.page.locator("[data-key=buy] .primary:not([aria-disabled])");
  if (await buy.isVisible()) await device.act(buy);
}

/** A second tab of the same device, which holds the same seats. */
async function otherTab({ page }) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.locator("main[data-connected]").waitFor();
  return tab;
}

test("a double tap, a double key and a held key all roll once", ONE_SCREEN, async (t) => {
  const { phone, page } = await phoneAt(t, "yatzy", { seats: people("Anna"), speed: "instant" });
  await phone.hurry();
  await phone.rattle([page.locator(".roll"), page.locator(".roll")], 250);
  assert.equal(await revision(phone), 1);
  await phone.rattle(["r", "r"], 250);
  assert.equal(await revision(phone), 2);
  await phone.act(page.locator(".offer:not(.zero)").first());
  for (let repeats = 0; repeats < 3; repeats++) await phone.act(() => page.keyboard.down("r"));
  assert.equal(await revision(phone), 4);
});

test("with real dice, Undo stays under the finger", ONE_SCREEN, async (t) => {
  const { phone, page } = await phoneAt(t, "yatzy", { seats: people("Anna", "Bo"), fields: { real_dice: true } });
  await type(phone, "12345");
  await phone.act(page.locator("#box-chance"));
  await phone.act(button(phone, "Roll by roll"));
  await type(phone, "66123");
  await phone.hurry();
  const undo = await middleOf(page.locator(".tray [value=undo]"));
  for (let taps = 0; taps < 6; taps++) await phone.rattle([undo], 0);
  assert.equal(await page.locator("dialog[open], .pad tbody [data-box] .written, .tray [value=undo]:enabled").count(), 0);
});

test("the second of two taps lands on nothing that the first brought up or took away", ONE_SCREEN, async (t) => {
  const { phone, page } = await phoneAt(t, "yatzy", { seats: people("Anna"), fields: { real_dice: true } });
  await phone.hurry();
  for (const [box, gap] of [["chance", 300], ["full-house", 200], ["ones", 100]]) {
    const plus = page.locator(`#box-${box}`);
    await phone.rattle([plus, plus], gap);
    await page.locator("#sheet[open] .scores").waitFor();
    assert.equal(await revision(phone), 0);
    await page.keyboard.press("Escape");
  }
  await phone.rattle([page.locator("#box-chance")], 0);
  const score = page.locator('.scores [value="22"]');
  await score.waitFor();
  await phone.rattle([score, score], 300);
  assert.equal(await revision(phone), 1);
  assert.equal(await page.locator("dialog[open], .slot .die").count(), 0);
});

test("a die that is held while the roll tumbles stays held, also through a reload", ONE_SCREEN, async (t) => {
  const { phone, page } = await phoneAt(t, "yatzy", { seats: people("Anna") });
  await phone.hurry();
  const [roll, dice] = [page.locator(".roll"), page.locator("#yatzy-roll .die-button")];
  const held = () => values(page.locator("[name=hold]:checked"), "value");
  await phone.rattle([roll, dice.nth(0), "2"], 150);
  assert.equal(await held(), "01");
  const first = await faces(phone);
  await phone.rattle([roll, dice.nth(4), dice.nth(0)], 150);
  assert.equal((await faces(phone)).slice(0, 2), first.slice(0, 2));
  assert.equal(await held(), "14");
  await phone.open(page.url());
  assert.equal(await held(), "14");
});

test("real dice that are tapped just after a yatzy all arrive", ONE_SCREEN, async (t) => {
  const { phone, page } = await phoneAt(t, "yatzy", { seats: people("Anna", "Bo"), fields: { real_dice: true } });
  await phone.hurry();
  const keys = await Promise.all([1, 2, 3, 4, 5].map((face) => middleOf(key(phone, face))));
  await phone.act(page.locator("#box-yatzy"));
  await page.locator(".scores").waitFor();
  await phone.glance();
  await page.locator('.scores [value="50"]').tap();
  await page.locator("#sheet").waitFor({ state: "hidden" });
  for (const spot of keys) await phone.touch(spot, Date.now() + 200);
  await page.locator("#box-small-straight:not(.blank)").waitFor();
  assert.equal(await faces(phone), "12345");
});

test("real dice that are tapped while a car drives are the next throw", ONE_SCREEN, async (t) => {
  const { phone, page } = await phoneAt(t, "matador", { seats: people("Anna", "Bo", "Clara"), fields: { real_dice: true } });
  await phone.hurry();
  await phone.rattle([4, 6, 5, 5].map((face) => key(phone, face)), 300);
  await page.locator(".log li", { hasText: "Bo drives" }).waitFor();
  await phone.settled();
  const rolls = await page.locator(".log li", { hasText: "rolls" }).allTextContents();
  assert.deepEqual(rolls.map((line) => line.replace(/\D/g, "").slice(0, 2)), ["55", "46"]);
  assert.equal(await page.locator(".slot .die").count(), 0);
});

test("no deed's button turns into another, and quick taps on several all count", ONE_SCREEN, async (t) => {
  const { phone, page } = await phoneAt(t, "matador", { seats: people("Anna", "Bo", "Clara"), fields: { real_dice: true } });
  for (const dice of ["55", "55", "36", "46", "46", "44", "11"]) await throwIn(phone, dice);
  await phone.hurry();
  await phone.act(button(phone, "Build"));
  await button(phone, "Build Rådhuspladsen").waitFor();
  await phone.rattle([button(phone, "Build Frederiksberggade"), button(phone, "Build Rådhuspladsen")], 100);
  assert.equal(await page.locator(".square .house").count(), 2);
  await phone.check("matador-dealings");
  const sell = await middleOf(button(phone, "Sell Rådhuspladsen"));
  await phone.rattle([await middleOf(button(phone, "Sell Frederiksberggade")), sell], 300);
  await phone.rattle([sell], 0);
  assert.equal(await page.locator(".square .house, #sheet [value*=redeem]").count(), 0);
});

test("a second Enter leaves Mastermind's result on the screen", ONE_SCREEN, async (t) => {
  const { phone, page, link } = await phoneAt(t, "mastermind", { seats: people("Bo", "Mia") });
  await type(phone, "1234\n");
  await phone.hurry();
  await phone.rattle([..."1234", "Enter", "Enter"], 200);
  await page.locator(".result").waitFor();
  await phone.rattle(["Enter"], 0);
  await phone.open(link);
  assert.equal(await button(phone, "Play again").count(), 1);
});

test("a sheet closes when its turn is taken back elsewhere", async (t) => {
  const { phone, page } = await phoneAt(t, "yatzy", { seats: people("Anna", "Bo"), fields: { real_dice: true } });
  await phone.act(page.locator("#box-chance"));
  await phone.act(page.locator('.scores [value="22"]'));
  await phone.act(page.locator("#box-sixes"));
  await page.locator(".scores").waitFor();
  await (await otherTab(phone)).locator("#table-undo button").click();
  await page.locator(".toast", { hasText: "Taken back" }).waitFor();
  assert.equal(await page.locator("dialog[open]").count(), 0);
});

test("a counter-offer goes with the reason when the offer is withdrawn", async (t) => {
  const { server, link, phone: anna } = await phoneAt(t, "matador", { seats: [["Anna", "here"], ["", "away"], ["", "easy"]], fields: { quick: true } });
  const bo = await server.device({ phone: true });
  await bo.join(link, "Bo");
  await anna.page.keyboard.press("Escape");
  await anna.page.locator('.square[data-seat="1"]').first().click();
  await button(anna, "Make an offer").click();
  await anna.page.locator("[name=give_cash]").fill("500");
  await anna.act(button(anna, "Send the offer"));
  await button(bo, "Counter").click();
  await bo.page.locator("[name=take_cash]").fill("900");
  await anna.act(anna.page.locator("#matador-bar [value*=withdraw]"));
  await bo.page.locator(".toast", { hasText: /Anna.*offer/ }).waitFor();
  assert.equal(await bo.page.locator("dialog[open]").count(), 0);
});

test("a debtor's sheet goes with the debtor", async (t) => {
  const fields = { real_dice: true, start_cash: 2000 };
  const { phone, page } = await phoneAt(t, "matador", { seats: people("Anna", "Bo", "Clara"), fields });
  // Anna and Bo spend their cash, and Bo then lands on Anna's street.
  for (const dice of ["26", "24", "46", "11", "46", "11"]) await throwIn(phone, dice);
  await phone.act(button(phone, "Raise money"));
  await page.locator("#sheet [data-act]").waitFor();
  await (await otherTab(phone)).locator("#table-undo button").click();
  await page.locator("#sheet").waitFor({ state: "hidden" });
});

test("a bot leaves time to take a box back", ONE_SCREEN, async (t) => {
  const { phone, page } = await phoneAt(t, "yatzy", { seats: [["Anna", "here"], ["", "easy"]], speed: "slow" });
  await phone.act(page.locator(".roll"));
  const chosen = Date.now();
  await phone.act(page.locator("#box-chance"));
  await page.locator(".log li", { hasText: /Freja rolls/ }).first().waitFor({ state: "attached" });
  assert(Date.now() - chosen > 4000);
});
