// Checks a pasted text, and steps through its moves.

import { advance, drafts, isTextLeftOut, state, update } from "address";
import { say } from "board";
import { carried, element, label, make, onClick, typed } from "dom";
import { ask } from "engine";
import { jump, load, playerKey } from "player";
import { searchIfAsked } from "search";
import { complain, showAnew } from "tasks";

const text = typed("text", HTMLTextAreaElement);
const notation = typed("notation", HTMLSelectElement);
const template = typed("template", HTMLInputElement);
const firstPeg = typed("first-peg", HTMLSelectElement);
const ignoreDisks = typed("ignore-disks", HTMLInputElement);

/** @type {Record<string, Tone>} */
const TONES = { optimal: "good", solved: "good", unfinished: "waste", illegal: "illegal", unreadable: "illegal" };

let isNew = false;

/** @returns {boolean} Whether the field has another text than the state. A field ends every line in the same way. */
function isEdited() {
  return text.value !== state.text.replaceAll(/\r\n?/g, "\n");
}

/**
 * Offers the button that goes to a step, if there is that step.
 * @param {string} id
 * @param {number | null} step
 * @returns {void}
 */
function offer(id, step) {
  Object.assign(typed(id, HTMLButtonElement), { hidden: step === null, value: String(step) });
}

/** @returns {void} A verdict is marked as old while the field has another text than the one that it is about. */
function showIfChanged() {
  element("report").classList.toggle("changed", isEdited());
  element("text-changed").hidden = !isEdited() || state.text === "";
}

/** @type {Part} */
export const check = {
  async enter() {
    text.value = drafts.get(state.text) ?? state.text;
    [notation.value, template.value, firstPeg.value, ignoreDisks.checked] = [state.notation, state.template, state.firstPeg, state.ignoreDisks !== ""];
    element("too-long").hidden = !isTextLeftOut();
    if (state.text.trim() === "") return say([label("PasteFirst")], "plain");
    const search = await searchIfAsked();
    const report = await ask("check", { attempt: state, search });
    element("report").className = TONES[report.verdict] ?? "";
    showIfChanged();
    element("report").replaceChildren(...[report.headline, ...report.remarks].map((line) => make("p", {}, line)));
    element("search").hidden = !report.unknown;
    if (search && report.unknown) complain(label("StillUnknown"));
    if (isNew) element("report").scrollIntoView({ block: "start" });
    isNew = false;
    if (report.verdict === "unreadable") return void (typed("reading", HTMLDetailsElement).open = true);
    offer("to-waste", report.waste);
    offer("to-fault", report.fault);
    const pauses = [report.waste, report.fault].flatMap((step) => (step === null ? [] : [BigInt(step)]));
    // The board begins where the list has gone wrong.
    const first = report.fault ?? (report.verdict === "unfinished" ? report.moves : 0);
    return load({ key: "spot", frame: (step, listed) => ask("replay", { step, listed }) }, pauses, first);
  },
  key: playerKey,
};

/** @returns {void} */
function submit() {
  const wording = { notation: notation.value, template: template.value };
  // A notation that the command was given belongs to the text that it was given.
  const isCarried = state.text === carried.state.text && wording.notation === carried.state.notation && wording.template === carried.state.template;
  const own = isEdited() ? { text: text.value, until: "", ...(isCarried ? { notation: "", template: "" } : {}) } : {};
  drafts.delete(state.text);
  drafts.delete(text.value);
  update({});
  advance({ ...wording, ...own, spot: "", firstPeg: firstPeg.value, ignoreDisks: ignoreDisks.checked ? "yes" : "" });
  isNew = true;
  showAnew();
}

onClick("do-check", submit);
text.addEventListener("input", () => {
  drafts.set(state.text, text.value);
  update({});
  showIfChanged();
});
for (const option of [notation, template, firstPeg, ignoreDisks]) option.addEventListener("change", submit);
for (const id of ["to-waste", "to-fault"]) onClick(id, () => jump(() => typed(id, HTMLButtonElement).value));
