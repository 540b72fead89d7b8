"""Runs every benchmark beside its baseline, checks each answer, and prints Markdown tables.

    python3 bench/run.py [solve] [count] [verify] [search] [tables] [judge] [score] [game]
                         [draw] [page]

It needs Linux or another Unix with GNU time and timeout, a C compiler, GMP, a Chinese font,
Node.js, Chromium and Firefox. It installs reasoning-gym and Gymnasium in a scratch folder, and
takes about fifteen minutes and 6 GB of scratch space.
"""

import functools
import json
import random
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
HANOI = shlex.quote(str(ROOT / "target/release/hanoi"))
BASELINE = shlex.quote(str(ROOT / "target/release/examples/baseline"))
SCRATCH = tempfile.TemporaryDirectory()
PRIORITY = "--priority AB,BA,CA,BC,CB,AC"

Rows = Iterator[list[str]]


@dataclass
class Run:
    seconds: float
    out: str


def shell(command: str) -> str:
    return subprocess.run(
        command, shell=True, cwd=SCRATCH.name, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def once(command: str, stdin: str = "/dev/null") -> Run:
    with Path(SCRATCH.name, stdin).open() as source, tempfile.TemporaryFile("w+") as out:
        started = time.perf_counter()
        ended = subprocess.run(
            shlex.split(command),
            cwd=SCRATCH.name,
            stdin=source,
            stdout=out,
            stderr=subprocess.DEVNULL,
        )
        seconds = time.perf_counter() - started
        assert ended.returncode in (0, 1), command
        out.seek(0)
        return Run(seconds, out.read())


def race(*commands: str, rounds: int = 15) -> list[Run]:
    """The fastest run of each command. They take turns, so that all meet the same noise."""
    runs = [[once(command) for command in commands] for _ in range(rounds)]
    return [min(column, key=lambda run: run.seconds) for column in zip(*runs, strict=True)]


def last_peak() -> str:
    return f"{int(shell('cat peak')) / 1024:.0f} MiB"


def peak(command: str, before: str = "") -> str:
    shell(f"{before} env time -q -f %M -o peak {command} >/dev/null 2>&1 || true")
    return last_peak()


def ms(run: Run) -> str:
    return f"{run.seconds * 1000:,.0f} ms"


def ratio(value: float, most: float | None = None, least: float | None = None) -> str:
    missed = (most is not None and value > most) or (least is not None and value < least)
    return f"{value:.{2 if value < 10 else 0}f}" + (" (missed)" if missed else "")


def positions(disks: int, seed: int) -> str:
    places = random.Random(seed).choices(range(4), k=disks)
    return "/".join(
        ",".join(str(d) for d in range(disks, 0, -1) if places[d - 1] == peg) for peg in range(4)
    )


def published() -> list[dict[str, Any]]:
    return list(json.loads((ROOT / "crates/core/tests/engine/tables.json").read_text()))


def solve() -> Rows:
    def rate(command: str, seconds: float = 0.5) -> float:
        return int(shell(f"timeout {seconds} {command} 2>/dev/null | wc -c")) / seconds

    assert shell(f"{HANOI} solve 20 | cksum") == shell(f"{BASELINE} textbook 20 | cksum")
    yield [
        "`solve 64`",
        "GB/s",
        "of `yes` (at least 0.8)",
        "of the textbook",
        "GB/s over 5 s",
        "memory",
    ]
    for kind, puzzle in (("classic", ""), ("adjacent", "--rules adjacent"), ("priority", PRIORITY)):
        shell(f"{HANOI} solve 12 {puzzle} 2>/dev/null | {HANOI} verify 12 --to any")
        for notation in ("sentence", "pairs"):
            command = f"{HANOI} solve 64 {puzzle} --notation {notation}"
            rounds = [[rate(each) for each in (command, "yes")] for _ in range(15)]
            ours, yes = map(max, zip(*rounds, strict=True))
            name = f"{kind}, {notation}"
            textbook, longer = (
                rate(f"{BASELINE} textbook 64"),
                max(rate(command, 5) for _ in range(2)),
            )
            memory = peak(f"{command} --limit 1e10")
            yield [
                name,
                f"{ours / 1e9:.1f}",
                ratio(ours / yes, least=0.8),
                ratio(ours / textbook),
                f"{longer / 1e9:.1f}",
                memory,
            ]
    yield []
    yield ["Look-up", "time", "memory"]
    (head,) = race(f"sh -c {shlex.quote(f'{HANOI} solve 64 | head')}")
    assert head.out.count("\n") == 10
    yield ["`solve 64` into `head`", ms(head), ""]
    for options in ("", " --rules adjacent", " --rules cyclic", f" {PRIORITY}"):
        for disks in (1_000, 10_000):
            command = f"at {disks} 2^{disks - 1}{options}"
            (run,) = race(f"{HANOI} {command}", rounds=3)
            assert (
                shell(f"{HANOI} locate {disks} {run.out.split()[-1]}{options} 2>/dev/null")
                == f"{2 ** (disks - 1)}\n"
            )
            yield [f"`{command}`", ms(run), peak(f"{HANOI} {command}")]


def count() -> Rows:
    shell(f"cc -O2 {shlex.quote(str(ROOT / 'bench/gmp.c'))} -lgmp -o gmp")
    yield ["Count", "time", "of GMP's time (at most 2.5 at a million)", "memory"]
    for base, options in ((2, ""), (3, " --rules adjacent")):
        for disks in (100_000, 1_000_000):
            command = f"count {disks}{options}"
            ours, gmp = race(f"{HANOI} {command}", f"./gmp {base} {disks}")
            assert ours.out == gmp.out
            most = 2.5 if disks == 1_000_000 else None
            yield [
                f"`{command}`",
                ms(ours),
                ratio(ours.seconds / gmp.seconds, most),
                peak(f"{HANOI} {command}"),
            ]


def verify() -> Rows:
    yield ["`verify`", "moves", "time", "of `wc -l`", "at most", "memory", "from a pipe"]
    listing = f"{HANOI} solve 28 --limit {{}}"
    for name, make, most, sizes in (
        ("sentence", listing, 2, (1, 10)),
        ("sentence, random walk", f"{BASELINE} walk 28 {{}} sentence", 2, (1,)),
        ("pairs", f"{listing} --notation pairs", 5, (1, 10)),
        ("pairs, random walk", f"{BASELINE} walk 28 {{}} pairs", 5, (1, 10)),
        ("arrow", f"{listing} --notation arrow", 15, (1,)),
        ("csv", f"{listing} --notation csv", 15, (1,)),
        ("jsonl", f"{listing} --notation jsonl", 15, (1,)),
        (
            "numbered Chinese",
            f"{listing} --template '第{{step}}步：把{{disk}}号盘从{{from}}移到{{to}}'",
            15,
            (1,),
        ),
        ("left, middle, right", f"{listing} --peg-names left,middle,right", 15, (1,)),
        ("sentence with `--states`", f"{listing} --states", 15, (1,)),
        ("triples, all on one line", f"{listing} --notation triples", 15, (1,)),
    ):
        for moves in (size << 24 for size in sizes):
            shell(f"{make.replace('{}', str(moves))} > moves && sync moves")
            rounds = 15 if moves == 1 << 24 and most in (2, 5) else 3
            ours, wc = race(f"{HANOI} verify 28 moves --json", "wc -l moves", rounds=rounds)
            report = json.loads(ours.out)
            assert (report["verdict"], report["moves"]) == ("unfinished", moves)
            assert (report["first_waste"] is not None) == ("walk" in name)
            memory = [peak(f"{HANOI} verify 28 moves"), peak(f"{HANOI} verify 28", "cat moves |")]
            yield [
                name,
                f"{moves:,}",
                ms(ours),
                ratio(ours.seconds / wc.seconds, most),
                str(most),
                *memory,
            ]
    shell("rm moves")


def search() -> Rows:
    yield ["Four pegs", "time", "times the plain search's speed", "at least", "memory"]
    for disks in (12, 14):
        tower, start, goal = (
            ",".join(map(str, range(disks, 0, -1))) + "///",
            positions(disks, 1),
            positions(disks, 2),
        )
        for name, origin, least in (("a tower", tower, 20), ("a random position", start, 12)):
            plain = once(f"{BASELINE} search {origin} {goal}")
            (ours,) = race(f"{HANOI} explore {origin}", rounds=5)
            levels, distance = plain.out.split("goal ")
            assert ours.out == levels
            speed = ratio(plain.seconds / ours.seconds, least=least if disks == 14 else None)
            yield [
                f"`explore`, {disks} disks, from {name}",
                ms(ours),
                speed,
                str(least if disks == 14 else ""),
                peak(f"{HANOI} explore {origin}"),
            ]
        (ours,) = race(f"{HANOI} solve {start} --to {goal}", rounds=5)
        assert ours.out.count("\n") == int(distance)
        others = [
            once(f"{HANOI} solve {positions(disks, seed)} --to {positions(disks, 100 + seed)}")
            for seed in range(3, 22)
        ]
        slowest = max(ours, *others, key=lambda run: run.seconds)
        speed = ratio(plain.seconds / slowest.seconds, least=25 if disks == 14 else None)
        yield [
            f"`solve`, {disks} disks, slowest of 20 random pairs",
            ms(slowest),
            speed,
            "25" if disks == 14 else "",
            "",
        ]
        yield [
            f"plain search, {disks} disks ({4**disks / plain.seconds / 1e6:.0f} million a second)",
            ms(plain),
            "",
            "",
            "",
        ]
    run = once(f"{HANOI} explore 15 --pegs 4 --json")
    widths = json.loads(run.out)["levels"]
    assert (len(widths) - 1, widths[-1], max(widths), sum(widths)) == (130, 588, 48_286_104, 4**15)
    yield ["`explore 15 --pegs 4`", ms(run), "", "", peak(f"{HANOI} explore 15 --pegs 4")]
    for name, command in (
        ("`explore`, 16 disks, from a random position", f"explore {positions(16, 1)}"),
        ("`solve`, 16 disks, a random pair", f"solve {positions(16, 1)} --to {positions(16, 2)}"),
    ):
        yield [name, ms(once(f"{HANOI} {command}")), "", "", peak(f"{HANOI} {command}")]
    # Half of the moves on a star go to the hub, so at these costs they average 2.
    for disks in (14, 16):
        run = once(f"env time -f %M -o peak {HANOI} count {disks} --rules AB=3,CB=3,DB=3,BA,BC,BD")
        assert int(run.out) == 2 * int(shell(f"{HANOI} count {disks} --pegs 4 --rules star"))
        yield [f"`count`, {disks} disks, a star with unequal costs", ms(run), "", "", last_peak()]
    rules = "--rules AB=3,AC=7,AD=9,BA=2,BC=5,BD,CA=4,CB=8,CD=6,DA,DB=10,DC=3"
    for disks in (14, 16):
        run = once(f"env time -f %M -o peak {HANOI} solve {disks} {rules} -o moves")
        shell(f"{HANOI} verify {disks} {rules} moves")
        yield [f"`solve`, {disks} disks, all arcs at costs to 10", ms(run), "", "", last_peak()]
    for row in published():
        if row["id"] in ("A160002", "A291877", "A292764", "A382111"):
            options = f"--rules {row['rules']} --from {row['from']} --json" + (
                f" --to {row['to']}" if row["to"] else ""
            )
            verb, field = (
                ("explore", "radius") if row["measures"] == "radius" else ("count", "moves")
            )
            for disks in range(11, 17):
                run = once(f"{HANOI} {verb} {disks} --pegs 4 {options}")
                assert str(json.loads(run.out)[field]) == row["terms"][disks - row["first_n"]]
            yield [
                f"OEIS {row['id']} at 16 disks (all terms hold)",
                ms(run),
                "",
                "",
                peak(f"{HANOI} {verb} 16 --pegs 4 {options}"),
            ]


def tables() -> Rows:
    plain = once(f"{BASELINE} search {positions(13, 1)} {positions(13, 2)}")

    def timed(command: str, most: float | None = None) -> tuple[str, list[str]]:
        run = once(f"env time -f %M -o peak {HANOI} {command}")
        seconds = ratio(run.seconds, most=most) + " s"
        share = ratio(run.seconds / plain.seconds)
        return run.out, [f"`{command}`", seconds, f"{most} s" if most else "", share, last_peak()]

    def replayed(puzzle: str) -> int:
        report = json.loads(shell(f"{HANOI} solve {puzzle} | {HANOI} verify {puzzle} --json"))
        assert report["verdict"] == "solved"
        return int(report["cost"])

    yield ["Boundary tables", "time", "at most", "of the plain search's time", "memory"]
    for puzzle, most in (
        ("28 --pegs 4 --rules star --from B", 240),
        ("26 --pegs 4 --rules adjacent", 240),
        ("16 --pegs 4 --rules AB=2,BA,BC,CB,CD,DC", 1),
    ):
        count, line = timed(f"count {puzzle}", most)
        assert int(count) == replayed(puzzle)
        yield line
    for row in published():
        if row["id"] in ("A160002", "A291877", "A292764"):
            options = f"--rules {row['rules']} --from {row['from']} --to {row['to']}"
            for disks, term in list(enumerate(row["terms"], row["first_n"]))[16:]:
                assert replayed(f"{disks} {options}") == int(term)
    # Two pegs on, the ring is compared with the recurrence that is conjectured for it.
    ring = [0] + [int(n) for row in published() if row["id"] == "A292764" for n in row["terms"]]
    for disks in range(len(ring), 101):
        ring.append(ring[-1] + 2 * ring[-3] + (18 if disks % 2 else 14))
    for disks, goal in ((64, "B"), (64, "C"), (64, "D"), (100, "C")):
        puzzle = f"{disks} --pegs 4 --rules cyclic --to {goal}"
        count, line = timed(f"count {puzzle}", 30 if disks == 64 else None)
        assert goal != "C" or int(count) == ring[disks]
        yield line
    yield timed("at 64 2^50 --pegs 4 --rules cyclic")[1]
    yield ["plain search, 13 disks", ratio(plain.seconds) + " s", "", "", ""]


def judge() -> Rows:
    yield ["`judge answer`, largest input", "time", "share of the time limit", "memory"]
    results = []
    for problem in json.loads(shell(f"{HANOI} judge list --json"))["problems"]:
        name = problem["id"]
        shell(f"{BASELINE} largest {name} > input")
        run = once(f"{HANOI} judge answer {name}", "input")
        Path(SCRATCH.name, "output").write_text(run.out)
        shell(f"{HANOI} judge check {name} input output 2>/dev/null")
        results.append(
            (
                run.seconds / (problem["seconds"] or 1),
                name,
                run,
                peak(f"{HANOI} judge answer {name} < input"),
            )
        )
    for share, name, run, memory in sorted(results, key=lambda result: -result[0])[:4]:
        yield [
            f"{name} (among the slowest four of {len(results)})",
            ms(run),
            ratio(share, most=1),
            memory,
        ]


@functools.cache
def install_package() -> None:
    shell(f"{sys.executable} -m venv venv")
    shell(f"venv/bin/pip -q install reasoning-gym gymnasium {shlex.quote(str(ROOT))} >&2")


def score() -> Rows:
    install_package()
    yield [
        "`hanoi.score`",
        "time",
        "times reasoning-gym's speed (at least 100 at 20 disks)",
        "memory of the process",
        "reasoning-gym's",
    ]
    for disks in (20, 23):
        shell(f"{HANOI} solve {disks} --notation gym -o answer")
        commands = [
            f"venv/bin/python {shlex.quote(str(ROOT / 'bench/score.py'))} {name} {disks} answer"
            for name in ("hanoi", "reasoning_gym")
        ]
        runs = [
            [shell(command).split() for _ in range(3 if disks == 20 else 1)] for command in commands
        ]
        assert all(float(value) == 1 for column in runs for value, _ in column)
        ours, gym = (min(float(seconds) for _, seconds in column) for column in runs)
        speed = ratio(gym / ours, least=100 if disks == 20 else None)
        yield [f"{disks} disks", ms(Run(ours, "")), speed, *map(peak, commands)]


def game() -> Rows:
    install_package()
    yield ["Steps from Python", "disks", "a second", "at least", "of the plain game's speed"]
    for disks in (3, 20):
        script = f"venv/bin/python {shlex.quote(str(ROOT / 'bench/game.py'))} {disks}"
        rates = json.loads(shell(script))
        for name, label, least in (
            ("play", "`game.play`", 200_000),
            ("step", "`env.step`, through `gymnasium.make`", 200_000),
            ("remaining", "`game.play` and `game.remaining`", None),
            ("text", "`game.play` of a sentence", None),
        ):
            speed = f"{round(rates[name], -3):,.0f}" + " (missed)" * (rates[name] < (least or 0))
            target = f"{least:,}" if least else ""
            yield [label, str(disks), speed, target, ratio(rates[name] / rates["plain"])]


def draw() -> Rows:
    yield ["`draw`", "time", "of one PNG's time", "size", "memory"]
    for options in ("6 -o a.gif", "6 --lang zh -o a.gif", "10 -o a.gif", "4 --steps -o a.png"):
        ours, still = race(f"{HANOI} draw {options}", f"{HANOI} draw 6 --at 0 -o b.png", rounds=3)
        size = Path(SCRATCH.name, options.split()[-1]).stat().st_size
        is_missed = options.startswith("6") and (ours.seconds >= 2 or size >= 1e6)
        yield [
            f"`draw {options}`" + " (missed)" * is_missed,
            ms(ours),
            ratio(ours.seconds / still.seconds),
            f"{size / 1e3:,.0f} kB",
            peak(f"{HANOI} draw {options}"),
        ]


def page() -> Rows:
    shell(f"npm ci --silent --prefix {shlex.quote(str(ROOT / '.ci/page'))}")
    browsers = "CHROMIUM=$(command -v chromium) FIREFOX=$(command -v firefox-esr)"
    script = shlex.quote(str(ROOT / "bench/page.js"))
    shell(f"{HANOI} draw 20 -o page.html")
    yield ["The page", "file", "ready", "frames a second", "of the idle rate", "moves a second"]
    size = f"{Path(SCRATCH.name, 'page.html').stat().st_size / 1e6:.2f} MB"
    for name, found in json.loads(shell(f"HANOI={HANOI} {browsers} node {script}")).items():
        ready = f"{found['ready']:,.0f} ms" + " (missed)" * (found["ready"] > 1000)
        for run in found["runs"]:
            yield [
                f"{name.title()}, {run['tab']} at {run['speed']}×",
                size,
                ready,
                f"{run['frames']:.0f}" + " (missed)" * (round(run["frames"]) < 60),
                ratio(run["frames"] / found["idle"]),
                f"{run['moves']:.0f}",
            ]


def main() -> None:
    sys.set_int_max_str_digits(0)
    benchmarks: list[Callable[[], Rows]] = [solve, count, verify, search, tables, judge, score]
    benchmarks += [game, draw, page]
    chosen = [each for each in benchmarks if each.__name__ in (sys.argv[1:] or [each.__name__])]
    build = ["cargo", "build", "--release", "--bin", "hanoi", "--example", "baseline"]
    subprocess.run(build, cwd=ROOT, check=True)
    for benchmark in chosen:
        heading = True
        for row in benchmark():
            if row:
                print(
                    "\n" * heading
                    + "| "
                    + " | ".join(row)
                    + " |"
                    + ("\n" + "|---" * len(row) + "|") * heading,
                    flush=True,
                )
            heading = not row


if __name__ == "__main__":
    main()
