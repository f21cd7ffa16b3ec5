"""What practice on a new board costs and gains, and whether a practised review is truer.

A review's own drift cannot show the last: the coach has practised the very game. So general
weights review games on the shipped boards, and their luck is compared with that of the weights
that were trained there for long.
"""

import os
import random
import time
from statistics import fmean, median

import numpy as np

from benchmarks.bots.common import SEED, games_of, size, spread
from benchmarks.common import report
from schluempfe import Rules, simulate
from schluempfe.bots.brain import Brain, assemble
from schluempfe.bots.evaluation import weights
from schluempfe.bots.evaluation.board_facts import Array, board_facts
from schluempfe.bots.luck import luck
from schluempfe.bots.practice.routine import practising_board, practising_game
from schluempfe.bots.preparation import brain_for
from schluempfe.bots.shelf import finished
from schluempfe.bots.training.duel import duel
from schluempfe.bots.training.random_boards import random_rules
from schluempfe.rules.kernel import State


def unpractised(rules: Rules, players: int) -> Brain:
    facts = board_facts(rules)
    return assemble(weights.board_weights(weights.GENERAL, rules, players, facts), facts)


def on_new_boards(boards: list[Rules], players: int) -> dict[str, object]:
    simulate(["strong"] * players, 1, Rules(cure="pass"))  # compiles
    seconds, ratios, shares = [], [], []
    for rules in boards:
        began = time.process_time()
        brain = brain_for(rules, players)
        ready = time.process_time()
        simulate(["strong"] * players, 1000, rules, SEED)
        seconds.append(ready - began)
        ratios.append(seconds[-1] / (time.process_time() - ready))
        rival = unpractised(rules, players)._replace(endgame=brain.endgame)
        shares.append(100 * duel(rules, players, brain, rival, 200, SEED)[0])
    return {
        "seconds to get ready": spread(seconds),
        "times 1,000 games of strong": round(median(ratios), 1),
        "share against the same weights unpractised": spread(shares),
    }


def luck_errors(rules: Rules, games: int) -> dict[str, float]:
    """The largest error in any player's luck, in points, as the mean over four-player games."""
    general, errors = unpractised(rules, 4), []
    of_board = finished(practising_board(rules, 4, general))
    for game in games_of(["casual", "greedy", "casual", "random"], rules, games):
        states = [position.state for position in game.positions()]
        turns = [(state, roll) for state, (roll, _) in zip(states, game.turns, strict=True)]
        of_game = finished(practising_game(rules, states, of_board, 0))
        truth, *lucks = (
            luck_of(rules, brain, turns)
            for brain in (brain_for(rules, 4), general, of_board, of_game)
        )
        errors.append([100 * abs(each - truth).max() for each in lucks])
    stages = ("general weights", "board practised", "game practised")
    means = (round(fmean(column), 1) for column in zip(*errors, strict=True))
    return dict(zip(stages, means, strict=True))


def luck_of(rules: Rules, brain: Brain, turns: list[tuple[State, int]]) -> Array:
    return np.sum([luck(rules.lookup_array, brain, *turn) for turn in turns], axis=0)


if __name__ == "__main__":
    os.environ["SCHLUEMPFE_CACHE"] = os.devnull  # or a second run would find all practice done
    count, chance = size(20), random.Random(SEED)
    boards = [random_rules(chance) for _ in range(count)]
    report(
        {f"{players} players": on_new_boards(boards, players) for players in (2, 3, 4)}
        | {
            f"error of luck, {name}": luck_errors(Rules(name), count)
            for name in ("classic", "short")
        }
    )
