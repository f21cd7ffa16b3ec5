"""Random boards and house rules, on which the general weights learn and are tested."""

import random
from collections.abc import Sequence
from contextlib import suppress

from schluempfe.rules.boards.board import SHIPPED, Board
from schluempfe.rules.boards.shape import STRETCHES
from schluempfe.rules.house import HOUSE_RULES
from schluempfe.rules.ruleset import Rules
from schluempfe.rules.validation import BoardError


def random_rules(chance: random.Random) -> Rules:
    """Most are about the size of the classic board, with an ordinary die; some are far from it."""
    while True:
        with suppress(BoardError):
            return Rules(_random_board(chance), **random_house(chance))


def any_rules(chance: random.Random) -> Rules:
    """A wider choice: also shipped boards, as they are or a little changed, tiny and odd ones."""
    make = chance.choices(
        [_shipped_board, _changed_board, _small_board, _odd_board, _random_board], [2, 3, 4, 2, 7]
    )[0]
    while True:
        with suppress(BoardError):
            return Rules(make(chance), **random_house(chance))


def random_house(chance: random.Random) -> dict[str, str]:
    return {name: chance.choice(list(rule.values)) for name, rule in HOUSE_RULES.items()}


def _shipped_board(chance: random.Random) -> Board:
    return Board.load(chance.choice(list(SHIPPED)))


def _changed_board(chance: random.Random) -> Board:
    board = _shipped_board(chance)
    for _ in range(chance.randint(1, 4)):
        key = chance.choice([*STRETCHES, "die", "die", "pollen", "papa", "river", "river", "fly"])
        old, field = getattr(board, key), chance.randint(1, board.size)
        if key in STRETCHES:
            new = old + chance.randint(-3, 5)
        elif key == "fly":
            new = field
        else:
            added = [chance.randint(1, 6) if key == "die" else field] * chance.randint(0, 1)
            new = [each for each in old if chance.random() < 0.7] + added
        board = board.replace(**{key: new})
    return board


def _small_board(chance: random.Random) -> Board:
    return _random_board(chance, [1, 2, 2, 3, 3, 4, 4, 5], [1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6])


def _odd_board(chance: random.Random) -> Board:
    """Of any size, with any die and any share of cures and river."""
    board = _random_board(chance, [1, 2, 4, 8, 12, 20, 30])
    fields = chance.sample(range(1, board.size + 1), board.size)
    cures, river = 1 + int(board.size * chance.random() ** 3), int(board.size * chance.random() / 3)
    die = chance.choices(range(1, min(board.main, 9) + 1), k=chance.choice([1, 2, 2, 3, 5, 11]))
    special = {"papa": fields[:cures], "pollen": [], "river": fields[cures:][:river]}
    return board.replace(die=die, fly=fields[-1], **special)


def _random_board(
    chance: random.Random,
    lengths: Sequence[int] = (3, 5, 7, 7, 9, 9, 12, 12, 16, 24),
    highest_faces: Sequence[int] = (3, 4, 5, 5, 5, 5, 6, 6, 7, 9),
) -> Board:
    die = list(range(1, chance.choice(highest_faces) + 1))
    if chance.random() < 0.35:
        die = chance.choices(
            range(1, chance.randint(3, max(highest_faces)) + 1), k=chance.randint(2, 11)
        )
    longest = chance.choice(lengths)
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
