"""Trains a small agent against random play with REINFORCE, in NumPy alone. It takes seconds.

The agent scores each action by a few weights: one for the origin, one for the target, and one
for each kind of piece that stands on the target.
"""

import numpy as np
from numpy.typing import NDArray

from schluempfe.adapters.batched import BatchedEnv, Step

GAMES, ROUNDS, RATE = 512, 25, 12.0

chance = np.random.default_rng(1)
env = BatchedEnv(GAMES, rules="short", opponents=["random"], seed=1)
fields = env.rules.board.size + 2
planes = 5  # own blue, own black, the other's blue, the other's black, the fly


def features(step: Step) -> NDArray[np.float32]:
    """By game and action."""
    origins, targets = env.moves()
    targets = np.minimum(
        targets, fields - 1
    )  # in an observation, the village follows the last field
    pieces = step.observations[:, : planes * fields].reshape(GAMES, planes, fields)
    on_target = np.take_along_axis(pieces, targets[:, None, :], axis=2).transpose(0, 2, 1)
    one_hot = np.eye(fields, dtype=np.float32)
    return np.concatenate([one_hot[origins], one_hot[targets], on_target], axis=2)


def play_round(weights: NDArray[np.float32]) -> tuple[float, NDArray[np.float32]]:
    """One game at each table, the agent in seat 0: its share of wins, and the gradient."""
    step, winners = env.reset(), np.full(GAMES, -1)
    traces = np.zeros((GAMES, len(weights)), np.float32)
    while (winners < 0).any():
        seen = features(step)
        odds = np.exp(seen @ weights) * step.masks
        odds /= odds.sum(axis=1, keepdims=True)
        picked = (odds / chance.exponential(size=odds.shape)).argmax(axis=1)
        slope = seen[np.arange(GAMES), picked] - np.einsum("ga,gaf->gf", odds, seen)
        traces += slope * (winners < 0)[:, None]
        step = env.step(picked)
        winners = np.where(winners < 0, step.winners, winners)
    won = winners == 0
    return won.mean(), ((won - won.mean()) @ traces / GAMES).astype(np.float32)


if __name__ == "__main__":
    weights = np.zeros(2 * fields + planes, np.float32)
    for number in range(ROUNDS):
        share, gradient = play_round(weights)
        weights += RATE * gradient
        print(f"Round {number + 1}: the agent wins {share:.0%}.")
