// The visitor's language, and the few things that the document can say by itself.

function templateOfLanguage() {
  const chosen = /spillebord-language=(\w+)/.exec(document.cookie);
  const tags = [...(chosen ? [chosen[1]] : []), ...navigator.languages, "en"];
  const find = (/** @type {string} */ tag) => document.querySelector(`template[data-tags~="${tag.split("-")[0]}"]`);
  return /** @type {HTMLTemplateElement} */ (tags.map(find).find(Boolean));
}

const template = templateOfLanguage();

export const language = template.lang;
document.documentElement.lang = language;

/**
 * One of the parts that `bin/site/index.rs` draws.
 * @param {string} name
 * @returns {any}
 */
export function part(name) {
  return document.importNode(template.content, true).querySelector(`[data-name="${name}"]`);
}

/**
 * Covers the page with the reason that it can't go on. The first reason stands.
 * @param {string} name
 * @param {string} [why] In place of the usual words.
 */
export function stop(name, why) {
  if (document.querySelector(".stop")) return;
  const dialog = document.body.appendChild(part(name));
  if (why) dialog.querySelector("p").textContent = why;
  for (const button of dialog.querySelectorAll("button")) button.onclick = () => location.reload();
  const cover = () => (dialog.showModal ? dialog.showModal() : dialog.setAttribute("open", ""));
  dialog.onclose = cover;
  cover();
}
