// Draws a position at the size of its place, so that numbers keep a size that can be read.

/** The colours of Okabe and Ito, each with the colour of its number. */
const COLOURS = [["#e69f00", "#111"], ["#56b4e9", "#111"], ["#009e73", "#111"], ["#f0e442", "#111"], ["#0072b2", "#fff"], ["#d55e00", "#111"], ["#cc79a7", "#111"]];

/** A thinner disk has no room for its number. Then only each peg's top disk is drawn in full. */
const THINNEST = 12;

/** A pile is at least so high, however few its disks are. */
const SLIMMEST = 4;

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{held?: number | null, open?: number[], beat?: number, from?: Point | null}} Extras */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** Where things stand in a picture of some size. */
class Layout {
  /**
   * @param {View} view
   * @param {Setting} setting
   * @param {number} width
   * @param {number} height
   * @param {boolean} hasSky Whether there is room above the pegs for a disk in the air.
   */
  constructor(view, setting, width, height, hasSky) {
    const all = view.stacks.reduce((sum, stack) => sum + stack.disks.length, 0);
    this.setting = setting;
    /** The most disks that one peg can come to hold. */
    this.disks = setting.heights.length > 0 ? Math.min(all, Math.max(...setting.heights)) : all;
    this.slot = width / view.stacks.length;
    this.text = Math.max(13, Math.min(this.slot / 9, height / 16));
    const most = Math.max(20, Math.min(this.slot / 5.5, height / 8));
    const room = Math.max(40, height - 1.9 * this.text - (hasSky ? most + 12 : 4));
    this.isThin = room / this.disks < THINNEST;
    this.thick = this.isThin ? Math.max(18, 1.3 * this.text) : Math.min(most, room / Math.max(this.disks, 1));
    const under = this.isThin && hasSky ? 0.9 * this.text : 0;
    this.thin = this.isThin ? (room - under - this.thick) / this.disks : this.thick;
    this.tall = Math.min(room - under, this.isThin ? Infinity : this.thick * Math.max(this.disks + 1, 4.5));
    this.floor = height - 1.9 * this.text - under - (hasSky ? (room - under - this.tall) / 2 : 0);
    this.sky = this.floor - this.tall - most / 2 - 6;
  }

  /** @param {number} peg */
  x(peg) {
    return this.slot * (peg + 0.5);
  }

  /** @param {number} under The middle of a disk in full, with so many under it. */
  y(under) {
    return this.floor - Math.max(this.thin * under, under > 0 ? SLIMMEST : 0) - this.thick / 2;
  }

  /** @param {number} peg The length of its rod, which shows its height if it has one. */
  rod(peg) {
    const height = this.setting.heights[peg] ?? Infinity;
    return Math.min(this.tall, this.thin * (height - 1) + 1.25 * this.thick);
  }

  /** @param {Disk} disk */
  width(disk) {
    // Coloured disks that all have one size are as wide as a middle disk.
    const rank = this.setting.disks === 1 && typeof disk === "string" ? 1 : parseInt(String(disk)) - 1;
    const least = Math.max(0.26 * this.slot, Math.min(24, 0.5 * this.slot));
    return least + ((0.94 * this.slot - least) * rank) / Math.max(this.setting.disks - 1, 2);
  }

  /**
   * @param {Disk} disk
   * @param {Point} point
   * @param {boolean} isMarked
   * @returns {SVGElement}
   */
  disk(disk, { x, y }, isMarked) {
    const letter = typeof disk === "string" ? disk.slice(-1) : "";
    const [fill = "", ink = ""] = this.setting.colours[letter] ?? COLOURS[(Number(disk) - 1) % COLOURS.length] ?? [];
    const text = letter && this.setting.disks === 1 ? letter : String(disk);
    const [size, height] = [Math.max(11, 0.55 * this.thick), this.thick];
    const width = Math.max(this.width(disk), 0.7 * size * text.length + 6);
    return shape(
      "g",
      { class: isMarked ? "disk marked" : "disk", transform: `translate(${x} ${y})`, "data-disk": disk },
      shape("rect", { x: -width / 2, y: -height / 2, width, height, rx: height / 2.4, fill, ...(letter ? { class: "coloured" } : {}) }),
      shape("text", { y: 0.36 * size, "font-size": size, fill: ink }, text),
    );
  }

  /**
   * The disks under the top one, as one shape.
   * @param {number} peg
   * @param {Disk[]} disks
   * @returns {SVGElement}
   */
  pile(peg, disks) {
    const height = this.thin > 2.5 ? this.thin - 1 : Math.max(this.thin, SLIMMEST - 1);
    const slab = (/** @type {Disk} */ disk, /** @type {number} */ under) =>
      `M${this.x(peg) - this.width(disk) / 2} ${this.floor - this.thin * under}h${this.width(disk)}v${-height}h${-this.width(disk)}z`;
    return shape("path", { class: "thin", d: disks.map(slab).join("") });
  }

  /**
   * An arrow over the pegs. It is crossed out if its move is illegal.
   * @param {Arc} arc
   * @param {View} view
   * @returns {SVGElement}
   */
  arrow([from, to], view) {
    const ends = [from, to].filter((peg) => peg < view.stacks.length).map((peg) => this.x(peg));
    const [start = this.x(0), end = start] = ends;
    const [high, low, middle, way] = [Math.max(10, this.sky - 4), this.floor - this.tall - 3, (start + end) / 2, Math.sign(end - start)];
    const gap = view.tone === "illegal" ? 14 * way : 0;
    const line = `M${start} ${low}Q${start} ${high} ${start + 14 * way} ${high}H${middle - gap}M${middle + gap} ${high}H${end - 14 * way}Q${end} ${high} ${end} ${low}m-6-7l6 8 6-8`;
    const cross = `M${middle - 7} ${high - 7}l14 14m0-14l-14 14`;
    return shape("path", { class: "arrow", d: (way ? line : "") + (view.tone === "illegal" ? cross : "") });
  }

  /**
   * A line of text under a peg, cut to the peg's width.
   * @param {number} peg
   * @param {string} text
   * @param {boolean} isName
   * @returns {SVGElement}
   */
  note(peg, text, isName) {
    const size = isName ? this.text : Math.max(11, 0.75 * this.text);
    const letters = [...text];
    const most = Math.max(2, Math.floor(this.slot / size / (/[^ -~–…]/.test(text) ? 1.1 : isName ? 0.7 : 0.58)));
    // Long names often differ only at their end. A list of disks matters most at its top, and loses only whole numbers.
    const start = Math.floor((most - 1) / 2);
    const cut = isName ? `${letters.slice(0, start).join("")}…${letters.slice(start + 1 - most).join("")}` : `…${text.slice(1 - most).replace(/^[^,–]*/, "")}`;
    const place = { x: this.x(peg), y: this.floor + this.text * (isName ? 1.6 : 2.55), "font-size": size };
    return shape("text", { class: isName ? "name" : "runs", ...place }, letters.length > most ? cut : text);
  }
}

/**
 * Draws a view into a picture, and returns its layout.
 * @param {SVGSVGElement} svg
 * @param {View} view
 * @param {Setting} setting
 * @param {[width: number, height: number]} size
 * @param {Extras | null} extras There are none in the small picture of the goal.
 * @returns {Layout}
 */
export function draw(svg, view, setting, [width, height], extras) {
  const layout = new Layout(view, setting, width, height, extras !== null);
  const rod = Math.max(4, layout.slot / 32);
  const parts = [shape("rect", { class: "wood", x: 2, y: layout.floor, width: width - 4, height: layout.text * 0.45, rx: 3 })];
  const disks = view.stacks.flatMap((stack, peg) => {
    const x = layout.x(peg);
    parts.push(shape("rect", { class: "wood", x: x - rod / 2, y: layout.floor - layout.rod(peg), width: rod, height: layout.rod(peg) + 2, rx: rod / 2 }));
    parts.push(layout.note(peg, setting.names[peg] ?? "", true));
    if (layout.isThin) parts.push(layout.pile(peg, stack.disks.slice(0, -1)));
    if (layout.isThin && extras) parts.push(layout.note(peg, stack.runs, false));
    const first = layout.isThin ? Math.max(0, stack.disks.length - 1) : 0;
    return stack.disks.slice(first).map((disk, index) => {
      const isTop = first + index === stack.disks.length - 1;
      const isHeld = isTop && extras?.held === peg;
      const drawn = layout.disk(disk, { x, y: isHeld ? layout.sky : layout.y(first + index) }, isHeld || (isTop && view.moved?.[1] === peg));
      Object.assign(drawn.dataset, { peg, under: first + index });
      return drawn;
    });
  });
  const arrow = view.arrow ?? (view.tone === "waste" ? view.moved : null);
  // A marked disk comes last, so that it passes in front of the others.
  disks.sort((a, b) => a.classList.length - b.classList.length);
  svg.replaceChildren(...parts, ...disks, ...(arrow ? [layout.arrow(arrow, view)] : []));
  svg.setAttribute("class", view.tone);
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  return layout;
}
