"""A program that fills the cache with all the machine code that a game on any board needs."""

from schluempfe.bots.bot import warm_up
from schluempfe.bots.endgame.solver import solving
from schluempfe.bots.endgame.table import blank_table
from schluempfe.bots.practice.routine import practising_game
from schluempfe.bots.practice.trial import holding_its_own
from schluempfe.bots.preparation import brain_for
from schluempfe.bots.shelf import finished
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules

if __name__ == "__main__":
    # Each part is called by itself: a solved table or a practised board on disk would skip it.
    rules = Rules("short")
    warm_up(rules, 2)
    next(solving(rules, blank_table(rules, 2)))
    brain = brain_for(rules, 2)
    finished(practising_game(rules, [Position.start(2, rules).state], brain, 0))
    finished(holding_its_own(rules, 2, brain, 0))
