import json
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


def test_the_inspect_example_scores_a_mock_model(tmp_path):
    right = "Move disk 1 from A to C"
    contents = [
        [ContentReasoning(reasoning="A->B"), ContentText(text=f"<answer>{right}</answer>")],
        [ContentReasoning(reasoning="A->B\nA->C\nB->C"), ContentText(text="I give up")],
    ]
    outputs = [ModelOutput.from_content("mockllm", content) for content in contents]
    for output in outputs:
        # Without this, the mock would download a tokenizer to count the tokens.
        output.usage = inspect_ai.model.ModelUsage()
    (log,) = inspect_ai.eval(
        runpy.run_path(str(EXAMPLES / "with_inspect.py"))["towers"]("1..2"),
        model=get_model("mockllm/model", custom_outputs=outputs),
        log_dir=str(tmp_path),
        max_samples=1,
        display="none",
    )
    assert log.status == "success", log.error
    assert [sample.scores["hanoi_score"].value for sample in log.samples] == [1, 0]


def test_the_verl_example_writes_rows_that_can_be_scored(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = runpy.run_path(str(EXAMPLES / "with_verl.py"))["write"]("test", 5)
    truths = [json.loads(line)["reward_model"]["ground_truth"] for line in path.open()]
    scores = [hanoi.compute_score("hanoi", json.loads(task)["answer"], task) for task in truths]
    assert scores == [1] * 5
