// The game.

import { state, update } from "address";
import { say, setting, show } from "board";
import { allow, element, make, onClick, showPicture } from "dom";
import { ask } from "engine";
import { edit } from "form";
import { chooseByKey, giveTo, letGo } from "hands";
import { searchIfAsked } from "search";
import { inTurn } from "tasks";

/** How long a move takes, in milliseconds. */
const BEAT = 280;

/** The keys of the commands. Their small letters win over the letters of pegs, but not over their names. */
const KEYS = new Map([["u", "undo"], ["r", "redo"], ["h", "hint"], ["Home", "restart"]]);

/** @typedef {{what: string, peg?: number, under?: number, from?: number, to?: number}} Action */

/** @returns {{line: string, made: string}} */
function record() {
  return { line: state.line, made: state.made };
}

/**
 * Shows how the game stands after a turn. That may take a short search, which the turn itself never waits for.
 * @param {Turn} turn
 * @returns {Promise<void>}
 */
async function showStanding(turn) {
  const { score, solved, unknown, ending, aside } = await ask("standing", { record: record() });
  if (ending && turn.canEnd && element("caption").textContent === turn.view.caption.join("")) say([ending], solved ? "good" : "waste");
  element("score").replaceChildren(...score.map((part) => make("li", {}, part)));
  element("aside").textContent = aside;
  element("finish").hidden = !solved;
  element("search").hidden = !unknown && !turn.needsSearch;
}

/**
 * @param {Action} action
 * @param {import("picture").Extras} extras
 * @returns {Promise<Turn>}
 */
async function take(action, extras) {
  const turn = await ask("play", { record: record(), action });
  const open = turn.legal.filter(([from]) => from === extras.held).map(([, to]) => to);
  show(turn.view, { ...extras, open });
  update({ line: turn.line, made: turn.undone > 0 ? String(turn.made) : "" });
  allow("undo", turn.made > 0);
  allow("restart", turn.made > 0);
  allow("redo", turn.undone > 0);
  showPicture("own-way", turn.graph);
  return turn;
}

/**
 * Takes a turn that may change the game. Turns that are waiting already go before its standing.
 * @param {Action} action
 * @param {import("picture").Extras} extras
 * @returns {void}
 */
function act(action, extras) {
  inTurn(async () => {
    const turn = await take(action, extras);
    const after = JSON.stringify(record());
    inTurn(async () => (after === JSON.stringify(record()) ? showStanding(turn) : undefined));
  });
}

/**
 * @param {string} what
 * @returns {void}
 */
function command(what) {
  letGo();
  act({ what }, { beat: BEAT });
}

/** @type {import("hands").Hands} */
const playing = {
  // Earlier moves may still be on their way, so it is the engine that says if a peg is empty.
  lift(peg) {
    inTurn(async () => {
      const { view } = await take({ what: "lift", peg }, { held: peg });
      if (!view.stacks[peg]?.disks.length) letGo();
    });
    return true;
  },
  drop: (from, to, point) => act({ what: "move", from, to }, { beat: BEAT, from: point }),
  pull: (spot) => inTurn(async () => void (await take({ what: "pull", ...spot }, {}))),
};

/** @type {Part} */
export const play = {
  async enter(given) {
    element("larger").hidden = !given.canGrow;
    element("own-keys").textContent = given.keysText;
    // The game stays in sight while the search goes on.
    if (state.search !== "") await take({ what: "show" }, {});
    await searchIfAsked();
    await showStanding(await take({ what: "show" }, {}));
    giveTo(playing);
  },
  key(key) {
    const isCommand = setting?.keys.includes(key.toLowerCase()) ? key !== key.toLowerCase() && KEYS.has(key.toLowerCase()) : KEYS.has(key);
    if (!isCommand && chooseByKey(key)) return true;
    const what = KEYS.get(key) ?? KEYS.get(key.toLowerCase());
    if (what) command(what);
    return what !== undefined;
  },
};

for (const what of KEYS.values()) onClick(what, () => command(what));
onClick("again", () => command("restart"));
onClick("larger", () => edit({ what: "disks", text: String((setting?.disks ?? 0) + 1) }));
