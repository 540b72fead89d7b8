"""Jobs of the sizes that people use, beside the plain programs that they would run instead."""

import json
import random
import shlex
from pathlib import Path

from measure import HANOI, ROOT, SCRATCH, Rows, install_package, once, ratio, shell

# Each job of calls.py: its name in the table, its baseline, and its sizes with their targets.
CALLS: dict[str, tuple[str, str, dict[int, float | None]]] = {
    "score": ("`score`, a right answer", "reasoning-gym", {3: 2, 5: 2, 7: 2, 10: 10}),
    "unfinished": ("`score`, an unfinished answer", "reasoning-gym", {3: None, 7: None}),
    "numbered": ("`score`, a right answer with step numbers", "reasoning-gym", {3: None, 7: None}),
    "verify": ("`Puzzle.verify`, pairs", "a loop over three lists", {3: 2, 10: 2, 16: 2}),
    "short": ("`Puzzle.verify`, too few pairs", "a loop over three lists", {10: None, 16: None}),
    "moves": ("`Puzzle.moves`", "a recursive generator", {3: 5, 10: 5, 16: 5}),
    "tasks": ("`tasks`", "reasoning-gym", {10: None, 2000: 3}),
    "count": ("`Puzzle.count`, four pegs", "a table of Frame-Stewart", {10: None, 64: None}),
    "at": ("`Puzzle.at`", "a loop over the disks", {10: None, 64: None}),
}


def calls() -> Rows:
    install_package()
    yield ["From Python", "baseline", "size", "time", "times its speed", "target"]
    script = f"venv/bin/python {shlex.quote(str(ROOT / 'bench/calls.py'))}"
    for job, (name, baseline, targets) in CALLS.items():
        times = json.loads(shell(f"{script} {job} {' '.join(map(str, targets))}"))
        for (size, least), (ours, theirs) in zip(targets.items(), times, strict=True):
            speed = ratio(theirs / ours, least=least)
            yield [name, baseline, f"{size:,}", f"{ours * 1e6:,.0f} µs", speed, str(least or "")]


def contest() -> Rows:
    shell(f"c++ -O2 {shlex.quote(str(ROOT / 'bench/hdu2064.cpp'))} -o contestant")
    yield ["`judge answer hdu2064`", "time", "times the speed of C++", "target"]
    for cases, least, rounds in ((3, 0.9, 200), (1_000_000, 2, 5)):
        sizes = random.Random(cases).choices(range(1, 36), k=cases)
        Path(SCRATCH.name, "input").write_text("".join(f"{size}\n" for size in sizes))
        commands = (f"{HANOI} judge answer hdu2064", "./contestant")
        runs = [[once(command, "input") for command in commands] for _ in range(rounds)]
        ours, theirs = (
            min(column, key=lambda run: run.seconds) for column in zip(*runs, strict=True)
        )
        assert ours.out == theirs.out
        speed = ratio(theirs.seconds / ours.seconds, least=least)
        yield [f"{cases:,} cases", f"{ours.seconds * 1000:.1f} ms", speed, str(least)]
