"""The score of a response, and the reward functions that trainers call."""

import contextlib
import functools
import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ._engine import PUZZLE_KEYS, Grader, HanoiError
from ._puzzle import Puzzle
from ._reading import ReadOptions, given, reading
from ._records import Report, report_of
from ._text import as_json, encodable, is_missing

if TYPE_CHECKING:
    from typing_extensions import Unpack

_PUZZLE = set(PUZZLE_KEYS)
_METADATA = ("num_disks", "num_pegs", "start_peg", "target_peg")

# The end of a prompt that opens the thinking.
_OPEN_THINKING = "<think>"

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
    fields = task if isinstance(task, dict) else _fields(task)
    record = {"puzzle": fields.get("puzzle"), "shortest": fields.get("shortest")}
    if is_missing(record["puzzle"]):
        metadata = fields.get("metadata")
        if isinstance(metadata, (dict, Mapping)):
            metadata = {key: metadata.get(key) for key in _METADATA}
        record["metadata"] = metadata
    grader = _grader_of_json(as_json(record))
    if grader.wants_answer() and isinstance(answer := fields.get("answer"), str):
        return _grader_of_json(as_json(record | {"answer": answer}))
    return grader


def _judge(
    task: object, response: object, strict: bool, turns: bool, prompt: str, options: ReadOptions
) -> tuple[float, bool]:
    """The score of a response, and whether it solves the puzzle."""
    grader = _grader(task)
    answer = given(response, options.get("encoding"), turns, prompt)
    return grader.score(answer, reading(options, strict))


def grade(
    task: object,
    response: object,
    *,
    strict: bool = False,
    turns: bool = False,
    open_thinking: bool = False,
    **options: "Unpack[ReadOptions]",
) -> Report:
    """The report on a response, with its score. The arguments are those of `score`."""
    grader, prompt = _grader(task), _OPEN_THINKING if open_thinking else ""
    answer = given(response, options.get("encoding"), turns, prompt)
    return report_of(grader.grade(answer, reading(options, strict)))


def score(
    task: object,
    response: object,
    *,
    strict: bool = False,
    turns: bool = False,
    open_thinking: bool = False,
    **options: "Unpack[ReadOptions]",
) -> float:
    """The score of a response, from 0 to 1. It depends on nothing but the arguments.

    `task` is a record of `tasks` or an entry of reasoning-gym, also as JSON or as a row of a data
    frame; or it is a `Puzzle`. `response` is text, bytes, a list of moves, chat messages or a
    provider's reply. None and NaN score 0. `strict` accepts only the notation that the prompt asks
    for. `turns` takes the moves of all the model's messages as one list. `open_thinking` says that
    the prompt ends with `<think>`. The other options are those of `Puzzle.verify`.

    No text makes it raise. It raises HanoiError for a response of an unknown shape and for a failed
    request, and LimitError for a task whose shortest solution cannot be found.
    """
    prompt = _OPEN_THINKING if open_thinking else ""
    return _judge(task, response, strict, turns, prompt, options)[0]


def _filled_keys(value: object) -> set[str]:
    """The keys that have a value, if this is an object or the JSON of one."""
    if isinstance(value, str):
        with contextlib.suppress(ValueError):
            value = json.loads(value)
    items = value.items() if isinstance(value, Mapping) else ()
    return {key for key, item in items if not is_missing(item)}


def _end_of(prompt: object) -> str:
    """The end of the text that the model continues, as far as the prompt shows it."""
    if isinstance(prompt, Sequence) and prompt and isinstance(last := prompt[-1], Mapping):
        prompt = last.get("content") if last.get("role") == "assistant" else None
    return encodable(prompt.rstrip()[-100:]) if isinstance(prompt, str) else ""


def trl_reward(
    prompts: Sequence[object] | None = None,
    completions: Sequence[object] = (),
    *,
    strict: bool = True,
    turns: bool = False,
    open_thinking: bool = False,
    read: ReadOptions | None = None,
    **columns: Any,
) -> list[float | None]:
    """A reward function for TRL's GRPOTrainer. The dataset's rows are tasks.

    A row of another dataset gets None, which tells TRL to leave it to other reward functions. A
    prompt that is text shows whether it opens the thinking. For chat messages, only the template
    knows that, so pass `open_thinking`. Options for reading go into `read`, since any other keyword
    may be a column of the dataset.
    """
    keys = [key for key in ("puzzle", "metadata", "shortest", "answer") if key in columns]
    if "puzzle" not in keys and "metadata" not in keys:
        raise HanoiError("the dataset has neither a 'puzzle' nor reasoning-gym's 'metadata' column")
    if any(len(columns[key]) != len(completions) for key in keys):
        raise HanoiError("each column must have one value for each of the completions")
    if prompts is None:
        prompts = [None] * len(completions)
    rewards: list[float | None] = []
    for prompt, completion, *values in zip(
        prompts, completions, *(columns[key] for key in keys), strict=True
    ):
        task = dict(zip(keys, values, strict=True))
        if not {"start"} <= _filled_keys(task.get("puzzle")) <= _PUZZLE:
            task["puzzle"] = None
        if task["puzzle"] is None and "num_disks" not in _filled_keys(task.get("metadata")):
            rewards.append(None)
            continue
        end = _OPEN_THINKING if open_thinking else _end_of(prompt)
        rewards.append(_judge(task, completion, strict, turns, end, read or {})[0])
    return rewards


def compute_score(
    data_source: object,
    solution_str: object,
    ground_truth: object,
    extra_info: object = None,
    *,
    strict: bool = True,
    open_thinking: bool = False,
    read: ReadOptions | None = None,
    **_: object,
) -> dict[str, float]:
    """A reward function for verl. `ground_truth` is the task, or its JSON.

    The result has the `score`, which is the reward, and `acc`, which is 1 for a solution and
    otherwise 0. verl does not pass the prompt on, so pass `open_thinking` if the chat template
    opens the thinking.
    """
    prompt = _OPEN_THINKING if open_thinking else ""
    reward, is_solved = _judge(ground_truth, solution_str, strict, False, prompt, read or {})
    return {"score": reward, "acc": float(is_solved)}
