import assert from "node:assert/strict";
import { test } from "node:test";

import { ONE_SCREEN, serve } from "./harness.js";

/** What a person does at a Matador table, in the words on the buttons. */
function at(device) {
  const { page } = device;
  const sheet = page.locator("#sheet");
  const button = (name, within = page.locator("#matador-bar")) => within.getByRole("button", { name });
  return {
    sheet,
    button,
    press: (name, within) => device.act(button(name, within)),
    async open(name, within) {
      await button(name, within).click();
      await sheet.waitFor();
    },
    close: () => page.keyboard.press("Escape"),
    async throws(first, second) {
      await button(String(first), page.locator(".keys")).click();
      await device.act(button(String(second), page.locator(".keys")));
      await page.locator('.real-dice[data-key="do"]').waitFor({ state: "detached" });
      await device.settled();
    },
    square: (number) => page.locator(`[data-field="${number}"]`),
    cash: async (seat) => Number((await page.locator(`[data-seat="${seat}"] .purse-cash`).innerText()).replace(/\D/g, "")),
  };
}

test("three people with real dice buy, bid, trade, build, borrow and go bankrupt", ONE_SCREEN, async (t) => {
  const device = await (await serve(t, { seed: 1 })).device({ phone: true });
  const { page } = device;
  const { sheet, button, press, open, close, throws, square, cash } = at(device);
  await device.create("matador", {
    seats: [["Anna", "here"], ["Bo", "here"], ["<Clara>", "here"]],
    fields: { real_dice: true, start_cash: "12.000 kr" },
  });
  await device.check("matador-real-dice");

  await throws(3, 3);
  await device.check("matador-buy");
  await press("Buy");
  await throws(1, 1);
  await press("Buy");
  await throws(1, 2);
  await press("Auction");
  await page.getByLabel("Your bid").fill("10 000");
  await press(/^Bid$/);
  await device.check("matador-auction");
  await press("Pass");
  assert.deepEqual([await cash(0), await cash(1)], [8000, 2000]);

  await throws(1, 3);
  await device.check("matador-tax");
  await press("Pay 10%: 480");
  await throws(4, 5);
  await press("Buy");

  await square(10).click();
  await sheet.getByText("Owned by <Clara>").waitFor();
  await device.check("matador-deed");
  await button("Make an offer", sheet).click();
  await sheet.locator("[name=give_cash]").fill("500");
  await button("Good deal?", sheet).click();
  await sheet.getByText("You complete: Orange.").waitFor();
  await device.check("matador-composer");
  await press("Send the offer", sheet);
  await button("Hint").click();
  await page.locator("#matador-hint", { hasText: /Not worth it for you.*Anna completes: Orange/ }).waitFor();
  await device.check("matador-offer");
  await open("Counter");
  await sheet.locator("[name=take_cash]").fill("1.000");
  await press("Send the offer", sheet);
  await press("Accept");
  assert.equal(await square(10).getAttribute("data-seat"), "0");

  await open("Build");
  for (const street of ["Allégade", "Valby Langgade", "Roskildevej", "Allégade", "Valby Langgade", "Roskildevej", "Allégade"]) {
    await press(`Build ${street}`, sheet);
  }
  await device.check("matador-building");
  await device.act(() => button("Sell Roskildevej", sheet).click({ force: true }));
  await page.locator(".toast", { hasText: "Sell evenly" }).waitFor();
  await close();
  assert.deepEqual([await square(10).locator(".house").count(), await cash(0)], [3, 0]);
  await throws(4, 5);

  await throws(1, 1);
  await device.check("matador-debt");
  await open("Raise money");
  await device.check("matador-raising");
  await press("Mortgage Frederiksberg Allé", sheet);
  await sheet.waitFor({ state: "hidden" });
  assert.equal(await cash(1), 1520 + 1400 - 1800);
  await throws(1, 2);
  await button("Go bankrupt").click();
  await page.locator("#confirm").waitFor();
  await close();
  assert.equal(await cash(1), 1120, "bankruptcy has to be confirmed");
  await button("Go bankrupt").click();
  await device.act(page.locator("#confirm .primary"));

  await throws(1, 1);
  await throws(2, 2);
  await press("Buy");
  await throws(3, 3);
  await open("Build");
  await press("Redeem Frederiksberg Allé", sheet);
  await close();
  await throws(4, 6);
  assert.equal(await page.locator(".car.jailed").count(), 2);
  await page.locator(".prompt", { hasText: "is in jail, with 3 tries for a double" }).waitFor();
  await device.check("matador-jail");
  await press(/leave jail/);

  await open("All fields", page);
  await device.check("matador-fields");
  await close();
  await open("Bedtime", page);
  await device.check("matador-bedtime");
  await button("<Clara> leaves the game", sheet).click();
  await device.act(page.locator("#confirm .primary"));
  await page.getByRole("heading", { name: "Anna wins!" }).waitFor();
  await device.check("matador-result");
});

test("a game against experts is played to its end by keyboard, with the coach, and reviewed", ONE_SCREEN, async (t) => {
  const server = await serve(t, { seed: 1 });
  const device = await server.device({ lang: "da" });
  const { page } = device;
  const { sheet, button, open, close } = at(device);
  const link = await device.create("matador", {
    seats: [["Anna", "here"], ["Bo", "expert"], ["Clara", "expert"]],
    fields: { quick: true, max_rounds: 8 },
    speed: "instant",
  });

  await page.keyboard.press("o");
  const jail = page.locator(".shares p", { hasText: "På besøg i fængsel" }).locator("b:visible");
  assert.equal(await jail.innerText(), "6,1");
  await device.check("matador-odds");
  await page.getByLabel("Fanger bliver i fængslet").press("Space");
  assert(parseFloat(await jail.innerText()) >= 10, "prisoners who stay count for the jail");
  await open("Hvad betaler sig?", page);
  await sheet.locator("summary").first().press("Enter");
  await device.check("matador-payback");
  await close();
  await page.keyboard.press("o");

  await open("Prognose", page);
  await sheet.getByRole("heading", { name: "Vinderchance (skøn)" }).waitFor();
  const total = (await sheet.locator(".bars b").allInnerTexts()).reduce((sum, share) => sum + parseInt(share), 0);
  assert(Math.abs(total - 100) <= 1, `the chances add up to ${total}`);
  await device.check("matador-chances");
  await close();

  await page.locator('.square[data-seat="1"]').first().press("Enter");
  await button("Giv et tilbud", sheet).press("Enter");
  await sheet.locator("[name=give_cash]").fill("50");
  await device.act(() => page.keyboard.press("Enter"));
  await page.locator(".remark", { hasText: /^Bo: / }).waitFor();
  await page.locator(".log li", { hasText: /^Bo: / }).waitFor();
  await device.check("matador-remark");

  while (await device.turn()) {
    await page.keyboard.press("h");
    await page.locator(".advice").waitFor();
    await device.act(() => button("Gør det").press("Enter"));
  }
  await page.locator(".placings li", { hasText: "Anna" }).getByText("med hjælp").waitFor();

  await device.open(`${link}/review`);
  const titles = { en: "Turning points", da: "Vendepunkter", nb: "Leie per skjøte", sv: "Vändpunkter" };
  for (const [lang, name] of Object.entries(titles)) {
    await page.locator("[name=language]").selectOption(lang);
    await page.getByRole("heading", { name }).waitFor();
    assert.equal(await page.locator(".curves > svg .curve").count(), 3);
    assert((await page.locator(".rent-deed").count()) > 0);
  }
  await device.check("matador-review");
});

test("another phone sees the car drive field by field, and a table without hints gives none", async (t) => {
  const server = await serve(t, { seed: 1 });
  const [anna, bo] = [await server.device(), await server.device({ phone: true, motion: true })];
  const link = await anna.create("matador", { seats: [["Anna", "here"], ["", "away"]], fields: { hints: false } });
  await at(anna).close();
  await bo.join(link, "Bo");

  const route = await bo.page.locator('.car[data-seat="0"]').evaluateHandle((car) => {
    const columns = [];
    new MutationObserver(() => columns.push(Number(car.dataset.col))).observe(car, { attributeFilter: ["data-col"] });
    return columns;
  });
  await anna.act(() => anna.page.keyboard.press("r"));
  await bo.page.locator(".log li", { hasText: "Anna drives to" }).first().waitFor();
  assert.deepEqual((await route.jsonValue()).slice(0, 2), [10, 9]);

  assert.equal(await anna.page.getByRole("button", { name: /Hint|Forecast/ }).count(), 0);
  for (const panel of ["hint", "opinion", "chances"]) {
    const answer = await anna.page.evaluate(async (address) => (await fetch(address, { method: "POST", body: "to=1" })).text(), `${link}/panel/${panel}`);
    assert.match(answer, /hints are (switched )?off/i);
  }
});

test("a player mortgages to buy, takes dice back, leaves, and stops the bots", ONE_SCREEN, async (t) => {
  const device = await (await serve(t, { seed: 1 })).device({ phone: true });
  const { page } = device;
  const { sheet, button, press, open, close, throws, square, cash } = at(device);
  await device.create("matador", {
    seats: [["Anna", "here"], ["Bo", "easy"], ["Clara", "easy"]],
    fields: { real_dice: true, start_cash: 3500 },
    speed: "instant",
  });
  await throws(3, 3);
  await press("Buy");
  await throws(2, 2);
  await device.act(page.getByRole("button", { name: "Undo" }));
  await throws(1, 1);
  await open("Raise money");
  await press("Mortgage Roskildevej", sheet);
  await close();
  await press("Buy");
  assert.deepEqual([await square(9).getAttribute("data-seat"), await cash(0)], ["0", 3500 - 2000 + 1000 - 2000]);

  await open("Bedtime", page);
  await button("Anna leaves the game", sheet).click();
  await device.act(page.locator("#confirm .primary"));
  await page.getByText("What do the dice show for Bo?").waitFor();
  await open("Bedtime", page);
  await button("End the game now", sheet).click();
  await device.act(page.locator("#confirm .primary"));
  await page.locator(".placings li", { hasText: "Anna" }).getByText("Out").waitFor();
});
