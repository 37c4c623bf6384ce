// Shows a move as it happens: the dice tumble, the car drives, a card is turned and money moves.

/** @typedef {import("./screen.js").Table} Table */

const FIELDS = 40;
const JAIL = 11;

/** @type {Record<string, (event: any, table: Table) => void | Promise<void>>} */
const SHOW = {
  rolled: roll,
  moved: drive,
  drew: turnCard,
  jailed: arrest,
  paid: pay,
  bought: purchase,
  "auction-won": purchase,
  built: (_, table) => table.sound("place"),
  traded: (_, table) => table.sound("good"),
  "went-bankrupt": (_, table) => table.sound("bad"),
};

/**
 * @param {{type: string}} event
 * @param {Table} table
 */
export async function animate(event, table) {
  await SHOW[event.type]?.(event, table);
}

/**
 * @param {{dice: number[]}} event
 * @param {Table} table
 */
async function roll({ dice }, table) {
  table.root.querySelector(".spotlight")?.replaceChildren();
  table.root.querySelector(".news")?.replaceChildren();
  table.root.querySelectorAll(".stage-dice .die").forEach((die, index) => {
    die.setAttribute("data-face", String(dice[index]));
    die.classList.add("tumble");
  });
  table.sound("dice");
  await table.wait(650);
}

/**
 * @param {{seat: number, from: number, to: number, direction: string}} event
 * @param {Table} table
 */
async function drive({ seat, from, to, direction }, table) {
  const step = direction === "forward" ? 1 : -1;
  const steps = (step * (to - from) + FIELDS) % FIELDS;
  const time = Math.min(130, 1600 / steps);
  const car = carOf(table, seat);
  car?.classList.remove("jailed");
  car?.classList.add("driving");
  car?.style.setProperty("--step", `${time * table.pace}ms`);
  for (let taken = 1; taken <= steps; taken++) {
    const field = ((from - 1 + step * taken + FIELDS) % FIELDS) + 1;
    for (const piece of [car, table.root.querySelector(".here")]) {
      placeBy(piece, square(table, field));
    }
    table.sound("step");
    await table.wait(time);
  }
  car?.classList.remove("driving");
  await table.wait(200);
}

/**
 * @param {{card: string}} event
 * @param {Table} table
 */
async function turnCard({ card }, table) {
  const face = table.root.querySelector(`#deck [data-card="${card}"]`);
  if (face) table.root.querySelector(".spotlight")?.replaceChildren(face.cloneNode(true));
  table.sound("place");
  await table.wait(1700);
}

/**
 * @param {{seat: number}} event
 * @param {Table} table
 */
async function arrest({ seat }, table) {
  const car = carOf(table, seat);
  car?.style.setProperty("--step", `${500 * table.pace}ms`);
  car?.classList.add("jailed");
  placeBy(car, square(table, JAIL));
  table.sound("bad");
  await table.wait(550);
}

/**
 * @param {{from: any, to: any, amount: number}} event `from` and `to` are seats, or the bank.
 * @param {Table} table
 */
async function pay({ from, to, amount }, table) {
  showSum(table, from.seat, -amount);
  showSum(table, to.seat, amount);
  table.sound("coin");
  await table.wait(450);
}

/**
 * @param {{seat: number, price: number}} event
 * @param {Table} table
 */
function purchase({ seat, price }, table) {
  showSum(table, seat, -price);
  table.sound("coin");
}

/**
 * Floats an amount over a car. It lives outside the regions, so that the next patch leaves it.
 * @param {Table} table
 * @param {number | undefined} seat
 * @param {number} amount
 */
function showSum(table, seat, amount) {
  const car = carOf(table, seat)?.getBoundingClientRect();
  if (!car) return;
  const sum = document.createElement("b");
  sum.className = amount < 0 ? "sum loss" : "sum";
  sum.ariaHidden = "true";
  sum.textContent = amount.toLocaleString(document.documentElement.lang, { signDisplay: "always" });
  sum.style.setProperty("--x", `${car.x + car.width / 2}px`);
  sum.style.setProperty("--y", `${car.y}px`);
  sum.addEventListener("animationend", () => sum.remove());
  document.body.append(sum);
}

/**
 * @param {Element | null} piece
 * @param {Element | null} field
 */
function placeBy(piece, field) {
  for (const name of ["data-col", "data-row", "data-side"]) {
    piece?.setAttribute(name, field?.getAttribute(name) ?? "");
  }
}

/**
 * @param {Table} table
 * @param {number} field
 */
function square({ root }, field) {
  return root.querySelector(`[data-field="${field}"]`);
}

/**
 * @param {Table} table
 * @param {number | undefined} seat
 * @returns {HTMLElement | null}
 */
function carOf({ root }, seat) {
  return root.querySelector(`.car[data-seat="${seat}"]`);
}
