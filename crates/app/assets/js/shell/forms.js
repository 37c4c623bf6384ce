// Sends forms without leaving the page, so that a refusal loses nothing that was typed.

import { on } from "./dom.js";
import { agreed, complain, confirmed, toast } from "./notices.js";
import { ask, refreshPanels } from "./panels.js";
import { post } from "./transport.js";
import { go } from "./wire.js";

/** Whether a form other than a move is on its way. */
let posting = false;
/** Changes to settings go out in the order that they were made. */
let changes = Promise.resolve();

/** @param {import("./table.js").Table} [table] */
export function watchForms(table) {
  on("submit", "[data-act], [data-ask], [data-post]", async (form, event) => {
    event.preventDefault();
    const button = event.submitter;
    const sent = fields(form, button);
    const asked = { ...form.dataset, ...button?.dataset };
    if (table && !asked.ask && !asked.post) sent.set("revision", String(table.revision));
    if (asked.confirm && !(await confirmed(asked.confirm))) return;
    if (asked.ask) await ask(asked.ask, sent, asked.into).catch(complain);
    else if (asked.post) await send(form, asked.post, sent);
    else await table?.moves.send(form, button, sent);
  });
  on("change", "form[data-on-change]", (form) => {
    changes = changes.then(async () => {
      if (!(await send(form, form.dataset.post, fields(form, null)))) form.reset();
    });
  });
  on("change", "[data-upload]", async (input) => {
    // A browser that is cut off while it sends never reads the server's reason.
    const file = input.files[0]?.slice(0, Number(input.dataset.upload));
    if (file) await send(input, input.dataset.to, file);
    input.value = "";
  });
  on("click", "[data-copy]", (button) => {
    button.previousElementSibling.select();
    // The clipboard API is missing over plain HTTP, which is how phones get here.
    if (document.execCommand("copy")) toast(button.dataset.copy);
  });
}

/**
 * Posts, and goes where the answer says. Otherwise tells the element that it was `posted`.
 * Says whether it was.
 * @param {HTMLElement} from
 * @param {string} address
 * @param {URLSearchParams | Blob} body
 */
async function send(from, address, body) {
  if (posting) return false;
  posting = true;
  const answer = await agreed(body, () => post(address, body)).catch(complain);
  const next = answer && (answer.go ?? from.dataset.then);
  // The page stays deaf while it leaves, or a second tap would make a second table.
  if (next) go(next);
  else posting = false;
  if (answer && !next) {
    from.dispatchEvent(new Event("posted"));
    refreshPanels((name) => name.startsWith("table-"));
  }
  return answer !== undefined;
}

/**
 * What a form sends.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function fields(form, button) {
  const sent = new URLSearchParams();
  // The button comes first, so that it overrides a field of the same name.
  if (button instanceof HTMLButtonElement && button.name) sent.append(button.name, button.value);
  for (const [name, value] of new FormData(form)) sent.append(name, String(value));
  return sent;
}
