"""Scores one list with hanoi or with reasoning-gym, and prints the score and the seconds."""

import importlib
import sys
import time
from pathlib import Path
from typing import Any


def main(scorer: str, disks: str, path: str) -> None:
    answer = Path(path).read_text()
    metadata = {"num_disks": int(disks), "num_pegs": 3, "start_peg": 1, "target_peg": 3}
    entry: dict[str, Any] = {"metadata": metadata | {"solution_length": 2 ** int(disks) - 1}}
    module = importlib.import_module(scorer)
    gym = None if scorer == "hanoi" else module.create_dataset("tower_of_hanoi", size=1, seed=1)
    started = time.perf_counter()
    score = module.score(entry, answer) if gym is None else gym.score_answer(answer, entry)
    print(score, time.perf_counter() - started)


if __name__ == "__main__":
    main(*sys.argv[1:])
