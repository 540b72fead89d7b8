"""Task sets."""

from collections.abc import Iterable
from typing import Any, Literal

from . import _engine
from ._options import Order
from ._records import Numbers, Position
from ._text import listed, optional, text

Range = int | str | range | tuple[int, int]


def _range(value: Range) -> str:
    if isinstance(value, range):
        if value.step != 1:
            raise _engine.HanoiError("a range must have a step of 1")
        return f"{value.start}..{value.stop - 1}"
    return f"{value[0]}..{value[1]}" if isinstance(value, tuple) else text(value)


def tasks(
    count: int | None = None,
    *,
    disks: Range | None = None,
    seed: int | None = None,
    pegs: int | None = None,
    rules: str | Iterable[str] | None = None,
    heights: Numbers | None = None,
    copies: Numbers | None = None,
    keep_order: bool = False,
    kind: str | None = None,
    like: Position | None = None,
    scrambled: bool = False,
    distance: Range | None = None,
    split: Literal["train", "test"] | None = None,
    classic: bool = False,
    requests: Literal["openai", "anthropic"] | None = None,
    model: str | None = None,
    max_tokens: int | None = None,
) -> list[dict[str, Any]]:
    """The records of `hanoi tasks`, with the same options and the same result.

    `disks` and `distance` are a number, a `range`, or `(3, 8)` or `"3..8"` with both ends included.
    By default `count` is 10, `disks` is `(3, 8)` and `seed` is 0. With `like`, every task has the
    disks of that position. With `requests` and `model`, the result is the batch of requests that
    asks that provider for the answers.
    """
    if classic and (scrambled or any(each is not None for each in (count, seed, distance, split))):
        raise _engine.HanoiError("classic goes only with the options for disks, pegs and rules")
    if like is not None and (classic or disks is not None):
        raise _engine.HanoiError("like gives the disks, so it goes with neither disks nor classic")
    if (requests is None) != (model is None) or (requests is None and max_tokens is not None):
        raise _engine.HanoiError("requests and model go together, and max_tokens needs both")
    order = Order(
        tasks=text(10 if count is None else count),
        disks=None if disks is None else _range(disks),
        seed=text(seed or 0),
        pegs=optional(pegs),
        rules=listed(rules) or None,
        heights=optional(heights),
        copies=optional(copies),
        keep_order=keep_order,
        kind=kind,
        like=optional(like),
        scrambled=scrambled,
        distance=None if distance is None else _range(distance),
        split=split,
        classic=classic,
        requests=requests,
        model=model or "",
        max_tokens=optional(max_tokens),
    )
    return _engine.tasks(order)
