// Each game is played in each engine, and no screen overflows or hides the board at any size.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { By } from "selenium-webdriver";

import { ENGINES, visit } from "./engines.js";
import { layoutFaults, SIZES } from "./layout.js";

const LONG = "W".repeat(32);
const here = (...names) => names.map((name) => [name, "here"]);
const keys = (symbols) => [...symbols].map((symbol) => `.key[data-symbol="${symbol}"]`);

/** With SHOTS=FOLDER, saves the page at some of the sizes. */
async function photograph(frame, name) {
  for (const [width, height] of process.env.SHOTS ? [SIZES[0], SIZES[1], SIZES[4], SIZES[6], SIZES[9]] : []) {
    await frame.resize(width, height);
    await frame.run(() => scrollTo(0, 0));
    await frame.driver.switchTo().defaultContent();
    await frame.run(() => scrollTo(0, 0));
    const picture = await frame.driver.findElement(By.css("iframe")).takeScreenshot();
    await writeFile(join(process.env.SHOTS, `${name}-${width}x${height}.png`), picture, "base64");
    await frame.driver.switchTo().frame(0);
  }
}

async function inSheet(frame, source, look) {
  await frame.press(`[data-sheet^="${source}"]`);
  await frame.until(`#sheet[open][data-panel^="${source}"]`);
  await look(`sheet-${source.replace(/\W+/g, "-")}`);
  await frame.press("#sheet [data-close]");
}

const TOURS = {
  async pages(frame, look) {
    for (const address of ["/", "/new/yatzy", "/new/matador", "/new/mastermind"]) {
      await frame.open(address);
      await frame.run(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
      await look(address.split("/").at(-1) || "start");
    }
  },

  async yatzy(frame, look) {
    const table = await frame.create("yatzy", [[LONG, "here"], ["", "easy"]], { sheet: "compact" });
    await frame.click(".roll");
    await frame.click("[name=hold]");
    await frame.click(".roll");
    assert(await frame.has("[name=hold]:checked"));
    await look("rolled");
    for (const sheet of ["hint", "table-menu", "table-players"]) await inSheet(frame, sheet, look);
    await frame.click(".offer:not(.zero)");
    for (let round = 2; round <= 13; round++) {
      await frame.press(".roll:enabled", ".offer");
      if (await frame.has("#confirm[open]")) await frame.press("#confirm [value=yes]");
    }
    await frame.until(".result");
    await look("result");
    await frame.open(`${table}/review`);
    await frame.until(".equation");
    await look("review");

    await frame.create("yatzy", here("Anna", "Anders", "Bo", "Clara"), { real_dice: "on" });
    await look("four");
    await inSheet(frame, "write?box=chance", look);
    await frame.press(...keys("12345"));
    await look("four-thrown");
    await frame.create("yatzy", here("Åsa", "Bo", "Cecilia", "David", "Ebba", LONG, "Göran", "李"), { sheet: "maxi", hints: "" });
    await frame.press(".roll");
    await look("eight");
    await frame.press(".whole-pad");
    await look("eight-unfolded");
  },

  async matador(frame, look) {
    await frame.create("matador", here("Anna", "Anders", "Bo", "Clara", "Dina", "Erik"), { real_dice: "on" });
    await look("real-dice");
    for (const key of keys("33")) await frame.click(key);
    await frame.until("[data-key=buy]");
    await look("buy");
    await frame.click("[data-key=buy] .primary");
    for (const sheet of ["estate?of=0", "field?number=7", "fields", "stop"]) await inSheet(frame, sheet, look);
    await frame.press(...keys("12"), "[data-key=buy] [name=action]");
    await look("auction");

    const table = await frame.create("matador", [[LONG, "here"], ["", "easy"], ["", "easy"]], { quick: "on", "max_rounds": "2" });
    await frame.press('[data-sheet="estate?of=1"]');
    await inSheet(frame, "trade?to=1", look);
    while (!(await frame.has(".result"))) {
      await frame.until("main[data-waiting], .result");
      await frame.settled();
      if (await frame.has(".ask")) await frame.press(".ask", ".advice button");
    }
    await look("result");
    await frame.open(`${table}/review`);
    await frame.until(".curves");
    await look("review");
  },

  async mastermind(frame, look) {
    const table = await frame.create("mastermind", here(LONG, "Mia"), {});
    await look("making");
    await frame.press(...keys("1634"), ".code-form .primary");
    for (const control of [keys("1")[0], "[data-fill-rest]", ".code-form .primary"]) await frame.click(control);
    await look("guessing");
    await frame.press(...keys("1634"), ".code-form .primary");
    await frame.until(".result");
    await look("result");
    await frame.open(`${table}/review`);
    await frame.until(".judged");
    await look("review");

    await frame.create("mastermind", here("Bo", "Mia"), { pegs: "10", colours: "12", hints: "" });
    await frame.press("form:has([value=keep-in-mind]) button");
    await look("largest");
    await frame.press(...keys("1234567890"), ".code-form .primary");
    await look("largest-clue");
  },
};

for (const engine of Object.keys(ENGINES)) {
  test(`in ${engine}`, async (t) => {
    const frame = await visit(t, engine);
    for (const [tour, take] of Object.entries(TOURS)) {
      await t.test(`${tour} works and fits every screen`, async () => {
        const faults = [];
        await take(frame, async (screen) => {
          await frame.settled();
          faults.push(...(await frame.run(layoutFaults, SIZES)).map((fault) => `${screen}: ${fault}`));
          await photograph(frame, `${engine}-${tour}-${screen}`);
          await frame.resize(390, 720);
        });
        assert.deepEqual([...faults, ...(await frame.faults())], []);
      });
    }
  });
}
