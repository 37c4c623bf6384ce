import assert from "node:assert/strict";
import { test } from "node:test";

import { serve } from "./harness.js";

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
      await page.locator('.keypad[data-key="do"]').waitFor({ state: "detached" });
      await device.settled();
    },
    square: (number) => page.locator(`[data-field="${number}"]`),
    cash: async (seat) => Number((await page.locator(`[data-seat="${seat}"] .purse-cash`).innerText()).replace(/\D/g, "")),
  };
}

test("three people with real dice buy, bid, trade, build, borrow and go bankrupt", async (t) => {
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
  await device.check("matador-composer");
  await press("Send the offer", sheet);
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
