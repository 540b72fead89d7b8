"""Task sets, and the score of a response."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from . import _engine
from ._puzzle import Puzzle
from ._text import as_json, encodable, listed, text

Range = int | str | range | tuple[int, int]


def _range(value: Range) -> str:
    if isinstance(value, range):
        if value.step != 1:
            raise _engine.HanoiError("a range must have a step of 1")
        return f"{value.start}..{value.stop - 1}"
    return f"{value[0]}..{value[1]}" if isinstance(value, tuple) else text(value)


def tasks(
    count: int = 10,
    *,
    disks: Range = (3, 8),
    seed: int = 0,
    pegs: int | None = None,
    rules: str | Iterable[str] | None = None,
    scrambled: bool = False,
    distance: Range | None = None,
) -> list[dict[str, Any]]:
    """The records of `hanoi tasks`, with the same options and the same result.

    `disks` and `distance` are a number, a `range`, or `(3, 8)` or `"3..8"` with both ends included.
    """
    ranges = (_range(disks), None if distance is None else _range(distance))
    rule_set = (listed(rules) or "classic", pegs)
    records: list[dict[str, Any]] = json.loads(
        _engine.tasks((text(count), text(seed)), ranges, rule_set, scrambled)
    )
    return records


def score(task: Mapping[str, Any] | Puzzle, response: str | Iterable[object] | None) -> float:
    """The score of a response, from 0 to 1. No text makes it raise; None scores 0.

    `task` is a record of `tasks`, an entry of reasoning-gym, or a `Puzzle`. `response` is text, a
    list of moves, or chat messages, of which the last counts.
    """
    if not isinstance(task, Mapping | Puzzle):
        raise TypeError("score takes the task first, and then the response")
    is_text = isinstance(response, str)
    answer = encodable(str(response)) if is_text else _engine.response_text(as_json(response))
    if isinstance(task, Puzzle):
        return task._engine.score(answer)
    record = {key: task.get(key) for key in ("puzzle", "metadata")}
    return _engine.score(as_json(record), answer)
