// What the page keeps, and what the engine answers. Each is defined by the Rust file that is named.

/** The keys of the address. A value that is not given is empty. */
type State = Record<
  | "start" | "from" | "to" | "pegs" | "rules" | "priority" | "names"
  | "heights" | "copies" | "keepOrder" | "kind"
  | "lang" | "theme" | "tab" | "code" | "search" | "line" | "made" | "step" | "until"
  | "text" | "notation" | "template" | "firstPeg" | "ignoreDisks" | "spot",
  string
>;

/** file.rs */
interface Carried {
  state: Partial<State>;
  found: object | null;
  worker: string;
  engine: string;
}

type Tone = "plain" | "good" | "waste" | "illegal";
type Arc = [from: number, to: number];

/** A size, or a size and the letter of a colour, like "2r". */
type Disk = number | string;

/** view.rs */
interface View {
  stacks: { disks: Disk[]; runs: string; label: string }[];
  moved: Arc | null;
  arrow: Arc | null;
  tone: Tone;
  caption: string[];
}

/** setting.rs */
interface Setting {
  title: string;
  rules: string;
  aim: string;
  /** The number of sizes. */
  disks: number;
  hasCopies: boolean;
  canGrow: boolean;
  /** The key for each peg, if the names of the pegs give them, and the same in words. */
  keys: string[];
  keysText: string;
  named: string;
  heights: number[];
  /** For each letter, the colour of its disks and that of their labels. */
  colours: Record<string, string[]>;
  names: string[];
  start: View;
  goal: View;
  kind: string;
  arcs: { cost: number | null; label: string }[][] | null;
  order: { text: string; label: string }[] | null;
}

/** play.rs */
interface Turn {
  view: View;
  line: string;
  made: number;
  undone: number;
  legal: Arc[];
  /** Whether the end of the game, if this is it, takes the place of the caption. */
  canEnd: boolean;
  needsSearch: boolean;
  graph: string | null;
}

/** understand.rs */
interface Following {
  program: { text: string; mark: "runs" | "waiting" | "" }[] | null;
  stack: { text: string; first?: string }[];
  /** The most rows that the stack comes to have. */
  deepest: number;
  tree: string | null;
  way: string | null;
  ownWay: string | null;
}

/** watch.rs */
interface Frame {
  view: View;
  step: string;
  last: string;
  first: string;
  rows: { tone: Tone; lines: string[] }[] | null;
  following?: Following;
}

type Entry = { sentence: string; depth?: number } | { equation: string } | { table: string[][] };

/** engine.rs */
interface Answers {
  words: { lang: string; labels: Record<string, string> };
  open: { setup: Partial<State>; setting: Setting };
  edit: { setup: Partial<State>; words: string; undoable: boolean };
  play: Turn;
  standing: { score: string[]; aside: string; solved: boolean; unknown: boolean; ending: string | null };
  search: object;
  count: { summary: string };
  solve: { summary: string };
  explain: { sections: { heading: string; entries: Entry[] }[] };
  check: { verdict: string; headline: string; remarks: string[]; waste: number | null; fault: number | null; moves: number; unknown: boolean };
  watch: Frame;
  replay: Frame;
}

/** A part of the page. */
interface Part {
  /** Shows it for the present state. */
  enter(setting: Setting): Promise<void>;
  /** Takes a key, and says whether it had a use for it. */
  key?(key: string): boolean;
}
