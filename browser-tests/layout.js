// What is wrong with a page's layout, as found from inside it.

/** Phones upright and on their side, tablets, and small and large windows. */
export const SIZES = [
  [320, 568], [360, 600], [390, 720], [430, 860],
  [568, 320], [667, 331], [844, 340], [932, 400],
  [768, 1000], [860, 600], [932, 700], [1024, 700], [1280, 800], [1366, 620],
];

/** Runs in the page, at each size in turn. Returns the faults as sentences. */
export async function layoutFaults(sizes) {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.getClientRects().length > 0);
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.id || element.getAttribute("class") || element.localName;
  const overlap = (one, other, from, to) => Math.min(one[to], other[to]) - Math.max(one[from], other[from]) > 1;
  const covers = (one, other) => overlap(box(one), box(other), "left", "right") && overlap(box(one), box(other), "top", "bottom");
  const docks = () => all(".tray, .dock, #matador-bar .action-bar");
  const isInSight = (part) => box(part).top >= -1 && box(part).bottom <= innerHeight + 1 && !docks().some((dock) => !dock.contains(part) && covers(dock, part));

  function* overflows() {
    for (const scroller of [document.documentElement, ...all("dialog[open], #mastermind-dock, .action-bar")]) {
      if (scroller.scrollWidth > scroller.clientWidth + 1) yield `${name(scroller)} scrolls sideways`;
    }
    for (const holder of all(".pad, .tray, .dock, .line, .card, .at-table")) {
      const { left, right } = box(holder);
      const parts = [...holder.querySelectorAll("td, .btn, .key, .slot, .peg, .clue, .avatar, select")];
      const spilt = parts.find((part) => box(part).width > 1 && (box(part).left < left - 1 || box(part).right > right + 1));
      if (spilt) yield `${name(spilt)} spills off ${name(holder)}`;
    }
  }

  /** Matador's board is whole at a glance. A pad or a tall board may need scrolling, but has room. */
  function* hidden() {
    if (all("dialog[open], .result").length > 0) return;
    scrollTo(0, 0);
    if (!all(".square, .solving").every(isInSight)) yield "the board or the progress bar is out of sight";
    if (!all(":is(.tray, .dock, #matador-bar) :is(.primary, .key)").every(isInSight)) yield "the next action is out of sight";
    const rows = all(".pad tr[data-box], .line[data-row], .line.next");
    for (const row of rows) {
      scrollBy(0, box(row).top - 60);
      if (!isInSight(row)) yield `${row.dataset.box ?? "a row"} can't be brought into sight`;
    }
    for (const dock of rows.length > 0 ? docks() : []) {
      const isAbove = overlap(box(dock), box(rows[0]), "left", "right");
      if (isAbove && innerHeight - box(dock).height < 150) yield `${name(dock)} leaves no room`;
    }
  }

  const faults = {};
  for (const [width, height] of sizes) {
    Object.assign(frameElement.style, { width: `${width}px`, height: `${height}px` });
    // Measuring the frame lays it out, which is far quicker than waiting for it to be painted.
    while (frameElement.clientWidth !== innerWidth || frameElement.clientHeight !== innerHeight) await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) animation.cancel();
    for (const fault of new Set([...overflows(), ...hidden()])) (faults[fault] ??= []).push(`${width}×${height}`);
  }
  return Object.entries(faults).map(([fault, where]) => `${fault} at ${where.join(", ")}`);
}
