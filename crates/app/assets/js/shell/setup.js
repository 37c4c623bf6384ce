// The set-up form: adds, removes and swaps seats, and names the rules that differ from the standard.

import { on, the } from "./dom.js";

export function watchSetup() {
  const list = document.querySelector(".sitters");
  if (!(list instanceof HTMLElement)) return;
  const rows = [...list.querySelectorAll("li")];
  const controls = (/** @type {Element} */ row) => [the("input", row), the("select", row)];
  const inUse = () => rows.filter((row) => !row.hidden).length;

  /** @param {number} count */
  function show(count) {
    rows.forEach((row, seat) => {
      row.hidden = the("fieldset", row).disabled = seat >= count;
      the("[data-remove]", row).disabled = count <= Number(the(".sitters").dataset.fewest);
    });
    the("#add-seat").hidden = count === rows.length;
    document.querySelector("#swap-seats")?.toggleAttribute("hidden", count < 2);
    const isAway = rows.slice(0, count).some((row) => the("select", row).value === "away");
    document.querySelector("#network-offer")?.toggleAttribute("hidden", !isAway);
  }

  /**
   * A row is a seat, with its colour and role, so it is the players that move.
   * @param {number} seat
   */
  function swapWithNext(seat) {
    const below = controls(rows[seat + 1]);
    for (const [index, control] of controls(rows[seat]).entries()) {
      [control.value, below[index].value] = [below[index].value, control.value];
    }
  }

  on("click", "#swap-seats", () => swapWithNext(0));
  on("change", ".sitters select", () => show(inUse()));
  on("click", "#add-seat", () => {
    show(inUse() + 1);
    the("input", rows[inUse() - 1]).focus();
  });
  on("click", "[data-remove]", (button) => {
    const count = inUse() - 1;
    for (let seat = rows.indexOf(button.closest("li")); seat < count; seat++) swapWithNext(seat);
    the("input", rows[count]).value = "";
    show(count);
    the("#add-seat").focus();
  });
  the("#network").addEventListener("posted", () => {
    const offer = the("#network-offer");
    offer.textContent = offer.dataset.done;
    offer.classList.add("good");
  });
  show(inUse());
  watchRules();
}

function watchRules() {
  const form = the("#setup");
  const items = [...form.querySelectorAll("[data-rule]")];

  function nameDifferences() {
    for (const item of items) {
      const control = form.elements[item.dataset.rule];
      const value = control.type === "checkbox" && !control.checked ? "" : control.value.trim();
      // A blank number is the usual one, and so is "30.000 kr" if 30000 is.
      const plain = control.type === "text" ? value.replace(/\D/g, "") || item.dataset.usual : value;
      item.hidden = plain === item.dataset.usual;
      const card = form.querySelector(`[name="${item.dataset.rule}"]:checked + span b`);
      item.querySelector("span")?.replaceChildren(card?.textContent ?? value);
    }
    the("#differences").hidden = items.every((item) => item.hidden);
  }

  on("input", "#setup [name]", ({ name }) => {
    for (const control of form.querySelectorAll(`[data-belongs-to="${name}"]`)) control.value = "";
    nameDifferences();
  });
  on("click", "#reset-rules", () => {
    for (const { dataset } of items) {
      const control = form.elements[dataset.rule];
      if (control.type === "checkbox") control.checked = Boolean(dataset.usual);
      else control.value = control.type === "text" ? "" : dataset.usual;
    }
    nameDifferences();
    the(".action-bar .primary", form).focus();
  });
  // Going back in the browser's history fills the form in as it was left.
  addEventListener("pageshow", nameDifferences);
  nameDifferences();
}
