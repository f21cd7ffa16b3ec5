"""Plays any stretch of a match's numbered games. What it returns adds up exactly, in any order."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from schluempfe.bots import playout
from schluempfe.bots.bot import Bot, Chooser
from schluempfe.bots.brain import Brain
from schluempfe.bots.custom import checked_choice, name_of
from schluempfe.bots.playout import Integers
from schluempfe.bots.yardsticks import random_move
from schluempfe.rules import dice, kernel
from schluempfe.rules.game import Game
from schluempfe.rules.machine_code import as_array
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.position import Position
from schluempfe.rules.record import Player
from schluempfe.rules.ruleset import Rules
from schluempfe.study.side_by_side import play_random_games

# The columns of a tally, which has a row for each seat.
DECISIONS, LOST, WINS, WINS_SQUARED, TURNS = range(5)


def is_built_in(bots: tuple[Chooser, ...]) -> bool:
    return all(type(bot) is Bot for bot in bots)


@dataclass(frozen=True)
class Match:
    bots: tuple[Chooser, ...]
    rules: Rules
    key: int
    share: int  # how many games in a row have the same dice
    brain: Brain | None
    losses: bool
    folder: Path | None

    def play(self, first: int, count: int) -> Integers:
        """The tally of `count` games. All turns are counted in the first seat's row."""
        players = len(self.bots)
        tally = np.zeros((players, TURNS + 1), np.int64)
        results = np.empty((count, 2), np.int64)
        lookup, log = as_array(self.rules.lookup), playout.new_log()
        deal = (self.rules.board.fly, players, self.key, self.share)
        if self.losses or self.folder or not is_built_in(self.bots):
            for row in range(count):
                results[row] = self._play_and_look_back(first + row, log, tally)
        elif seats := self._lineup():
            playout.play_games(lookup, self.brain, seats, deal, first, log, results)
        else:
            play_random_games(lookup, deal, first, results)
        for seat in range(players):
            wins = (results[:, 0] == seat).reshape(-1, self.share).sum(axis=1)
            tally[seat, WINS], tally[seat, WINS_SQUARED] = wins.sum(), wins @ wins
        tally[0, TURNS] = results[:, 1].sum()
        return tally

    def warm_up(self) -> None:
        """Compile or load all that `play` needs, so that its time is the games' alone."""
        self.play(0, 0)
        lookup, log = as_array(self.rules.lookup), playout.new_log()
        over = (kernel.ALL_HOME, *kernel.start_state(0, 0, len(self.bots))[1:])
        if self.losses or self.folder or not is_built_in(self.bots):
            playout.play_game(lookup, self.brain, 0, over, dice.draw(0, 0), log)
        if self.losses and self.brain:
            playout.add_losses(lookup, self.brain, over, log[:0], log)

    def _lineup(self) -> int:
        return playout.lineup([name_of(bot) for bot in self.bots])

    def _play_and_look_back(self, number: int, log: Integers, tally: Integers) -> tuple[int, int]:
        lookup, fly = as_array(self.rules.lookup), self.rules.board.fly
        start, key = playout.opening_of(fly, len(self.bots), self.key, number, self.share)
        if is_built_in(self.bots):
            winner, turns = playout.play_game(lookup, self.brain, self._lineup(), start, key, log)
        else:
            winner, turns = self._play_in_python(Position(self.rules, start), key, log)
        if self.losses and self.brain:
            playout.add_losses(lookup, self.brain, start, log[:turns], tally)
        if self.folder:
            players = [Player(name=name_of(bot), bot=name_of(bot)) for bot in self.bots]
            game = Game(players, self.rules, first=start[kernel.MOVER])
            for roll, move in log[:turns].tolist():
                game.roll(Roll.from_code(roll))
                game.play(Move.from_code(move))
            game.save(self.folder / f"game-{number + 1:06}.json")
        return winner, turns

    def _play_in_python(self, position: Position, key: int, log: Integers) -> tuple[int, int]:
        lookup = self.rules.lookup
        turns: list[tuple[int, int]] = []
        while position.winner is None and len(turns) < kernel.MAX_TURNS:
            bits = dice.draw(key, len(turns))
            roll = Roll.from_code(kernel.roll_from(lookup, dice.roll_bits(bits)))
            bot = self.bots[position.mover]
            if type(bot) is Bot and bot.name == "random":
                # By the match's seed, as in compiled games.
                code = random_move(lookup, position.state, roll.code, dice.choice_bits(bits))
                move = Move.from_code(code)
            else:
                move = checked_choice(bot, position, roll)
            turns.append((roll.code, position.legal(roll)[move]))
            position = position.after(move)
        log[: len(turns)] = turns
        return playout.winner_of(position.state), len(turns)
