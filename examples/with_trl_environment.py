"""Trains a model that plays by calls of a tool, in an environment of TRL's GRPO.

The model's chat template must support tools.

pip install trl jmespath
python examples/with_trl_environment.py [MODEL] [STEPS]
"""

import sys
from typing import Any

import hanoi
import torch
from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer


class Tower:
    """TRL offers the model each public method but `reset` as a tool, described by its docstring."""

    def reset(self, puzzle: dict[str, Any], **_: object) -> str:
        """Starts the puzzle of a row. TRL adds the result to that row's prompt."""
        self._game = hanoi.Puzzle(**puzzle).game()
        return self._game.tool_question

    def move(self, from_peg: str, to_peg: str) -> str:
        """Moves the top disk of one peg onto another peg, and shows the new position.

        Args:
            from_peg: The letter of the peg that the disk leaves.
            to_peg: The letter of the peg that the disk goes to.
        """
        return self._game.call({"from_peg": from_peg, "to_peg": to_peg})


def main(model: str = "Qwen/Qwen3-0.6B", steps: str = "2") -> None:
    tasks = hanoi.tasks(200, disks="2..5", split="train")
    rows = [task | {"prompt": [{"role": "user", "content": ""}]} for task in tasks]
    settings = GRPOConfig(
        output_dir="hanoi-grpo",
        max_steps=int(steps),
        num_generations=4,
        per_device_train_batch_size=4,
        max_completion_length=512,
        chat_template_kwargs={"enable_thinking": False},
        logging_steps=1,
        use_cpu=not torch.cuda.is_available(),
        bf16=torch.cuda.is_available(),
    )
    GRPOTrainer(
        model=model,
        # Each completion is the whole conversation, so the reward sees every call.
        reward_funcs=hanoi.trl_reward,
        environment_factory=Tower,
        train_dataset=Dataset.from_list(rows),
        args=settings,
    ).train()


if __name__ == "__main__":
    main(*sys.argv[1:])
