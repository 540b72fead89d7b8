"""Runs commands in a scratch folder, and takes their time and their memory."""

import functools
import json
import random
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
HANOI = shlex.quote(str(ROOT / "target/release/hanoi"))
BASELINE = shlex.quote(str(ROOT / "target/release/examples/baseline"))
SCRATCH = tempfile.TemporaryDirectory()

Rows = Iterator[list[str]]


@dataclass
class Run:
    seconds: float
    out: str


def shell(command: str) -> str:
    return subprocess.run(
        command, shell=True, cwd=SCRATCH.name, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


@functools.cache
def install_package() -> None:
    shell(f"{sys.executable} -m venv venv")
    shell(f"venv/bin/pip -q install reasoning-gym gymnasium {shlex.quote(str(ROOT))} >&2")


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
