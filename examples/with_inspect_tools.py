"""Lets a model play in Inspect, with one call of a tool for each move.

pip install inspect-ai
inspect eval examples/with_inspect_tools.py --model mockllm/model -T disks=1..4
"""

import hanoi
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolDef, ToolParams


@solver
def play() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        game = hanoi.Puzzle(**state.metadata["puzzle"]).game()

        async def move(from_peg: str, to_peg: str) -> str:
            return game.call({"from_peg": from_peg, "to_peg": to_peg})

        name, description = game.tool["name"], game.tool["description"]
        parameters = ToolParams(**game.tool["parameters"])
        state.tools = [ToolDef(move, name, description, parameters, parallel=False).as_tool()]
        # Each round is one reply. A model that wanders gets three times the moves that it needs.
        for _ in range(3 * int(state.metadata["shortest"])):
            state = await generate(state, tool_calls="single")
            if game.solved or game.lost or not state.output.message.tool_calls:
                break
        return state

    return solve


@scorer(metrics=[mean(), stderr()])
def moves_by_calls() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        if state.output.error:
            return Score.unscored(explanation=state.output.error)
        report = hanoi.grade(state.metadata, state.messages)
        assert report.score is not None
        return Score(value=report.score, answer=report.verdict, explanation=str(report))

    return score


@task
def towers_by_tool(disks: str | int = "1..4") -> Task:
    samples = []
    for each in hanoi.tasks(classic=True, disks=disks):
        question = hanoi.Puzzle(**each["puzzle"]).game().tool_question
        samples.append(Sample(id=each["id"], input=question, metadata=each))
    return Task(dataset=samples, solver=play(), scorer=moves_by_calls())
