// Keeping the app and the games on the device.

import { part } from "./words.js";

/** If a new version takes longer to take over, the old one shows the page meanwhile. */
const HANDOVER_MS = 3000;

/** The browser's offer to install, where it makes one. @type {Promise<any>} */
const installable = new Promise((resolve) => addEventListener("beforeinstallprompt", resolve));

/** Has every file stored, for use without a network. If that fails, the next page tries again. */
export function install() {
  const { serviceWorker } = navigator;
  serviceWorker?.register("service-worker.js").catch(console.warn);
  // A page that was loading just as the first version took over has been left out.
  serviceWorker?.ready.then(({ active }) => serviceWorker.controller ?? active?.postMessage("claim"));
}

/**
 * Reloads the page when a new version takes over, since the old one's files are gone then.
 * @param {boolean} isBetweenGames Whether to let one take over, if all of it has arrived.
 */
export async function followVersions(isBetweenGames) {
  const { serviceWorker } = navigator;
  if (!serviceWorker?.controller) return;
  serviceWorker.oncontrollerchange = () => location.reload();
  const waiting = isBetweenGames && (await serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  waiting.postMessage("take over");
  await new Promise((resolve) => setTimeout(resolve, HANDOVER_MS));
}

/** Asks the browser never to clear the games. Firefox asks the person, so once a visit will do. */
export function askToKeep() {
  if (sessionStorage.getItem("spillebord-asked")) return;
  sessionStorage.setItem("spillebord-asked", "yes");
  navigator.storage.persist?.();
}

/** Leads to installing and to a backup, unless the browser has promised to keep the games. */
export async function offerKeeping() {
  if (await navigator.storage.persisted?.()) return;
  const offer = part("keep-safe");
  // It stands above the games that there are to lose.
  if (document.querySelector(".bookmark")) document.querySelector(".shelves")?.before(offer);
  else document.querySelector("main")?.append(offer);
  installable.then((event) => {
    const button = Object.assign(offer.querySelector("button"), { hidden: false });
    button.onclick = () => event.prompt().finally(() => button.remove());
  });
}
