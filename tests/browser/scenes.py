"""Saved games that stop just where something of interest is about to happen."""

import json
import random
from itertools import count
from typing import NamedTuple

from schluempfe import Game, Position
from schluempfe.rules.events import blocked, effect
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.record import Player, Settings

NAMES = ("Mia", "Ben", "Oma", "Tom")


class Scene(NamedTuple):
    saved: str
    position: Position
    roll: Roll
    move: Move

    @property
    def effect(self):
        return effect(self.position, self.roll, self.move)

    @property
    def blocked(self):
        return blocked(self.position, self.roll)

    @property
    def moves(self):
        return self.position.moves(self.roll)

    @property
    def after(self):
        return self.position.after(self.move)

    def then(self, *rolls):
        """The saved game, with these rolls to come after the open one."""
        record = json.loads(self.saved)
        return json.dumps({**record, "seen": [*record["seen"], *rolls]})


def find(wanted, bots=(None, None), rules=None):
    """The first scene in seeded random games in which a person has a move that is `wanted`."""
    players = [Player(name=name, bot=bot) for name, bot in zip(NAMES, bots, strict=False)]
    for seed in count():
        game, chooser = Game(players, rules, seed), random.Random(seed)
        while game.position.winner is None:
            position, roll = game.position, game.roll()
            for move in position.moves(roll):
                scene = Scene("", position, roll, move)
                if bots[position.mover] is None and wanted(scene):
                    return scene._replace(saved=game.dumps())
            game.play(chooser.choice(position.moves(roll)))
        assert seed < 200, "no such scene"


def at(position, *rolls, bots=None, rules=None, names=NAMES, **settings):
    """A saved game that begins in this position. The first roll is open, the others follow."""
    bots = bots or (None,) * len(str(position).split("/"))
    players = [Player(name=name, bot=bot) for name, bot in zip(names, bots, strict=False)]
    game = Game.from_position(position, players, rules=rules, settings=Settings(**settings))
    return json.dumps({**json.loads(game.dumps()), "seen": [str(roll) for roll in rolls]})
