// Asks the engine, which runs in a worker so that a search never holds up the page.

import { carried } from "dom";

/** The engine has refused, and its message says why. */
export class Refusal extends Error {}

/** The engine has stopped, or could not start. */
export class Stopped extends Error {}

/** The user has cancelled the search for the answer. */
export class Cancelled extends Error {}

/** The page has gone on to something else, so the answer is no longer wanted. */
export class Outdated extends Error {}

/** @typedef {{round: number, resolve(answer: any): void, reject(error: Error): void}} Waiting */

/** Tells of a search, with its progress in words as the `detail`, or null once it is over. */
export const searches = new EventTarget();

/** @type {Promise<ArrayBuffer> | undefined} */
let code;
/** @type {Promise<Worker> | undefined} */
let worker;
/** @type {Waiting[]} Answers come in the order of the questions. */
let waiting = [];
let isSearching = false;
/** Counts how often the page has gone on to something else. */
export let round = 0;
/** @type {Map<string, string>} The questions that set the language and the puzzle, for a new worker. */
const settings = new Map();

/** @returns {Promise<ArrayBuffer>} */
function unpack() {
  const packed = new Blob([Uint8Array.from(atob(carried.engine), (letter) => letter.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {string | null} progress
 * @returns {void}
 */
function tell(progress) {
  if (isSearching || progress !== null) searches.dispatchEvent(new CustomEvent("progress", { detail: progress }));
  isSearching = progress !== null;
}

/**
 * Ends the worker, which is the only way to stop a search. The next question starts a new one.
 * @param {Error} why
 * @returns {void}
 */
function end(why) {
  worker?.then((running) => running.terminate(), () => {});
  const left = waiting;
  [worker, waiting] = [undefined, []];
  tell(null);
  for (const question of left) question.reject(why);
}

/** @returns {Promise<Worker>} */
async function start() {
  const started = new Worker(URL.createObjectURL(new Blob([carried.worker], { type: "text/javascript" })));
  const own = waiting;
  started.addEventListener("error", () => own === waiting && end(new Stopped()));
  started.addEventListener("message", ({ data }) => {
    if (own !== waiting) return;
    const answer = JSON.parse(data);
    if (answer.stopped) return end(new Stopped());
    if (answer.progress && waiting[0]?.round !== round) return end(new Outdated());
    tell(answer.progress ?? null);
    if (answer.refusal) waiting.shift()?.reject(new Refusal(answer.refusal));
    else if (!answer.progress) waiting.shift()?.resolve(answer);
  });
  const again = [...settings.values()];
  waiting.push(...again.map(() => ({ round, resolve() {}, reject() {} })));
  started.postMessage(await (code ??= unpack()));
  for (const question of again) started.postMessage(question);
  return started;
}

/**
 * @template {keyof Answers} Kind
 * @param {Kind} kind
 * @param {object} [details]
 * @returns {Promise<Answers[Kind]>}
 */
export async function ask(kind, details) {
  const [asked, question] = [round, JSON.stringify({ ask: kind, ...details })];
  (worker ??= start()).then((running) => running.postMessage(question), () => end(new Stopped()));
  const answer = new Promise((resolve, reject) => waiting.push({ round, resolve, reject }));
  await answer.then(() => (kind === "words" || kind === "open") && settings.set(kind, question), () => {});
  // A change to the puzzle counts, whatever is shown by now.
  if (asked !== round && kind !== "edit") throw new Outdated();
  return answer;
}

/** @returns {void} Stops the search that is going on. */
export function cancel() {
  if (isSearching) end(new Cancelled());
}

/** @returns {void} Drops every answer that is still to come, and stops any search for one. */
export function forget() {
  round += 1;
  if (isSearching) end(new Outdated());
}
