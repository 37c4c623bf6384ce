// The published schemas, in a validator with its default options.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import Ajv from "ajv/dist/2020.js";

const SCHEMAS = new URL("../docs/schemas/", import.meta.url);
const STORED = new URL("../tests/stored/1/", import.meta.url);

const read = (file, folder) => JSON.parse(readFileSync(new URL(file, folder), "utf8"));
const compile = (file) => new Ajv().compile(read(file, SCHEMAS));
const saves = readdirSync(STORED).filter((file) => file.endsWith(".json")).map((file) => read(file, STORED));

test("every schema compiles, without a warning", (t) => {
  const warn = t.mock.method(console, "warn");
  assert.equal(readdirSync(SCHEMAS).map(compile).length, 15);
  assert.equal(warn.mock.callCount(), 0);
});

test("every stored game is valid", () => {
  assert.equal(new Set(saves.map(({ game }) => game)).size, 3);
  for (const save of saves) {
    const isValid = compile(`${save.game}-save.json`);
    assert(isValid(save), JSON.stringify(isValid.errors));
  }
});

/** A game, a rule, its least and greatest value, and the other rules. */
const RANGES = [
  ["mastermind", "pegs", 1, 10],
  ["mastermind", "colours", 2, 12],
  ["mastermind", "max_guesses", 1, 60],
  ["matador", "start_cash", 1000, 1_000_000],
  ["matador", "max_rounds", 1, 1_000_000],
  ["yatzy", "bonus", 0, 500],
  ["yatzy", "bonus_at", 1, 105],
  ["yatzy", "bonus_at", 1, 105, { sheet: "compact" }],
  ["yatzy", "bonus_at", 1, 126, { sheet: "maxi" }],
];

test("rules are held to their ranges, alone and in a saved game", () => {
  for (const [game, rule, least, most, others] of RANGES) {
    const [alone, saved] = [compile(`${game}-rules.json`), compile(`${game}-save.json`)];
    const save = saves.find((stored) => stored.game === game);
    for (const value of [least - 1, least, most, most + 1]) {
      const rules = { ...others, [rule]: value };
      const isInRange = least <= value && value <= most;
      assert.deepEqual([alone(rules), saved({ ...save, rules })], [isInRange, isInRange], JSON.stringify(rules));
    }
  }
});

test("dice, holds and clues are held to theirs", () => {
  for (const [game, most, action] of [
    ["yatzy", 6, (pips) => ({ type: "final-dice", dice: [1, 2, 3, 4, pips] })],
    ["yatzy", 5, (place) => ({ type: "roll", hold: [place] })],
    ["mastermind", 10, (black) => ({ type: "give-clue", clue: { black, white: 0 } })],
  ]) {
    const isValid = compile(`${game}-action.json`);
    assert.deepEqual([isValid(action(most)), isValid(action(most + 1))], [true, false], JSON.stringify(action(most)));
  }
});
