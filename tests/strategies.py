"""Generated boards, rules and games for property tests."""

import random

from hypothesis import reject
from hypothesis import strategies as st

from schluempfe import Board, Game, Rules
from schluempfe.rules.house import every_house
from schluempfe.rules.validation import BoardError


@st.composite
def boards(draw, longest=22):
    """Boards of a valid shape; some have traps."""
    die = draw(st.lists(st.integers(1, 9), min_size=1, max_size=10))
    die += [1] * draw(st.sampled_from([1, 1, 1, 0]))
    stretches = {name: draw(st.integers(1, longest)) for name in ("opening", "right", "left")}
    stretches["main"] = max(die) + draw(st.integers(0, longest))
    stretches["back"] = draw(st.integers(0, longest))
    size = sum(stretches.values())
    if size > 120:
        reject()
    fields = draw(st.lists(st.integers(1, size), min_size=2, max_size=10, unique=True))
    cures = draw(st.integers(1, min(3, len(fields) - 1)))
    pollen = draw(st.integers(0, cures))
    return Board(
        die=die,
        **stretches,
        pollen=fields[:pollen],
        papa=fields[pollen:cures],
        river=fields[cures + draw(st.integers(0, 1)) :],
        fly=fields[cures],
    )


@st.composite
def rule_sets(draw, longest=8):
    try:
        return Rules(draw(boards(longest)), **draw(st.sampled_from(list(every_house()))))
    except BoardError:
        reject()


@st.composite
def games(draw, most_turns=300):
    """Games of random moves, stopped anywhere."""
    seed = draw(st.integers(0, 2**32))
    players, chance = draw(st.integers(2, 4)), random.Random(seed)
    smurfs = draw(st.none() | st.tuples(*[st.integers(1, 4)] * players))
    game = Game(players, draw(rule_sets()), seed, smurfs=smurfs)
    for _ in range(chance.randrange(most_turns)):
        if game.position.winner is None:
            game.play(chance.choice(game.position.moves(game.roll())))
    return game
