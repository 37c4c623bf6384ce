// Whose seat and result it is, ending early, and people's own data.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { ONE_SCREEN, serve } from "./harness.js";

const button = ({ page }, name) => page.getByRole("button", { name, exact: true }).last();
const sure = (device) => device.act(device.page.locator("#confirm .primary, #confirm .danger").last());
const roll = ({ page }) => page.locator(".game button[value=roll]");

/** Plays a game of Mastermind with one peg and two colours to its end. */
async function breakACode(device, name) {
  await device.create("mastermind", { seats: [[name, "here"]], fields: { pegs: 1, colours: 2 } });
  for (const key of ["1", "2"]) {
    if (!(await device.turn())) return;
    await device.page.keyboard.press(key);
    await device.act(() => device.page.keyboard.press("Enter"));
  }
}

test("a guest chooses a seat, and gets it back on a phone that has forgotten it", async (t) => {
  const server = await serve(t, { seed: 1 });
  const [anna, bo, newPhone] = [await server.device(), await server.device({ phone: true }), await server.device({ phone: true })];
  const link = await anna.create("yatzy", { seats: [["Bo", "here"], ["Cy", "here"], ["Anna", "here"]] });
  for (const box of ["chance", "fours"]) {
    await anna.act(roll(anna));
    await anna.act(anna.page.locator(`.game button[value=${box}]`));
  }
  for (const seat of [0, 1]) await anna.arrange({ do: "seat", seat, sitter: "away" });

  await bo.open(link);
  await bo.page.locator(".join [name=name]").fill("Bosse");
  await bo.act(bo.page.locator(".join .primary"));
  await bo.page.getByText("Choose which seat is yours.").waitFor();
  assert.match(await bo.page.locator(".join .choices").innerText(), /Bo\s+\d+.*Cy\s+\d+/s);
  await bo.check("join-choice");
  await bo.page.locator(".join label", { hasText: "Bo" }).last().click();
  await bo.act(bo.page.locator(".join .primary"));
  await anna.page.getByText("Waiting for Cy").waitFor();
  await anna.arrange({ do: "seat", seat: 1, sitter: "here" });

  await bo.page.close();
  await newPhone.open(link);
  await button(newPhone, "I am Bosse").waitFor();
  await newPhone.check("claim-offer");
  await newPhone.act(button(newPhone, "I am Bosse"));
  await button(anna, "Let it in").waitFor();
  await anna.check("claim-asked");
  await anna.act(button(anna, "Let it in"));
  await anna.act(roll(anna));
  await anna.act(anna.page.locator(".game button[value=chance]"));
  assert(await newPhone.turn());
});

test("ending Matador early is proposed, called off, and agreed", async (t) => {
  const server = await serve(t, { seed: 1 });
  const [anna, bo] = [await server.device(), await server.device({ phone: true })];
  await bo.join(await anna.create("matador", { seats: [["Anna", "here"], ["", "away"]] }), "Bo");
  await button(anna, "To the table").click();
  await anna.act(() => anna.page.keyboard.press("r"));
  for (const answer of ["Play on", "Agree"]) {
    await anna.act(anna.page.getByRole("button", { name: "Bedtime" }));
    await button(anna, "End the game now").click();
    await sure(anna);
    await bo.page.getByText("Anna proposes").waitFor();
    await bo.check("matador-proposal");
    await bo.act(button(bo, answer));
    await anna.page.getByText("Anna proposes").waitFor({ state: "detached" });
  }
  await bo.page.locator(".result").getByText("with nobody ahead").waitFor();
  await bo.check("matador-stopped");
});

test("people are merged, games deleted, and a backup brings them back", ONE_SCREEN, async (t) => {
  const server = await serve(t, { seed: 1, local: true });
  const anna = await server.device({ phone: true });
  const { page } = anna;
  for (const name of ["Anna", "Ana"]) await breakACode(anna, name);
  await anna.open("/");
  await page.getByRole("link", { name: "Your data" }).click();
  await page.locator("summary", { hasText: /^Ana/ }).click();
  await anna.check("data");
  await page.locator("details[open] [name=name]").fill("Anna");
  await button(anna, "Rename").click();
  await sure(anna);
  await page.getByText("2 results").waitFor();

  const sheet = await readFile(await anna.download(page.getByRole("link", { name: "spreadsheet" })), "utf8");
  assert.equal(sheet.match(/,Anna,/g).length, 2);
  const backup = await anna.download(page.getByRole("link", { name: "Back up" }));
  await button(anna, "Delete Mastermind: Anna").click();
  await sure(anna);
  await page.getByText("1 result", { exact: true }).waitFor();
  await anna.settled();
  await page.locator("[name=backup]").setInputFiles(backup);
  await page.getByText("Games added: 1. Results added: 1.").waitFor();

  await page.locator(".bookmark").first().click();
  await page.waitForURL(/\/t\//);
  await anna.open(`${page.url()}/log`);
  await page.getByText("Anna broke the code").waitFor();
  await anna.check("log");
});
