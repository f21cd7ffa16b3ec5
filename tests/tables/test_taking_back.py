"""Taking back at a table with guests. Nobody who has left can hold it up."""

import pytest

from schluempfe import Game, Player
from tests.client import BOT, LINK, PERSON, Socket, mover_and_other, remote_pair, said


@pytest.fixture
def asked(host, guest):
    """The table, one who has asked to take a turn back, and the one who is asked."""
    table, *sockets = remote_pair(host, guest)
    mover, other = mover_and_other(*sockets)
    mover.play_turn()
    assert mover.do("undo", n=2).table["undo"]["turns"] == 1
    return table, mover, other.settle()


def test_taking_back_needs_consent(host, guest):
    _, *sockets = remote_pair(host, guest)
    mover, other = mover_and_other(*sockets)
    mover.play_turn()
    mover.do("undo", n=2)
    assert other.settle().table["undo"]["waiting_for"] == other.table["you"]["seats"]
    assert mover.refused("consent", agree=True) == "stale"
    other.do("consent", agree=False)
    assert (mover.settle().table["undo"], mover.state["turn"]) == (None, 1)
    assert mover.refused("undo", n=2) == "forbidden"

    other.act("roll")
    mover.settle().do("undo", n=3)
    other.do("consent", agree=True)
    assert (mover.settle().table["undo"], mover.state["turn"]) == (None, 0)


def test_playing_on_ends_a_request_to_take_back(host, guest):
    _, *sockets = remote_pair(host, guest)
    mover, other = mover_and_other(*sockets)
    mover.play_turn()
    mover.do("undo", n=2)
    other.settle().act("roll")
    assert other.table["undo"] is None
    assert other.refused("consent", agree=True) == "stale"


@pytest.mark.parametrize("stand_in", [False, True])
def test_somebody_who_is_away_is_not_asked(host, guest, stand_in):
    _, *sockets = remote_pair(host, guest)
    mover, other = mover_and_other(*sockets)
    mover.play_turn()
    other.close()
    if stand_in:
        mover.do("stand_in", seat=mover.state["actor"]).until(Socket.my_turn)
    assert mover.act("undo")["turn"] == 0


def test_a_request_goes_through_when_the_last_one_awaited_leaves(asked):
    _, mover, other = asked
    other.close()
    assert (mover.settle().table["undo"], mover.state["turn"]) == (None, 0)


def test_a_request_ends_when_its_asker_leaves_and_the_bots_play_on(host, guest):
    table = host.create(PERSON, BOT, LINK)
    first, second = host.join(table), guest.join(table).do("sit", seat=2)
    while first.settle().state["actor"] != 0:
        if second.settle().my_turn():
            second.play_turn()
    first.do("settings", speed="slow").play_turn()
    first.do("undo", n=first.state["n"]).do("settings", speed="instant")
    assert second.settle().table["undo"]["waiting_for"] == [2]
    first.close()
    assert "has left" in said(second)
    assert second.until(Socket.my_turn).table["undo"] is None


def test_the_asker_is_told_when_the_game_goes_on(asked):
    _, mover, other = asked
    other.act("roll")
    assert "The game went on" in said(mover)


def test_a_request_that_nobody_answers_lapses(house, asked):
    table, mover, _ = asked
    house.limits.patience_seconds = 0
    mover.send("ping")
    assert "Nobody answered" in said(mover)
    assert (mover.table["undo"], house.service.lobby.tables[table].game.turn_count) == (None, 1)


def test_one_refusal_does_not_bar_anothers_request(host, guest):
    _, *sockets = remote_pair(host, guest)
    mover, other = mover_and_other(*sockets)
    mover.play_turn()
    other.settle().play_turn()
    assert mover.settle().do("undo", n=4).table["undo"]["turns"] == 2
    other.do("consent", agree=False).do("undo", n=4)
    assert mover.do("consent", agree=True).state["turn"] == 1


def test_a_screen_that_comes_later_learns_that_a_move_was_taken_back(house, host):
    game = Game([Player(), Player()], first=0)
    table = host.upload(game)
    socket = host.join(table)
    socket.play_turn()
    assert socket.act("undo")["taken_back"]
    house.restart()
    socket = host.join(table)
    assert socket.state["taken_back"]
    assert not socket.step()["taken_back"]
