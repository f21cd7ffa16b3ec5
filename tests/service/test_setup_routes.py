"""The set-up's minutes, playing on from a turn, and the family's table."""

import pytest

from schluempfe import Game, Player

PERSON, GENTLE = {"kind": "person"}, {"kind": "bot", "bot": "gentle"}


def test_the_minutes_fit_who_is_playing(host):
    def minutes(*seats, **wish):
        return host.http.post("/api/minutes", json={"seats": seats, **wish}).json()["minutes"]

    people = minutes(PERSON, PERSON)
    assert (
        people
        == minutes(PERSON, {"kind": "link"})
        == host.http.get("/api/minutes").json()["minutes"]
    )
    assert minutes(PERSON, GENTLE, speed="instant") < minutes(PERSON, GENTLE, speed="slow") < people
    assert minutes(*[PERSON | {"smurfs": 2}] * 2) < people < minutes(*[PERSON] * 4)
    assert minutes(PERSON, PERSON, board="short") < people


@pytest.mark.parametrize(
    "seats", [[PERSON], [PERSON, PERSON | {"smurfs": 5}], [PERSON, GENTLE | {"bot": "os:exit"}]]
)
def test_minutes_are_refused_where_the_table_would_be(host, seats):
    answers = [
        host.http.post(f"/api/{path}", json={"seats": seats}) for path in ("minutes", "tables")
    ]
    assert answers[0].status_code == 400
    assert answers[0].json() == answers[1].json()


def imported(visitor, *players, winner=None):
    hands = ["S,S,S,S"] * len(players)
    hands[winner or 0] = "31,V,V,V"
    game = Game.from_position(f"{'/'.join(hands)} 20 {(winner or 0) + 1}", players)
    if winner is not None:
        game.roll("1")
        game.play("31-V")
    return visitor.http.post("/api/games", content=game.dumps()).json()["id"]


def test_the_familys_table_counts_finished_games_by_name(host, stranger):
    def table(visitor):
        members = visitor.http.get("/api/family").json()["family"]
        return [(each["bot"] or each["name"], each["games"], each["wins"]) for each in members]

    gentle = Player(bot="gentle")
    imported(host, "mia", gentle, gentle, winner=2)
    imported(host, "Ben", "MIA", winner=1)
    last = imported(host, gentle, "Mia", winner=1)
    imported(host, "Mia", "Oma")
    assert table(host) == [("Mia", 3, 2), ("Ben", 1, 0), ("gentle", 2, 1)]
    assert table(stranger) == []
    host.http.delete(f"/api/tables/{last}")
    assert table(host) == [("MIA", 2, 1), ("Ben", 1, 0), ("gentle", 1, 1)]


def test_only_a_turn_that_is_there_and_not_the_end_can_be_played_on(host):
    table = imported(host, "Mia", "Ben", winner=0)
    answers = [host.http.post(f"/api/tables/{table}/branch", json={"turn": n}) for n in range(3)]
    assert [each.status_code < 400 for each in answers] == [True, False, False]
    new = Game.loads(host.http.get(f"/api/tables/{answers[0].json()['id']}/export").text)
    assert (str(new.position), new.turn_count) == ("31,V,V,V/S,S,S,S 20 1", 0)
