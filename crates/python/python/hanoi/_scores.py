"""The score of a response, and the reward functions that trainers call."""

import functools
import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ._engine import Grader, HanoiError
from ._puzzle import Puzzle
from ._reading import ReadOptions, answer_text, reading
from ._records import Report, report_of
from ._text import as_json, is_missing

if TYPE_CHECKING:
    from typing_extensions import Unpack

_METADATA = ("num_disks", "num_pegs", "start_peg", "target_peg")

# A trainer scores many responses to each task, and finding its shortest solution may take a search.
_grader_of_json = functools.lru_cache(maxsize=1024)(Grader)


def _fields(task: Any) -> Any:
    """The task as something with `get`: a dict, or a row of a data frame."""
    if isinstance(task, str | bytes) and task.lstrip()[:1] in ("{", b"{"):
        try:
            return json.loads(task)
        except ValueError as error:
            raise HanoiError(f"the task is text that is not JSON: {error}") from error
    if hasattr(task, "_asdict"):
        return task._asdict()
    if not hasattr(task, "get"):
        raise TypeError(
            "the task comes first, as a record, its JSON or a Puzzle; then the response"
        )
    return task


def _grader(task: object) -> Grader:
    if isinstance(task, Puzzle):
        return task._grader
    fields = _fields(task)
    record = {key: fields.get(key) for key in ("puzzle", "shortest")}
    if is_missing(record["puzzle"]):
        metadata = fields.get("metadata")
        if isinstance(metadata, Mapping):
            metadata = {key: metadata.get(key) for key in _METADATA}
        record["metadata"] = metadata
    return _grader_of_json(as_json(record))


def grade(
    task: object, response: object, *, strict: bool = False, **options: "Unpack[ReadOptions]"
) -> Report:
    """The report on a response, with its score. The arguments are those of `score`."""
    grader, text = _grader(task), answer_text(response, options.get("encoding"))
    return report_of(*grader.grade(text, reading(options, strict)))


def score(
    task: object, response: object, *, strict: bool = False, **options: "Unpack[ReadOptions]"
) -> float:
    """The score of a response, from 0 to 1. It depends on nothing but the arguments.

    `task` is a record of `tasks` or an entry of reasoning-gym, also as JSON or as a row of a data
    frame; or it is a `Puzzle`. `response` is text, bytes, a list of moves, chat messages or a
    provider's reply. None and NaN score 0. `strict` accepts only the notation that the prompt asks
    for. The other options are those of `Puzzle.verify`.

    No text makes it raise. It raises HanoiError for a response of an unknown shape, and LimitError
    for a task whose shortest solution cannot be found.
    """
    grader, text = _grader(task), answer_text(response, options.get("encoding"))
    return grader.score(text, reading(options, strict))


def trl_reward(
    prompts: object = None,
    completions: Sequence[object] = (),
    *,
    strict: bool = True,
    read: ReadOptions | None = None,
    **columns: Any,
) -> list[float | None]:
    """A reward function for TRL's GRPOTrainer. The dataset's rows are tasks.

    A row without a puzzle gets None, which tells TRL to leave it to other reward functions. Options
    for reading go into `read`, since any other keyword may be a column of the dataset.
    """
    present = {key: columns[key] for key in ("puzzle", "metadata", "shortest") if key in columns}
    if not present.keys() - {"shortest"}:
        raise HanoiError("the dataset has neither a 'puzzle' nor reasoning-gym's 'metadata' column")
    rewards: list[float | None] = []
    for completion, *values in zip(completions, *present.values(), strict=True):
        task = dict(zip(present, values, strict=True))
        has_puzzle = not (is_missing(task.get("puzzle")) and is_missing(task.get("metadata")))
        rewards.append(score(task, completion, strict=strict, **read or {}) if has_puzzle else None)
    return rewards


def compute_score(
    data_source: object,
    solution_str: object,
    ground_truth: object,
    extra_info: object = None,
    *,
    strict: bool = True,
    read: ReadOptions | None = None,
    **_: object,
) -> float:
    """A reward function for verl. `ground_truth` is the task, or its JSON."""
    return score(ground_truth, solution_str, strict=strict, **read or {})
