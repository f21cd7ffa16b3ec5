from concurrent.futures import ThreadPoolExecutor

import pytest

from schluempfe import Game, Position, Rules, analyse, review
from schluempfe.bots.judge import getting_ready
from schluempfe.coach.hint import hint
from tests.client import PERSON, remote_pair
from tests.coach.played import played

SHORT = Rules("short")
LONGEST = 150


@pytest.fixture
def mia(house):
    house.limits.review_turns = LONGEST
    return house.visit()


def refusal(visitor, table, part):
    response = visitor.http.get(f"/api/tables/{table}{part}")
    return response.status_code, response.json().get("code")


def test_a_hint_is_for_the_open_roll(mia):
    game = Game(2, SHORT, first=0)
    assert refusal(mia, mia.upload(game), "/hint") == (400, "invalid")
    game.roll("5")
    table, advice = mia.upload(game), hint(game.position, "5")
    answer = mia.get(table, "/hint")
    assert answer["moves"] == [{"move": str(m), "chance": c} for m, c in advice.chances.items()]
    assert answer["reason"] == advice.reason.as_json()
    assert refusal(mia, table, f"/hint?n={answer['n'] + 1}") == (409, "stale")


def test_chances_are_for_the_present_or_an_earlier_turn(mia):
    game = played(["random"] * 2, 1, SHORT, turns=20)
    table = mia.upload(game)
    for part, position in (("", game.position), ("?turn=7", game.turn(7).position)):
        expected = {"position": str(position), "chances": analyse(position).chances, "exact": False}
        assert mia.get(table, f"/chances{part}") == expected
    assert refusal(mia, table, "/chances?turn=21") == (409, "stale")
    assert refusal(mia, table, "/chances?turn=-1") == (400, "invalid")


def test_the_coach_gets_ready_for_a_wish_and_for_a_table(mia):
    board = SHORT.board.replace(back=9)
    wish = {"seats": [PERSON] * 3, "board": board.model_dump(mode="json")}
    assert mia.http.post("/api/coach/prepare", json=wish).status_code == 204
    assert mia.http.get(f"/api/tables/{mia.upload(Game(4, Rules(board)))}/coach").status_code == 204
    for players in (3, 4):
        assert not list(getting_ready(Position.start(players, Rules(board))))
    assert mia.http.post("/api/coach/prepare", json=wish | {"seats": []}).status_code == 400


def test_without_hints_the_coach_is_silent_until_the_end(mia):
    table = mia.create(PERSON, PERSON, hints=False)
    socket = mia.join(table)
    socket.play_turn()
    socket.act("roll")
    for part in ("/hint", "/chances", "/chances?turn=0", "/review", "/coach"):
        assert refusal(mia, table, part) == (403, "forbidden")
    game = played(["greedy"] * 2, 1, SHORT)
    last = game.undo()
    table = mia.upload(game)
    socket = mia.join(table).do("settings", hints=False)
    assert refusal(mia, table, "/review") == (403, "forbidden")
    socket.act("move", move=str(last.move))
    assert mia.get(table, "/review")["winner"] == last.position.mover
    assert refusal(mia, table, "/hint") == (400, "invalid")


def test_nobody_gets_round_a_remote_table_without_hints(mia, guest, stranger):
    table, _, _ = remote_pair(mia, guest, hints=False)
    for visitor in (mia, guest, stranger):
        for part in ("/hint", "/chances", "/review"):
            assert refusal(visitor, table, part) == (403, "forbidden")


def test_many_who_ask_at_once_all_get_the_review(mia):
    game = played(["random"] * 2, 1, SHORT, turns=LONGEST - 50)
    table, expected = mia.upload(game), review(game)
    with ThreadPoolExecutor(30) as pool:
        answers = list(pool.map(lambda _: mia.get(table, "/review"), range(30)))
    assert all(answer == answers[0] for answer in answers)
    assert answers[0]["chances"] == list(map(list, expected.chances))
    assert expected.mistakes
    for mistake in expected.mistakes:
        turn = answers[0]["turns"][mistake.turn]
        assert (turn["grade"], turn["best"]["path"][-1]) == (mistake.grade, mistake.best.target)


def test_a_review_has_a_limit_and_needs_no_turns(mia):
    long_game = played(["random"] * 4, 1, turns=LONGEST + 1)
    assert refusal(mia, mia.upload(long_game), "/review") == (413, "limit")
    assert mia.get(mia.create(PERSON, PERSON, real_die=True), "/review")["turns"] == []
    assert refusal(mia, "nothing", "/review") == (404, "missing")
