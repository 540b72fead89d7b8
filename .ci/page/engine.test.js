// Asks the committed engine seeded questions. The command must give the same answers, and so must
// the engine that FRESH_ENGINE names, which has just been built.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { hanoi } from "./command.js";

async function load(path) {
  let answer;
  const tell = (at, length) => (answer = new TextDecoder().decode(new Uint8Array(engine.memory.buffer, at, length)));
  const code = gunzipSync(readFileSync(path));
  const engine = (await WebAssembly.instantiate(code, { worker: { is_due: () => false, tell } })).instance.exports;
  return (question) => {
    const bytes = new TextEncoder().encode(JSON.stringify(question));
    const at = engine.room(bytes.length);
    new Uint8Array(engine.memory.buffer).set(bytes, at);
    engine.ask();
    return JSON.parse(answer);
  };
}

const committed = await load(new URL("../../crates/page/engine.wasm.gz", import.meta.url));
const fresh = await load(process.env.FRESH_ENGINE);

function ask(kind, details) {
  const answer = committed({ ask: kind, ...details });
  assert.deepEqual(answer, fresh({ ask: kind, ...details }), "run crates/page/build-engine, and commit what it writes");
  return answer;
}

let seed = 14;
const below = (end) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * end);
const pick = (...choices) => choices[below(choices.length)];

function position(pegs, disks) {
  const stacks = Array.from({ length: pegs }, () => []);
  for (let disk = disks; disk > 0; disk--) stacks[below(pegs)].push(disk);
  return stacks.join("/");
}

function puzzle() {
  const pegs = pick(3, 3, 3, 4, 5);
  const disks = pegs === 3 ? pick(1, 2, 3, 5, 8, 64, 200) : 1 + below(11 - pegs);
  const letters = [..."ABCDE".slice(0, pegs)];
  const arcs = letters.flatMap((from) => letters.filter((to) => to !== from && below(5) > 0).map((to) => `${from}${to}=${1 + below(9)}`));
  if (pegs === 3 && below(5) === 0) return { start: String(disks), priority: pick("AB,BA,CA,BC,CB,AC", "AB,BC,CB,BA,CA,AC", "AC,CB,BA,AB,BC,CA") };
  const rules = pick("classic", "adjacent", "cyclic", "star", arcs.join());
  return { start: pick(String(disks), position(pegs, disks)), to: pick("B", "any", position(pegs, disks)), pegs: String(pegs), rules };
}

const argumentsOf = ({ start, ...options }) => [start, ...Object.entries(options).map(([name, value]) => `--${name}=${value}`)];

/** Sentences that name an option differ, since the page has its own names for them. */
const plain = (lines) => lines.filter((line) => !/--[a-z]|“(Search longer|继续搜索|Ignore the disk|只按柱子)|of the command|命令的/.test(line));

test("the engine counts, steps, explains, plays and checks as the command does", () => {
  let solved = 0;
  for (let round = 0; round < 120; round++) {
    const [setup, lang] = [puzzle(), round % 2 ? "zh" : "en"];
    const named = argumentsOf(setup);
    ask("words", { lang });
    assert.ok(ask("open", { setup }).setting);
    ask("edit", { setup, change: pick({ what: "disks", text: "4" }, { what: "pegs", text: "4" }, { what: "place", goal: true, from: 2, under: 0, peg: 0 }) });
    const count = JSON.parse(hanoi(["count", ...named, "--json"]).out);
    assert.equal(ask("solve").cost ?? null, count.cost, named.join(" "));
    if (count.cost === null) continue;
    solved += 1;

    const step = String((BigInt(count.moves) * BigInt(below(101))) / 100n);
    const at = JSON.parse(hanoi(["at", ...named, step, "--json"]).out);
    const { view, last } = ask("watch", { step, listed: "", follow: {} });
    assert.deepEqual([last, view.stacks.map((stack) => stack.disks)], [count.moves, at.position]);
    assert.deepEqual(view.moved?.map((peg) => "ABCDE"[peg]), at.move ? [at.move.from, at.move.to] : undefined);

    const code = pick("python", "c", "java");
    const { program } = ask("watch", { step, listed: "", follow: { code } }).following;
    assert.equal(program?.map(({ text }) => text).join("\n") ?? "", hanoi(["explain", ...named, "--code", code, "--lang", lang]).out);

    const squeezed = (text) => text.replace(/\s/g, "");
    const printed = squeezed(hanoi(["explain", ...named, "--lang", lang]).out);
    const { sections } = ask("explain");
    const said = sections.flatMap(({ entries }) => entries.flatMap((entry) => entry.sentence ?? entry.equation ?? entry.table.flat().join(" ")));
    for (const line of plain(said)) assert.ok(printed.includes(squeezed(line)), `${named.join(" ")}: ${line}`);

    if (setup.priority) continue;
    const moves = hanoi(["solve", ...named, "--limit", "30", "--notation", pick("arrow", "sentence", "zh")]).out.split("\n");
    moves.splice(below(moves.length), below(2), ...pick([], ["A->B"], ["B->A", "A->B"]));
    const [text, report] = [moves.join("\n"), ask("check", { attempt: { text: moves.join("\n") } })];
    const wanted = JSON.parse(hanoi(["verify", ...named, "--json"], text).out);
    assert.deepEqual([report.verdict, report.waste, report.fault], [wanted.verdict, wanted.first_waste?.step ?? null, wanted.error?.step ?? null]);
    const { out } = hanoi(["verify", ...named, "--lang", lang], text);
    // The command's sentence may go on, to name an option that the page lacks.
    if (out) for (const line of plain([report.headline, ...report.remarks])) assert.ok(out.includes(line.replace(/[.。]$/, "")), `${line}\n${out}`);
    ask("replay", { step: String(wanted.moves), listed: "" });
    for (const what of ["hint", "undo"]) ask("play", { record: { line: "A-B.A-C.B-C" }, action: { what } });
    ask("standing", { record: { line: "A-B.A-C.B-C" } });
  }
  assert.ok(solved > 80);
});

test("boundary tables give the page the same plan as the command", () => {
  for (const setup of [{ start: "19", pegs: "4", rules: "star", from: "B" }, { start: "14", rules: "AB=2000,BA,BC,CB,CD,DC" }, { start: "60", rules: "AB,BA,BC,CB,CD" }]) {
    ask("open", { setup });
    const count = JSON.parse(hanoi(["count", ...argumentsOf(setup), "--json"]).out);
    assert.equal(ask("solve").cost, count.cost);
    const step = String(BigInt(count.moves) / 3n);
    const at = JSON.parse(hanoi(["at", ...argumentsOf(setup), step, "--json"]).out);
    assert.deepEqual(ask("watch", { step, listed: "", follow: {} }).view.stacks.map((stack) => stack.disks), at.position);
  }
});

test("the engine holds the catalogues as they are now", () => {
  const code = gunzipSync(readFileSync(new URL("../../crates/page/engine.wasm.gz", import.meta.url)));
  for (const language of ["en", "zh"]) {
    for (const file of ["errors", "explain", "game", "page", "pictures", "puzzle", "report"]) {
      const text = readFileSync(new URL(`../../crates/words/${language}/${file}.ftl`, import.meta.url));
      assert.ok(code.includes(text), `${language}/${file}.ftl has changed: run crates/page/build-engine`);
    }
  }
});
