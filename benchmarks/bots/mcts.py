"""`expert` against OpenSpiel's MCTS bot. Usage: python -m benchmarks.bots.mcts [GAMES]

Its random rollouts run on the compiled kernel, which gives it far more of them than OpenSpiel's
own evaluator could play on a game that is written in Python.
"""

import sys
import time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from benchmarks.common import report
from schluempfe import Bot, Rules
from schluempfe.adapters.openspiel import SchluempfeState
from schluempfe.bots import playout
from schluempfe.bots.bot import warm_up
from schluempfe.study.intervals import win_interval

SIMULATIONS, ROLLOUTS = 100, 20
chance = np.random.RandomState(1)


class Rollouts(mcts.RandomRolloutEvaluator):
    lookup, log = Rules().lookup_array, playout.new_log()
    seats = playout.lineup(["random"] * 2, Rules())

    def evaluate(self, state: SchluempfeState) -> np.ndarray:
        position, wins = state.position, 0
        for key in chance.randint(1 << 62, size=ROLLOUTS, dtype=np.int64).tolist():
            later = position
            if state.roll:
                later = position.after(state.moves[chance.choice(list(state.moves))])
            if (winner := later.winner) is None:
                winner, _ = playout.play_game(
                    self.lookup, None, self.seats, later.state, key, self.log
                )
            wins += 1 if winner == 0 else -1
        return np.array([wins, -wins]) / ROLLOUTS


def play(games: int) -> dict[str, object]:
    game, expert = pyspiel.load_game("python_schluempfe"), Bot("expert")
    searcher = mcts.MCTSBot(game, 1.0, SIMULATIONS, Rollouts(), random_state=chance)
    warm_up(Rules(), 2)
    wins, seconds, decisions = 0, np.zeros(2), np.zeros(2)
    for number in range(games):
        state, experts_seat = game.new_initial_state(), number % 2
        while not state.is_terminal():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(chance.choice(outcomes, p=odds))
            actions = {move: action for action, move in state.moves.items()}
            action = state.legal_actions()[0]
            if len(actions) > 1:
                side, began = int(state.current_player() != experts_seat), time.process_time()
                if side:
                    action = searcher.step(state)
                else:
                    action = actions[expert.choose(state.position, state.roll)]
                seconds[side] += time.process_time() - began
                decisions[side] += 1
            state.apply_action(action)
        wins += state.returns()[experts_seat] > 0
    experts, searchers = (1000 * seconds / decisions).round(2)
    return {
        "games": games,
        "expert_wins": wins,
        "interval": win_interval(wins, games),
        "ms_a_decision": {"expert": experts, "mcts": searchers},
    }


if __name__ == "__main__":
    report(play(int(sys.argv[1]) if sys.argv[1:] else 200))
