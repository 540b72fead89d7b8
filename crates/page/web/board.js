// The board: the picture of the present position, the buttons of its pegs, and its caption.

import { element, make } from "dom";
import { draw } from "picture";

/** The least width of a peg, which a finger can still hit. */
const NARROWEST = 44;

/** The picture of the goal grows, so that up to so many disks show their numbers. */
const NUMBERED_IN_GOAL = 10;

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const [board, pegs, caption] = [element("board"), element("pegs"), element("caption")];
const picture = /** @type {SVGSVGElement} */ (board.lastElementChild);

/** @typedef {import("picture").Extras} Extras */

/** @type {{view: View, extras: Extras} | undefined} */
let shown;
/** @type {Setting | undefined} The puzzle that is shown. */
export let setting;

/** @returns {ReturnType<typeof draw> | undefined} */
function redraw() {
  if (!shown || !setting || board.clientHeight === 0) return undefined;
  // Where the pegs do not fit, half of one shows at the edge, as a sign that the board scrolls.
  const [count, fitting] = [shown.view.stacks.length, Math.floor(board.clientWidth / NARROWEST)];
  const width = count > fitting ? (count * board.clientWidth) / Math.max(1, fitting - 0.5) : board.clientWidth;
  picture.style.width = pegs.style.width = `${width}px`;
  pegs.classList.toggle("wide", width > board.clientWidth);
  return draw(picture, shown.view, setting, [width, board.clientHeight], shown.extras);
}

/** @returns {SVGElement | null} The disk that has just moved, or that is in hand. */
export function markedDisk() {
  return picture.querySelector(".marked");
}

/**
 * @param {string[]} lines
 * @param {Tone} tone
 * @returns {void}
 */
export function say(lines, tone) {
  caption.replaceChildren(...lines.map((line) => make("p", {}, line)));
  caption.className = tone;
}

/**
 * Shows a view. With a `beat`, its move takes so many milliseconds, from its peg or `from` a point.
 * @param {View} view
 * @param {Extras} [extras]
 * @returns {void}
 */
export function show(view, extras = {}) {
  shown = { view, extras };
  say(view.caption, view.tone);
  [...pegs.children].forEach((button, peg) => {
    button.setAttribute("aria-label", view.stacks[peg]?.label ?? "");
    button.classList.toggle("open", extras.open?.includes(peg) ?? false);
    button.classList.toggle("empty", view.stacks[peg]?.disks.length === 0);
  });
  const layout = redraw();
  if (!layout || !view.moved) return;
  const [from, to] = view.moved;
  const [start, end] = [layout.x(from), layout.x(to)];
  if (end < board.scrollLeft || end > board.scrollLeft + board.clientWidth) board.scrollLeft = end - board.clientWidth / 2;
  if (!extras.beat || calm.matches) return;
  const height = (/** @type {number} */ peg) => view.stacks[peg]?.disks.length ?? 0;
  const rise = extras.from ? [extras.from] : [{ x: start, y: layout.y(height(from)) }, { x: start, y: layout.sky }];
  const way = [...rise, { x: end, y: Math.max(layout.sky, Math.min(extras.from?.y ?? 0, layout.y(height(to) - 1))) }, { x: end, y: layout.y(height(to) - 1) }];
  markedDisk()?.animate(way.map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)`, easing: "ease-in-out" })), extras.beat);
}

/**
 * Sets the board up for a puzzle, and draws its goal.
 * @param {Setting} given
 * @param {boolean} canTouch Whether the pegs can be chosen.
 * @returns {void}
 */
export function setUp(given, canTouch) {
  setting = given;
  const { names } = setting;
  if (pegs.children.length !== names.length) pegs.replaceChildren(...names.map(() => make("button", {})));
  for (const button of pegs.querySelectorAll("button")) button.disabled = !canTouch;
  const goal = /** @type {SVGSVGElement} */ (document.querySelector("#goal"));
  const tallest = Math.max(...setting.goal.stacks.map((stack) => stack.disks.length), setting.disks);
  const height = tallest > NUMBERED_IN_GOAL ? 104 : Math.max(104, 30 + 14 * tallest);
  const layout = draw(goal, setting.goal, setting, [Math.max(288, NARROWEST * names.length), height], null);
  goal.style.height = `${height / 16}rem`;
  goal.style.minWidth = names.length > 6 ? `${NARROWEST * names.length}px` : "";
  goal.parentElement?.scrollTo(layout.x(setting.goal.stacks.findIndex((stack) => stack.disks.length > 0)) - 144, 0);
  goal.setAttribute("aria-label", setting.goal.stacks.map((stack) => stack.label).join(". "));
  show({ ...setting.start, caption: [] });
}

new ResizeObserver(redraw).observe(board);
