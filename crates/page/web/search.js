// The long search that a player asks for. The engine keeps what it finds.

import { state, update } from "address";
import { Cancelled, Refusal, ask } from "engine";
import { complain, wordsFor } from "tasks";

/** @returns {Promise<boolean>} Makes the search if one is asked for, and says whether it has succeeded. */
export async function searchIfAsked() {
  if (state.search === "") return false;
  const record = state.tab === "play" ? { line: state.line, made: state.made } : {};
  const hasSucceeded = await ask("search", { record }).then(
    () => true,
    (error) => {
      if (!(error instanceof Refusal || error instanceof Cancelled)) throw error;
      complain(wordsFor(error) ?? "");
      return false;
    },
  );
  update({ search: "" });
  return hasSucceeded;
}
