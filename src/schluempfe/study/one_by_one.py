"""A match's games in compiled code, one after the other. Each fills a row of results."""

from typing import NamedTuple

from schluempfe.bots.brain import Brain
from schluempfe.bots.playout import Integers, Lineup, opening_of, play_game
from schluempfe.bots.search import EXPERT_DEPTH, best_move, chances
from schluempfe.jit import compiled
from schluempfe.rules import kernel
from schluempfe.rules.kernel import MOVER, PLAYERS, Lookup, State
from schluempfe.study import counts

WINNER, TURNS = range(2)  # the columns of the results
LOSS_UNIT = 2.0**-32  # chances are summed as integers, so that the order of games cannot matter


class Deal(NamedTuple):
    start: State
    key: int
    share: int  # how many games in a row have the same dice
    gate: int  # the board's, for counting laps


@compiled
def play_games(
    lookup: Lookup,
    brain: Brain | None,
    seats: Lineup,
    deal: Deal,
    first: int,
    log: Integers,
    results: Integers,
    counted: Integers | None,
) -> None:
    """The games are numbered from `first`."""
    for row in range(len(results)):
        start, key = opening_of(deal.start, deal.key, first + row, deal.share)
        winner, turns = play_game(lookup, brain, seats, start, key, log)
        results[row, WINNER], results[row, TURNS] = winner, turns
        if counted is not None:
            add_counts(deal.gate, start, log[:turns], counted[row])


@compiled
def add_counts(gate: int, state: State, log: Integers, counted: Integers) -> None:
    for turn in range(len(log)):
        roll, move = log[turn, 0], log[turn, 1]
        after = kernel.advance(state, move)
        added = counts.of_turn(state, move, counts.is_lap(gate, state, roll, move), after)
        for column in range(counts.COUNTS):
            counted[column] += added[column]
        state = after


@compiled
def add_losses(
    lookup: Lookup, brain: Brain, state: State, log: Integers, decisions: Integers, lost: Integers
) -> None:
    """Add each seat's decisions in a logged game, and their loss against expert's."""
    depth, own = EXPERT_DEPTH, state[PLAYERS] - 1
    for turn in range(len(log)):
        roll, move = log[turn, 0], log[turn, 1]
        after = kernel.advance(state, move)
        if kernel.move_count(kernel.choices(lookup, kernel.pieces_for(state, roll), roll)) > 1:
            best, best_chances = best_move(lookup, brain, state, roll, depth)
            decisions[state[MOVER]] += 1
            if best != move:
                loss = best_chances[own] - chances(lookup, brain, after, depth)[own]
                lost[state[MOVER]] += int(loss / LOSS_UNIT)
        state = after
