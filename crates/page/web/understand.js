// Understanding the solution: the player, with the program, its calls and the derivation.

import { state, update } from "address";
import { derivation } from "derivation";
import { element, make, reveal, showPicture, typed } from "dom";
import { ask } from "engine";
import { jump, load, playerKey, refresh } from "player";
import { solve } from "watch";

/** The tree is shown at this share of its own size, at which its labels can be read. It scrolls if it must. */
const TREE_SCALE = 0.82;

const language = typed("code-language", HTMLSelectElement);

/**
 * @param {Following["program"]} lines
 * @returns {void}
 */
function showProgram(lines) {
  const program = element("program");
  element("code").hidden = !lines;
  const texts = (lines ?? []).map((line) => line.text);
  if (String(texts) !== String([...program.children].map((row) => row.textContent))) program.replaceChildren(...texts.map((text) => make("div", {}, text)));
  lines?.forEach(({ mark }, at) => {
    const row = program.children[at];
    if (row && row.className !== mark) Object.assign(row, { className: mark, ariaCurrent: mark === "runs" ? "step" : null });
  });
}

/**
 * The stack has the height of its deepest state, so that nothing under it moves.
 * @param {Following} following
 * @returns {void}
 */
function showStack({ stack, deepest }) {
  const list = element("stack");
  const focused = [...list.children].findIndex((row) => row.contains(document.activeElement));
  const row = (/** @type {Following["stack"][0]} */ { text, first }, /** @type {number} */ depth) => {
    const line = make("li", {}, first ? make("button", { value: first }, text) : text);
    line.style.setProperty("--depth", String(depth));
    return line;
  };
  element("calls").hidden = false;
  list.style.setProperty("--rows", String(deepest));
  list.replaceChildren(...stack.map(row));
  if (focused >= 0) (list.children[focused]?.querySelector("button") ?? list).focus({ preventScroll: true });
}

/**
 * @param {string | null} svg
 * @returns {void}
 */
function showTree(svg) {
  const tree = element("tree");
  showPicture("follow", svg);
  tree.style.setProperty("--width", `${(TREE_SCALE * Number(tree.firstElementChild?.getAttribute("width"))) / 16}rem`);
}

/** @returns {void} Scrolls to the line that runs and to its call. This makes the browser lay out the page. */
function revealCall() {
  const [program, tree] = [element("program"), element("tree")];
  // A line may be wider than its place, so only its beginning has to show.
  const left = program.scrollLeft;
  reveal(program.querySelector(".runs") ?? program.lastElementChild, program);
  program.scrollLeft = left;
  reveal([...tree.querySelectorAll(".marked rect")].at(-1) ?? tree.querySelector("rect"), tree);
}

/**
 * @param {string} step
 * @param {string} listed
 * @returns {Promise<Frame>}
 */
async function frame(step, listed) {
  const answer = await ask("watch", { step, listed, follow: { record: { line: state.line, made: state.made }, code: state.code } });
  if (answer.following) {
    showProgram(answer.following.program);
    showStack(answer.following);
    showTree(answer.following.tree);
    showPicture("way", answer.following.way);
    showPicture("own-way", answer.following.ownWay);
  }
  return answer;
}

/** @type {Part} */
export const understand = {
  async enter() {
    language.value = state.code;
    if (language.selectedIndex < 0) language.selectedIndex = 0;
    await solve();
    await load({ key: "step", frame, whenShown: revealCall });
    element("derivation").replaceChildren(...derivation((await ask("explain")).sections));
  },
  key: playerKey,
};

language.addEventListener("change", () => {
  update({ code: language.value });
  refresh();
});
// The rows and the boxes are made anew at each move, so while it plays one may be gone before a click is complete.
for (const id of ["stack", "tree"]) {
  const go = (/** @type {Event} */ { target }) => {
    const step = target instanceof HTMLButtonElement ? target.value : /** @type {Element} */ (target).closest("[data-step]")?.getAttribute("data-step");
    if (step) jump(() => step);
  };
  element(id).addEventListener("mousedown", (event) => event.button === 0 && go(event));
  element(id).addEventListener("click", (event) => event.detail === 0 && go(event));
}
