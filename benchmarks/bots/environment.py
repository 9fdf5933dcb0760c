"""The learning environment's steps a CPU second, under a policy that picks legal actions at random.

With --against, another checkout's Python plays the same episodes in turn with this one.
"""

import argparse
import hashlib
import json
import operator
import statistics
import subprocess
import sys
import time
from random import Random

from rummikub.env import env

EPISODES = 60


def play(players: int, first_seed: int) -> tuple[float, list[str]]:
    """The rate, and a digest of each episode's observations and rewards."""
    game, random, digests, steps, seconds = env(players), Random(), [], 0, 0.0
    for seed in range(first_seed, first_seed + EPISODES):
        random.seed(seed)
        seen, began = [], time.process_time()
        game.reset(seed=seed)
        for _ in game.agent_iter():
            observation, reward, is_over, _, _ = game.last()
            mask = observation["action_mask"]
            seen.append((observation["observation"], mask, reward))
            game.step(None if is_over else random.choice(mask.nonzero()[0].tolist()))
        seconds += time.process_time() - began
        steps += len(seen)
        parts = (numbers.tobytes() + mask.tobytes() + b"%f" % won for numbers, mask, won in seen)
        digests.append(hashlib.sha256(b"".join(parts)).hexdigest())
    return steps / seconds, digests


def played_by(python: str, players: int, seed: int) -> tuple[float, list[str]]:
    output = subprocess.check_output([python, __file__, f"--once={players}", f"--seed={seed}"])
    return tuple(json.loads(output))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PYTHON", default=sys.executable)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--once", type=int, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.once:
        return print(json.dumps(play(options.once, options.seed)))
    for players in (2, 4):
        pythons = (sys.executable, options.against)
        rounds = [
            [played_by(one, players, options.seed) for one in pythons]
            for _ in range(options.rounds)
        ]
        rate = statistics.median(ours[0] for ours, _ in rounds)
        ratios = [ours[0] / theirs[0] for ours, theirs in rounds]
        same = sum(map(operator.eq, rounds[0][0][1], rounds[0][1][1]))
        print(
            f"{players} players: {rate:,.0f} steps a CPU second, "
            f"{statistics.median(ratios):.1f} times ({min(ratios):.1f} to {max(ratios):.1f}). "
            f"{same} of {EPISODES} episodes are the same."
        )
    return None


if __name__ == "__main__":
    main()
