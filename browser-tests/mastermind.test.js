import assert from "node:assert/strict";
import { test } from "node:test";

import { ONE_SCREEN, serve } from "./harness.js";

const button = ({ page }, name) => page.getByRole("button", { name, exact: true });
const codeIn = (locator) => locator.locator("[data-peg]").evaluateAll((pegs) => pegs.map((peg) => peg.dataset.peg).join(""));
const headline = ({ page }) => page.locator(".result h2").textContent();

/** The status of a request for the maker's code, whether or not the page offers it. */
async function askForCode(device) {
  return (await device.post("panel/own-code", { seat: 1 })).status;
}

/** Types a code or a clue, and sends it. */
function enter(device, keys) {
  return device.act(async () => {
    await device.page.keyboard.type(keys);
    await device.page.keyboard.press("Enter");
  });
}

/** Black and white, as two digits. */
function clue(secret, guess) {
  const count = (code, colour) => code.split(colour).length - 1;
  const black = [...guess].filter((colour, place) => colour === secret[place]).length;
  const shared = [...new Set(guess)].reduce((sum, c) => sum + Math.min(count(secret, c), count(guess, c)), 0);
  return `${black}${shared - black}`;
}

/** Answers the bot's guesses until the game ends or no code fits. */
async function answer(maker, clueFor) {
  while ((await maker.turn()) && (await maker.page.locator(".clue-form").count()) > 0) {
    await enter(maker, clueFor(await codeIn(maker.page.locator(".clue-form"))));
  }
}

test("a person breaks a code with hints, swaps roles, and sees who leads", ONE_SCREEN, async (t) => {
  const anna = await (await serve(t, { seed: 1 })).device({ phone: true });
  const { page } = anna;
  await anna.create("mastermind", { seats: [["Anna", "here"], ["Loke", "perfect"]], speed: "instant" });
  await anna.turn();
  await page.getByText("1,296 codes fit").waitFor();

  for (const name of ["1 red", "1 red", "5 purple", "2 blue"]) await button(anna, name).click();
  await button(anna, "Place 3: 5 purple").click();
  await button(anna, "2 blue").click();
  await anna.act(button(anna, "Guess"));
  assert.equal(await codeIn(page.locator('[data-row="1"]')), "1122");
  await enter(anna, "1122");
  await page.getByText("Can't be the code: row 1 rules it out").waitFor();
  await page.keyboard.type("34");
  assert.equal(await codeIn(page.locator(".line.next")), "34");
  await anna.check("mastermind-guessing");

  for (let hints = 0; await anna.turn(); hints++) {
    await button(anna, "Hint").click();
    await page.locator(".suggestion").waitFor();
    if (hints === 0) await anna.check("mastermind-hint");
    await button(anna, "Use these pegs").click();
    await anna.act(button(anna, "Guess"));
  }
  assert.match(await headline(anna), /^Anna broke the code/);
  await page.locator(".result").getByText("with help").waitFor();
  await anna.check("mastermind-result");

  const table = page.url();
  await anna.open(`${table}/review`);
  await page.getByText("the clue in row 1 ruled it out").first().waitFor();
  await anna.check("mastermind-review");

  await anna.open(table);
  await button(anna, "Swap roles").click();
  await page.locator(".dock[data-step=make]").waitFor();
  await anna.settled();
  await anna.check("mastermind-making");
  await anna.act(page.getByRole("button", { name: "keep it in my head" }));
  await anna.turn();
  await enter(anna, "31");
  await page.getByText("3 black and 1 white can't happen").waitFor();
  await page.locator("[name=black]:checked").focus();
  await answer(anna, (guess) => clue("1634", guess));
  assert.match(await headline(anna), /^Loke broke the code/);
  await page.getByText("Loke leads.").waitFor();
  await anna.check("mastermind-averages");
});

test("a wrong clue is found on the rows, and put right by a tap or by typing the code", async (t) => {
  const server = await serve(t, { seed: 1 });
  const [maker, breaker] = [await server.device({ phone: true, lang: "da" }), await server.device()];
  await breaker.join(await maker.create("mastermind", { seats: [["", "away"], ["Søren", "here"]] }), "Bo");
  await maker.page.keyboard.press("Escape");
  await maker.act(maker.page.locator("form:has([value=keep-in-mind]) button"));
  const play = async (guess, marks) => {
    await breaker.turn();
    await enter(breaker, guess);
    await maker.turn();
    if (guess === "5436") await maker.check("mastermind-answering");
    await enter(maker, marks);
  };

  await play("5436", "12");
  await play("1122", "10");
  await play("1111", "30");
  await breaker.page.locator(".suspect").first().waitFor();
  await maker.page.locator(".suspect").first().waitFor();
  await maker.check("mastermind-contradiction");
  await maker.act(maker.page.getByRole("button", { name: "Ret række 3: 1 sort, 0 hvide" }));
  assert.equal(await maker.page.locator(".suspect").count(), 0);

  await maker.page.locator('[data-row="2"] .correct').click();
  await maker.page.locator("#sheet .clue-form").waitFor();
  await maker.page.locator("#sheet [name=black]:checked").focus();
  await enter(maker, "00");
  await button(maker, "Indtast koden").click();
  await maker.page.locator("#sheet .keypad").waitFor();
  await maker.page.keyboard.type("1634\n");
  await maker.act(maker.page.locator("#confirm [value=yes]"));
  await breaker.turn();
  assert.equal(await breaker.page.locator('[data-row="2"] .clue').getAttribute("aria-label"), "1 black, 0 white");
  await enter(breaker, "1634");
  assert.equal(await headline(breaker), "Bo broke the code in 4 guesses.");
});

test("on the largest board, no byte of the secret reaches the breaker", async (t) => {
  const secret = "B7A0392B58";
  const server = await serve(t);
  const [maker, breaker] = [await server.device(), await server.device({ phone: true })];
  const received = [];
  breaker.page.on("response", (response) => received.push(response.text().catch(() => "")));
  breaker.page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push(payload)));
  // As text, or as pegs however they are marked up.
  const hasLeaked = async () => {
    const bytes = (await Promise.all(received)).join();
    return [bytes, [...bytes.matchAll(/data-peg=\\?"(.)/g)].map((peg) => peg[1]).join("")].some((text) => text.includes(secret));
  };

  const setup = { seats: [["", "away"], ["Mia", "here"]], fields: { pegs: 10, colours: 12 } };
  await breaker.join(await maker.create("mastermind", setup), "Bo");
  await maker.page.keyboard.press("Escape");
  await enter(maker, secret.toLowerCase());
  await breaker.turn();
  for (const guess of ["1234567890", "AABB112233", "7788990055"]) await enter(breaker, guess);
  await button(breaker, "Hint").click();
  await button(breaker, "Use these pegs").click();
  await breaker.check("mastermind-largest");
  await breaker.open(breaker.page.url());
  assert.equal(await button(breaker, "See my code").count(), 0);
  assert.equal(await askForCode(breaker), 403);
  assert(!(await hasLeaked()));

  assert.equal(await maker.page.locator(".shield [data-peg]").count(), 0);
  assert.equal(await askForCode(maker), 200);
  await maker.check("mastermind-maker-waiting");
  await button(maker, "See my code").click();
  await maker.page.locator("#sheet .code").waitFor();
  assert.equal(await codeIn(maker.page.locator("#sheet")), secret);
  await maker.check("mastermind-own-code");

  await button(breaker, "Give up").click();
  await breaker.act(breaker.page.locator("#confirm [value=yes]"));
  assert.equal(await codeIn(breaker.page.locator(".result")), secret);
  assert(await hasLeaked(), "the search finds the secret once it is shown");
  await breaker.check("mastermind-gave-up");
});

test("on one screen the secret is typed unseen, and a repeat is refused with the reason", ONE_SCREEN, async (t) => {
  const screen = await (await serve(t)).device({ phone: true });
  const { page } = screen;
  const fields = { pegs: 2, colours: 3, no_repeats: true, max_guesses: 1, hints: false };
  await screen.create("mastermind", { seats: [["Bo", "here"], ["Mia", "here"]], fields });
  await page.keyboard.type("31");
  const painted = () => page.locator(".slot .peg").first().evaluate((peg) => getComputedStyle(peg, "::before").content);
  assert.equal(await painted(), '"?"');
  await screen.check("mastermind-masked");
  await screen.act(button(screen, "Hide the code"));
  assert.equal(await page.locator(".game [data-peg]:not(.key *)").count(), 0);
  assert.equal(await button(screen, "See my code").count(), 0);
  assert.equal(await askForCode(screen), 403);
  assert.equal(await button(screen, "Hint").count(), 0);
  assert.equal(await page.getByText("codes fit").count(), 0);

  await enter(screen, "22");
  await page.getByText("use each colour at most once").waitFor();
  await page.keyboard.press("Backspace");
  await enter(screen, "3");
  assert.equal(await headline(screen), "Bo has run out of guesses.");
});

test("with hints off no guess is remarked on, and two wrong clues mark no row", ONE_SCREEN, async (t) => {
  const screen = await (await serve(t)).device({ phone: true });
  const { page } = screen;
  await screen.create("mastermind", { seats: [["Bo", "here"], ["Mia", "here"]], fields: { hints: false } });
  await screen.act(page.getByRole("button", { name: "keep it in my head" }));
  for (const keys of ["1111", "00", "1111", "00", "2222", "00", "2222", "00", "1122", "20"]) {
    await screen.turn();
    await enter(screen, keys);
  }
  await page.locator(".suspect").waitFor();
  assert.equal(await page.getByText(/probe|rules it out/i).count(), 0);

  await page.locator('[data-row="1"] .correct').click();
  await page.locator("#sheet [name=black]:checked").focus();
  await enter(screen, "02");
  await page.getByText("At least two clues are wrong").waitFor();
  assert.equal(await page.locator(".suspect").count(), 0);
  await screen.check("mastermind-two-wrong");
});

test("pegs and clues go in by mouse and keys in any mix, and a doubtful code is asked about", ONE_SCREEN, async (t) => {
  const screen = await (await serve(t)).device();
  const { page } = screen;
  const marks = () => page.locator(".clue-form :checked").evaluateAll((all) => all.map((one) => one.value).join());
  await screen.create("mastermind", { seats: [["Bo", "here"], ["Mia", "here"]], fields: { pegs: 10, hints: false } });
  await screen.act(page.getByRole("button", { name: "keep it in my head" }));
  for (const name of ["1 red", "2 blue", "Fill up"]) await button(screen, name).click();
  await button(screen, "Place 3: 2 blue").click();
  await button(screen, "1 red").click();
  await enter(screen, "");
  assert.equal(await codeIn(page.locator('[data-row="1"]')), "1212222222");

  for (const [keys, expected] of [["10 0", "10,0"], ["010", "0,10"], ["10", "1,0"], ["35", "3,5"]]) {
    await page.keyboard.type(keys);
    assert.equal(await marks(), expected);
  }
  await page.keyboard.press("Backspace");
  assert.equal(await marks(), "3,0");
  await page.keyboard.type("1");
  await page.locator('[name=black][value="2"]').click();
  await enter(screen, "");
  await page.getByText("tap a row to reuse it").waitFor();
  await page.locator("[data-fill]").click();
  await enter(screen, "");

  await button(screen, "Type the code").click();
  await page.locator("#sheet .keypad").waitFor();
  await page.keyboard.type("3333333333\n");
  await page.getByText("your clue in row 1 was wrong").waitFor();
  await screen.act(button(screen, "Cancel"));
  assert.equal(await page.locator('[data-row="1"] .clue').getAttribute("aria-label"), "2 black, 1 white");
});

test("on a small phone, the row being played and the rows being blamed are in sight", ONE_SCREEN, async (t) => {
  const screen = await (await serve(t)).device({ phone: true });
  const { page } = screen;
  const isInSight = async (row) => {
    const [line, dock] = [await page.locator(row).last().boundingBox(), await page.locator(".dock").boundingBox()];
    return line.y >= 0 && line.y + line.height <= dock.y;
  };
  await page.setViewportSize({ width: 360, height: 600 });
  await screen.create("mastermind", { seats: [["Bo", "here"], ["Mia", "here"]] });
  await screen.act(page.getByRole("button", { name: "keep it in my head" }));
  for (const marks of ["00", "00", "00", "00", "00", "00", "00", "10"]) {
    assert(await isInSight(".line.next"));
    await enter(screen, "1111");
    assert(await isInSight(".line.open"));
    await enter(screen, marks);
  }
  await page.locator(".suspect").waitFor();
  assert(await isInSight(".suspect"));
});
