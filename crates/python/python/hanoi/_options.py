"""Options as the engine takes them. Each value has been turned into its text already."""

from typing import Any, NamedTuple, TypedDict


class Setup(NamedTuple):
    """The arguments of `Puzzle`."""

    start: str
    from_peg: str | None
    to: str | None
    pegs: str | None
    rules: str | None
    priority: str | None
    search: bool
    memory: int | None
    heights: str | None = None
    copies: str | None = None
    keep_order: bool = False
    kind: str | None = None


class Reading(NamedTuple):
    """The options for reading moves."""

    notation: str | None
    template: str | None
    peg_names: str | None
    first_peg: int | None
    ignore_disks: bool
    encoding: str | None
    strict: bool


class Given(TypedDict):
    """A response, and how it came about."""

    # Its text, or else its JSON.
    data: str
    is_json: bool
    # Whether the moves of all turns count.
    turns: bool
    # The end of the text that the model continued.
    prompt: str


class Order(NamedTuple):
    """The arguments of `tasks`. The field `tasks` is their number."""

    tasks: str
    disks: str | None
    seed: str
    pegs: str | None
    rules: str | None
    heights: str | None
    copies: str | None
    keep_order: bool
    kind: str | None
    like: str | None
    scrambled: bool
    distance: str | None
    split: str | None
    classic: bool
    requests: str | None
    model: str
    max_tokens: str | None


def stored_setup(state: Any) -> Setup:
    """The setup in a pickle. Version 0.2.0 stored it as nested tuples."""
    return state if isinstance(state, Setup) else Setup(state[0], *state[1], *state[2])


def stored_reading(state: Any) -> Reading:
    """The same for the options for reading."""
    if isinstance(state, Reading):
        return state
    (notation, template, peg_names, encoding), first_peg, ignore_disks, strict = state
    return Reading(notation, template, peg_names, first_peg, ignore_disks, encoding, strict)
