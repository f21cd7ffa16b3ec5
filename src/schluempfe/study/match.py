"""Plays any stretch of a match's numbered games. What it returns adds up exactly, in any order."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from schluempfe.bots import playout
from schluempfe.bots.bot import Chooser
from schluempfe.bots.brain import Brain
from schluempfe.bots.custom import checked_choice, name_of
from schluempfe.bots.distances import distances_for
from schluempfe.bots.plain import PLAIN_KINDS, plain_move
from schluempfe.bots.playout import Integers, Lineup, built_in_name
from schluempfe.coach.rollouts import result_less_luck
from schluempfe.rules import dice, kernel
from schluempfe.rules.game import Game
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.position import Position
from schluempfe.rules.record import Player
from schluempfe.rules.ruleset import Rules
from schluempfe.study.counts import COUNTS
from schluempfe.study.one_by_one import Deal, add_counts, add_losses, play_games
from schluempfe.study.side_by_side import play_random_games

# The rows of a tally, which has a column for each seat. Squares are those of each set's sum.
DECISIONS, LOST, WINS, WINS_SQUARED, LESS_LUCK, LESS_LUCK_SQUARED, TURNS, TURNS_SQUARED = range(8)
TALLY_ROWS = 8
LUCK_UNIT = 2.0**-16


class Played(NamedTuple):
    first: int
    games: int
    tally: Integers
    details: tuple[Integers, Integers] | None  # for the records: each game's results and counts


@dataclass(frozen=True)
class Match:
    bots: tuple[Chooser, ...]
    rules: Rules
    deal: Deal
    brain: Brain | None
    records: bool
    losses: bool
    less_luck: bool
    folder: Path | None

    @property
    def is_built_in(self) -> bool:
        return all(map(built_in_name, self.bots))

    def play(self, first: int, count: int) -> Played:
        players, lookup, log = len(self.bots), self.rules.lookup_array, playout.new_log()
        tally, results = np.zeros((TALLY_ROWS, players), np.int64), np.empty((count, 2), np.int64)
        counted = np.zeros((count, COUNTS), np.int64) if self.records else None
        seats = playout.lineup([*map(built_in_name, self.bots)], self.rules)
        if self.losses or self.less_luck or self.folder or not self.is_built_in:
            less_luck = np.zeros((count, players), np.int64)
            for row in range(count):
                start, winner, turns = self._play_one(first + row, seats, log)
                results[row] = winner, len(turns)
                self._look_back(start, turns, tally, less_luck[row])
                if counted is not None:
                    add_counts(self.deal.gate, start, turns, counted[row])
                if self.folder:
                    self._saved(start, turns).save(self.folder / f"game-{first + row + 1:06}.json")
            tally[LESS_LUCK], tally[LESS_LUCK_SQUARED] = self._sums(less_luck.T)
        elif {*map(name_of, self.bots)} == {"random"}:
            play_random_games(lookup, self.deal, first, results, counted)
        else:
            play_games(lookup, self.brain, seats, self.deal, first, log, results, counted)
        winners, lengths = results.T
        tally[WINS], tally[WINS_SQUARED] = self._sums(winners == np.arange(players)[:, None])
        tally[TURNS], tally[TURNS_SQUARED] = self._sums(lengths[None])
        return Played(first, count, tally, None if counted is None else (results, counted))

    def warm_up(self) -> None:
        """Compile or load all that `play` needs, so that its time is the games' alone."""
        self.play(0, 0)
        log, start = playout.new_log(), self.deal.start
        if self.is_built_in and (self.losses or self.less_luck or self.folder):
            self._play_one(0, playout.lineup([*map(name_of, self.bots)], self.rules), log)
        self._look_back(start, log[:0], np.zeros((TALLY_ROWS, 4), np.int64), log[0, :0])
        if self.records:
            add_counts(self.deal.gate, start, log[:0], log[0])
        dice.draw(0, 0)

    def _sums(self, by_game: Integers) -> tuple[Integers, Integers]:
        """Each row's sum, and the sum of the squares of its sets of games with the same dice."""
        share = self.deal.share
        sets = by_game[:, ::share].astype(np.int64)
        for each in range(1, share):
            sets += by_game[:, each::share]
        return sets.sum(axis=1), np.vecdot(sets, sets)

    def _play_one(
        self, number: int, seats: Lineup, log: Integers
    ) -> tuple[kernel.State, int, Integers]:
        """The game's first state, its winner and its part of the log."""
        deal, lookup = self.deal, self.rules.lookup_array
        start, key = playout.opening_of(deal.start, deal.key, number, deal.share)
        if self.is_built_in:
            winner, turns = playout.play_game(lookup, self.brain, seats, start, key, log)
        else:
            winner, turns = self._play_in_python(start, key, log)
        return start, winner, log[:turns]

    def _play_in_python(self, state: kernel.State, key: int, log: Integers) -> tuple[int, int]:
        """The built-in bots play as they do in compiled games, by the match's seed."""
        lookup, distances = self.rules.lookup, distances_for(self.rules)
        names = map(built_in_name, self.bots)
        kinds = [PLAIN_KINDS.index(name) if name in PLAIN_KINDS else None for name in names]
        turns: list[tuple[int, int]] = []
        while not kernel.is_over(state) and len(turns) < kernel.MAX_TURNS:
            bits, seat = dice.draw(key, len(turns)), state[kernel.MOVER]
            code = kernel.roll_from(lookup, dice.roll_bits(bits))
            if (kind := kinds[seat]) is None:
                position, roll = Position(self.rules, state), Roll.from_code(code)
                move = position.legal(roll)[checked_choice(self.bots[seat], position, roll)]
            else:
                move = plain_move(kind, lookup, distances, state, code, dice.choice_bits(bits))
            turns.append((code, move))
            state = kernel.advance(state, move)
        log[: len(turns)] = turns
        return kernel.winner_of(state), len(turns)

    def _look_back(
        self, start: kernel.State, turns: Integers, tally: Integers, less_luck: Integers
    ) -> None:
        lookup = self.rules.lookup_array
        if self.brain and self.losses:
            add_losses(lookup, self.brain, start, turns, tally[DECISIONS], tally[LOST])
        if self.brain and self.less_luck:
            result = result_less_luck(lookup, self.brain, start, turns)
            less_luck[:] = [round(each / LUCK_UNIT) for each in result[: len(less_luck)]]

    def _saved(self, start: kernel.State, turns: Integers) -> Game:
        players = [Player(name=name_of(bot), bot=name_of(bot)) for bot in self.bots]
        game = Game.from_position(Position(self.rules, start), players)
        for roll, move in turns.tolist():
            game.roll(Roll.from_code(roll))
            game.play(Move.from_code(move))
        return game
