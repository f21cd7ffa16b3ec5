"""Random turns a second through each learning environment, against OpenSpiel's loops."""

import random
from functools import partial

import pyspiel

import schluempfe.adapters.openspiel  # noqa: F401
from benchmarks.common import TABLES, against, board_file, rate, report
from benchmarks.peer_speed import peer
from schluempfe import Rules, simulate
from schluempfe.adapters.batched import BatchedEnv
from schluempfe.adapters.encoding import PolicyBot
from schluempfe.adapters.gymnasium import env as learner_env
from schluempfe.adapters.pettingzoo import env

chance = random.Random(1)
quick_rate = partial(rate, seconds=0.2)


def batched(rules: Rules, players: int, games: int = 4096) -> dict[str, float]:
    batch = BatchedEnv(games, players, rules, seed=1)
    return against(peer(players).native, quick_rate(lambda: len(batch.step(batch.sample()).masks)))


def batched_against_greedy(rules: Rules, players: int, games: int = 4096) -> dict[str, float]:
    """A step holds a turn of each player. The steps alone are given too."""
    batch = BatchedEnv(games, rules=rules, seed=1, opponents=["greedy"] * (players - 1))
    steps, native = quick_rate(lambda: len(batch.step(batch.sample()).masks)), peer(players).native
    return against(native, steps * players) | {"steps_times_peer": round(steps / native, 3)}


def gymnasium(rules: Rules, players: int) -> dict[str, float]:
    table = learner_env(["casual"] * (players - 1), rules)

    def one_game() -> int:
        table.reset(seed=chance.getrandbits(32))
        while table.moves:
            table.step(chance.choice(table.action_masks().nonzero()[0]))
        return table.game.turn_count

    return against(peer(players).python, quick_rate(one_game))


def policy_bot(rules: Rules, players: int) -> dict[str, float]:
    bots = [PolicyBot(lambda _, mask: chance.choice(mask.nonzero()[0]))] * players
    return against(peer(players).python, quick_rate(lambda: simulate(bots, 10, rules).turns))


def pettingzoo(rules: Rules, players: int) -> dict[str, float]:
    table = env(players, rules)

    def one_game() -> int:
        table.reset(seed=chance.getrandbits(32))
        for _ in table.agent_iter():
            view, _, ended, cut, _ = table.last()
            table.step(None if ended or cut else chance.choice(view["action_mask"].nonzero()[0]))
        return table.unwrapped.game.turn_count

    return against(peer(players).python, quick_rate(one_game))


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

    return against(peer(players).python, quick_rate(one_game))


if __name__ == "__main__":
    figures = {
        adapter.__name__: {name: adapter(*table) for name, table in TABLES.items()}
        for adapter in (
            batched,
            batched_against_greedy,
            gymnasium,
            policy_bot,
            pettingzoo,
            openspiel,
        )
    }
    for adapter in (batched, batched_against_greedy):
        figures[f"{adapter.__name__}, by games a call"] = {
            str(games): adapter(Rules(), 4, games) for games in (64, 65_536)
        }
    report(figures)
