"""The results of the engine as plain Python values."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal, NamedTuple

Verdict = Literal["optimal", "solved", "unfinished", "illegal", "unreadable"]

# A disk is its size, or with a colour a text like "2r".
Disk = int | str
Position = str | Sequence[Sequence[Disk]]

# One number for all, or one for each.
Numbers = int | str | Sequence[int]


def integer(digits: str | None) -> int | None:
    """Reads a number of any length; `int` alone refuses more than 4,300 digits."""
    return None if digits is None else int(Decimal(digits))


class Move(NamedTuple):
    """One disk going from one peg to another. Disk 1 is the smallest, and pegs are letters."""

    disk: Disk
    from_peg: str
    to_peg: str


def move_of(record: dict[str, Any]) -> Move:
    return Move(record["disk"], record["from"], record["to"])


class Step(NamedTuple):
    """A move, which is None at step 0, and the stacks after it, each from the bottom up."""

    move: Move | None
    position: list[list[Disk]]


@dataclass(frozen=True)
class Waste:
    """The first legal move after which no shortest solution was left."""

    step: int
    line: int
    move: Move
    better: Move | None


@dataclass(frozen=True)
class Fault:
    """The first illegal move."""

    step: int
    line: int
    reason: str


@dataclass(frozen=True)
class Report:
    """The fields of `hanoi verify --json`, and the score. `str` gives the report for people.

    The score is None only from `Puzzle.verify`, where the shortest solution takes a long search.
    `credited_moves` is set only by `grade`, where the score is that of an earlier position.
    """

    verdict: Verdict
    moves: int
    cost: int
    position: list[list[Disk]]
    shortest: int | None
    optimality: str | None
    remaining: int | None
    first_waste: Waste | None
    error: Fault | None
    notes: list[str]
    unknown: list[str]
    wrong_position: int | None
    ignored: list[int]
    read_as: str
    read_options: list[str]
    score: float | None
    text: str = field(repr=False)
    credited_moves: int | None = None

    def __str__(self) -> str:
        return self.text


def report_of(fields: dict[str, Any]) -> Report:
    for key in ("cost", "shortest", "remaining"):
        fields[key] = integer(fields[key])
    if waste := fields["first_waste"]:
        better = waste["better"] and move_of(waste["better"])
        fields["first_waste"] = Waste(waste["step"], waste["line"], move_of(waste["move"]), better)
    if fault := fields["error"]:
        fields["error"] = Fault(**fault)
    # A frozen class sets its fields one by one, which takes longer than checking a short list.
    report = object.__new__(Report)
    vars(report).update(fields)
    return report
