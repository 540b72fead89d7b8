"""Trains a small model with TRL's GRPO. Two steps also run without a GPU.

pip install trl
python examples/with_trl.py [MODEL] [STEPS]
"""

import sys

import hanoi
import torch
from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer


def main(model: str = "HuggingFaceTB/SmolLM2-135M-Instruct", steps: str = "2") -> None:
    tasks = hanoi.tasks(200, disks="2..5", split="train")
    settings = GRPOConfig(
        output_dir="hanoi-grpo",
        max_steps=int(steps),
        num_generations=4,
        per_device_train_batch_size=4,
        max_completion_length=192,
        logging_steps=1,
        use_cpu=not torch.cuda.is_available(),
        bf16=torch.cuda.is_available(),
    )
    GRPOTrainer(
        model=model,
        reward_funcs=hanoi.trl_reward,
        train_dataset=Dataset.from_list(tasks),
        args=settings,
    ).train()


if __name__ == "__main__":
    main(*sys.argv[1:])
