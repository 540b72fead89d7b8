"""Evaluates a model with Inspect, on the classic tower at each size.

pip install inspect-ai
inspect eval examples/with_inspect.py --model mockllm/model -T disks=1..8
"""

import hanoi
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import TaskState, generate


@scorer(metrics=[mean(), stderr()])
def hanoi_score() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        # A prompt that the provider has refused never reached the model, so it gets no score.
        if state.output.error:
            return Score.unscored(explanation=state.output.error)
        report = hanoi.grade(state.metadata, state.output)
        assert report.score is not None
        return Score(value=report.score, answer=report.verdict, explanation=str(report))

    return score


@task
def towers(disks: str | int = "1..8") -> Task:
    samples = [
        Sample(id=each["id"], input=each["question"], metadata=each)
        for each in hanoi.tasks(classic=True, disks=disks)
    ]
    return Task(dataset=samples, solver=generate(), scorer=hanoi_score())
