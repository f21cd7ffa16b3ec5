"""A program that fills the cache with all the machine code that a game on any board needs."""

import os
import sys

from schluempfe.bots.bot import warm_up
from schluempfe.rules.ruleset import Rules

if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(19)
    # These rules have no weights of their own, so the solver and the practice are compiled too.
    warm_up(Rules(cure="pass"), 2)
