// No move that was shown is lost, whenever the browser is killed. KILLS=500 makes a longer trial.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { publish } from "../harness.js";
import { onDisk } from "./visits.js";

const KILLS = Number(process.env.KILLS ?? 50);
/** They move as fast as moves can be stored, and are too rich for the game to end. */
const BOTS = { seats: Array(4).fill(["", "easy"]), fields: { start_cash: 1_000_000 }, speed: "instant" };

/** Runs in the page: logs the revision that it opens at, and each that it shows later. */
function tellRevisions() {
  const tell = () => document.querySelector("#table") && console.log("revision", document.querySelector("#table").dataset.revision);
  new MutationObserver(tell).observe(document, { subtree: true, childList: true, attributeFilter: ["data-revision"] });
}

/** Returns a function that kills every process of the browser at once. */
async function killer({ page }) {
  const devtools = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const leader = processInfo.find(({ type }) => type === "browser").id;
  return () => Promise.all([once(page.context(), "close"), process.kill(-leader, "SIGKILL")]);
}

test(`a game of bots outlives ${KILLS} kills of the browser`, async (t) => {
  const site = await publish(t, { seed: 1 });
  let [link, latest] = [undefined, 0];
  for (let kills = 0; kills < KILLS; kills++) {
    const device = await onDisk(site);
    const [kill, shown] = [await killer(device), []];
    device.page.on("console", (line) => line.text().startsWith("revision") && shown.push(Number(line.text().split(" ")[1])));
    await device.page.addInitScript(tellRevisions);
    if (link) await device.page.goto(link);
    else link = await device.create("matador", BOTS);
    await device.page.waitForEvent("console", () => shown.at(-1) > shown[0]);
    await sleep((kills * 37) % 150);
    await kill();
    assert(shown[0] >= latest, `revision ${latest} was shown before kill ${kills}, and ${shown[0]} after it`);
    latest = shown.at(-1);
  }
  t.diagnostic(`${latest} moves`);

  const device = await onDisk(site);
  const [file] = await Promise.all([device.page.waitForEvent("download"), device.page.goto(`${link}/download`)]);
  const { history } = JSON.parse(await readFile(await file.path(), "utf8"));
  assert(history.length >= latest);
  await device.page.goto(link);
  await device.page.locator(".log li").first().waitFor();
  assert.doesNotMatch(await device.page.locator(".log").innerText(), /history doesn't lead/);
});
