"""Seeded games for the coach's tests."""

from schluempfe import Bot, Game


def played(bots, seed, rules=None, turns=None, smurfs=4):
    """A game between the named bots, to its end or for so many turns."""
    game = Game(len(bots), rules, seed, smurfs=smurfs)
    choosers = [Bot(name, seed + seat) for seat, name in enumerate(bots)]
    while game.position.winner is None and game.turn_count != turns:
        game.play(choosers[game.position.mover].choose(game.position, game.roll()))
    return game
