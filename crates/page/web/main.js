// Shows the part of the page that the state asks for, and hands it the keys.

import { advance, read, reset, setupOf, state, update } from "address";
import { say, setUp } from "board";
import { check } from "check";
import { choose } from "choose";
import { carried, clearAnswers, element, label, onClick, setLabels } from "dom";
import { Refusal, ask, cancel, forget, searches } from "engine";
import { remark, showForm } from "form";
import { giveTo } from "hands";
import { play } from "play";
import { unload } from "player";
import { changes, complain, inTurn, showAnew, wordsFor } from "tasks";
import { understand } from "understand";
import { watch } from "watch";

const PARTS = new Map(Object.entries({ choose, play, watch, understand, check }));

/** @type {Part | undefined} The part that is shown, once it is ready for keys. */
let current;
/** Whether the address had a version that this page can read. */
let isKnown = read();

/**
 * Shows in the place of the controls why there is nothing to show.
 * @param {string} words
 * @param {boolean} canRetry
 * @returns {void}
 */
function fail(words, canRetry) {
  say([words], "illegal");
  element("failed").hidden = !canRetry;
}

/** @returns {Promise<Setting>} Opens the state's puzzle or, if that is none, the file's own. */
async function open() {
  const ofState = () => ask("open", { setup: setupOf(state), found: carried.found });
  const opened = await ofState().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    const { lang } = state;
    reset();
    state.lang = lang;
    complain(error.message);
    return ofState();
  });
  Object.assign(state, opened.setup);
  return opened.setting;
}

/**
 * @param {Setting} setting
 * @returns {void}
 */
function showFrame(setting) {
  document.title = `${label("Name")} · ${setting.title}`;
  for (const id of /** @type {const} */ (["title", "rules", "aim"])) element(id).textContent = setting[id];
  clearAnswers();
  showForm(setting);
  element("app").dataset.tab = state.tab;
  for (const each of document.querySelectorAll("[data-in]")) each.classList.toggle("away", !each.getAttribute("data-in")?.includes(state.tab));
  for (const tab of element("tabs").children) tab.ariaCurrent = tab.getAttribute("data-go") === state.tab ? "page" : null;
  element("still").hidden = true;
  element("app").hidden = false;
  unload();
  setUp(setting, state.tab === "choose" || state.tab === "play");
}

/** @returns {Promise<void>} */
async function showAll() {
  const { lang, labels } = await ask("words", { lang: state.lang });
  document.documentElement.lang = state.lang = lang;
  document.documentElement.dataset.theme = state.theme;
  setLabels(labels);
  complain(isKnown ? "" : label("OtherVersion"));
  isKnown = true;
  const setting = await open();
  if (!PARTS.has(state.tab)) state.tab = "watch";
  showFrame(setting);
  const part = PARTS.get(state.tab);
  await part?.enter(setting).catch((error) => {
    const words = wordsFor(error);
    if (words === null) throw error;
    fail(words, !(error instanceof Refusal));
  });
  current = part;
  element("app").ariaBusy = null;
}

/** @returns {void} */
function start() {
  current = undefined;
  element("app").ariaBusy = "true";
  giveTo(null);
  forget();
  inTurn(() =>
    showAll().catch((error) => {
      if (!element("app").hidden) throw error;
      element("no-engine").hidden = false;
    }),
  );
}

changes.addEventListener("change", start);
addEventListener("popstate", () => {
  isKnown = read();
  // The game may have gone on since this entry was written, and a reload reads only the entry.
  if (history.state) update({});
  remark("");
  start();
});

searches.addEventListener("progress", (event) => {
  const words = /** @type {CustomEvent<string | null>} */ (event).detail;
  element("searching").hidden = words === null;
  element("app").ariaBusy = null;
  if (words !== null) say([words], "plain");
});
onClick("cancel", cancel);
// These buttons vanish when they are pressed, so the focus needs another place.
for (const id of ["cancel", "retry", "search", "again", "larger"]) onClick(id, () => element("board").focus());
onClick("retry", showAnew);
onClick("search", () => {
  update({ search: "yes" });
  showAnew();
});

element("tabs").addEventListener("click", ({ target, detail }) => {
  const tab = target instanceof Element ? target.getAttribute("data-go") : null;
  // After a click the keys should play, and not press the tab again.
  if (tab && detail > 0) element("board").focus();
  if (!tab || tab === state.tab) return;
  // What is said of a choice can still be read after the click that has both made it and left Choose.
  if (state.tab !== "choose") remark("");
  advance({ tab, search: "" });
  showAnew();
  for (const id of ["rest", "panel"]) element(id).scrollTop = 0;
});
onClick("language", () => {
  update({ lang: state.lang === "zh" ? "en" : "zh" });
  remark("");
  showAnew();
});
onClick("theme", () => {
  const isDark = state.theme ? state.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  update({ theme: isDark ? "light" : "dark" });
  document.documentElement.dataset.theme = state.theme;
});

/** Whether the focus is where a pointer has put it, and not where a key has. */
let isPointed = false;
addEventListener("pointerdown", () => (isPointed = true), true);

// A control keeps the keys that it has a use for. But after a click on one, Space still plays and pauses.
addEventListener("keydown", (event) => {
  const control = event.target instanceof Element ? event.target : null;
  if (event.key === "Tab") isPointed = false;
  const typing = event.key.startsWith("Arrow") ? "input, select, textarea" : "input:not([type=radio], [type=range]), select, textarea";
  const spacing = isPointed ? "input:not([type=range]), textarea" : "button, input:not([type=range]), select, textarea, summary";
  const isTaken = control?.matches(event.key === " " ? spacing : typing) || (control?.matches("[type=range]") && ["Home", "End"].includes(event.key));
  if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  if (current?.key?.(event.key)) event.preventDefault();
});

start();
