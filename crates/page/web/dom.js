// Small helpers for the document, and the labels that the engine has given.

/** @type {Record<string, string>} */
let labels = {};

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  return typed(id, HTMLElement);
}

/**
 * A new element. Strings among its children are always text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Greys a button out. It keeps the focus, which a disabled one would lose.
 * @param {string} id
 * @param {boolean} isUsable
 * @returns {void}
 */
export function allow(id, isUsable) {
  element(id).setAttribute("aria-disabled", String(!isUsable));
}

/**
 * @param {string} id
 * @param {() => void} action
 * @returns {void}
 */
export function onClick(id, action) {
  element(id).addEventListener("click", () => element(id).getAttribute("aria-disabled") === "true" || action());
}

/**
 * Shows a picture that the engine has drawn, in which all text is escaped, or hides its place. Its
 * captions become text of the page, which stays readable when the picture shrinks.
 * @param {string} id
 * @param {string | null | undefined} svg
 * @returns {void}
 */
export function showPicture(id, svg) {
  const [picture, legend] = [element(id).querySelector("div"), element(id).querySelector("p")];
  element(id).hidden = !svg;
  if (!picture || !legend) return;
  picture.innerHTML = svg ?? "";
  const captions = [...picture.querySelectorAll(".caption")];
  const box = picture.querySelector("svg")?.viewBox.baseVal;
  if (box) box.height = Number(captions[0]?.getAttribute("y")) - 20;
  legend.textContent = captions.map((line) => line.textContent).join(" ");
  for (const line of captions) line.remove();
}

/**
 * Scrolls a `frame`, and nothing around it, so that something in it shows. It then stands in the middle.
 * @param {Element | null | undefined} inner
 * @param {Element} frame
 * @returns {void}
 */
export function reveal(inner, frame) {
  const [box, outer] = [inner?.getBoundingClientRect(), frame.getBoundingClientRect()];
  if (!box) return;
  if (box.left < outer.left || box.right > outer.left + frame.clientWidth) frame.scrollLeft += box.left + box.width / 2 - outer.left - outer.width / 2;
  if (box.top < outer.top || box.bottom > outer.top + frame.clientHeight) frame.scrollTop += box.top + box.height / 2 - outer.top - outer.height / 2;
}

/** @returns {void} Takes away all that has come from the engine's answers, so that none of it outlives its puzzle. */
export function clearAnswers() {
  for (const each of document.querySelectorAll("[data-filled]")) each.replaceChildren();
  for (const each of document.querySelectorAll("[data-offered]")) each.toggleAttribute("hidden", true);
}

/**
 * @param {string} name
 * @returns {string}
 */
export function label(name) {
  const text = labels[name];
  if (text === undefined) throw new Error(`the engine has no label ${name}`);
  return text;
}

/**
 * Fills in the text of each element with `data-say`, and the name of each with `data-name`.
 * @param {Record<string, string>} given
 * @returns {void}
 */
export function setLabels(given) {
  labels = given;
  for (const each of document.querySelectorAll("[data-say]")) each.textContent = label(each.getAttribute("data-say") ?? "");
  for (const each of document.querySelectorAll("[data-name]")) {
    const name = label(each.getAttribute("data-name") ?? "");
    each.setAttribute("aria-label", name);
    if (each instanceof HTMLButtonElement) each.title = name;
  }
}

/** @type {Carried} */
export const carried = JSON.parse(typed("data", HTMLScriptElement).text);
