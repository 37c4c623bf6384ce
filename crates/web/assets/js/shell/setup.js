// Adds, removes and swaps seats in the set-up form.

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
}
