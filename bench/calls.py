"""Times the package's functions beside what a user would run instead, and prints the times as JSON.

Each job takes turns with its baseline, and both have to give the same result.
"""

import importlib
import json
import random
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import hanoi

gym = importlib.import_module("reasoning_gym")

Job = Callable[[], object]
Pair = tuple[str, str]

# A job is repeated until one measurement takes about so many seconds.
SHORTEST = 0.02


def seconds(job: Job, times: int) -> float:
    started = time.perf_counter()
    for _ in range(times):
        job()
    return (time.perf_counter() - started) / times


def race(ours: Job, baseline: Job) -> list[float]:
    assert ours() == baseline()
    jobs = [(job, max(1, int(SHORTEST / seconds(job, 1)))) for job in (ours, baseline)]
    rounds = [[seconds(job, times) for job, times in jobs] for _ in range(7)]
    return [min(column) for column in zip(*rounds, strict=True)]


def recursive(disks: int, source: str, spare: str, target: str) -> Iterator[tuple[int, str, str]]:
    if disks > 0:
        yield from recursive(disks - 1, source, target, spare)
        yield disks, source, target
        yield from recursive(disks - 1, spare, source, target)


def played(disks: int, pairs: list[Pair]) -> str:
    """The verdict of a plain loop."""
    stacks = {"A": list(range(disks, 0, -1)), "B": [], "C": []}
    for source, target in pairs:
        leaving, landing = stacks[source], stacks[target]
        if not leaving or (landing and landing[-1] < leaving[-1]):
            return "illegal"
        landing.append(leaving.pop())
    if len(stacks["C"]) < disks:
        return "unfinished"
    return "optimal" if len(pairs) == 2**disks - 1 else "solved"


def gym_tasks(count: int, least: int, most: int) -> Any:
    sizes = {"min_disks": least, "max_disks": most, "min_pegs": 3, "max_pegs": 3}
    return gym.create_dataset("tower_of_hanoi", size=count, seed=random.randrange(10**6), **sizes)


def score(disks: int, is_whole: bool = True) -> list[float]:
    """Each of 20 tasks gets its own answer, or that answer without its last moves."""
    dataset = gym_tasks(20, disks, disks)
    entries = list(dataset)
    texts = [it["answer"] if is_whole else it["answer"].rsplit("\n", 2)[0] for it in entries]
    pairs = list(zip(entries, texts, strict=True))
    times = race(
        lambda: [hanoi.score(entry, text) == 1 for entry, text in pairs],
        lambda: [dataset.score_answer(text, entry) == 1 for entry, text in pairs],
    )
    return [each / len(pairs) for each in times]


def numbered(disks: int) -> list[float]:
    """Only hanoi gets the answer with step numbers, which reasoning-gym does not expect."""
    dataset = gym_tasks(1, disks, disks)
    entry = dataset[0]
    text = "\n".join(f"{step}. {line}" for step, line in enumerate(entry["answer"].split("\n"), 1))
    return race(
        lambda: hanoi.score(entry, text), lambda: dataset.score_answer(entry["answer"], entry)
    )


def verify(disks: int, is_whole: bool = True) -> list[float]:
    puzzle = hanoi.Puzzle(disks)
    pairs = [(source, target) for _, source, target in recursive(disks, "A", "B", "C")]
    pairs = pairs if is_whole else pairs[:-2]
    return race(lambda: puzzle.verify(pairs).verdict, lambda: played(disks, pairs))


def moves(disks: int) -> list[float]:
    return race(
        lambda: list(hanoi.Puzzle(disks).moves()), lambda: list(recursive(disks, "A", "B", "C"))
    )


def tasks(count: int) -> list[float]:
    return race(lambda: len(hanoi.tasks(count)), lambda: len(list(gym_tasks(count, 3, 8))))


def count(disks: int) -> list[float]:
    """The baseline is the table of the Frame-Stewart method for four pegs."""

    def by_table() -> int:
        least = [0]
        for size in range(1, disks + 1):
            least.append(min(2 * least[k] + 2 ** (size - k) - 1 for k in range(size)))
        return least[disks]

    return race(lambda: hanoi.Puzzle(disks, pegs=4).count(), by_table)


def at(disks: int) -> list[float]:
    """The baseline goes down the recursion to the move."""
    puzzle, step = hanoi.Puzzle(disks), random.randrange(1, 2**disks)

    def by_descent() -> list[list[int]]:
        stacks: list[list[int]] = [[], [], []]
        source, spare, target, left = 0, 1, 2, step
        for disk in range(disks, 0, -1):
            if left >= 1 << disk - 1:
                stacks[target].append(disk)
                source, spare, left = spare, source, left - (1 << disk - 1)
            else:
                stacks[source].append(disk)
                spare, target = target, spare
        return stacks

    return race(lambda: puzzle.at(step).position, by_descent)


JOBS: dict[str, Callable[[int], list[float]]] = {
    "score": score,
    "unfinished": lambda disks: score(disks, is_whole=False),
    "numbered": numbered,
    "verify": verify,
    "short": lambda disks: verify(disks, is_whole=False),
    "moves": moves,
    "tasks": tasks,
    "count": count,
    "at": at,
}

if __name__ == "__main__":
    random.seed(31)
    print(json.dumps([JOBS[sys.argv[1]](int(size)) for size in sys.argv[2:]]))
