// Runs the page's work one piece after another, and shows what goes wrong in it.

import { element, label } from "dom";
import { Cancelled, Outdated, Refusal, Stopped, round } from "engine";

/** Asks for the whole page to be shown again, after its state has changed. */
export const changes = new EventTarget();

let queue = Promise.resolve();

/**
 * @param {unknown} error
 * @returns {string | null} What to tell the user of an error, if anything.
 */
export function wordsFor(error) {
  if (error instanceof Outdated) return null;
  if (error instanceof Refusal) return error.message;
  if (error instanceof Cancelled) return label("Cancelled");
  if (error instanceof Stopped) return label("Stopped");
  throw error;
}

/**
 * @param {string} words
 * @returns {void}
 */
export function complain(words) {
  element("problem").textContent = words;
}

/**
 * Does a piece of work once all earlier ones are done, so that it sees their results.
 * @param {() => Promise<void>} work
 * @returns {void}
 */
export function surely(work) {
  const tell = (/** @type {unknown} */ error) => {
    const words = wordsFor(error);
    if (words !== null) complain(words);
  };
  queue = queue.then(() => work().catch(tell)).catch(reportError);
}

/**
 * The same for work that is dropped if the page goes on to something else before its turn.
 * @param {() => Promise<void>} work
 * @returns {void}
 */
export function inTurn(work) {
  const wished = round;
  surely(async () => (wished === round ? work() : undefined));
}

/** @returns {void} */
export function showAnew() {
  changes.dispatchEvent(new Event("change"));
}
