"""Several devices at one table."""

import pytest

from schluempfe import Game
from tests.client import BOT, LINK, PERSON, Socket, mover_and_other, remote_pair


def test_the_game_waits_for_its_guest_and_others_watch(host, guest, stranger):
    table = host.create(PERSON, LINK)
    first = host.join(table)
    assert first.table["waiting"]
    assert first.table["invite"]["url"] == f"https://game.test/t/{table}"
    assert first.refused("roll", n=0) == "forbidden"

    second, third = guest.join(table).do("sit", seat=1, name=" Oma "), stranger.join(table)
    assert third.refused("sit", seat=1, name="Late") == "forbidden"
    assert third.refused("sit", seat=-1) == "invalid"
    seat = first.settle().table["seats"][1]
    assert (seat["name"], seat["present"], first.table["watchers"]) == ("Oma", True, 1)
    assert [each.settle().table["you"]["seats"] for each in (first, second, third)] == [
        [0],
        [1],
        [],
    ]
    assert [len(each.games()) for each in (host, guest, stranger)] == [1, 1, 0]

    second.close()
    first.until(lambda _: not first.table["seats"][1]["present"])


@pytest.mark.parametrize(
    "message",
    [
        {"kind": "roll", "n": 0},
        {"kind": "undo", "n": 0},
        {"kind": "stand_in", "seat": 0},
        {"kind": "carry", "seat": 0},
        {"kind": "claim", "key": "guessed"},
        {"kind": "consent", "agree": False},
        {"kind": "settings", "speed": "slow"},
        {"kind": "rematch"},
    ],
)
def test_a_watcher_can_do_nothing(host, stranger, message):
    table = host.create(PERSON, PERSON)
    before = host.get(table)
    assert stranger.join(table).refused(**message) == "forbidden"
    assert host.get(table)["state"] == before["state"]


def test_only_the_holder_acts_for_a_seat(host, guest):
    _, *sockets = remote_pair(host, guest)
    mover, other = mover_and_other(*sockets)
    seat = mover.state["actor"]
    assert other.refused("roll", n=0) == "forbidden"
    assert other.refused("carry", seat=seat) == "forbidden"
    assert other.refused("stand_in", seat=seat) == "forbidden"
    assert other.refused("settings", hints=False) == "forbidden"
    move = mover.act("roll")["moves"][0]["move"]
    assert other.refused("move", n=1, move=move) == "forbidden"


def test_a_second_tab_has_the_same_seat_and_board(host, guest):
    table, *sockets = remote_pair(host, guest)
    mover_and_other(*sockets)[0].act("roll")
    tab = guest.join(table)
    assert tab.table["you"]["seats"] == [1]
    assert tab.state == {**sockets[1].settle().state, "events": []}
    tab.close()
    assert sockets[0].settle().table["seats"][1]["present"]


def test_a_bot_stands_in_for_the_absent_host_and_hands_back(host, guest):
    table, first, second = remote_pair(host, guest)
    first.close()
    second.until(lambda _: second.table["seats"][0]["replaceable"]).do("stand_in", seat=0)
    for _ in range(3):
        second.play_turn()
    second.until(Socket.my_turn)

    back = host.join(table).settle()
    assert not back.table["seats"][0]["stand_in"]
    second.play_turn()
    back.play_turn()
    assert second.settle().state == back.state


def test_a_bot_stands_in_for_a_player_who_only_sits_there(house, host, guest):
    house.limits.patience_seconds = 0.5
    house.restart()
    _, *sockets = remote_pair(host, guest)
    mover, other = mover_and_other(*sockets)
    seat = mover.state["actor"]
    other.until(lambda _: other.table["seats"][seat]["replaceable"]).do("stand_in", seat=seat)
    other.until(Socket.my_turn)
    assert not mover.do("resume").table["seats"][seat]["stand_in"]


def test_a_late_guest_takes_over_from_the_stand_in(host, guest):
    table = host.create(PERSON, LINK)
    first = host.join(table).do("stand_in", seat=1)
    first.play_turn()
    first.until(Socket.my_turn)
    seat = guest.join(table).do("sit", seat=1).table["seats"][1]
    assert (seat["free"], seat["stand_in"]) == (False, False)


def test_a_rematch_keeps_the_seats(host, guest):
    _, first, second = remote_pair(host, guest, BOT, hints=False)
    second.do("stand_in", seat=1)
    first.do("stand_in", seat=0).until(lambda _: first.state["phase"] == "over")
    url = first.do("rematch").table["rematch"]
    assert second.do("rematch").table["rematch"] == url
    again = guest.join(url.removeprefix("/t/"))
    assert (again.table["you"]["seats"], again.table["hints"]) == ([1], False)
    assert again.table["seats"][1]["name"] == "Oma"
    assert again.state["phase"] != "over"
    assert len(host.games()) == 2


def test_deleting_a_shared_game_leaves_it_to_the_others(host, guest):
    table, _, second = remote_pair(host, guest)
    assert host.http.delete(f"/api/tables/{table}").status_code == 204
    assert (host.games(), len(guest.games())) == ([], 1)
    second.settle().play_turn()
    assert Game.loads(guest.http.get(f"/api/tables/{table}/export").content).turn_count > 0
