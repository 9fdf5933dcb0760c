"""An agent in the PettingZoo environment plays the `easy` bot. Needs the `rl` extra.

Replace `policy` with your own. Run it with: python examples/learning_agent.py
"""

import numpy as np
from numpy.typing import NDArray

from rummikub import make_bot
from rummikub.env import actions_for, env

GAMES = 20


def policy(observation: dict[str, NDArray[np.integer]]) -> int:
    """The first legal action: stage while that is possible, then commit, or else draw."""
    return int(observation["action_mask"].argmax())


def main() -> None:
    game, bot = env(players=2), make_bot("easy", seed=0, tidy=False)
    wins = 0
    for seed in range(GAMES):
        game.reset(seed=seed)
        planned: list[int] = []
        for agent in game.agent_iter():
            observation, reward, is_over, _, _ = game.last()
            if is_over:
                wins += agent == "player_0" and reward > 0
                game.step(None)
            elif agent == "player_0":
                game.step(policy(observation))
            else:
                view = game.view(agent)
                planned = planned or actions_for(view, bot.choose(view))
                game.step(planned.pop(0))
    print(f"The agent won {wins} of {GAMES} games.")


if __name__ == "__main__":
    main()
