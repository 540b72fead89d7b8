// The long search that a player asks for. The engine keeps what it finds.

import { state, update } from "address";
import { Refusal, ask } from "engine";
import { complain } from "tasks";

/** @returns {Promise<boolean>} Makes the search if one is asked for, and says whether it has succeeded. */
export async function searchIfAsked() {
  if (state.search === "") return false;
  const record = state.tab === "play" ? { line: state.line, made: state.made } : {};
  const hasSucceeded = await ask("search", { record }).then(
    () => true,
    (error) => {
      if (!(error instanceof Refusal)) throw error;
      complain(error.message);
      return false;
    },
  );
  update({ search: "" });
  return hasSucceeded;
}
