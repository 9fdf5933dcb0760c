"""Train a policy with Stable-Baselines3's masked PPO, against a rival that acts at random.

It needs the `rl` extra and `sb3-contrib`. Run it with: python examples/train_agent.py
"""

from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from rummikub.env import env

STEPS = 150_000
TEST_GAMES = 400
LEARNER = "player_0"

Numbers = NDArray[np.float32]


class AgainstRandom(gymnasium.Env):
    """The learner's seat, as an environment for one."""

    def __init__(self) -> None:
        self.game = env(players=2)
        self.most = self.game.observation_space(LEARNER)["observation"].high
        self.observation_space = gymnasium.spaces.Box(0, 1, self.most.shape)
        self.action_space = self.game.action_space(LEARNER)

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Numbers, dict]:
        super().reset(seed=seed)
        self.game.reset(seed=seed)
        return self.wait_for_turn(), {}

    def step(self, action: int) -> tuple[Numbers, float, bool, bool, dict]:
        self.game.step(action)
        numbers = self.wait_for_turn()
        return numbers, self.game.rewards[LEARNER], self.game.terminations[LEARNER], False, {}

    def action_masks(self) -> NDArray[np.int8]:
        return self.game.last()[0]["action_mask"]

    def random_action(self) -> int:
        return self.np_random.choice(self.action_masks().nonzero()[0])

    def wait_for_turn(self) -> Numbers:
        while self.game.agent_selection != LEARNER and not self.game.terminations[LEARNER]:
            self.game.step(self.random_action())
        return (self.game.observe(LEARNER)["observation"] / self.most).astype(np.float32)


def games_won(seat: AgainstRandom, policy: Callable[[Numbers], int]) -> int:
    wins = 0
    for seed in range(1000, 1000 + TEST_GAMES):
        (numbers, _), is_over = seat.reset(seed=seed), False
        while not is_over:
            numbers, reward, is_over, _, _ = seat.step(policy(numbers))
        wins += reward > 0
    return wins


def main() -> None:
    seat = AgainstRandom()
    seats = make_vec_env(AgainstRandom, 16, seed=0)
    model = MaskablePPO("MlpPolicy", seats, n_steps=256, batch_size=512, gamma=0.995, seed=0)

    def learnt(numbers: Numbers) -> int:
        return int(model.predict(numbers, action_masks=seat.action_masks())[0])

    print(f"At random it won {games_won(seat, lambda _: seat.random_action())} of {TEST_GAMES}.")
    model.learn(STEPS)
    print(f"After {STEPS:,} steps it won {games_won(seat, learnt)}.")


if __name__ == "__main__":
    main()
