// Checks a pasted text, and steps through its moves.

import { advance, isTextLeftOut, state } from "address";
import { say } from "board";
import { element, label, make, onClick, typed } from "dom";
import { ask } from "engine";
import { jump, load, playerKey } from "player";
import { showAnew } from "tasks";

const text = typed("text", HTMLTextAreaElement);
const firstPeg = typed("first-peg", HTMLSelectElement);
const ignoreDisks = typed("ignore-disks", HTMLInputElement);

/** @type {Record<string, Tone>} */
const TONES = { optimal: "good", solved: "good", unfinished: "waste", illegal: "illegal", unreadable: "illegal" };

/** @type {Record<"to-waste" | "to-fault", number | null>} */
const marks = { "to-waste": null, "to-fault": null };

/** The text that was last put into the field, as the field has it, and as the state has it. */
let filled = { shown: "", kept: "" };
let isNew = false;

/** @returns {void} */
function showMarks() {
  for (const [id, step] of Object.entries(marks)) element(id).hidden = step === null;
}

/** @type {Part} */
export const check = {
  async enter() {
    // What has been typed and not yet checked stays, unless the state has another text.
    if (state.text !== filled.kept) text.value = state.text;
    if (state.text !== filled.kept || isNew) filled = { shown: text.value, kept: state.text };
    [firstPeg.value, ignoreDisks.checked] = [state.firstPeg, state.ignoreDisks !== ""];
    element("too-long").hidden = !isTextLeftOut();
    element("report").replaceChildren();
    Object.assign(marks, { "to-waste": null, "to-fault": null });
    showMarks();
    if (state.text.trim() === "") return say([label("PasteFirst")], "plain");
    const report = await ask("check", { attempt: state });
    element("report").className = TONES[report.verdict] ?? "";
    element("report").replaceChildren(...[report.headline, ...report.remarks].map((line) => make("p", {}, line)));
    element("search").hidden = !report.unknown || state.search !== "";
    if (isNew) element("report").scrollIntoView({ block: "start" });
    isNew = false;
    if (report.verdict === "unreadable") return undefined;
    Object.assign(marks, { "to-waste": report.waste, "to-fault": report.fault });
    showMarks();
    const pauses = Object.values(marks).flatMap((step) => (step === null ? [] : [BigInt(step)]));
    return load({ key: "spot", frame: (step, listed) => ask("replay", { step, listed }) }, pauses);
  },
  key: playerKey,
};

/** @returns {void} */
function submit() {
  // A notation that the command was given belongs to the text that it was given.
  const own = text.value === filled.shown ? {} : { text: text.value, notation: "", template: "", until: "" };
  advance({ ...own, spot: "", firstPeg: firstPeg.value, ignoreDisks: ignoreDisks.checked ? "yes" : "" });
  isNew = true;
  showAnew();
}

onClick("do-check", submit);
for (const option of [firstPeg, ignoreDisks]) option.addEventListener("change", submit);
for (const id of /** @type {const} */ (["to-waste", "to-fault"])) onClick(id, () => jump(() => BigInt(marks[id] ?? 0)));
