// Steps through a solution or an attempt. Steps are exact at any size, so they are BigInts.

import { state, update } from "address";
import { show } from "board";
import { allow, element, label, onClick, typed } from "dom";
import { Refusal } from "engine";
import { clearList, listed, onRow, pastList, showRow } from "list";
import { complain, inTurn } from "tasks";

/**
 * @typedef {object} Track
 * @property {"step" | "spot"} key Where the address keeps its step.
 * @property {(step: string, listed: string) => Promise<Frame>} frame
 * @property {() => void} [whenShown] Measures the page, once all that a step changes has been written to it.
 */

/** The time of one move at normal speed, in milliseconds. */
const BEAT = 1000;

/** A move that is shown for less time than this is not animated, and not read aloud. */
const SHORTEST = 150;

/** The most notches of the slider. */
const NOTCHES = 1000n;

const seek = typed("seek", HTMLInputElement);
const speed = typed("speed", HTMLSelectElement);
const number = typed("number", HTMLInputElement);

/** @type {Track | null} */
let track = null;
let [step, last] = [0n, 0n];
/** @typedef {{due: number}} Run A stretch of playing, with the time of its next move. */
/** @type {Run | null} */
let run = null;
/** Whether the field of the number holds what someone has typed, and so does not follow the step. */
let isTyped = false;

/** @returns {number} */
function beat() {
  return BEAT / Number(speed.value);
}

/** @returns {bigint} */
function notches() {
  return last < NOTCHES ? last : NOTCHES;
}

/**
 * Shows a step. Only a step forward is animated: the caption is always that of the move shown.
 * @param {string} wanted
 * @returns {Promise<Frame | undefined>}
 */
async function visit(wanted) {
  if (!track) return undefined;
  const [frame, before] = [await track.frame(wanted, listed), step];
  [step, last] = [BigInt(frame.step), BigInt(frame.last)];
  update({ [track.key]: step > 0n || track.key === "spot" ? frame.step : "" });
  show(frame.view, { beat: step === before + 1n && beat() >= SHORTEST ? Math.min(0.85 * beat(), 900) : 0 });
  seek.max = String(notches());
  seek.value = String(last > 0n ? (step * notches()) / last : 0n);
  seek.setAttribute("aria-valuetext", frame.view.caption[0] ?? "");
  if (!isTyped && (!run || document.activeElement !== number)) number.value = frame.step;
  element("total").textContent = frame.last;
  for (const id of ["first", "back"]) allow(id, step > 0n);
  for (const id of ["next", "last"]) allow(id, step < last);
  allow("run", last > 0n);
  showRow(frame);
  track?.whenShown?.();
  return frame;
}

/**
 * @param {Run | null} now
 * @returns {void}
 */
function setRun(now) {
  run = now;
  element("run").textContent = label(run ? "Pause" : "Run");
  element("caption").setAttribute("aria-live", run && beat() < BEAT ? "off" : "polite");
}

/**
 * Makes the moves that are due. It pauses at the end, at the end of a slice, and at a mistake.
 * @param {Run} own
 * @param {number} now
 * @returns {void}
 */
function tick(own, now) {
  inTurn(async () => {
    if (run !== own) return;
    if (now >= own.due) {
      const moves = Math.min(Math.floor((now - own.due) / beat()) + 1, Math.ceil(50 / beat()));
      own.due = Math.max(own.due + moves * beat(), now - 50);
      const end = [...stops(), last].filter((stop) => stop > step).reduce((a, b) => (a < b ? a : b), last);
      await visit(String(step + BigInt(moves) < end ? step + BigInt(moves) : end));
      if (step === end && run === own) setRun(null);
    }
    if (run === own) requestAnimationFrame((time) => tick(own, time));
  });
}

/** @type {bigint[]} */
let marks = [];

/** @returns {bigint[]} */
function stops() {
  return /^\d+$/.test(state.until) ? [...marks, BigInt(state.until)] : marks;
}

/** @returns {void} */
function toggle() {
  if (run || last === 0n) return setRun(null);
  const own = { due: performance.now() + (step === last ? beat() : 0) };
  setRun(own);
  if (step === last) inTurn(async () => void (await visit("0")));
  tick(own, performance.now());
}

/**
 * Pauses, and goes to a step once all earlier wishes have been met.
 * @param {() => bigint | string} wanted
 * @returns {void}
 */
export function jump(wanted) {
  setRun(null);
  inTurn(async () => {
    const goal = wanted();
    complain("");
    const frame = await visit(typeof goal === "string" ? goal : String(goal < 0n ? 0n : goal > last ? last : goal));
    [isTyped, number.value] = [false, frame?.step ?? ""];
  });
}

/** @returns {void} Shows the present step again, and goes on playing if it plays. */
export function refresh() {
  inTurn(async () => void (await visit(String(step))));
}

/**
 * @param {number} by
 * @returns {void}
 */
function changeSpeed(by) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
  speed.dispatchEvent(new Event("change"));
}

/** @type {[keys: string[], button: string | null, action: () => void][]} */
const ACTIONS = [
  [["Home"], "first", () => jump(() => 0n)],
  [["ArrowLeft"], "back", () => jump(() => step - 1n)],
  [[" "], "run", toggle],
  [["ArrowRight"], "next", () => jump(() => step + 1n)],
  [["End"], "last", () => jump(() => last)],
  [["+", "="], null, () => changeSpeed(1)],
  [["-"], null, () => changeSpeed(-1)],
  [[], "earlier", () => jump(() => BigInt(listed) - 1n)],
  [[], "later", () => jump(pastList)],
  [[], "go", () => ((text) => jump(() => text))(number.value)],
];

/**
 * @param {string} key
 * @returns {boolean}
 */
export function playerKey(key) {
  const found = track && ACTIONS.find(([keys]) => keys.includes(key));
  found?.[2]();
  return Boolean(found);
}

/** @returns {void} Leaves the player with nothing to play. */
export function unload() {
  [track, step, last, marks, isTyped] = [null, 0n, 0n, [], false];
  setRun(null);
  clearList();
  for (const id of ["first", "back", "run", "next", "last"]) allow(id, false);
}

/**
 * Shows a track at the step that the address has for it, or else at its `first`.
 * @param {Track} given
 * @param {bigint[]} [pauses] The steps at which playing pauses.
 * @param {number} [first]
 * @returns {Promise<void>}
 */
export async function load(given, pauses = [], first = 0) {
  [track, marks, step] = [given, pauses, -2n];
  element("steps").hidden = false;
  await visit(state[given.key] || String(first)).catch(async (error) => {
    if (!(error instanceof Refusal)) throw error;
    await visit("0");
    complain(error.message);
  });
}

for (const [, button, action] of ACTIONS) if (button) onClick(button, action);
number.addEventListener("input", () => (isTyped = true));
number.addEventListener("keydown", ({ key }) => key === "Enter" && element("go").click());
speed.addEventListener("change", () => {
  if (run) run.due = Math.min(run.due, performance.now() + beat());
  setRun(run);
});
seek.addEventListener("input", () => {
  const notch = BigInt(seek.value);
  // Rounding up makes the step lead back to the same notch.
  jump(() => (notch * last + notches() - 1n) / (notches() || 1n));
});
onRow((wanted) => jump(() => wanted), (by) => jump(() => step + by));
