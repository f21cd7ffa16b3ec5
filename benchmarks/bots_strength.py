"""Games won against `greedy` on the shipped boards, in percent with 95% margins.

`less luck` is the same games' mean with each roll's luck taken off. Luck is zero on average for
any evaluation and any players, so this estimates the same share, with far less noise.
"""

import os
from concurrent.futures import ThreadPoolExecutor

import numba

from benchmarks.bots_common import SEED, points, size
from benchmarks.common import report
from schluempfe import Rules
from schluempfe.bots.brain import Brain, brain_for
from schluempfe.bots.playout import Integers, lineup, new_log, opening_of, play_game
from schluempfe.bots.search import STRONG_DEPTH, best_move
from schluempfe.rules import kernel
from schluempfe.rules.machine_code import as_array


@numba.njit(nogil=True)
def first_seats_luck(lookup: Integers, brain: Brain, state: kernel.State, log: Integers) -> float:
    luck = 0.0
    for rolled, move in log:
        place = state[kernel.PLAYERS] - 1 - state[kernel.MOVER]  # in the next turn's order
        for roll in brain.rolls:
            chance = best_move(lookup, brain, state, roll.code, STRONG_DEPTH)[1][place]
            luck += chance * ((roll.code == rolled) - roll.chance)
        state = kernel.advance(state, move)
    return luck


def share(bot: str, players: int, board: str, games: int) -> dict[str, str]:
    rules, seats = Rules(board), lineup([bot] + ["greedy"] * (players - 1))
    lookup, brain = as_array(rules.lookup), brain_for(rules, players)

    def play(game: int) -> tuple[bool, float]:
        (start, key), log = opening_of(rules.board.fly, players, SEED, game, 1), new_log()
        winner, turns = play_game(lookup, brain, seats, start, key, log)
        return winner == 0, (winner == 0) - first_seats_luck(lookup, brain, start, log[:turns])

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        won, less_luck = zip(*pool.map(play, range(games)), strict=True)
    return {"won": points(won), "less luck": points(less_luck)}


if __name__ == "__main__":
    games = size(120_000)
    report(
        {
            f"{bot}, {board}, {players} players": share(bot, players, board, games)
            for bot, board in (("strong", "classic"), ("expert", "classic"), ("strong", "short"))
            for players in (2, 3, 4)
        }
    )
