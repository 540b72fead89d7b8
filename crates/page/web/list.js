// The list of moves, of which the engine gives a hundred at a time.

import { allow, element, make } from "dom";

const list = element("moves");

/** The step of the first row, as the engine wrote it. It is empty while there are no rows. */
export let listed = "";

/** @returns {void} */
export function clearList() {
  listed = "";
  list.replaceChildren();
}

/** @returns {bigint} The step after the last row. */
export function pastList() {
  return BigInt(listed) + BigInt(list.children.length);
}

/**
 * Marks a frame's row. The list scrolls only if that row is out of sight, so a click never moves it.
 * @param {Frame} frame
 * @returns {void}
 */
export function showRow(frame) {
  const hadFocus = list.contains(document.activeElement);
  if (frame.rows) {
    list.replaceChildren(...frame.rows.map(({ tone, lines }) => make("button", { className: tone, tabIndex: -1 }, lines.join("\n"))));
    listed = frame.first;
  }
  for (const before of list.querySelectorAll("[aria-current]")) {
    before.removeAttribute("aria-current");
    before.setAttribute("tabindex", "-1");
  }
  allow("earlier", listed !== "0");
  allow("later", pastList() <= BigInt(frame.last));
  const row = list.children[Number(BigInt(frame.step) - BigInt(listed))];
  if (!(row instanceof HTMLElement)) return;
  row.setAttribute("aria-current", "step");
  row.tabIndex = 0;
  if (hadFocus) row.focus({ preventScroll: true });
  const [top, bottom] = [row.offsetTop - list.scrollTop, row.offsetTop + row.offsetHeight - list.scrollTop];
  if (bottom <= 0 || top >= list.clientHeight || (row !== clicked && (top < 0 || bottom > list.clientHeight))) {
    list.scrollTop += top < 0 ? top : bottom - list.clientHeight;
  }
}

/** @type {EventTarget | null} */
let clicked = null;

/**
 * Lets clicks and the arrow keys choose a row.
 * @param {(step: bigint) => void} go
 * @param {(by: bigint) => void} shift
 * @returns {void}
 */
export function onRow(go, shift) {
  list.addEventListener("click", ({ target }) => {
    const place = [...list.children].findIndex((row) => row === target);
    clicked = target;
    if (place >= 0) go(BigInt(listed) + BigInt(place));
  });
  list.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    shift(event.key === "ArrowUp" ? -1n : 1n);
  });
}
