// The fields that choose a puzzle, and what is said of a choice.

import { changePuzzle, setupOf, state } from "address";
import { element, label, onClick } from "dom";
import { Refusal, ask } from "engine";
import { showAnew, surely } from "tasks";

/** The id of each field, with the change that it makes. */
const FIELDS = { named: "named", "heights-text": "heights", disks: "disks", "peg-count": "pegs", kind: "rules", "start-text": "start", "goal-text": "goal", "rules-text": "rules", "names-text": "names", "check-names": "names" };

/** @type {Map<string, string>} For the id of each field, the value that it has in the puzzle that is shown. */
let values = new Map();
/** @type {EventTarget | null} The field in which someone is typing. */
let typing = null;
/** How many changes the engine has yet to answer. */
let waiting = 0;

/**
 * The last change, with the puzzle before it and after it. Changes that follow each other in one field all
 * start from the same puzzle, so passing a choice on the way to another discards nothing.
 * @type {{source: Element | undefined, before: Partial<State>, after: string} | undefined}
 */
let series;

/**
 * @param {string} id
 * @returns {HTMLInputElement}
 */
export function field(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/**
 * @param {EventTarget | null} [kept] A field that keeps its text.
 * @returns {void}
 */
function showValues(kept) {
  if (waiting > 0) return;
  for (const [id, value] of values) {
    if (field(id) === typing || field(id) === kept) continue;
    field(id).value = value;
    field(id).ariaInvalid = null;
  }
}

/**
 * Gives some fields their values in the puzzle that is shown.
 * @param {Record<string, string | number>} given
 * @returns {void}
 */
export function fill(given) {
  for (const [id, value] of Object.entries(given)) values.set(id, String(value));
  showValues();
}

/**
 * @param {Setting} setting
 * @returns {void}
 */
export function showForm(setting) {
  values = new Map();
  element("disks-label").textContent = label(setting.hasCopies ? "Sizes" : "Disks");
  // One's own rules can be chosen again for as long as the series of choices that left them goes on.
  const isInSeries = series?.source === field("kind") && series.after === JSON.stringify(setupOf(state));
  if (!isInSeries) field("own-rules").disabled = setting.kind !== "own";
  fill({ named: setting.named, "heights-text": state.heights, disks: setting.disks, "peg-count": state.pegs, kind: setting.kind, "start-text": state.start, "goal-text": state.to, "rules-text": state.rules, "names-text": state.names, "check-names": state.names });
}

/**
 * Says what came of the last choice, or with no words takes that away.
 * @param {string} words
 * @param {"refused" | "undoable" | ""} [kind]
 * @returns {void}
 */
export function remark(words, kind = "") {
  element("remark").hidden = words === "";
  element("remark").className = kind === "refused" ? "illegal" : "";
  element("remark-text").textContent = words;
  element("take-back").hidden = kind !== "undoable";
}

/**
 * Lets the engine change the puzzle.
 * @param {{what: string} & Record<string, unknown>} change
 * @param {HTMLInputElement} [source] The field that asks for the change.
 * @returns {void}
 */
export function edit(change, source) {
  waiting += 1;
  surely(async () => {
    const now = setupOf(state);
    const before = source && series?.source === source && series.after === JSON.stringify(now) ? series.before : now;
    try {
      const { setup, words, undoable } = await ask("edit", { setup: before, change }).finally(() => (waiting -= 1));
      changePuzzle(setup);
      series = { source, before, after: JSON.stringify(setupOf(state)) };
      remark(words, undoable ? "undoable" : "");
      showAnew();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      remark(error.message, "refused");
      // A text stays, so that it can be mended.
      const wrong = source?.matches("input") ? source : null;
      if (wrong) wrong.ariaInvalid = "true";
      showValues(wrong);
    }
  });
}

for (const [id, what] of Object.entries(FIELDS)) {
  field(id).addEventListener("change", () => edit({ what, text: field(id).value }, field(id)));
}
addEventListener("input", ({ target }) => (typing = target));
for (const type of ["change", "focusout", "popstate"]) addEventListener(type, () => (typing = null), true);
onClick("take-back", () => {
  changePuzzle(series?.before ?? {});
  remark("");
  element("board").focus();
  showAnew();
});
