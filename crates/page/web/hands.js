// Turns drags, taps and keys on the pegs into two things: taking a disk up, and putting it down.

import { markedDisk, setting } from "board";
import { element } from "dom";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{peg: number, under: number}} Spot The peg of a disk, and how many disks lie under it. */
/**
 * @typedef {object} Hands
 * @property {(peg: number, pointed: Spot | null) => boolean} lift Says whether a disk is now in hand.
 * @property {(from: number, to: number, point: Point | null) => void} drop
 * @property {(spot: Spot) => void} [pull] Refuses to drag a disk that has others on it. Without it, any disk can be dragged.
 */

/** A pointer that travels fewer pixels than this has tapped. */
const SLACK = 8;

const pegs = element("pegs");

/** @type {Hands | null} */
let hands = null;
/** @type {number | null} The peg whose disk is in hand. */
let held = null;
/** @type {{start: Point, hasLifted: boolean, canDrag: boolean, isDrag: boolean, buried: Spot | null} | null} */
let press = null;
/** Whether the click that comes next belongs to a press that has been dealt with. */
let isDealtWith = false;

/**
 * @param {Hands | null} given
 * @returns {void}
 */
export function giveTo(given) {
  [hands, held, press] = [given, null, null];
}

/** @returns {void} Forgets the disk in hand. */
export function letGo() {
  [held, press] = [null, null];
}

/**
 * Takes a peg's disk up, or puts the one in hand there.
 * @param {number} peg
 * @param {Point | null} [point] Where the disk is let go.
 * @param {Spot | null} [disk] The disk that was pointed at.
 * @returns {void}
 */
function choose(peg, point = null, disk = null) {
  const from = held;
  held = from === null && hands?.lift(peg, disk) ? peg : null;
  const at = markedDisk()?.getAttribute("transform")?.match(/\((\S+) (\S+)\)/);
  if (from !== null) hands?.drop(from, peg, point ?? (at ? { x: Number(at[1]), y: Number(at[2]) } : null));
}

/**
 * Takes the key of a peg's name, its letter or its number, or Escape, and says whether it did.
 * @param {string} key
 * @returns {boolean}
 */
export function chooseByKey(key) {
  const byName = setting?.keys.indexOf(key.toLowerCase()) ?? -1;
  const byPlace = /^[1-9]$/.test(key) ? Number(key) - 1 : /^[a-z]$/i.test(key) ? parseInt(key, 36) - 10 : null;
  const peg = key === "Escape" ? held : byName >= 0 ? byName : byPlace;
  if (peg === null || peg >= pegs.children.length) return false;
  choose(peg);
  return true;
}

/**
 * @param {PointerEvent} event
 * @returns {[Point, number]} The point within the board, and the peg nearest to it.
 */
function locate(event) {
  const { left, top, width } = pegs.getBoundingClientRect();
  const point = { x: event.clientX - left, y: event.clientY - top };
  return [point, Math.max(0, Math.min(pegs.children.length - 1, Math.floor((point.x / width) * pegs.children.length)))];
}

pegs.addEventListener("pointerdown", (event) => {
  if (!hands || event.button !== 0 || !event.isPrimary) return;
  const [start, peg] = locate(event);
  const disk = [...document.querySelectorAll("#board .disk")].find((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return left <= event.clientX && event.clientX <= right && top <= event.clientY && event.clientY <= bottom;
  });
  isDealtWith = true;
  // A disk is put down only when the press ends, since until then it may turn out to be a scroll.
  const hasLifted = held === null;
  const spot = disk ? { peg: Number(disk.getAttribute("data-peg")), under: Number(disk.getAttribute("data-under")) } : null;
  const isBuried = spot && document.querySelector(`#board .disk[data-peg="${spot.peg}"][data-under="${spot.under + 1}"]`);
  if (hasLifted) choose(peg, null, spot);
  press = held === null ? null : { start, hasLifted, canDrag: held === peg, isDrag: false, buried: isBuried ? spot : null };
});

addEventListener("pointermove", (event) => {
  if (!press?.canDrag) return;
  const [{ x, y }] = locate(event);
  press.isDrag ||= Math.hypot(x - press.start.x, y - press.start.y) > SLACK;
  if (!press.isDrag) return;
  if (press.buried && hands?.pull) {
    hands.pull(press.buried);
    letGo();
  } else {
    markedDisk()?.setAttribute("transform", `translate(${x} ${y})`);
  }
});

addEventListener("pointerup", (event) => {
  const [point, peg] = locate(event);
  if (press && (press.isDrag || !press.hasLifted)) choose(peg, press.isDrag ? point : null);
  press = null;
});

addEventListener("pointercancel", () => {
  if (press?.hasLifted) chooseByKey("Escape");
  press = null;
});

// Keys and screen readers click without a pointer.
pegs.addEventListener("click", ({ target, detail }) => {
  const peg = [...pegs.children].findIndex((button) => button === target);
  if (peg >= 0 && (detail === 0 || !isDealtWith)) choose(peg);
  isDealtWith = false;
});
