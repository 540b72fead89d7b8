"""Runs every benchmark beside its baseline, checks each answer, and prints Markdown tables.

    python3 bench/run.py [solve] [count] [verify] [search] [tables] [classes] [cluster]
                         [towers] [judge] [contest] [marking] [homework] [calls] [score] [game]
                         [draw] [page]

It needs Linux or another Unix with GNU time and timeout, compilers for C and C++, GMP, a Chinese
font, Node.js, Chromium and Firefox, for `homework` Java and a folder of programs in HANOI_CLASS,
and for `cluster` Open MPI and libclang. It installs reasoning-gym and Gymnasium in a scratch
folder, and takes about 40 minutes and 6 GB of scratch space.
"""

import json
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from everyday import calls, contest
from marking import homework, marking
from measure import (
    BASELINE,
    HANOI,
    ROOT,
    SCRATCH,
    Rows,
    Run,
    install_package,
    ms,
    once,
    peak,
    race,
    ratio,
    shell,
)
from searches import classes, cluster, search, tables
from towers import towers

PRIORITY = "--priority AB,BA,CA,BC,CB,AC"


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
        for notation in ("sentence", "pairs", "csv")[: 3 if kind == "classic" else 2]:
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
                ratio(ours / yes, least=None if notation == "csv" else 0.8),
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
    gifs = ("6 -o a.gif", "6 --lang zh -o a.gif", "10 -o a.gif", "10 --pegs 100 -o a.gif")
    for options in (*gifs, "4 -o a.png", "8 -o a.png"):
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
    benchmarks: list[Callable[[], Rows]] = [solve, count, verify, search, tables, classes]
    benchmarks += [cluster, towers, judge, contest, marking, homework, calls, score, game]
    benchmarks += [draw, page]
    chosen = [each for each in benchmarks if each.__name__ in (sys.argv[1:] or [each.__name__])]
    build = ["cargo", "build", "--release", "--bin", "hanoi", "--example", "baseline"]
    build += ["--example", "shares", "--features", "mpi"] if cluster in chosen else []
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
