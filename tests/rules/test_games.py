import copy
import json
import pickle
import subprocess
import sys
from collections import Counter
from contextlib import nullcontext
from pathlib import Path

import pytest

from schluempfe import Game, Player, Rules, Settings
from schluempfe.rules.record import MAX_RECORD_BYTES


def played(turns, **options):
    game = Game(seed=7, **options)
    for _ in range(turns):
        game.play(game.position.moves(game.roll())[0])
    return game


def test_the_highest_face_begins_and_ties_roll_again():
    games = [Game(4, seed=seed) for seed in range(2000)]
    for game in games:
        rolling = [0, 1, 2, 3]
        for faces in game.opening:
            assert [seat for seat in range(4) if faces[seat] is not None] == rolling
            rolling = [seat for seat in rolling if faces[seat] == max(faces[s] for s in rolling)]
        assert rolling == [game.position.mover]
    assert any(len(game.opening) > 2 for game in games)
    assert all(440 < count < 560 for count in Counter(game.first for game in games).values())


def test_the_die_keeps_to_its_odds():
    game, counts = Game(seed=1), Counter()
    for _ in range(30_000):
        counts[game.roll()] += 1
        game.withdraw_roll()
    expected = {roll: 1000 if roll.fly else 5000 for roll in game.rules.rolls}
    chi_squared = sum((counts[roll] - n) ** 2 / n for roll, n in expected.items())
    assert len(counts) == 10
    assert chi_squared < 27.9  # the 0.1% level for nine degrees of freedom


def test_a_seed_repeats_a_game_and_no_seed_does_not():
    assert played(40).dumps() == played(40).dumps()
    assert len({Game().roll() for _ in range(100)}) > 3


def test_rolls_that_were_seen_come_again_after_undo_and_loading(tmp_path):
    game = played(10)
    seen = [*(turn.roll for turn in game.turns[-3:]), game.roll()]
    assert game.roll() == seen[-1]
    for _ in range(3):
        game.undo()
    game.save(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_bytes())["seen"] == seen
    for each in (game, Game.load(tmp_path / "game.json")):
        for roll in seen:
            assert each.roll() == roll
            each.play(str(each.position.moves(roll)[-1]))


def test_a_refused_action_changes_nothing():
    game = Game(first=0)
    with pytest.raises(ValueError, match="Roll the die"):
        game.play("S-1")
    with pytest.raises(ValueError, match="no turn"):
        game.undo()
    game.roll("2")
    before = game.dumps()
    with pytest.raises(ValueError, match=r"S-1 is not legal with the roll 2\. Legal: S-2"):
        game.play("S-1")
    with pytest.raises(ValueError, match="played first"):
        game.roll("3")
    assert game.dumps() == before


def test_players_get_colours_of_their_own():
    game = Game(["Zoë", Player(name="Bo", colour="red", bot="greedy")])
    assert [player.colour for player in Game.loads(game.dumps()).players] == ["yellow", "red"]
    with pytest.raises(ValueError, match="control characters"):
        Game(["a\x1b[2J", "b"])


@pytest.mark.parametrize("players", [1, 5, "2", 2.0, None])
def test_a_bad_number_of_players_is_refused(players):
    with pytest.raises(ValueError, match="2 to 4 players"):
        Game(players)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "update"),
        ({"turns": [{"roll": "1", "move": "S-2"}]}, "Turn 1: S-2 is not legal"),
        ({"turns": [{"roll": "7", "move": "S-7"}]}, "Turn 1: This die cannot"),
        ({"turns": [{"roll": "1"}]}, "'turns.1.move' is missing"),
        ({"seen": ["9"]}, "cannot roll"),
        ({"seen": ["1"] * 100_001}, "at most 100000 turns"),
        ({"opening": [[3, 3]]}, "opening roll"),
        ({"opening": [[6, 3]]}, "Round 1"),
        ({"opening": [], "first": 3}, "no player 3"),
        ({"players": [{"colour": "red"}] * 2}, "same colour"),
        ({"players": [{"colour": "blue"}, {}]}, "cannot be 'blue'"),
        ({"rules": {"lap": "never"}}, "cannot be 'never'"),
        ({"rules": {"board": "short"}}, "no house rule 'board'"),
        ({"board": {}}, "'die' is missing"),
        ({"truns": []}, "Did you mean 'turns'"),
    ],
)
def test_a_bad_record_names_the_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        Game.loads(json.dumps(json.loads(played(4).dumps()) | change))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"[]", "no saved game"),
        (b"[" * 100_000, "not valid JSON"),
        ('{"name": "Jörg"}'.encode("cp1252"), "UTF-8"),
        (b" " * (MAX_RECORD_BYTES + 1), "16 MiB"),
    ],
    ids=["empty", "list", "nested", "cp1252", "large"],
)
def test_a_file_that_is_no_record_names_the_cause(content, cause):
    with pytest.raises(ValueError, match=cause):
        Game.loads(content)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_an_editor_opens(encoding):
    text = played(20, players=["Jörg", "Zoë"]).dumps()
    assert Game.loads(text.replace("\n", "\r\n").encode(encoding)).dumps() == text


def test_a_failed_save_keeps_the_old_file(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    played(3).save(tmp_path / "game.json")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(OSError, match=r"game\.json"):
        played(9).save(tmp_path / "game.json")
    assert [Game.load(path).turn_count for path in tmp_path.iterdir()] == [3]


def test_a_game_of_format_1_opens():
    game = Game.load(Path(__file__).parents[1] / "data" / "game-format-1.json")
    assert game.rules == Rules("short", lap="free")
    assert (game.turn_count, game.open_roll, game.players[0].name) == (30, "F4", "Jörg")
    assert str(game.position) == "S,S,7,8/S,S,3,V/S,S,11,V 6 2"
    assert (game.settings, game.start.still_out) == (Settings(), (4, 4, 4))


def test_a_game_of_format_2_opens():
    game = Game.load(Path(__file__).parents[1] / "data" / "game-format-2.json")
    assert game.settings == Settings(real_die=True, hints=False, speed="fast")
    assert (game.start.still_out, game.turn_count, game.open_roll) == ((2, 3), 10, None)
    assert str(game.position) == "S,16,V,V/S,S,10*,V 10 1"
    game.play(game.position.moves(game.roll("1"))[0])
    assert game.open_roll == "5"


@pytest.mark.parametrize("name", ["position", "start", "rules", "first", "opening", "turns"])
def test_what_follows_from_the_record_cannot_be_assigned(name):
    game = played(5)
    with pytest.raises(AttributeError):
        setattr(game, name, getattr(Game(3), name))


@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_is_a_game_of_its_own(twin_of):
    game = played(5)
    before, twin = game.dumps(), twin_of(game)
    twin.undo()
    for _ in range(4):
        twin.play(twin.position.moves(twin.roll())[0])
    twin.players, twin.settings = ["Ada", "Ben"], Settings(hints=False)
    assert game.dumps() == before
    assert Game.loads(twin.dumps()).turns == played(8).turns
    assert game.roll() == twin.turn(5).roll


def test_players_can_be_renamed_but_not_added():
    game = played(3)
    game.players = [game.players[0].replace(name="Ada"), "Ben"]
    assert [(p.name, p.colour) for p in game.players] == [("Ada", "red"), ("Ben", "yellow")]
    with pytest.raises(ValueError, match="has 2 players"):
        game.players = ["Ada", "Ben", "Cem"]


def test_withdrawing_a_face_changes_no_later_roll():
    game = played(8)
    later = [turn.roll for turn in game.turns[-3:]]
    for _ in range(4):
        game.undo()
    game.withdraw_roll()
    with pytest.raises(ValueError, match="Roll the die"):
        game.withdraw_roll()
    game = Game.loads(game.dumps())
    assert game.open_roll is None
    for shown in ("F1", None, None, None):
        game.play(game.position.moves(game.roll(shown))[0])
    assert [turn.roll for turn in game.turns[-4:]] == ["F1", *later]


@pytest.mark.parametrize("refusals", [3, 100])
def test_saving_waits_a_while_for_a_virus_scanner(refusals, tmp_path, monkeypatch):
    replace, left = Path.replace, iter(range(refusals, -1, -1))

    def held(draft, target):
        if next(left):
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    played(3).save(tmp_path / "game.json")
    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr("time.sleep", lambda _: None)
    with pytest.raises(PermissionError) if refusals == 100 else nullcontext():
        played(9).save(tmp_path / "game.json")
    counts = [Game.load(path).turn_count for path in tmp_path.iterdir()]
    assert counts == [3 if refusals == 100 else 9]


def test_no_number_of_turns_loads_numba_numpy_or_babel():
    script = """if True:
        import sys
        from schluempfe import Game
        from schluempfe.rules import story
        turns = 0
        while turns < 60_000:
            game = Game(4, seed=turns)
            while game.position.winner is None:
                game.play(game.position.moves(game.roll())[-1])
            turns += game.turn_count
        print({"numba", "numpy", "babel"} & set(sys.modules))
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
