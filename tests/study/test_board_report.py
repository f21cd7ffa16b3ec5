"""The report's figures, against the same games replayed through the public interface."""

from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from schluempfe import Board, Bot, Game, Rules
from schluempfe.language import LANGUAGES
from schluempfe.study.report import measure as report
from schluempfe.study.report.sections import sections

CLASSIC = Board.load("classic")
SMALLEST = Board(die=1, opening=1, right=1, left=1, main=1, back=0, pollen=2, fly=3)


@pytest.fixture(autouse=True)
def fewer_games(monkeypatch):
    monkeypatch.setattr(report, "TURNS", 1_000_000)


def counted_in_python(rules, games):
    bot, counts = Bot("casual"), Counter()
    for seed in range(games):
        game = Game(2, rules, seed)
        while (before := game.position).winner is None:
            move = bot.choose(before, game.roll())
            game.play(move)
            counts["turns"] += 1
            if str(move) == "pass":
                counts["passes"] += 1
                continue
            change = str(game.position).count("*") - str(before).count("*")
            cause = "stings" if game.position.fly == move.target else "infections"
            counts[cause if change > 0 else "cures"] += abs(change)
            counts[move.target] += not str(move).startswith("F")
    return {key: count / games for key, count in counts.items()}


def test_the_figures_agree_with_games_counted_in_python():
    rules = Rules("short")
    found, expected = report.board_report(rules), counted_in_python(rules, 600)
    assert found.turns.mean == pytest.approx(expected["turns"], rel=0.05)
    for key in ("stings", "infections", "cures", "passes"):
        assert getattr(found, key) == pytest.approx(expected[key], rel=0.15), key
    for field, landings in found.landings.items():
        assert landings == pytest.approx(expected.get(field, 0), rel=0.12, abs=0.12), field
    assert [found.landings[field] for field in rules.board.river] == [0, 0]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_report_adds_up_and_is_repeatable(players):
    found = report.board_report(Rules(), players)
    assert len(found.chances) == players
    assert sum(each.share for each in found.chances) == pytest.approx(1)
    assert all(each.low < each.share < each.high for each in found.chances)
    assert found.turns.short < found.turns.median < found.turns.long
    assert 0.98 < sum(found.lengths) < 1.001
    assert found == report.board_report(Rules(), players)


@pytest.mark.parametrize(("right", "left"), [(2, 30), (30, 2)])
def test_the_far_shorter_way_is_taken_and_wins(right, left):
    board = CLASSIC.replace(right=right, left=left, pollen=[], papa=50, river=[], fly=40)
    found = report.board_report(Rules(board))
    assert (found.left.smurfs > found.right.smurfs) == (left < right)
    assert found.left_against_right.share == pytest.approx(float(left < right), abs=0.1)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", [CLASSIC, SMALLEST], ids=["classic", "smallest"])
def test_every_question_has_words_and_a_plot(board, language):
    *questions, method = sections(report.board_report(Rules(board, lap="free")), language)
    assert [each.key for each in questions] == ["length", "ways", "seats", "stings", "fields"]
    for section in questions:
        assert section.sentences and section.plots
        for plot in section.plots:
            assert ElementTree.fromstring(plot).tag.endswith("svg")
    assert ("Ehrenrunde" if language == "de" else "lap") in method.sentences[-1]


def test_unfinished_games_are_owned_up_to():
    found = replace(report.board_report(Rules()), unfinished=1234, left_against_right=None)
    assert "1,234 of" in sections(found)[0].sentences[0]


def test_a_name_stays_text_on_the_page():
    page = report.board_report(CLASSIC.replace(name="<script>{{1}}")).html()
    assert "<script>" not in page
    assert "Report on &lt;script&gt;{{1}}" in page


def test_a_report_comes_in_short_steps_and_owns_up_to_a_game_that_hardly_ends():
    crowded = Board(die=[1] * 10 + [2], opening=1, right=1, left=1, main=110, back=7, papa=1, fly=2)
    rules = Rules(crowded.replace(river=list(range(5, 112, 2))), lap="free")
    shares = list(report.measure_in_steps(rules, 4))
    assert shares == sorted(shares) and len(shares) > 10 and shares[-1] == 1
    length = sections(report.board_report(rules, 4))[0]
    assert length.sentences[0] == "A game like this hardly ever ends."
    assert " min" not in " ".join(length.sentences)


def test_the_report_does_not_rest_on_a_bot_that_never_finds_the_cure():
    found = report.board_report(Rules(CLASSIC.replace(papa=[])), 4)
    assert found.unfinished == 0 and found.turns.mean < 1300
