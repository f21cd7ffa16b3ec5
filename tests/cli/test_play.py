import io
import json

import pytest
from hypothesis import given
from rich.console import Console

from schluempfe import Game, Position, Settings
from schluempfe.cli.terminal.sitting import Sitting
from schluempfe.picture.text import draw
from tests.command import run
from tests.strategies import games

PLAY = ["play", "--players", "human,greedy", "--seed", 3]


def test_a_whole_game_from_a_pipe(tmp_path):
    result = run(*PLAY, "--board", "short", "--save", "g.json", typed="1\n" * 500, cwd=tmp_path)
    assert Game.load(tmp_path / "g.json").position.winner is not None
    assert "wins!" in result.stdout
    assert "\x1b" not in result.stdout
    assert all(len(line) <= 80 for line in result.stdout.splitlines() if "g.json" not in line)


def test_a_typo_asks_again_and_the_end_of_input_loses_nothing(tmp_path):
    data = {"SCHLUEMPFE_DATA": str(tmp_path)}
    first = run(*PLAY, "--names", "[b]Zoë", typed="9\nhelp\n1\n1\n", **data)
    assert "'9' is not one of the choices" in first.stdout
    assert "[b]Zoë rolls" in first.stdout
    (path,) = tmp_path.glob("terminal/*.json")
    before = Game.load(path)
    assert sum(turn.position.mover == 0 for turn in before.turns) == 2
    assert run("play", "--resume", "last", typed="1\nq\n", **data).returncode == 0
    assert Game.load(path).turn(before.turn_count).roll == before.open_roll


def test_undo_goes_back_past_the_bot_and_the_dice_stay(tmp_path):
    run(*PLAY, "--save", "a.json", typed="1\n1\n1\n", cwd=tmp_path)
    result = run(*PLAY, "--save", "b.json", typed="u\n1\n1\nundo\nu\n1\n1\n1\n", cwd=tmp_path)
    assert "no turn to take back" in result.stdout
    assert Game.load(tmp_path / "a.json").dumps() == Game.load(tmp_path / "b.json").dumps()


def test_german_with_a_hint_on_a_console_that_is_not_utf_8(tmp_path):
    result = run(*PLAY, typed="tipp\nregeln\n", LANGUAGE="de_DE", PYTHONIOENCODING="ascii")
    assert result.returncode == 0
    assert "w?rfelt" in result.stdout
    assert "Am besten:" in result.stdout


def test_saving_never_overwrites_another_file(tmp_path):
    (tmp_path / "taken.json").write_text("mine")
    result = run(*PLAY, typed="s taken.json\ns no/where.json\nsave my game.json\n", cwd=tmp_path)
    assert "exists already" in " ".join(result.stdout.split())
    assert "Could not save" in result.stdout
    assert Game.load(tmp_path / "my game.json").open_roll
    assert "exists already" in run(*PLAY, "--save", "taken.json", cwd=tmp_path).stderr
    assert (tmp_path / "taken.json").read_text() == "mine"


def test_a_saved_game_names_no_code_to_run(tmp_path):
    record = json.loads(Game().dumps())
    record["players"][1]["bot"] = "mine:First"
    (tmp_path / "g.json").write_text(json.dumps(record))
    (tmp_path / "mine.py").write_text("class First:\n def choose(s, p, r): return p.moves(r)[0]")
    assert "no built-in bot" in run("play", "--resume", "g.json", cwd=tmp_path).stderr
    words = ["play", "--resume", "g.json", "--players", "random,mine:First"]
    assert "wins!" in run(*words, cwd=tmp_path).stdout


@pytest.mark.parametrize("stop", [KeyboardInterrupt, ZeroDivisionError])
def test_the_game_is_saved_when_a_bot_is_interrupted(stop, tmp_path):
    class Stopping:
        def choose(self, position, roll):
            if game.turn_count == 5:
                raise stop
            return position.moves(roll)[0]

    game = Game(seed=1)
    sitting = Sitting(
        game, [Stopping()] * 2, tmp_path / "g.json", Console(file=io.StringIO()), "en"
    )
    try:
        sitting.run()
    except ZeroDivisionError:
        assert stop is ZeroDivisionError
    assert Game.load(tmp_path / "g.json").dumps() == game.dumps()


def test_pieces_stand_under_their_fields():
    lines = draw(Position.parse("S,5*,5*,V/S,S,5*,8 4 1"), Game().players, "en").plain.splitlines()
    assert lines[2:5] == ["Right    4   5   6   7 > 15", "         Bzz A2*", "             B*"]


@given(games(most_turns=80))
def test_any_board_fits_80_columns(game):
    assert max(map(len, draw(game.position, game.players, "de").plain.splitlines())) <= 80


def test_a_shorter_game_against_the_usual_level(tmp_path):
    run("play", "--smurfs", "1,2", "--seed", 1, "--save", "g.json", typed="1\n" * 500, cwd=tmp_path)
    game = Game.load(tmp_path / "g.json")
    assert (game.start.still_out, game.players[1].bot) == ((1, 2), "casual")
    assert game.position.winner is not None
    assert run("play", "--smurfs", "1,2,3", "--language", "de").stderr.startswith("Fehler: Gib")


def test_a_saved_game_keeps_its_real_die_and_only_an_entered_face_can_change(tmp_path):
    run(*PLAY, "--real-die", "--no-hints", "--save", "g.json", typed="2\n1\n", cwd=tmp_path)
    before = Game.load(tmp_path / "g.json")
    result = run("play", "--resume", "g.json", typed="u\nh\nw\n9\nf1\n1\n", cwd=tmp_path)
    game = Game.load(tmp_path / "g.json")
    assert "without hints" in result.stdout
    assert game.settings == Settings(real_die=True, hints=False)
    assert [turn.roll for turn in game.turns[-2:]] == ["F1", before.turn(-1).roll]


def test_the_computers_die_has_no_wrong_face():
    assert "'w' is not one of the choices" in run(*PLAY, typed="w\n").stdout


def test_a_file_that_cannot_be_written_ends_no_game(tmp_path, monkeypatch):
    game, held, save = Game(seed=1, smurfs=1), tmp_path / "g.json", Game.save
    game.save(held)

    def unless_held(self, path):
        if path == held:
            raise PermissionError(13, "Access is denied")
        save(self, path)

    monkeypatch.setattr(Game, "save", unless_held)
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n" * 500))
    monkeypatch.setenv("SCHLUEMPFE_DATA", str(tmp_path))
    Sitting(game, [None, None], held, Console(file=io.StringIO()), "en").run()
    (spare,) = tmp_path.glob("terminal/*.json")
    assert Game.load(spare).position.winner is not None
