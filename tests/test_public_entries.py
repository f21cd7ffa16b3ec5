"""Every public entry accepts what has one meaning, and refuses the rest by its cause."""

import inspect
from pathlib import Path

import numpy as np
import pytest

pytest.importorskip("pettingzoo", reason="It has no release for Python 3.15.")


import schluempfe
from schluempfe import (
    Board,
    Bot,
    Game,
    Move,
    Player,
    Position,
    Roll,
    Rules,
    SchluempfeError,
    Settings,
    Smurf,
    analyse,
    board_report,
    review,
    simulate,
    tournament,
)
from schluempfe.adapters import gymnasium, pettingzoo
from schluempfe.adapters.batched import BatchedEnv
from schluempfe.adapters.encoding import PolicyBot
from schluempfe.language import LANGUAGES

START = Position.start()
SHORT = Board.load("short")
SAVED = Path(__file__).parent / "data" / "game-format-2.json"
PAIR = ["random", "greedy"]
ODD = [
    None, True, -1, 0, 2.5, float("nan"), 10**30, "", "nonsense", "a\0b", "x" * 5000, b"\xff",
    [], [None, None], [[1], [2]], {"a": 1}, {1, 2}, object(), Bot, np.array([0.5]),
]  # fmt: skip


def first_move(position, roll):
    return position.moves(roll)[0]


def first_action(_, mask):
    return mask.argmax()


def rolled():
    game = Game(first=0)
    game.roll("1")
    return game


# Each entry with arguments that work. Every parameter that it has is then given each odd value.
ENTRIES = {
    "Board": (
        lambda name, die, fly, river: SHORT.replace(name=name, die=die, fly=fly, river=river),
        {"name": "A", "die": [1, 2], "fly": 5, "river": []},
    ),
    "Board.load": (Board.load, {"source": "short"}),
    "Board.parse": (Board.parse, {"content": SHORT.to_toml()}),
    "Rules": (lambda board=None, lap="free": Rules(board, lap=lap), {}),
    "Roll": (Roll, {"text": "3"}),
    "Move.parse": (Move.parse, {"text": "S-3"}),
    "Smurf.parse": (Smurf.parse, {"text": "3*"}),
    "Player": (
        lambda name="", colour=None, bot=None: Player(name=name, colour=colour, bot=bot),
        {},
    ),
    "Settings": (lambda hints=True, speed="slow": Settings(hints=hints, speed=speed), {}),
    "Position.start": (Position.start, {}),
    "Position.parse": (Position.parse, {"text": str(START)}),
    "Position.moves": (START.moves, {"roll": "3"}),
    "Position.after": (START.after, {"move": "S-3"}),
    "Game": (Game, {}),
    "Game.from_position": (Game.from_position, {"position": str(START)}),
    "Game.roll": (lambda shown: Game().roll(shown), {"shown": "3"}),
    "Game.play": (lambda move: rolled().play(move), {"move": "S-1"}),
    "Game.players": (lambda players: setattr(Game(), "players", players), {"players": PAIR}),
    "Game.save": (Game().save, {"path": "game.json"}),
    "Game.load": (Game.load, {"path": SAVED}),
    "Game.loads": (Game.loads, {"content": SAVED.read_bytes()}),
    "Bot": (Bot, {"name": "random"}),
    "Bot.choose": (Bot("casual").choose, {"position": START, "roll": "3"}),
    "PolicyBot": (PolicyBot, {"policy": first_action}),
    "PolicyBot.choose": (PolicyBot(first_action).choose, {"position": START, "roll": "3"}),
    "analyse": (analyse, {"position": str(START)}),
    "review": (review, {"game": rolled()}),
    "simulate": (simulate, {"players": PAIR, "games": 4}),
    "tournament": (tournament, {"players": PAIR, "games": 4}),
    "board_report": (board_report, None),
    "BatchedEnv": (BatchedEnv, {"games": 2}),
    "BatchedEnv.step": (
        lambda actions: (b := BatchedEnv(2), b.reset(), b.step(actions)),
        {"actions": None},
    ),
    "gymnasium.env": (gymnasium.env, {}),
    "pettingzoo.env": (pettingzoo.env, {}),
}
WRITING = {("Game.save", "path"), ("simulate", "save")}
# These would do a long job, or call what they were given.
MEANINGFUL = {
    ("board_report", "rules", "None"),
    *((name, "progress", repr(Bot)) for name in ENTRIES),
}


def test_no_public_name_is_left_out():
    covered = {name.partition(".")[0] for name in ENTRIES}
    assert set(schluempfe.__all__) - covered == {"START", "VILLAGE", "SchluempfeError"}


@pytest.mark.parametrize("name", ENTRIES)
def test_an_odd_argument_works_or_is_refused_in_few_words(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    entry, good = ENTRIES[name]
    faults = []
    for parameter in inspect.signature(entry).parameters:
        for value in ODD:
            if (name, parameter, repr(value)) in MEANINGFUL:
                continue
            try:
                entry(**(good or {}) | {parameter: value})
            except SchluempfeError as error:
                assert all(10 < len(error.phrase.text(each)) < 600 for each in LANGUAGES)
            except OSError:
                assert (name, parameter) in WRITING
            except Exception as error:
                faults.append(f"{parameter}={value!r:.20}: {error!r:.80}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("rules", ["short", SHORT, Rules("short"), Rules(Rules("short"))], ids=repr)
def test_a_board_or_its_name_stands_for_rules(rules):
    made = [
        Game(2, rules),
        Position.start(2, rules),
        Position.parse("S,S,S,S/S,S,S,S 11 1", rules),
        BatchedEnv(1, 2, rules),
        gymnasium.env(rules=rules).unwrapped,
        pettingzoo.env(2, rules).unwrapped,
    ]
    assert {each.rules for each in made} == {Rules("short")}
    assert simulate(PAIR, 20, rules, 1).wins == simulate(PAIR, 20, Rules("short"), 1).wins


def test_numpy_integers_are_whole_numbers():
    one, two, three = np.arange(1, 4)
    assert (
        Game(two, seed=three, smurfs=np.array([1, 2])).dumps()
        == Game(2, seed=3, smurfs=(1, 2)).dumps()
    )
    assert Position.start(three, None, one) == Position.start(3, None, 1)
    assert START.moves(three) == START.moves("3")
    assert SHORT.replace(die=np.arange(1, 6), fly=np.int8(11), river=range(12, 14)) == SHORT
    assert Bot("random", three).choose(START, 5) == Bot("random", 3).choose(START, "5")
    assert simulate(PAIR, np.int32(30), seed=one, jobs=one).wins == simulate(PAIR, 30, seed=1).wins
    assert BatchedEnv(three, two, seed=one).reset().masks.shape == (3, 13)


def test_a_path_stands_for_a_saved_game():
    assert review(str(SAVED)) == review(SAVED) == review(Game.load(SAVED))


def test_a_bot_or_a_function_can_be_given_for_a_seat():
    game = Game([Bot("greedy"), first_move, "Ada"])
    assert [(each.name, each.bot) for each in game.players] == [
        ("", "greedy"),
        ("", "first_move"),
        ("Ada", None),
    ]
    assert sum(simulate([first_move, Bot("random")], 4).wins) == 4


@pytest.mark.parametrize("make", [lambda name: Game([name, ""]), lambda name: Player(name=name)])
def test_a_long_name_is_refused_with_the_limit(make):
    make("a" * 60)
    with pytest.raises(SchluempfeError, match="at most 60"):
        make("a" * 61)
