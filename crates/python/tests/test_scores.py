import dataclasses
import functools
import io
import json
import types

import hanoi
import numpy as np
import pandas as pd
import pydantic
import pytest

TASK = hanoi.tasks(classic=True, disks=2)[0]
RIGHT = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C"


class Block(pydantic.BaseModel):
    type: str
    text: str | None = None
    thinking: str | None = None
    signature: bytes = b"\xff"


class Message(pydantic.BaseModel):
    role: str = "assistant"
    content: list[Block]
    logprob: float = float("-inf")


@dataclasses.dataclass(slots=True)
class Step:
    source: str
    target: str


def test_objects_and_bytes_give_their_answer():
    blocks = [Block(type="thinking", thinking="A->C"), Block(type="text", text=RIGHT)]
    for response in (
        Message(content=blocks),
        Message(content=blocks).model_dump(),
        [Message(content=blocks)],
        blocks,
        types.SimpleNamespace(choices=[types.SimpleNamespace(message=Message(content=blocks))]),
        RIGHT.encode(),
        RIGHT.encode("utf-16"),
        np.str_(RIGHT),
        np.array([[0, 1], [0, 2], [1, 2]]),
        np.array([{"role": "assistant", "content": RIGHT}]),
        hanoi.Puzzle(2).moves(),
        [Step(*pegs) for pegs in ("AB", "AC", "BC")],
    ):
        assert hanoi.score(TASK, response) == 1, response


def test_a_solution_in_the_thinking_earns_nothing():
    blocks = [Block(type="thinking", thinking=RIGHT), Block(type="text", text="I give up")]
    assert hanoi.score(TASK, Message(content=blocks)) == 0
    assert hanoi.score(TASK, f"<think>{RIGHT}</think>I give up") == 0


def test_an_unknown_shape_raises():
    circle = []
    circle.append(circle)
    for response in (
        [{"kind": "blob", "payload": RIGHT}],
        types.SimpleNamespace(role="assistant", answer=RIGHT),
        object(),
        np.array([464, 2000]),
        set(RIGHT.splitlines()),
        1.5,
        circle,
        "从 A 到 C".encode("gbk"),
    ):
        with pytest.raises(hanoi.HanoiError):
            hanoi.score(TASK, response)


def test_tasks_and_responses_may_come_from_a_data_frame():
    gym = {"num_disks": np.int8(2), "num_pegs": 3, "start_peg": 1, "target_peg": np.float32(3)}
    records = [TASK, {"metadata": gym | {"when": np.datetime64("2020"), "rate": np.float32(0.5)}}]
    frame = pd.DataFrame(records)
    stored = pd.read_json(io.StringIO(json.dumps(TASK)), lines=True)
    rows = [row for each in (frame, frame.convert_dtypes(), stored) for _, row in each.iterrows()]
    for task in (*rows, *frame.itertuples(), json.dumps(TASK), json.dumps(TASK).encode()):
        assert hanoi.score(task, RIGHT) == 1
    for nothing in (None, float("nan"), np.float32("nan"), pd.NA):
        assert hanoi.score(TASK, nothing) == 0
    assert hanoi.Puzzle(**TASK["puzzle"]).count() == 3


def test_grade_and_score_take_the_reading_options():
    assert hanoi.score(TASK, "p q; p r; q r", peg_names=["p", "q", "r"]) == 1
    assert hanoi.score(TASK, "从 A 到 B".encode("gbk"), encoding="gbk") == 0.5 / 3
    report = hanoi.grade(TASK, "AB AC BC", strict=True)
    assert (report.verdict, report.score) == ("unreadable", 0)
    assert hanoi.grade(TASK, "AB AB") == hanoi.Puzzle(2).verify("AB AB")
    with pytest.raises(TypeError, match="peg_name"):
        hanoi.score(TASK, "", peg_name="a,b,c")


def test_only_a_shortest_that_cannot_be_had_raises():
    hard = {"puzzle": {"start": 40, "pegs": 5, "rules": "adjacent"}}
    for response in ("", "A->B", "no idea"):
        with pytest.raises(hanoi.LimitError):
            hanoi.score(hard, response)
    assert hanoi.score(hard | {"shortest": 10**6}, "A->B") == 0
    assert hanoi.Puzzle(**hard["puzzle"]).verify("A->B").score is None
    answer = list(hanoi.Puzzle(9, pegs=4, rules="cyclic").moves())
    starved, fed = (hanoi.Puzzle(9, pegs=4, rules="cyclic", memory=size) for size in (1, None))
    assert hanoi.score(starved, answer) == 1
    assert starved.verify(answer[:50]).score == hanoi.score(fed, answer[:50]) > 0
    large = hanoi.Puzzle(14, pegs=5)
    astray = [*large.moves(limit=1), (2, "A", "B"), (2, "B", "C"), (2, "C", "D"), (2, "D", "E")]
    assert large.verify(astray).score == hanoi.score(large, astray) > 0


def test_the_trainers_functions_are_strict_by_default():
    completions = [[{"role": "assistant", "content": text}] for text in (RIGHT, "AB AC BC", RIGHT)]
    columns = {key: [value, value, None] for key, value in TASK.items() if key != "prompt"}
    call = {"prompts": [TASK["prompt"]] * 3, "completions": completions, "trainer_state": None}
    assert hanoi.trl_reward(**call, **columns) == [1, 0, None]
    assert functools.partial(hanoi.trl_reward, strict=False)(**call, **columns) == [1, 1, None]
    with pytest.raises(hanoi.HanoiError):
        hanoi.trl_reward(**call)
    call = {"data_source": "hanoi", "ground_truth": json.dumps(TASK), "extra_info": {"index": 0}}
    verl = functools.partial(hanoi.compute_score, **call)
    assert verl(solution_str=f"So:\n<answer>\n{RIGHT}\n</answer>") == {"score": 1, "acc": 1}
    assert verl(solution_str=RIGHT[:-5]) == {"score": 0.5 * 2 / 3, "acc": 0}
    assert verl(solution_str="AB AC BC")["score"] == 0
    assert verl(solution_str="A->B\nA->C\nB->C", read={"notation": "arrow"})["score"] == 1
    assert verl(solution_str=RIGHT, open_thinking=True)["score"] == 0


def test_rows_of_other_datasets_are_left_to_other_rewards():
    gym = {"num_disks": 1, "num_pegs": 3, "start_peg": 1, "target_peg": 3}
    rows = [
        (TASK["puzzle"] | {"grid": None}, {"level": 3}, RIGHT, 1),
        (None, json.dumps(gym), "Move disk 1 from Peg 1 to Peg 3", 1),
        (None, {"level": 3}, RIGHT, None),
        (None, dict.fromkeys(gym) | {"level": 3}, RIGHT, None),
        (None, "hard", RIGHT, None),
        ({"start": "cat", "end": "dog"}, None, RIGHT, None),
        ("53..7....", '{"level": 3}', RIGHT, None),
        ({"grid": [1], "start": None}, [1], RIGHT, None),
    ]
    puzzle, metadata, completions, rewards = map(list, zip(*rows, strict=True))
    assert hanoi.trl_reward(completions=completions, puzzle=puzzle, metadata=metadata) == rewards


def test_the_reward_sees_that_a_prompt_opens_the_thinking():
    def reward(prompt, completion, **options):
        return hanoi.trl_reward([prompt], [completion], puzzle=[TASK["puzzle"]], **options)[0]

    begun = [*TASK["prompt"], {"role": "assistant", "content": "<think>"}]
    for prompt in ("Question\n<think>\n", begun):
        assert (reward(prompt, RIGHT), reward(prompt, f"Easy.</think>{RIGHT}")) == (0, 1)
    assert reward([{"role": "user", "content": "Begin with <think>"}], RIGHT) == 1
    assert reward(TASK["prompt"], RIGHT, open_thinking=True) == 0
    parsed = [{"role": "assistant", "reasoning_content": "", "content": RIGHT}]
    assert reward(TASK["prompt"], parsed, open_thinking=True) == 1
    added = pydantic.create_model("Open", __config__=pydantic.ConfigDict(extra="allow"))
    assert reward(TASK["prompt"], added(**parsed[0]), open_thinking=True) == 1


def test_turns_and_a_tasks_own_answer_count():
    turns = [{"role": "assistant", "content": line} for line in RIGHT.splitlines()]
    assert (hanoi.score(TASK, turns), hanoi.grade(TASK, turns, turns=True).score) == (0, 1)
    task = hanoi.tasks(classic=True, disks=17, pegs=4, rules="adjacent")[0]
    begun = task["answer"].splitlines()[:10]
    assert hanoi.score(task, begun) == 0.5 * 10 / int(task["shortest"])
    report = hanoi.grade(task | {"answer": None}, begun)
    assert (report.score, report.credited_moves) == (0, 0)


def test_requests_have_the_ids_of_their_tasks():
    requests = hanoi.tasks(3, requests="anthropic", model="m", max_tokens=9)
    assert [each["custom_id"] for each in requests] == [task["id"] for task in hanoi.tasks(3)]
    assert requests[0]["params"]["max_tokens"] == 9
    with pytest.raises(hanoi.HanoiError):
        hanoi.tasks(3, requests="openai")


def test_splits_share_no_puzzle():
    train, test = (
        {str(task["puzzle"]) for task in hanoi.tasks(100, seed=seed, split=split)}
        for seed, split in enumerate(("train", "test"))
    )
    assert len(train | test) == 200
    with pytest.raises(hanoi.HanoiError):
        hanoi.tasks(5, classic=True)


def test_many_tasks_are_plain_data_and_keep_their_order():
    many = hanoi.tasks(1200)
    assert many == json.loads(json.dumps(many))
    assert many[:300] == hanoi.tasks(300)
    assert {hanoi.score(task, task["answer"]) for task in many} == {1.0}


def test_a_response_that_holds_itself_is_refused():
    circle = []
    circle.append(circle)
    with pytest.raises(hanoi.HanoiError, match="shape"):
        hanoi.score(TASK, circle)
