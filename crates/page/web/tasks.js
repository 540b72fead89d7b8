// Runs the page's work one piece after another, and shows what goes wrong in it.

import { element, label } from "dom";
import { Outdated, Refusal, Stopped } from "engine";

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
export function inTurn(work) {
  const attempt = () => work().catch((error) => complain(wordsFor(error) ?? ""));
  queue = queue.then(attempt).catch(reportError);
}

/** @returns {void} */
export function showAnew() {
  changes.dispatchEvent(new Event("change"));
}
