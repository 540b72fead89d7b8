import json
import math
import runpy
import subprocess
import sys
from pathlib import Path

import hanoi
import inspect_ai
from inspect_ai.model import ContentReasoning, ContentText, ModelOutput, get_model

EXAMPLES = Path(__file__).parents[3] / "examples"


def test_the_gymnasium_example_learns_the_shortest_solution():
    command = [sys.executable, EXAMPLES / "with_gymnasium.py"]
    assert subprocess.check_output(command, text=True).endswith("episode 100: 7 moves\n")


def inspected(example, name, disks, outputs, folder):
    """The score of each sample, when a mock model gives these outputs."""
    for output in outputs:
        # Without this, the mock would download a tokenizer to count the tokens.
        output.usage = inspect_ai.model.ModelUsage()
    (log,) = inspect_ai.eval(
        runpy.run_path(str(EXAMPLES / example))[name](disks),
        model=get_model("mockllm/model", custom_outputs=outputs),
        log_dir=str(folder),
        max_samples=1,
        display="none",
    )
    assert log.status == "success", log.error
    return [score.value for sample in log.samples for score in sample.scores.values()]


def refused_prompt():
    return ModelOutput.from_content("mockllm", "No.", stop_reason="content_filter", error="policy")


def test_the_inspect_example_scores_a_mock_model(tmp_path):
    right = "Move disk 1 from A to C"
    lines = [ContentText(text=line) for line in ("A->C", "A->B")]
    contents = [
        [ContentReasoning(reasoning="A->B"), ContentText(text=f"<answer>{right}</answer>")],
        [ContentReasoning(reasoning="A->B\nA->C\nB->C"), ContentText(text="I give up")],
        lines,
    ]
    outputs = [ModelOutput.from_content("mockllm", content) for content in contents]
    scores = inspected("with_inspect.py", "towers", "1..4", [*outputs, refused_prompt()], tmp_path)
    assert scores[:3] == [1, 0, 0.5 * 2 / 7] and math.isnan(scores[3])


def test_the_inspect_example_with_tools_scores_the_calls(tmp_path):
    outputs = [
        ModelOutput.for_tool_call("mockllm", "move", {"from_peg": source, "to_peg": to})
        for source, to in ("AC", "AB", "AC", "BC", "AC", "AC")
    ]
    outputs.append(refused_prompt())
    scores = inspected("with_inspect_tools.py", "towers_by_tool", "1..4", outputs, tmp_path)
    assert scores[:3] == [1, 1, 0.5 / 7] and math.isnan(scores[3])


def test_the_verl_example_writes_rows_that_can_be_scored(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = runpy.run_path(str(EXAMPLES / "with_verl.py"))["write"]("test", 5)
    truths = [json.loads(line)["reward_model"]["ground_truth"] for line in path.open()]
    scores = [hanoi.compute_score("hanoi", json.loads(task)["answer"], task) for task in truths]
    assert scores == [{"score": 1, "acc": 1}] * 5
