// The rules in the set-up form.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ONE_SCREEN, serve } from "./harness.js";

const named = (page) => page.locator("#differences li:visible").allInnerTexts();

/** Starts the game as the form stands, and returns the line that names its rules. */
async function start({ page }) {
  await page.locator("#setup .action-bar .primary").click();
  await page.waitForURL(/\/t\//);
  await page.locator("body[data-ready] [data-sheet=table-menu]").first().click();
  await page.locator("dialog [data-sheet=table-rules]").click();
  return page.locator("dialog .cover p").innerText();
}

const HOUSE_RULES = [
  {
    game: "yatzy",
    fields: { order: "forced", bonus_at: 42 },
    names: ["Forced order", "Sum for the bonus: 42"],
    standard: /Nordic · Free order · Bonus 50 at 63$/,
  },
  {
    game: "mastermind",
    fields: { pegs: 5, max_guesses: 5 },
    names: ["Pegs: 5", "Guesses: 5"],
    standard: /4 pegs, 6 colours, 10 guesses$/,
  },
  {
    game: "matador",
    fields: { max_rounds: 20, quick: true },
    names: ["Round limit: 20", "Quick game: two deeds each"],
    standard: /Standard rules$/,
  },
];

for (const { game, fields, names, standard } of HOUSE_RULES) {
  test(`${game}: last time's house rules are named beside Start, and one tap resets them`, ONE_SCREEN, async (t) => {
    const anna = await (await serve(t, { seed: 1 })).device({ phone: true });
    const { page } = anna;
    await anna.open(`/new/${game}`);
    assert(await page.locator("#differences").isHidden());
    await anna.create(game, { fields });

    await anna.open(`/new/${game}`);
    assert.deepEqual(await named(page), names);
    const { y, height } = await page.locator("#differences").boundingBox();
    assert(y >= 0 && y + height <= page.viewportSize().height, "they are seen without scrolling");
    await anna.check(`setup-${game}-house-rules`);

    await page.getByRole("button", { name: "Reset" }).click();
    assert(await page.locator("#differences").isHidden());
    assert.match(await start(anna), standard);
  });
}

test("a bonus doesn't follow to another sheet, but the other rules do", ONE_SCREEN, async (t) => {
  const anna = await (await serve(t, { seed: 1 })).device({ phone: true });
  await anna.create("yatzy", { fields: { bonus_at: 42, bonus: 35, yatzy_is_house: true } });
  await anna.open("/new/yatzy");
  await anna.page.locator("[name=order][value=forced]").check();
  assert.equal((await named(anna.page)).length, 4);
  await anna.page.locator("[name=sheet][value=compact]").check();
  assert.deepEqual(await named(anna.page), ["Compact", "Forced order", "Five alike are a full house"]);
  assert.match(await start(anna), /Compact · Forced order · Bonus 50 at 63 · Five alike are a full house$/);
});

test("the names follow what is typed", ONE_SCREEN, async (t) => {
  const anna = await (await serve(t)).device();
  await anna.open("/new/matador");
  await anna.page.locator("#setup summary").click();
  for (const [typed, names] of [["20.000 kr", ["Starting cash: 20.000 kr"]], ["30 000", []], ["", []]]) {
    await anna.page.locator("[name=start_cash]").fill(typed);
    assert.deepEqual(await named(anna.page), names);
  }
});
