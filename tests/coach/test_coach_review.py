import json
import sys
from math import sqrt
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings

from schluempfe import Board, Game, Player, Rules, SchluempfeError, analyse, review
from schluempfe.cli.review_text import area_chart
from schluempfe.coach.findings import MUCH_UNEXPLAINED
from schluempfe.coach.review import GRADES
from schluempfe.coach.verdict import caveat, ledger, verdict
from tests.coach.played import played
from tests.command import run
from tests.strategies import games

SHORT = Rules("short")


@settings(max_examples=15)
@given(games(most_turns=150))
def test_start_luck_and_skill_add_up_to_the_result_on_any_board(game):
    result = review(game)
    assert len(result.chances) == len(result.turns) + 1 == game.turn_count + 1
    for player, chance in zip(result.players, analyse(game.position).chances, strict=True):
        assert player.result == chance
        assert player.start + player.luck + player.skill == pytest.approx(chance)
        assert player.start + sum(step for _, step in ledger(player)) == pytest.approx(chance)
    assert sum(player.luck for player in result.players) == pytest.approx(0, abs=1e-4)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_best_or_forced_move_is_never_a_mistake(players):
    game = played(["expert", *["random"] * (players - 1)], seed=players)
    result = review(game)
    for judged, (position, roll, move) in zip(result.turns, game.turns, strict=True):
        chances = {each.move: each.chance for each in analyse(position, roll).moves}
        assert judged.loss == max(chances.values()) - chances[move]
        assert chances[judged.best] == max(chances.values())
        assert judged.forced == (len(chances) == 1)
        assert (judged in result.mistakes) == (judged.loss >= min(GRADES.values()))
        if judged.forced or judged.best == move or judged.seat == 0:
            assert (judged.loss, judged.grade) == (0, None)
    expert = result.players[0]
    assert (expert.lost, expert.accuracy, expert.best_moves) == (0, 1, expert.decisions)
    assert result.players[game.position.winner].result == 1


def test_a_greater_loss_never_gets_a_milder_grade():
    turns = [turn for seed in range(5) for turn in review(played(["random"] * 2, seed)).turns]
    grades = [turn.grade for turn in sorted(turns, key=lambda turn: turn.loss)]
    order = [None, "inaccuracy", "mistake", "blunder"]
    assert grades == sorted(grades, key=order.index)
    assert set(grades) == set(order)


def test_a_turns_luck_is_zero_over_all_rolls():
    lucks = []
    for roll, odds in Rules().rolls.items():
        game = played(["random"] * 3, 4, turns=90)
        game.play(game.position.moves(game.roll(roll))[0])
        lucks.append([odds * luck for luck in review(game).turns[-1].luck])
    assert any(map(any, lucks))
    assert [sum(seat) for seat in zip(*lucks, strict=True)] == pytest.approx([0] * 3, abs=1e-12)


def test_mean_luck_is_zero_even_for_a_player_who_mostly_wins():
    reviews = [review(played(["strong", "random", "random"], seed, SHORT)) for seed in range(150)]
    for seat in range(3):
        for part in ("luck", "own_luck"):
            values = [getattr(each.players[seat], part) for each in reviews]
            assert abs(fmean(values)) < 3.5 * stdev(values) / sqrt(len(values))
    assert fmean(each.players[0].skill for each in reviews) > 0.1
    assert fmean(each.players[1].accuracy for each in reviews) == pytest.approx(0, abs=0.15)


def test_nothing_is_unexplained_in_the_solved_endgame():
    game = next(
        game
        for game in (played(["greedy"] * 2, seed) for seed in range(50))
        if analyse(game.turn(-6).position).exact
    )
    whole = review(game)
    for _ in range(6):
        game.undo()
    assert whole.players[0].drift == pytest.approx(review(game).players[0].drift, abs=1e-4)


def test_turning_points_include_the_largest_swing_and_come_in_order():
    result = review(played(["greedy"] * 4, 2))
    steps = zip(result.chances, result.chances[1:], strict=False)
    gains = [[new - old for old, new in zip(*step, strict=True)] for step in steps]
    points = result.turning_points
    assert [point.turn for point in points] == sorted({point.turn for point in points})
    assert all(point.swing == gains[point.turn][point.seat] for point in points)
    assert max(point.swing for point in points) == max(map(max, gains))


def test_an_empty_game_has_a_review_and_rolls_not_yet_played_do_not_count():
    game = Game(3, seed=1)
    empty = review(game)
    assert (empty.turns, empty.mistakes, empty.turning_points, empty.winner) == ([], [], [], None)
    assert all(p.start == p.result and p.accuracy is None for p in empty.players)
    assert str(verdict(empty, "ABC")) == "This game is not over yet."
    game.roll()
    assert review(game) == empty


@pytest.fixture(scope="module")
def finished():
    tables = [["expert", "random"], ["greedy"] * 2, ["random"] * 3, ["greedy", "random", "strong"]]
    games = [played(bots, seed, SHORT) for bots in tables for seed in range(15)]
    return [(game, review(game)) for game in games]


def test_the_verdict_never_contradicts_the_figures_under_it(finished):
    kinds = set()
    for _, result in finished:
        phrase = verdict(result, "ABC")
        text, winner = str(phrase), result.players[result.winner]
        kinds.add(phrase.id)
        assert text.startswith("ABC"[result.winner]) and text.count(".") == 1
        if "lucky" in text:
            assert winner.luck >= max(winner.gained - winner.lost, abs(winner.drift), 0)
        elif "moves" in text or "mistakes" in text:
            assert winner.gained - winner.lost >= abs(winner.luck)
        if "moves" in text:
            seat = "ABC".index(phrase.args.get("other", text[0]))
            praised, worst = result.players[seat], sorted(result.mistakes, key=lambda m: -m.loss)
            assert seat not in [each.seat for each in worst[:1]]
            assert not praised.grades["blunder"] and praised.accuracy > 0.5
            assert praised.accuracy == max(each.accuracy for each in result.players)
            assert praised.lost == min(each.lost for each in result.players)
    assert len(kinds) >= 4


def test_a_best_moment_is_a_sound_move_of_ones_own_that_helped(finished):
    for game, result in finished:
        assert result.players[result.winner].best_turn is not None
        for seat, player in enumerate(result.players):
            if (turn := player.best_turn) is not None:
                assert (result.turns[turn].seat, result.turns[turn].grade) == (seat, None)
                assert result.chances[turn + 1][seat] > result.chances[turn][seat]
                assert not game.turn(turn).move.is_pass


def test_a_saved_games_file_is_reviewed_and_anything_else_is_refused(tmp_path):
    game, path = played(["random"] * 2, 1, turns=9), tmp_path / "game.json"
    game.save(path)
    assert review(path) == review(str(path)) == review(game)
    with pytest.raises(SchluempfeError, match="Cannot read"):
        review(tmp_path / "none.json")
    for other in (game.position, None, 3, [game]):
        with pytest.raises(SchluempfeError, match="game"):
            review(other)


def test_a_review_says_where_the_coach_is_rougher(tmp_path):
    assert caveat(review(played(["random"] * 2, 1, turns=5))) is None
    game = played(["random"] * 3, 1, Rules(Board.load("short").replace(back=7)), turns=5)
    assert review(game).rough
    game.save(tmp_path / "game.json")
    assert "has had little practice on this board" in run("review", tmp_path / "game.json").stdout


@pytest.mark.parametrize(
    "game",
    [Game(2, seed=1, smurfs=(1, 4)), Game.from_position("30,V,V,V/S,S,5*,9/S,S,S,V 20 3", seed=1)],
    ids=["head start", "from a position"],
)
def test_a_game_that_begins_elsewhere_is_reviewed_from_there(game, tmp_path):
    assert review(game).chances == [tuple(analyse(game.start).chances)]
    while game.position.winner is None:
        game.play(game.position.moves(game.roll())[0])
    game.save(tmp_path / "game.json")
    result = review(tmp_path / "game.json")
    assert [each.start for each in result.players] == analyse(game.start).chances
    assert result.players[0].start > 0.8
    text = run("review", tmp_path / "game.json").stdout
    assert text.startswith("Red started ahead and won.\n")
    assert "Red brings a Smurf home!" in text.split("Chance to win")[0]


def test_the_text_chart_fills_from_below():
    assert area_chart([0, 0.125, 0.5, 1], " .#") == ["   #", "   #", "  ##", " .##"]


def test_the_command_prints_the_same_as_json(tmp_path):
    game = played(["random", "greedy"], 1, SHORT)
    game.save(tmp_path / "game.json")
    printed = json.loads(run("review", tmp_path / "game.json", "--json").stdout)
    assert printed == json.loads(json.dumps(review(game).as_json()))
    assert printed["turns"][0]["move"] == str(game.turn(0).move)


def test_the_command_fits_80_columns_of_ascii_and_names_stay_text(tmp_path):
    game = played(["random"] * 4, 1, SHORT)
    names = ["[bold]Mia[/bold]", "W" * 24, ":smile:", ""]
    game.players = [
        Player(name=n, colour=p.colour) for n, p in zip(names, game.players, strict=True)
    ]
    game.save(tmp_path / "game.json")
    text = run("review", tmp_path / "game.json", PYTHONIOENCODING="ascii", COLUMNS="80").stdout
    assert all(name in text for name in [*names, "Purple", "####", "Luck with the dice"])
    assert "?" not in text
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize("turns", [0, 1])
def test_the_command_reviews_a_game_that_has_hardly_begun_in_german(tmp_path, turns):
    played(["random"] * 2, 1, turns=turns).save(tmp_path / "game.json")
    done = run("review", tmp_path / "game.json", "--language", "de")
    assert (done.returncode, done.stderr) == (0, "")
    assert "noch nicht zu Ende" in done.stdout


def test_the_command_names_a_missing_file(tmp_path):
    done = run("review", tmp_path / "none.json")
    assert done.returncode == 1
    assert done.stderr.startswith("Error: Cannot read")


def test_what_rough_weights_cannot_explain_is_practised_and_judged_again(monkeypatch):
    rules = Rules(Board.load("short").replace(die=(1, 1, 3, 5)))
    games = [played(["random"] * 4, seed, rules) for seed in range(4)]
    with monkeypatch.context() as never:
        never.setattr(sys.modules["schluempfe.coach.review"], "MUCH_UNEXPLAINED", 9)
        first, game = max(((review(each), each) for each in games), key=lambda p: p[0].unexplained)
    before, done = analyse(game.start), []
    second = review(game, progress=done.append)
    assert second.unexplained < MUCH_UNEXPLAINED < first.unexplained
    assert done == sorted(done) and done[-1] == game.turn_count
    assert review(game) == second
    assert analyse(game.start) == before
