// Watching the solution.

import { element } from "dom";
import { ask } from "engine";
import { load, playerKey } from "player";

/** @returns {Promise<void>} Finds the solution, and says how long it is. */
export async function solve() {
  element("summary").textContent = (await ask("solve")).summary;
}

/** @type {Part} */
export const watch = {
  async enter() {
    await solve();
    await load({ key: "step", frame: (step, listed) => ask("watch", { step, listed }) });
  },
  key: playerKey,
};
