// The pages around the games, and what holds at every table.

import assert from "node:assert/strict";
import { truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { ONE_SCREEN, serve } from "./harness.js";

const roll = ({ page }) => page.locator(".game button[value=roll]");
const revision = ({ page }) => page.locator("main").getAttribute("data-revision");
const button = ({ page }, name) => page.getByRole("button", { name }).last();

/** Rolls once and fills a box. */
async function takeTurn(device, box) {
  await device.turn();
  await device.act(roll(device));
  await device.act(device.page.locator(`.game button[value=${box}]`));
}

/** Anna's Yatzy table, which Bo has joined from a phone. */
async function tableForTwo(t, phone = {}) {
  const server = await serve(t, { seed: 1 });
  const [anna, bo] = [await server.device(), await server.device({ phone: true, ...phone })];
  const link = await anna.create("yatzy", { seats: [["Anna", "here"], ["", "away"]] });
  await bo.join(link, "Bo");
  await button(anna, "To the table").click();
  return { server, link, anna, bo };
}

test("two taps begin a game, on pages that weigh under 150 kB", async (t) => {
  const server = await serve(t);
  const weight = ({ page }) =>
    page.evaluate(() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0));
  for (const game of ["Yatzy", "Matador", "Mastermind"]) {
    const anna = await server.device({ phone: true });
    await anna.open("/");
    const start = await weight(anna);
    if (game === "Yatzy") await anna.check("start");
    await anna.page.getByRole("link", { name: game }).tap();
    await anna.check(`setup-${game.toLowerCase()}`);
    await button(anna, "Start the game").tap();
    await anna.page.waitForURL(/\/t\//);
    assert(await anna.turn());

    const guest = await server.device();
    await guest.open(anna.page.url());
    const table = await weight(guest);
    t.diagnostic(`start page ${start} bytes, ${game} table ${table} bytes`);
    assert(start > 5000 && Math.max(start, table) < 150_000);
  }
});

test("a refused set-up keeps what was typed, and the next begins like the last", async (t) => {
  const anna = await (await serve(t, { local: true })).device();
  const names = () => anna.page.locator(".sitters input:enabled").evaluateAll((all) => all.map((one) => one.value));
  await anna.open("/new/yatzy");
  await button(anna, "Add a player").click();
  for (const [seat, name] of ["Åsa", "Bo", "åsa"].entries()) await anna.page.locator(".sitters input").nth(seat).fill(name);
  await button(anna, "Start the game").click();
  await anna.page.getByText("can't both be called").waitFor();
  await button(anna, "Remove: Player 1").click();
  assert.deepEqual(await names(), ["Bo", "åsa"]);

  await anna.page.locator(".sitters select").first().selectOption("away");
  await button(anna, "Open to the local network").waitFor();
  await anna.check("setup-network");
  await button(anna, "Start the game").click();
  await anna.page.locator("#sheet").getByText("only this computer").waitFor();
  await anna.check("invite-closed");
  await anna.open("/new/yatzy");
  assert.deepEqual(await names(), ["Bo", "åsa"]);
});

test("a guest joins by link in their own language, and loses no typing to a move", async (t) => {
  const server = await serve(t, { seed: 1 });
  const [anna, bo] = [await server.device(), await server.device({ phone: true, lang: "da" })];
  await anna.create("yatzy", { seats: [["Anna", "here"], ["", "away"]] });
  await anna.check("invite");
  await bo.open(await anna.page.getByRole("textbox", { name: "Link" }).inputValue());
  assert.equal(await bo.page.evaluate(() => isSecureContext), false);
  await bo.check("join");

  await bo.page.getByLabel("Dit navn").pressSequentially("Sø");
  await button(anna, "To the table").click();
  await takeTurn(anna, "chance");
  await bo.page.locator("#table-said", { hasText: /Anna.*Chance/i }).waitFor({ state: "attached" });
  await bo.page.keyboard.type("ren\n");
  await bo.turn();
  assert.match(await bo.page.title(), /Din tur/);
  await anna.page.getByRole("button", { name: /Søren \(Connected\)/ }).waitFor();
  assert.doesNotMatch(await anna.page.title(), /Your turn/);

  await button(bo, "Menu").click();
  await bo.check("menu");
  await button(bo, "Spilleregler").click();
  await bo.page.getByRole("heading", { name: "Spilleregler" }).waitFor();
  await bo.check("how-to-play");
  await bo.page.keyboard.press("Escape");
  await button(bo, "Menu").click();
  await bo.page.getByLabel("Svenska").click();
  await bo.page.locator("html[lang=sv]").waitFor();
  await takeTurn(bo, "chance");
  await bo.page.close();
  await anna.page.getByRole("button", { name: /Søren \(Not connected\)/ }).waitFor();
});

test("a reload and a killed server both leave everyone in their seats", async (t) => {
  const { server, anna, bo } = await tableForTwo(t);
  await takeTurn(anna, "chance");
  await bo.page.reload();
  await takeTurn(bo, "chance");
  await anna.turn();
  await anna.act(roll(anna));
  const before = await anna.page.locator(".game").innerText();

  await server.kill();
  await bo.page.getByText("Reconnecting").waitFor();
  await anna.act(roll(anna));
  await anna.page.getByText("No answer from Spillebord").waitFor();
  await server.start();
  for (const { page } of [anna, bo]) await page.getByText("Reconnecting").waitFor({ state: "hidden" });
  await anna.settled();
  assert.equal(await anna.page.locator(".game").innerText(), before);
  await anna.act(roll(anna));
  const latest = await revision(anna);
  await bo.page.locator(`main[data-revision="${latest}"]`).waitFor();
});

test("a game is set up and played by keyboard alone, and nothing moves when motion is reduced", ONE_SCREEN, async (t) => {
  const anna = await (await serve(t, { seed: 1 })).device();
  const { page } = anna;
  const enter = async (name) => {
    const target = page.locator("a, button").filter({ hasText: name }).and(page.locator(":focus-visible"));
    for (let tabs = 0; (await target.count()) === 0; tabs++) {
      assert(tabs < 40, `Tab reaches ${name}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  await anna.open("/");
  await enter("Mastermind");
  await page.waitForURL(/new/);
  await anna.settled();
  await enter("Swap roles");
  await enter("Start the game");
  await page.locator(".dock[data-step=make]").waitFor();
  await anna.settled();
  await anna.act(() => page.keyboard.type("1634\n"));
  await page.locator("#table-said", { hasText: "Freja guesses" }).waitFor({ state: "attached" });
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
});

test("a phone that has slept catches up, and chimes for its turn", async (t) => {
  const { anna, bo } = await tableForTwo(t);
  let asleep = false;
  await bo.page.routeWebSocket(/socket/, (page) => page.connectToServer().onMessage((text) => asleep || page.send(text)));
  await bo.page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;
  });
  await bo.open(bo.page.url());
  await bo.page.locator("#table-seats button").tap();
  asleep = true;
  await takeTurn(anna, "chance");
  assert.doesNotMatch(await bo.page.title(), /Your turn/);

  asleep = false;
  await bo.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await bo.turn();
  assert.equal(await revision(bo), await revision(anna));
  assert.match(await bo.page.title(), /Your turn/);
  assert((await bo.page.evaluate(() => window.notes)) > 0);
});

test("the host moves a seat to a new phone, and lets a bot mind it", async (t) => {
  const { server, anna, bo } = await tableForTwo(t);
  const openBo = async () => {
    await button(anna, /^Players/).click();
    await anna.page.locator("#sheet summary", { hasText: "Bo" }).click();
  };
  await openBo();
  await anna.check("players");
  await button(anna, "Move to another device").click();
  const pass = await anna.page.getByRole("textbox", { name: "Link" }).inputValue();
  await anna.check("move-seat");
  const spare = await server.device({ phone: true });
  await spare.open(pass);
  await spare.check("take-over");
  await button(spare, "Take the seat").click();
  await bo.page.getByText("You are watching.").waitFor();
  await anna.page.keyboard.press("Escape");
  await takeTurn(anna, "chance");
  await takeTurn(spare, "chance");

  await openBo();
  await button(anna, "Bot: easy").click();
  await anna.page.getByText("Bo is playing on another device").waitFor();
  await anna.page.locator("#confirm [value=yes]").click();
  await spare.page.getByText("A bot is playing your seat.").waitFor();
  await button(anna, "Hand back to Bo").click();
  await spare.page.getByText("A bot is playing your seat.").waitFor({ state: "detached" });
});

test("a game is downloaded and opened again", ONE_SCREEN, async (t) => {
  const server = await serve(t, { seed: 1 });
  const anna = await server.device();
  const link = await anna.create("yatzy", { seats: [["Anna", "here"]] });
  await takeTurn(anna, "chance");
  const before = await anna.page.locator(".game").innerText();
  await button(anna, "Menu").click();
  const [download] = await Promise.all([anna.page.waitForEvent("download"), anna.page.getByText("Download").click()]);

  await anna.open("/");
  const chooser = anna.page.getByLabel("Open a saved game");
  await chooser.setInputFiles({ name: "list.txt", mimeType: "text/plain", buffer: Buffer.from("milk") });
  await anna.page.getByText("This is not a saved game.").waitFor();
  const film = join(server.dataDir, "film.mp4");
  await writeFile(film, "");
  await truncate(film, 200 << 20);
  await chooser.setInputFiles(film);
  await anna.page.getByText("a saved game has at most 64 MB").waitFor();
  await chooser.setInputFiles(await download.path());
  await anna.page.waitForURL(/\/t\//);
  await anna.settled();
  assert.notEqual(anna.page.url(), link);
  assert.equal(await anna.page.locator(".game").innerText(), before);
  await anna.open("/t/nowhere");
  await anna.check("problem");
});

test("finished games lead to a rematch and to statistics", async (t) => {
  const server = await serve(t, { seed: 1 });
  const [anna, onlooker] = [await server.device(), await server.device()];
  await anna.create("yatzy", { seats: [["", "medium"], ["", "easy"]], speed: "instant" });
  for (let games = 0; games < 3; games++) {
    await anna.page.locator(".result").waitFor();
    if (games === 0) await anna.check("result");
    const link = anna.page.url();
    await button(anna, "Play again").click();
    await anna.page.waitForURL((url) => url.href !== link);
    await onlooker.open(link);
    await onlooker.page.getByRole("link", { name: "On to the next game" }).waitFor();
  }
  await anna.page.locator(".result").waitFor();
  await anna.create("matador", { seats: [["Anna", "here"], ["W".repeat(32), "away"], ["", "easy"]] });
  await anna.check("long-name");
  await anna.open("/");
  await anna.page.getByText(/(Freja|Odin): \d+ · (Freja|Odin): \d+/).first().waitFor();
  await anna.check("start-with-tables");
  await anna.page.getByRole("link", { name: "Statistics" }).click();
  await anna.check("statistics");
  await anna.page.getByRole("link", { name: "Bot: easy" }).click();
  await anna.page.getByText("Results over time").waitFor();
  assert.equal(await anna.page.locator("tbody tr").count(), 4);
  await anna.check("history");
});

test("a guest who just watches isn't asked again, and arrow keys go through the speeds", async (t) => {
  const server = await serve(t, { seed: 1 });
  const [anna, guest] = [await server.device(), await server.device({ phone: true })];
  await guest.open(await anna.create("yatzy", { seats: [["Anna", "here"], ["Anders", "away"]] }));
  await button(guest, "Just watch").click();
  await button(anna, "To the table").click();
  await takeTurn(anna, "chance");
  await guest.open(guest.page.url());
  assert(await guest.page.locator(".join").isHidden());
  assert.deepEqual(await guest.page.locator(".seats .avatar").evaluateAll((all) => all.map((one) => one.dataset.initial)), ["An", "Ad"]);
  await button(guest, "Take a seat").click();
  await guest.page.locator(".join").waitFor();

  await button(anna, "Menu").click();
  await anna.page.getByLabel("Normal").focus();
  for (const speed of ["fast", "instant"]) {
    await anna.page.keyboard.press("ArrowRight");
    await anna.page.locator(`[value=${speed}][checked]:checked:focus`).waitFor();
  }
});
