"""The yardstick: random turns a CPU second in OpenSpiel's `maedn` (Mensch ärgere Dich nicht)."""

import random
import statistics
from functools import cache
from typing import NamedTuple

import pyspiel

from benchmarks.common import rate

ROLLOUTS = 100


class Peer(NamedTuple):
    native: float  # the whole loop in C++
    python: float  # the loop in Python


@cache
def peer(players: int) -> Peer:
    game = pyspiel.load_game("maedn", {"players": players})
    chance, lengths = random.Random(1).random, []
    # pyspiel hides the evaluator's evaluate(); a search of one simulation does the same.
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, 1, 1000, False, 1, False)

    def python_game() -> int:
        state = game.new_initial_state()
        apply, legal, over = state.apply_action, state.legal_actions, state.is_terminal
        turns = 0
        while not over():
            apply(int(chance() * 6))
            moves = legal()
            apply(moves[int(chance() * len(moves))])
            turns += 1
        lengths.append(turns)
        return turns

    def native_games() -> int:
        state = game.new_initial_state()
        state.apply_action(int(chance() * 6))  # 2.0.2 crashes if the root is a chance node
        bot.mcts_search(state)
        return ROLLOUTS

    python = rate(python_game, 1.0)
    return Peer(rate(native_games, 1.0) * statistics.fmean(lengths), python)
