"""Python values in the text forms that the engine reads."""

import math
import operator
import sys
from collections.abc import Iterable, Mapping
from decimal import Decimal

from ._engine import HanoiError, json_lines_of, json_of


def is_missing(value: object) -> bool:
    """Whether this is None, or what a data frame has in its place."""
    if value is None or isinstance(value, dict):
        return value is None
    is_nan = isinstance(value, float) and math.isnan(value)
    return is_nan or value is getattr(sys.modules.get("pandas"), "NA", None)


def plain(value: object) -> object:
    """What JSON should write for a NumPy number, an array or any other iterable."""
    if is_missing(value):
        return None
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(type(value), "tolist"):
        return value.tolist()  # type: ignore[attr-defined]
    if isinstance(value, Iterable):
        return list(value)
    return operator.index(value)  # type: ignore[arg-type]


def encodable(value: str) -> str:
    """A lone surrogate, as a tokenizer may leave, cannot cross into the engine."""
    return value if value.isascii() else value.encode(errors="replace").decode()


def as_json(value: object) -> str:
    return json_of(value, plain)


def text(value: object) -> str:
    """A string as it is, an integer of any length in digits, and anything else as JSON."""
    if isinstance(value, str):
        return value
    return str(Decimal(value)) if isinstance(value, int) else as_json(value)


def optional(value: object) -> str | None:
    return None if value is None else text(value)


def listed(items: str | Iterable[str] | None) -> str | None:
    """Items with commas between them. A mapping gives arcs their costs."""
    if isinstance(items, Mapping):
        return ",".join(f"{arc}={cost}" for arc, cost in items.items())
    return items if items is None or isinstance(items, str) else ",".join(items)


def _has_parts(item: object) -> bool:
    return isinstance(item, Iterable) and operator.length_hint(item, 1) > 0


def move_list(items: list[object]) -> str:
    """A list with each move on a line of its own, so that a report's lines count the moves."""
    if all(isinstance(item, str) for item in items):
        return "\n".join(str(item).rstrip("\r\n") for item in items)
    # The reader would pass over an item without parts, as it does over a remark.
    for place, item in enumerate(items, 1):
        if not isinstance(item, str) and not _has_parts(item):
            raise HanoiError(f"item {place} of the list is {item!r}, which is no move")
    return json_lines_of(items, plain)
