"""Learns the classic puzzle of three disks by Q-learning, in Gymnasium.

pip install '.[gymnasium]'
python examples/with_gymnasium.py
"""

from collections import defaultdict

import gymnasium
import numpy as np


def main() -> None:
    env = gymnasium.make("hanoi.env:Hanoi-v0", start=3, max_episode_steps=200)
    # Every reward is negative, so the value 0 makes the agent try what it has not tried yet.
    values: defaultdict[bytes, np.ndarray] = defaultdict(lambda: np.zeros(6))
    for episode in range(1, 101):
        position, info = env.reset()
        steps, is_over = 0, False
        while not is_over:
            here = values[position.tobytes()]
            here[info["action_mask"] == 0] = -np.inf
            action = here.argmax()
            position, reward, solved, is_cut_short, info = env.step(action)
            here[action] = float(reward) + (0 if solved else values[position.tobytes()].max())
            steps, is_over = steps + 1, solved or is_cut_short
        if episode in (1, 10, 100):
            print(f"episode {episode}: {steps} moves")


if __name__ == "__main__":
    main()
