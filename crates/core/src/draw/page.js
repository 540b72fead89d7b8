// The player of the replay page. It knows no rules: it shows the points and words that it is given.

/** @typedef {[x: number, y: number]} Point */
/**
 * @typedef {object} Data
 * @property {number} lift The height at which disks travel.
 * @property {Point[]} resting Where each disk starts.
 * @property {{disk: number, to: Point, call: number | null}[]} moves
 * @property {[text: string, caller: number | null][]} calls
 * @property {{play: string, pause: string, emptyStack: string}} words
 */

/** The time of one move at normal speed, in milliseconds. */
const BEAT = 900;

/** The most calls that the stack shows, from the innermost outwards. */
const MOST_CALLS = 100;

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @type {Data} */
const data = JSON.parse(element("data", HTMLScriptElement).text);
const seek = element("seek", HTMLInputElement);
const speed = element("speed", HTMLSelectElement);
const play = element("play", HTMLButtonElement);
const caption = element("caption", HTMLElement);
const list = element("moves", HTMLElement);
const stack = document.getElementById("stack");
const rows = [...list.querySelectorAll("li")];
const disks = [...document.querySelectorAll("g.disk")];
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** The last step. An illegal move is a step in which no disk moves. */
const last = rows.length - 1;
let step = 0;
let points = data.resting;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @returns {number} */
function beat() {
  return BEAT / Number(speed.value);
}

/**
 * Puts the disks where they are after `step` moves.
 * @param {boolean} travel Whether they lift, travel and drop, or just appear there.
 * @returns {void}
 */
function placeDisks(travel) {
  const before = points;
  points = [...data.resting];
  for (const move of data.moves.slice(0, step)) points[move.disk] = move.to;
  for (const animation of document.getAnimations()) animation.cancel();
  points.forEach((to, index) => {
    const [from, disk] = [before[index], disks[index]];
    if (from === to || !from || !disk) return;
    disk.setAttribute("transform", `translate(${to[0]} ${to[1]})`);
    if (!travel) return;
    const way = [from, [from[0], data.lift], [to[0], data.lift], to];
    const frames = way.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)`, easing: "ease-in-out" }));
    disk.animate(frames, beat() * 0.85);
  });
}

/** @returns {void} */
function showStack() {
  if (!stack) return;
  const texts = step === 0 ? [data.words.emptyStack] : [caption.textContent ?? ""];
  let call = data.calls[data.moves[step - 1]?.call ?? -1];
  for (; call && texts.length < MOST_CALLS; call = data.calls[call[1] ?? -1]) texts.unshift(call[0]);
  if (call) texts.unshift("…");
  const indent = Math.min(8, 36 / texts.length);
  stack.replaceChildren(
    ...texts.map((text, depth) => {
      const item = document.createElement("li");
      item.textContent = text;
      item.style.marginLeft = `${depth * indent}px`;
      return item;
    }),
  );
  stack.scrollTop = stack.scrollHeight;
}

/**
 * @param {number} wanted
 * @returns {void}
 */
function show(wanted) {
  const before = step;
  step = Math.max(0, Math.min(last, wanted));
  const row = rows[step];
  if (!row) return;
  placeDisks(Math.abs(step - before) === 1 && !calm.matches);
  rows[before]?.removeAttribute("aria-current");
  row.setAttribute("aria-current", "step");
  list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  caption.replaceChildren(...row.cloneNode(true).childNodes);
  caption.className = row.className;
  seek.value = String(step);
  for (const id of ["first", "back"]) element(id, HTMLButtonElement).disabled = step === 0;
  for (const id of ["next", "last"]) element(id, HTMLButtonElement).disabled = step === last;
  showStack();
}

/** @returns {void} */
function pause() {
  clearTimeout(timer);
  timer = undefined;
  play.textContent = data.words.play;
}

/** @returns {void} */
function advance() {
  show(step === last ? 0 : step + 1);
  play.textContent = data.words.pause;
  timer = setTimeout(advance, beat());
  if (step === last) pause();
}

/**
 * @param {number} wanted
 * @returns {void}
 */
function jump(wanted) {
  pause();
  show(wanted);
}

/**
 * @param {number} notches
 * @returns {void}
 */
function changeSpeed(notches) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + notches));
}

/** @type {[keys: string[], button: string | null, action: () => void][]} */
const actions = [
  [["Home"], "first", () => jump(0)],
  [["ArrowLeft"], "back", () => jump(step - 1)],
  [[" "], "play", () => (timer === undefined ? advance() : pause())],
  [["ArrowRight"], "next", () => jump(step + 1)],
  [["End"], "last", () => jump(last)],
  [["+", "="], null, () => changeSpeed(1)],
  [["-"], null, () => changeSpeed(-1)],
];

for (const [, button, action] of actions) {
  if (button) element(button, HTMLButtonElement).addEventListener("click", action);
}
document.addEventListener("keydown", (event) => {
  const found = actions.find(([keys]) => keys.includes(event.key));
  if (!found || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  found[2]();
});
seek.max = String(last);
seek.addEventListener("input", () => jump(seek.valueAsNumber));
list.addEventListener("click", ({ target }) => {
  const row = target instanceof Element ? target.closest("li") : null;
  if (row) jump(rows.indexOf(row));
});
jump(0);
