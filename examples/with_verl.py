"""Writes task sets in verl's layout, and trains on them with GRPO. Training needs a GPU.

Install verl and vLLM first. Any arguments are passed on to verl as more settings:

python examples/with_verl.py trainer.total_training_steps=2
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Literal

import hanoi

SETTINGS = """
reward.custom_reward_function.path=pkg://hanoi
reward.custom_reward_function.name=compute_score
algorithm.adv_estimator=grpo
data.train_batch_size=64
data.max_response_length=1024
actor_rollout_ref.model.path=Qwen/Qwen2.5-0.5B-Instruct
actor_rollout_ref.actor.ppo_mini_batch_size=64
actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu=4
actor_rollout_ref.rollout.name=vllm
actor_rollout_ref.rollout.n=4
actor_rollout_ref.rollout.tensor_model_parallel_size=1
actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu=4
trainer.n_gpus_per_node=1
trainer.logger=[console]
"""


def write(split: Literal["train", "test"], count: int) -> Path:
    path = Path(f"hanoi-{split}.jsonl").resolve()
    with path.open("w") as file:
        for index, task in enumerate(hanoi.tasks(count, disks="2..5", split=split)):
            row = {
                "data_source": "hanoi",
                "prompt": task["prompt"],
                "reward_model": {"style": "rule", "ground_truth": json.dumps(task)},
                "extra_info": {"index": index},
            }
            print(json.dumps(row), file=file)
    return path


if __name__ == "__main__":
    data = [f"data.train_files='{write('train', 640)}'", f"data.val_files='{write('test', 100)}'"]
    trainer = [sys.executable, "-m", "verl.trainer.main_ppo"]
    sys.exit(subprocess.call([*trainer, *SETTINGS.split(), *data, *sys.argv[1:]]))
