// Watching the solution, and understanding it: the same player, with its calls and its derivation.

import { state } from "address";
import { element, label, make, showPicture } from "dom";
import { ask } from "engine";
import { load, playerKey } from "player";

/** The tree is never shown smaller than this share of its own size. It scrolls instead. */
const LEAST_SCALE = 0.6;

/**
 * @param {string} svg
 * @returns {void}
 */
function showTree(svg) {
  const tree = element("tree");
  showPicture("follow", svg);
  tree.style.setProperty("--least", `${(LEAST_SCALE * Number(tree.firstElementChild?.getAttribute("width"))) / 16}rem`);
  const call = [...tree.querySelectorAll(".marked rect")].at(-1) ?? tree.querySelector("rect");
  const [box, frame] = [call?.getBoundingClientRect(), tree.getBoundingClientRect()];
  if (box && (box.left < frame.left || box.right > frame.right)) tree.scrollLeft += box.left + box.width / 2 - frame.left - frame.width / 2;
}

/**
 * @param {Frame} frame
 * @returns {Frame}
 */
function follow(frame) {
  const call = (/** @type {string} */ text, /** @type {number} */ depth) => {
    const line = make("li", {}, text);
    line.style.setProperty("--depth", String(depth));
    return line;
  };
  element("calls").hidden = false;
  element("stack").replaceChildren(...(frame.stack ?? []).map(call));
  showTree(frame.tree ?? "");
  showPicture("way", frame.way);
  showPicture("own-way", frame.ownWay);
  return frame;
}

/**
 * A formula with its exponents raised. Their sign stays in the text, for copying and for reading aloud.
 * @param {string} formula
 * @returns {(Node | string)[]}
 */
function raised(formula) {
  return formula.split(/(\^\([^)]*\)|\^\w+)/).map((piece, index) => {
    const [, open = "", exponent = "", close = ""] = piece.match(/^(\^\(?)(.*?)(\)?)$/) ?? [];
    return index % 2 === 0 ? piece : make("sup", {}, make("span", {}, open), exponent, make("span", {}, close));
  });
}

/**
 * @param {Entry} entry
 * @returns {HTMLElement}
 */
function written(entry) {
  if ("sentence" in entry) return make("p", {}, entry.sentence);
  if ("equation" in entry) return make("p", { className: "equation" }, ...raised(entry.equation));
  const row = (/** @type {string[]} */ cells, /** @type {number} */ place) =>
    make("tr", {}, ...cells.map((cell) => make(place === 0 ? "th" : "td", {}, cell)));
  return make("table", {}, ...entry.table.map(row));
}

/** @returns {Promise<void>} */
async function solve() {
  element("summary").textContent = (await ask("solve")).summary;
}

/** @type {Part} */
export const watch = {
  async enter() {
    await solve();
    await load({ key: "step", frame: (step, listed) => ask("watch", { step, listed }) });
  },
  key: playerKey,
};

/** @type {Part} */
export const understand = {
  async enter() {
    element("derivation").replaceChildren();
    await solve();
    const record = { line: state.line, made: state.made };
    await load({ key: "step", frame: async (step, listed) => follow(await ask("watch", { step, listed, follow: record })) });
    const { outline, sections } = await ask("explain");
    element("derivation").replaceChildren(
      ...(outline.length > 0 ? [make("h2", {}, label("Solution")), make("ol", {}, ...outline.map((line) => make("li", {}, line)))] : []),
      ...sections.flatMap(({ heading, entries }) => [make("h2", {}, heading.replace(/[:：]$/, "")), ...entries.map(written)]),
    );
  },
  key: playerKey,
};
