// The state of the page, which its address holds after the "#".

import { carried } from "dom";

/** The keys that version 2 of the address has added. An address without them is one of version 1. */
const TOWERS = { heights: "", copies: "", keepOrder: "", kind: "" };

/** A longer text stays out of the address, where browsers would cut it, and is kept in the history. */
const LONGEST_TEXT = 20_000;

/** Browsers refuse to change the address very often. It may change so many times at once, */
const BURST = 20;
/** and earns one more change in so many milliseconds. */
const PAUSE = 400;

/** The keys that give a puzzle. */
const PUZZLE = /** @type {const} */ (["start", "from", "to", "pegs", "rules", "priority", "heights", "copies", "keepOrder", "kind"]);

/** What belongs to one puzzle, and so goes when the puzzle changes. */
const PROGRESS = { search: "", line: "", made: "", step: "", until: "", spot: "" };

/** @type {State} */
const EMPTY = {
  ...{ start: "", from: "", to: "", pegs: "", rules: "", priority: "", names: "", lang: "", theme: "", tab: "", code: "" },
  ...TOWERS,
  ...{ text: "", notation: "", template: "", firstPeg: "", ignoreDisks: "", ...PROGRESS },
};

/** @type {State} */
export const state = { ...EMPTY };

/** @type {Map<string, {line: string, made: string}>} The latest game of each puzzle, which neither Back nor a choice may lose. */
const games = new Map();

/** @type {Map<string, string>} What each checked text has been edited into, without being checked again. The history keeps the present one. */
export const drafts = new Map();

let spent = 0;
let isBehind = false;

/**
 * @param {State} given
 * @returns {Partial<State>} Its puzzle, and the names of the pegs.
 */
export function setupOf(given) {
  return { ...Object.fromEntries(PUZZLE.map((key) => [key, given[key]])), names: given.names };
}

/**
 * @param {State} given
 * @returns {string} A text that is the same for the same puzzle.
 */
function nameOf(given) {
  return JSON.stringify(PUZZLE.map((key) => given[key]));
}

/** @returns {boolean} Whether a link would lose the text. */
export function isTextLeftOut() {
  return state.text.length > LONGEST_TEXT && state.text !== carried.state.text;
}

/**
 * @param {"pushState" | "replaceState"} how
 * @returns {void}
 */
function write(how) {
  const isCarried = state.text !== "" && state.text === carried.state.text;
  const text = isCarried || isTextLeftOut() ? "" : state.text;
  const hasTowers = Object.entries(state).some(([key, value]) => value && key in TOWERS);
  const given = Object.entries({ v: hasTowers ? "2" : "1", ...state, text, carried: isCarried ? "yes" : "" }).filter(([, value]) => value);
  history[how]({ text: isTextLeftOut() ? state.text : "", draft: drafts.get(state.text) }, "", `#${new URLSearchParams(given)}`);
  isBehind = false;
}

/** @returns {void} */
function earn() {
  spent -= 1;
  if (spent > 0) setTimeout(earn, PAUSE);
  if (isBehind) update({});
}

/**
 * Changes the state within the present entry of the history.
 * @param {Partial<State>} change
 * @returns {void}
 */
export function update(change) {
  Object.assign(state, change);
  if ("line" in change) games.set(nameOf(state), { line: state.line, made: state.made });
  isBehind = true;
  if (spent >= BURST) return;
  write("replaceState");
  if (spent++ === 0) setTimeout(earn, PAUSE);
}

/**
 * Changes the state so that Back returns to the one before.
 * @param {Partial<State>} change
 * @returns {void}
 */
export function advance(change) {
  if (isBehind || !history.state) write("replaceState");
  Object.assign(state, change);
  write("pushState");
}

/**
 * Goes on to another puzzle, and to its game if it has been played.
 * @param {Partial<State>} setup
 * @returns {void}
 */
export function changePuzzle(setup) {
  const name = nameOf({ ...state, ...setup });
  if (state.line !== "") games.set(nameOf(state), { line: state.line, made: state.made });
  advance({ ...(name === nameOf(state) ? {} : { ...PROGRESS, ...games.get(name) }), ...setup });
}

/** @returns {void} Takes the state with which the file was written. */
export function reset() {
  Object.assign(state, EMPTY, carried.state);
}

/** @returns {boolean} Takes the state from the address, and says whether its version is known. */
export function read() {
  const given = new URLSearchParams(location.hash.slice(1));
  const isKnown = ["1", "2"].includes(given.get("v") ?? "1");
  isBehind = false;
  reset();
  if (!isKnown || !given.has("start")) return isKnown;
  for (const key of /** @type {(keyof State)[]} */ (Object.keys(EMPTY))) state[key] = given.get(key) ?? "";
  state.lang ||= carried.state.lang ?? "";
  state.text ||= given.has("carried") ? (carried.state.text ?? "") : (history.state?.text ?? "");
  if (drafts.size === 0 && history.state?.draft !== undefined) drafts.set(state.text, history.state.draft);
  // Only an entry that the page has written has a state. An address that someone has entered holds as it is.
  if (history.state) Object.assign(state, games.get(nameOf(state)));
  return true;
}
