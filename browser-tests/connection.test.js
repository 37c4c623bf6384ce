// Play through a frozen server, a refused socket and a real nginx.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { serve } from "./harness.js";
import { PASSES_SOCKETS } from "./server.js";

const revision = async ({ page }) => Number(await page.locator("main").getAttribute("data-revision"));
const toast = ({ page }, hasText) => page.locator(".toasts", { hasText });
const banner = ({ page }) => page.locator("#table-offline");
const solo = { seats: [["Anna", "here"]] };

/** These mostly wait for the page's own timers, so they wait together. */
describe("the connection", { concurrency: true }, () => {
  test("a frozen server is shown as lost, a tap is answered, and play goes on when it wakes", async (t) => {
    const server = await serve(t, { seed: 1 });
    const anna = await server.device({ phone: true });
    const { page } = anna;
    const link = await anna.create("yatzy", solo);
    // The page's clock is in the test's hands, so the limits hold however busy the machine is.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await anna.open(link);
    server.freeze();
    await page.keyboard.press("r");
    await page.clock.runFor(3000);
    assert(await toast(anna, "Waiting for Spillebord").isVisible());
    await page.clock.runFor(6000);
    assert(await banner(anna).isVisible());
    await toast(anna, "No answer").waitFor();
    assert.equal(await page.locator(".presence").evaluate((dot) => getComputedStyle(dot).visibility), "hidden");

    server.thaw();
    await page.clock.resume();
    await banner(anna).waitFor({ state: "hidden" });
    await anna.act(page.locator(".roll"));
    await page.locator(".offer").first().waitFor();
  });

  test("behind nginx, a stopped server is said in words, and dice and speed aren't taken for sent", async (t) => {
    const server = await serve(t, { seed: 1, proxy: PASSES_SOCKETS });
    const anna = await server.device({ phone: true });
    const { page } = anna;
    const socket = page.waitForEvent("websocket").then((opened) => opened.waitForEvent("framereceived"));
    await anna.create("matador", { seats: ["Anna", "Bo", "Clara"].map((name) => [name, "here"]), fields: { real_dice: true } });
    await socket;
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByLabel("Fast").waitFor();
    await server.kill();
    await page.getByLabel("Fast").click();
    assert.doesNotMatch(await toast(anna, "No answer").textContent(), /html|502/);
    assert(await page.getByLabel("Normal").isChecked());

    await page.keyboard.press("Escape");
    await page.keyboard.type("46");
    await toast(anna, "Send again").waitFor();
    await anna.check("unsent");
    await server.start();
    await banner(anna).waitFor({ state: "hidden" });
    await page.getByRole("button", { name: "Send again" }).click();
    await page.locator(".log li", { hasText: /Anna rolls 4.*6/ }).waitFor();
  });

  test("with sockets refused, people see each other and the bots play", async (t) => {
    const server = await serve(t, { seed: 1, proxy: "" });
    const [anna, bo] = [await server.device(), await server.device({ phone: true })];
    const link = await anna.create("yatzy", { seats: [["Anna", "here"], ["", "easy"], ["", "away"]], speed: "instant" });
    await bo.join(link, "Bo");
    await anna.page.keyboard.press("Escape");
    await anna.page.getByRole("button", { name: /Bo \(Connected\)/ }).waitFor();
    await anna.act(anna.page.locator(".roll"));
    await anna.act(anna.page.locator("#box-chance"));
    await bo.turn();
    await bo.page.waitForRequest(/updates/, { timeout: 90_000 });
    await bo.act(bo.page.locator(".roll"));
    await anna.page.locator(`main[data-revision="${await revision(bo)}"]`).waitFor();
    await bo.page.close();
    await anna.page.getByRole("button", { name: /Bo \(Not connected\)/ }).waitFor();
  });

  test("a socket that never answers is given up on", async (t) => {
    const anna = await (await serve(t, { seed: 1 })).device();
    await anna.page.routeWebSocket(/socket/, () => {});
    await anna.create("yatzy", solo);
    await anna.act(anna.page.locator(".roll"));
    assert.equal(await revision(anna), 1);
  });

  test("the screen stays awake until the game is over", async (t) => {
    const anna = await (await serve(t, { seed: 1, local: true })).device();
    await anna.page.addInitScript(() => {
      const release = async () => (window.lock.released = true);
      navigator.wakeLock.request = async () => (window.lock = { released: false, release });
    });
    await anna.create("mastermind");
    await anna.page.waitForFunction(() => window.lock?.released === false);
    await anna.page.getByRole("button", { name: "Give up" }).click();
    await anna.act(anna.page.locator("#confirm [value=yes]"));
    await anna.page.waitForFunction(() => window.lock.released);
  });
});
