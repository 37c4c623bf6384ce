// Shows the app's page for this address, and then starts the script that every page has.

import { inApp, relink } from "./addresses.js";
import { get, openApp } from "./app.js";
import { askToKeep, followVersions, install, offerKeeping } from "./keeping.js";

export async function open() {
  const { path, query } = inApp(location);
  await followVersions(path === "/");
  const opening = openApp();
  // These scripts have time to come while the worker starts.
  document.head.append(/** @type {HTMLTemplateElement} */ (document.querySelector("#later")).content);
  const reply = await opening.then(() => get(path, query));
  if (reply.fileName) return save(reply, () => location.replace("./"));
  await show(new TextDecoder().decode(reply.body));
  document.addEventListener("click", download);
  if (path === "/") await offerKeeping();
  if (document.querySelector("#table")) askToKeep();
  await import(new URL("assets/js/main.js", import.meta.url).href);
  install();
}

/** @param {string} html */
async function show(html) {
  const page = new DOMParser().parseFromString(relink(html), "text/html");
  const sheets = (/** @type {Document} */ of) => [...of.querySelectorAll("link")].filter(({ rel }) => rel === "stylesheet");
  const missing = sheets(page).filter(({ href }) => !sheets(document).some((sheet) => sheet.href === href));
  const loaded = missing.map((sheet) => new Promise((done) => (sheet.onload = sheet.onerror = done)));
  document.head.append(...missing, ...page.querySelectorAll("meta[name=theme-color]"));
  await Promise.all(loaded);
  document.title = page.title;
  // It was parsed as if there were no scripts.
  page.querySelector("noscript")?.remove();
  // Another tab may have taken over meanwhile.
  if (!document.querySelector(".stop")) document.body = page.body;
  if (location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

/** @param {MouseEvent} click */
async function download(click) {
  const link = click.target instanceof Element && click.target.closest("a[download][href^='?']");
  if (!(link instanceof HTMLAnchorElement)) return;
  click.preventDefault();
  const { path, query } = inApp(link);
  const reply = await get(path, query);
  // The page at that address says what is wrong.
  if (reply.fileName) save(reply);
  else location.assign(link.href);
}

/**
 * @param {import("./app.js").Reply} reply
 * @param {() => void} [then]
 */
function save({ kind, fileName, body }, then) {
  const href = URL.createObjectURL(new Blob([body], { type: kind }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  if (then) setTimeout(then, 1000);
}
