"""Random turns a second through each learning environment, against OpenSpiel's loops."""

import random

import pyspiel

import schluempfe.adapters.openspiel  # noqa: F401
from benchmarks.common import TABLES, against, board_file, rate, report
from benchmarks.peer_speed import peer
from schluempfe import Rules
from schluempfe.adapters.batched import BatchedEnv
from schluempfe.adapters.pettingzoo import env

chance = random.Random(1)


def batched(rules: Rules, players: int, games: int = 4096) -> dict[str, float]:
    batch = BatchedEnv(games, players, rules, seed=1)
    return against(peer(players).native, rate(lambda: len(batch.step(batch.sample()).masks)))


def pettingzoo(rules: Rules, players: int) -> dict[str, float]:
    table = env(players, rules)

    def one_game() -> int:
        table.reset(seed=chance.getrandbits(32))
        for _ in table.agent_iter():
            view, _, ended, cut, _ = table.last()
            table.step(None if ended or cut else chance.choice(view["action_mask"].nonzero()[0]))
        return table.unwrapped.game.turn_count

    return against(peer(players).python, rate(one_game))


def openspiel(rules: Rules, players: int) -> dict[str, float]:
    with board_file(rules.board) as path:
        game = pyspiel.load_game("python_schluempfe", {"players": players, "board": path})
    outcomes = [list(rules.rolls).index(roll) for roll in rules.outcomes]

    def one_game() -> int:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(chance.choice(outcomes))
            state.apply_action(chance.choice(state.legal_actions()))
        return state.move_number() // 2

    return against(peer(players).python, rate(one_game))


if __name__ == "__main__":
    figures = {
        adapter.__name__: {name: adapter(*table) for name, table in TABLES.items()}
        for adapter in (batched, pettingzoo, openspiel)
    }
    figures["batched, by games a call"] = {
        str(games): batched(Rules(), 4, games) for games in (64, 65_536)
    }
    report(figures)
