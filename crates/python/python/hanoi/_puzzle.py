"""A puzzle, and the questions that it answers."""

import sys
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from ._engine import Engine, Grader, HanoiError
from ._game import Game
from ._options import Setup, stored_setup
from ._reading import ReadOptions, reading
from ._records import Move, Numbers, Position, Report, Step, integer, report_of
from ._text import listed, move_list, optional, text

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Puzzle:
    """Rules, a start and a goal, named as on the command line.

    `start` is a number of disks or a position: `"3,1/2/"` or `[[3, 1], [2], []]`. A peg is a
    letter or a number from 1. `to` is a peg, a position or `"any"`; task sets call it `goal`. Arcs
    may be a list such as `["AB", "BC"]`, or with costs `{"AB": 3, "BC": 1}`. `search` proves
    conjectured answers and allows long searches for distances. `memory` is the most bytes for a
    search, by default half of what is free.

    Disks may share a size and have colours: `"2r,2b,1r,1b//"`. `copies` is the number of disks of
    each size, `keep_order` makes them end in their first order, and `kind` is `"bicolor"` or
    `"antwerp"`. `heights` gives the most disks that each peg can hold.
    """

    def __init__(
        self,
        start: int | Position,
        *,
        from_peg: str | int | None = None,
        to: int | Position | None = None,
        goal: int | Position | None = None,
        pegs: int | None = None,
        rules: str | Iterable[str] | None = None,
        priority: str | Iterable[str] | None = None,
        heights: Numbers | None = None,
        copies: Numbers | None = None,
        keep_order: bool = False,
        kind: str | None = None,
        search: bool = False,
        memory: int | None = None,
    ) -> None:
        if to is not None and goal is not None:
            raise HanoiError("to and goal are two names for one thing; give one of them")
        if search and priority is not None:
            raise HanoiError("search=True does not go with priority=, which needs no search")
        setup = Setup(
            start=text(start),
            from_peg=optional(from_peg),
            to=optional(goal if to is None else to),
            pegs=optional(pegs),
            rules=listed(rules),
            priority=listed(priority),
            search=search,
            memory=memory,
            heights=optional(heights),
            copies=optional(copies),
            keep_order=keep_order,
            kind=kind,
        )
        self.__setstate__(setup)

    def __getstate__(self) -> Setup:
        return self._state

    def __setstate__(self, state: Setup) -> None:
        self._state = stored_setup(state)
        self._engine = Engine(self._state)

    @cached_property
    def _grader(self) -> Grader:
        return self._engine.grader()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._state == other._state

    def __hash__(self) -> int:
        return hash(self._state)

    def __repr__(self) -> str:
        return f"<Puzzle: {self._engine}>"

    def _repr_svg_(self) -> str | None:
        """An animation for notebooks, where the solution is quick to find."""
        try:
            return self._engine.picture()
        except HanoiError:
            return None

    def count(self, mod: int | None = None) -> int:
        """The least total cost known, which at unit cost is the number of moves."""
        return int.from_bytes(self._engine.count(optional(mod))[0], "little")

    def solutions(self, mod: int | None = None) -> int:
        """How many cheapest solutions there are. On four pegs or more this takes a search."""
        return int.from_bytes(self._engine.solutions(optional(mod)), "little")

    @property
    def optimality(self) -> str:
        """How good the solution is: `"proved"`, `"conjectured"` or `"strategy"`."""
        return self._engine.count("1")[1]

    def moves(self, skip: int = 0, limit: int | None = None) -> Iterator[Move]:
        """The moves after the first `skip`, one at a time."""
        moves = self._engine.moves(text(skip), Move)
        if limit is None:
            return moves
        if limit < 0:
            raise HanoiError("limit cannot be negative; use 0 or more")
        return islice(moves, min(limit, sys.maxsize))

    def at(self, k: int) -> Step:
        """Move `k` and the position after it. Raises IndexError past the last move."""
        found = self._engine.at(text(k))
        if found is None:
            raise IndexError("that is past the last move")
        return Step(found[0] and Move(*found[0]), found[1])

    def locate(self, position: Position) -> int | None:
        """The step at which the solution first reaches `position`, or None if it never does."""
        return integer(self._engine.locate(text(position)))

    def verify(
        self, text_or_moves: str | bytes | Iterable[object], **options: "Unpack[ReadOptions]"
    ) -> Report:
        """The report on a text, or on moves such as `(1, "A", "C")`, `(0, 2)` or `"A->C"`.

        The options are `notation`, `template`, `peg_names`, `first_peg`, `ignore_disks` and
        `encoding`. The last is that of bytes, such as `"gbk"`. By default they are UTF-8.
        """
        if options.get("encoding") is not None and not isinstance(text_or_moves, bytes):
            raise HanoiError("encoding goes only with bytes; leave it out for text or moves")
        how = reading(options, strict=False)
        if not isinstance(text_or_moves, str | bytes):
            moves = text_or_moves if isinstance(text_or_moves, list) else list(text_or_moves)
            if fields := self._engine.verify_plain(moves, how):
                return report_of(fields)
            text_or_moves = move_list(moves)
        if isinstance(text_or_moves, str):
            text_or_moves = text_or_moves.encode(errors="replace")
        return report_of(self._engine.verify(text_or_moves, how))

    def game(self, *, strict: bool = False, **options: "Unpack[ReadOptions]") -> Game:
        """A new game at the start. The options say how `Game.play` reads text, as for `score`."""
        return Game(self._state, reading(options, strict))
