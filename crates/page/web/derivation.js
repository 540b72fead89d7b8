// The text of an explanation, as elements.

import { make } from "dom";

/** A formula or a number of up to so many characters fits the narrowest screen, and stays on one line. */
const LONGEST_WORD = 30;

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
 * A sentence in which no line ends within a term such as T(n-1).
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function sentence(text) {
  const piece = (/** @type {string} */ word, /** @type {number} */ index) =>
    index % 2 === 1 && word.length <= LONGEST_WORD ? make("span", { className: "whole" }, word) : word;
  return text.split(/([\w(]*\bn-\w[\w)]*)/).map(piece);
}

/**
 * An equation whose lines end only before a sign outside its innermost brackets, and before an equals sign if that is enough.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function equation(text) {
  const spaced = (/** @type {HTMLElement[]} */ parts) => parts.flatMap((part, index) => (index > 0 ? [" ", part] : [part]));
  const term = (/** @type {string} */ words) => make("span", { className: "whole" }, ...raised(words));
  const side = (/** @type {string} */ words) => make("span", { className: "side" }, ...spaced(words.split(/ (?=[+-] )(?![^()]*\))/).map(term)));
  return spaced(text.split(/ (?=[=≈] )| {3}/).map(side));
}

/**
 * @param {Entry} entry
 * @returns {HTMLElement}
 */
function written(entry) {
  if ("sentence" in entry) return make("p", { className: entry.depth === undefined ? "" : `part depth-${entry.depth}` }, ...sentence(entry.sentence));
  if ("equation" in entry) return make("p", { className: "equation", tabIndex: 0 }, ...equation(entry.equation));
  const row = (/** @type {string[]} */ cells, /** @type {number} */ place) =>
    make("tr", {}, ...cells.map((cell) => make(place === 0 ? "th" : "td", {}, cell)));
  return make("div", { className: "table", tabIndex: 0 }, make("table", {}, ...entry.table.map(row)));
}

/**
 * @param {Answers["explain"]["sections"]} sections
 * @returns {HTMLElement[]}
 */
export function derivation(sections) {
  return sections.flatMap(({ heading, entries }) => [make("h2", {}, heading.replace(/[:：]$/, "")), ...entries.map(written)]);
}
