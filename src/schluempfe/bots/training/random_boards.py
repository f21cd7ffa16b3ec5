"""Random boards and house rules, on which the general weights learn and are tested."""

import random
from contextlib import suppress

from schluempfe.rules.boards.board import Board
from schluempfe.rules.house import HOUSE_RULES
from schluempfe.rules.ruleset import Rules
from schluempfe.rules.validation import BoardError


def random_rules(chance: random.Random) -> Rules:
    """Most are about the size of the classic board, with an ordinary die; some are far from it."""
    while True:
        with suppress(BoardError):
            return Rules(_random_board(chance), **random_house(chance))


def random_house(chance: random.Random) -> dict[str, str]:
    return {name: chance.choice(list(rule.values)) for name, rule in HOUSE_RULES.items()}


def _random_board(chance: random.Random) -> Board:
    die = list(range(1, chance.choice([3, 4, 5, 5, 5, 5, 6, 6, 7, 9]) + 1))
    if chance.random() < 0.35:
        die = chance.choices(range(1, chance.randint(3, 9) + 1), k=chance.randint(2, 11))
    longest = chance.choice([3, 5, 7, 7, 9, 9, 12, 12, 16, 24])
    stretches = {name: chance.randint(1, longest) for name in ("opening", "right", "left")}
    stretches["main"] = max(max(die), chance.randint(longest // 2, longest * 5 // 2))
    stretches["back"] = chance.randint(0, longest)
    size = sum(stretches.values())
    fly, *fields = chance.sample(range(1, size + 1), size)
    cures = fields[: chance.choice([1, 2, 2, 2, 3, 3, 4, 6])]
    sources = fields[len(cures) :][: chance.randint(0, 2 + size // 12)]
    river = {field + step for field in sources for step in range(chance.randint(1, 3))}
    river &= set(range(1, size + 1)) - set(cures)
    return Board(die=die, **stretches, pollen=cures[1:], papa=cures[:1], river=[*river], fly=fly)
