// Sends forms without leaving the page, so that a refusal loses nothing that was typed.

import { on } from "./dom.js";
import { complain, confirmed, toast } from "./notices.js";
import { ask, refreshPanels } from "./panels.js";
import { fields, post } from "./request.js";

/** Whether a form other than a move is on its way. */
let posting = false;

/** @param {import("./table.js").Table} [table] */
export function watchForms(table) {
  on("submit", "[data-act], [data-ask], [data-post]", async (form, event) => {
    event.preventDefault();
    const sent = fields(form, event.submitter);
    const revision = table?.revision;
    const question = event.submitter?.dataset.confirm;
    if (question && !(await confirmed(question))) return;
    const asked = { ...form.dataset, ...event.submitter?.dataset };
    if (asked.ask) await ask(asked.ask, sent, asked.into).catch(complain);
    else if (form.dataset.post) await send(form, form.dataset.post, sent);
    else await table?.act(form, sent, revision);
  });
  on("change", "form[data-on-change]", (form) => form.requestSubmit());
  on("change", "[data-upload]", async (input) => {
    // A browser that is cut off while it sends never reads the server's reason.
    const file = input.files[0]?.slice(0, Number(input.dataset.upload));
    if (file) await send(input, "/open", file);
    input.value = "";
  });
  on("click", "[data-dismiss]", (button) => button.form.classList.add("dismissed"));
  on("click", "[data-copy]", (button) => {
    button.previousElementSibling.select();
    // The clipboard API is missing over plain HTTP, which is how phones get here.
    if (document.execCommand("copy")) toast(button.dataset.copy);
  });
}

/**
 * Posts, and goes where the answer says. Otherwise tells the element that it was `posted`.
 * @param {HTMLElement} from
 * @param {string} address
 * @param {URLSearchParams | Blob} body
 */
async function send(from, address, body) {
  if (posting) return;
  posting = true;
  try {
    const next = JSON.parse(await post(address, body)).go ?? from.dataset.then;
    // The page stays deaf while it leaves, or a second tap would make a second table.
    if (next) return location.assign(next);
    from.dispatchEvent(new Event("posted"));
    refreshPanels((name) => name.startsWith("table-"));
  } catch (error) {
    complain(error);
  }
  posting = false;
}
