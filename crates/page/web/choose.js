// The part that chooses a puzzle: its table of costs, its order of moves, and the arranging of its disks.

import { setting, show } from "board";
import { element, make, typed } from "dom";
import { ask } from "engine";
import { edit, field, fill } from "form";
import { chooseByKey, giveTo } from "hands";
import { showAnew } from "tasks";

const inGoal = typed("arrange-goal", HTMLInputElement);

/** How many disks lay under the one in hand. */
let under = 0;

/** @returns {View | undefined} */
function arranged() {
  return inGoal.checked ? setting?.goal : setting?.start;
}

/** @type {import("hands").Hands} */
const arranging = {
  lift(peg, pointed) {
    const view = arranged();
    const own = view?.stacks[peg]?.disks ?? [];
    under = pointed?.peg === peg ? pointed.under : own.length - 1;
    const inHand = own[under];
    if (!view || inHand === undefined) return false;
    // The disk in hand is drawn as if it had been on top.
    const disks = [...own.filter((_, at) => at !== under), inHand];
    show({ ...view, stacks: view.stacks.map((stack, at) => (at === peg ? { ...stack, disks } : stack)) }, { held: peg });
    return true;
  },
  drop(from, peg) {
    const view = arranged();
    if (view) show(view);
    if (from !== peg) edit({ what: "place", goal: inGoal.checked, from, under, peg });
  },
};

/**
 * The table of costs. It is built again only for other pegs, so that the focus stays in its cell.
 * @param {NonNullable<Setting["arcs"]>} arcs
 * @param {string[]} names
 * @returns {void}
 */
function showArcs(arcs, names) {
  const body = /** @type {HTMLElement} */ (element("arcs").lastElementChild);
  if (body.dataset.names !== String(names)) {
    const cell = (/** @type {number} */ from, /** @type {number} */ to) => {
      const input = make("input", { id: `arc-${from}-${to}`, inputMode: "numeric" });
      input.addEventListener("change", () => edit({ what: "cost", from, to, text: input.value }, input));
      return make("td", {}, from === to ? "" : input);
    };
    const row = (/** @type {string} */ name, /** @type {number} */ from) =>
      make("tr", {}, make("th", { scope: "row" }, name), ...names.map((_, to) => cell(from, to)));
    body.replaceChildren(make("tr", {}, make("td", {}), ...names.map((name) => make("th", { scope: "col" }, name))), ...names.map(row));
    body.dataset.names = String(names);
  }
  arcs.forEach((row, from) =>
    row.forEach(({ cost, label }, to) => {
      if (from === to) return;
      fill({ [`arc-${from}-${to}`]: cost ?? "" });
      field(`arc-${from}-${to}`).setAttribute("aria-label", label);
    }),
  );
}

/**
 * One button for each move, which ranks it higher. The focus stays with the move.
 * @param {NonNullable<Setting["order"]>} order
 * @returns {void}
 */
function showOrder(order) {
  const focused = element("order").contains(document.activeElement) ? document.activeElement?.getAttribute("title") : null;
  const buttons = order.map(({ text, label }, place) => {
    const button = make("button", { title: label }, `${place + 1}. ${text}${place > 0 ? " ↑" : ""}`);
    button.addEventListener("click", () => edit({ what: "raise", place }));
    return button;
  });
  element("order").replaceChildren(...buttons.map((button) => make("li", {}, button)));
  buttons.find((button) => button.title === focused)?.focus();
}

/** @type {Part} */
export const choose = {
  async enter(given) {
    element("arcs").hidden = !given.arcs || given.order !== null;
    element("ranking").hidden = !given.order;
    if (given.arcs) showArcs(given.arcs, given.names);
    showOrder(given.order ?? []);
    giveTo(arranging);
    show(arranged() ?? given.start);
    element("count").textContent = (await ask("count")).summary;
  },
  key: chooseByKey,
};

for (const id of ["arrange-start", "arrange-goal"]) element(id).addEventListener("change", showAnew);
