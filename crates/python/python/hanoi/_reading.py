"""The options for reading moves, and responses as the text that the engine reads."""

from collections.abc import Collection, Iterable, Iterator, Set
from typing import TypedDict

from . import _engine
from ._options import Given, Reading
from ._text import encodable, is_missing, listed, plain


class ReadOptions(TypedDict, total=False):
    """The keywords that say how moves are written. They are the options of `hanoi verify`."""

    notation: str | None
    template: str | None
    peg_names: str | Iterable[str] | None
    first_peg: int | None
    ignore_disks: bool
    encoding: str | None


def reading(options: ReadOptions, strict: bool) -> Reading:
    return _reading(options, strict) if options else _WITHOUT_OPTIONS[bool(strict)]


def _reading(options: ReadOptions, strict: bool) -> Reading:
    if unknown := options.keys() - ReadOptions.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    return Reading(
        notation=options.get("notation"),
        template=options.get("template"),
        peg_names=listed(options.get("peg_names")),
        first_peg=options.get("first_peg"),
        ignore_disks=options.get("ignore_disks", False),
        encoding=options.get("encoding"),
        strict=strict,
    )


_WITHOUT_OPTIONS = [_reading({}, strict) for strict in (False, True)]


def _as_data(value: object) -> object:
    """What JSON should write for an array, or for an object of a provider's library."""
    is_ordered = isinstance(value, Collection | Iterator) and not isinstance(value, bytes | Set)
    if is_ordered or is_missing(value) or hasattr(type(value), "tolist"):
        return plain(value)
    # Pydantic keeps the fields that a server has added, such as the thinking, apart.
    stores = ("__dict__", "__slots__", "__pydantic_extra__")
    names = [name for store in stores for name in getattr(value, store, None) or ()]
    names += ["role", "content"]
    fields = {
        name: getattr(value, name) for name in names if name[0] != "_" and hasattr(value, name)
    }
    # The engine refuses this shape, but only if it stands where the answer should be.
    return fields or {"Python type": type(value).__name__}


def _response_json(response: object) -> str:
    try:
        return _engine.json_of(response, _as_data)
    except (ValueError, TypeError, RecursionError) as error:
        raise _engine.HanoiError(f"the shape of the response is not known: {error}") from error


def given(response: object, encoding: str | None, turns: bool = False, prompt: str = "") -> Given:
    """Any response, for the engine. `prompt` is the end of the text that the model continued."""
    if isinstance(response, str):
        data, is_json = encodable(response), False
    elif isinstance(response, bytes | bytearray | memoryview):
        data, is_json = _engine.decode(bytes(response), encoding), False
    else:
        data, is_json = _response_json(response), True
    return {"data": data, "is_json": is_json, "turns": turns, "prompt": prompt}


def answer_text(response: object, encoding: str | None) -> str:
    """The answer in any response. Raises HanoiError if the shape is not known."""
    answer = given(response, encoding)
    return _engine.response_text(answer["data"]) if answer["is_json"] else answer["data"]
