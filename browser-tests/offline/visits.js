// What the offline app's own tests share.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "playwright-core";

import { LAUNCH } from "../harness.js";

export const ALONE = { seats: [["Anna", "here"]] };

export const roll = (device) => device.act(device.page.locator(".roll"));
export const game = ({ page }) => page.locator(".game").innerText();

/** Waits until all of the site is on the device. */
export function stored({ page }) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** A browser whose storage is on the disk, and outlives it. The caller closes it. */
export async function onDisk(site, { flags = [], preferences } = {}) {
  const profile = join(site.dataDir, "profile");
  mkdirSync(join(profile, "Default"), { recursive: true });
  if (preferences) writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify(preferences));
  const options = { ...LAUNCH, args: [...LAUNCH.args, ...flags], reducedMotion: "reduce", viewport: { width: 390, height: 844 } };
  const context = await chromium.launchPersistentContext(profile, options);
  // The harness's scripts need storage, which preferences may forbid.
  return site.tab(preferences ? context : await site.prepare(context));
}
