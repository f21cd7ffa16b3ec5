"""With a real die, only a face that a person entered can change."""

import json

import pytest

from schluempfe import Game, Player
from schluempfe.tables import archive
from schluempfe.tables.store import AddAction
from tests.client import BOT, PERSON, Socket

TRIES = 12  # a die that was rolled anew would show in so many


def test_a_real_die_makes_the_opening_roll_and_can_be_corrected(host):
    table = host.create(PERSON, PERSON, PERSON, real_die=True)
    socket = host.join(table)
    assert socket.refused("roll", n=0) == socket.refused("roll", n=0, roll="6") == "invalid"
    for face in "4F41":
        assert socket.state["phase"] == "opening"
        socket.act("roll", roll=face)
    assert socket.act("roll", roll="2")["events"][-1]["seat"] == 2
    assert socket.act("unroll")["phase"] == "opening"
    state = socket.act("roll", roll="F")
    assert (state["opening"], state["actor"]) == ([[4, 0, 4], [1, None, 0]], 0)

    assert socket.refused("roll", n=state["n"], roll="F") == "invalid"
    socket.act("roll", roll="F3")
    assert socket.act("unroll")["phase"] == "roll"
    assert [move["move"] for move in socket.act("roll", roll="2")["moves"]] == ["S-2"]
    socket.act("move", move="S-2")
    assert socket.state["correctable"] is None
    socket.act("undo")
    socket.act("unroll")
    socket.act("roll", roll="1")
    saved = host.get(table, "/export")
    assert (saved["opening"], saved["turns"], saved["seen"]) == (state["opening"], [], ["1"])


def test_bots_roll_for_themselves_beside_a_real_die(host):
    socket = host.join(host.create(BOT, PERSON, real_die=True))
    while socket.until(Socket.my_turn).state["phase"] == "opening":
        socket.act("roll", roll="F")
    assert socket.state["turn"] == 1  # the bot began
    assert socket.act("unroll")["phase"] == "opening"


def rolls(visitor, table):
    saved = visitor.get(table, "/export")
    return [turn["roll"] for turn in saved["turns"]] + saved["seen"]


@pytest.mark.parametrize("bot", ["random", None])
def test_a_wrong_face_leaves_the_computers_later_roll(house, host, bot):
    table = host.upload(Game([Player(), Player(bot=bot)], opening=[[5, 1]]), real_die=True)
    if not bot:
        host.join(table).do("stand_in", seat=1)
    seen = set()
    for _ in range(TRIES):
        socket = host.join(table)
        socket.act("roll", roll="1")
        socket.step()
        socket.until(lambda it: it.state["turn"] == 2)
        seen.add(rolls(host, table)[1])
        socket.act("undo")
        assert socket.act("unroll")["events"][0]["turn"] == 0
        house.restart()
    assert len(seen) == 1


def test_the_roll_of_a_stand_in_is_no_wrong_face(host):
    table = host.upload(Game(2, opening=[[5, 1]]), real_die=True)
    socket = host.join(table).do("stand_in", seat=0).until(lambda it: it.state["turn"] == 1)
    socket.do("resume", seat=0)
    assert socket.act("undo")["correctable"] is None
    assert socket.refused("unroll", n=socket.state["n"]) == "forbidden"


def test_a_corrected_opening_leaves_the_computers_throws_and_first_roll(host):
    table = host.create(PERSON, BOT, real_die=True)
    socket, throws, first_rolls = host.join(table), set(), set()
    for _ in range(TRIES):
        while socket.until(Socket.my_turn).state["phase"] == "opening":
            socket.act("roll", roll="F")
        opening = socket.state["opening"]
        throws.add(str(opening))
        first_rolls.add(rolls(host, table)[0])
        assert (socket.state["correctable"], socket.state["correction"]) == (0, "opening")
        socket.act("unroll")
    assert len(throws) == len(first_rolls) == 1


def test_a_second_wrong_face_leaves_the_opening(host):
    socket = host.join(host.create(PERSON, PERSON, real_die=True))
    for face in "513":
        socket.act("roll", roll=face)
    assert socket.act("unroll")["correctable"] is None
    assert socket.refused("unroll", n=socket.state["n"]) == "forbidden"
    assert socket.state["opening"] == [[5, 1]]


def test_a_file_keeps_how_its_game_is_played(host):
    table = host.create(PERSON, PERSON, real_die=True)
    host.join(table).do("settings", hints=False, speed="slow").act("roll", roll="3")
    file = json.dumps(host.get(table, "/export"))
    again = host.join(host.http.post("/api/games", content=file).json()["id"])
    assert [again.table[key] for key in ("real_die", "hints", "speed")] == [True, False, "slow"]
    assert again.state["phase"] == "opening"


def test_the_corrections_of_database_2_replay_as_they_were(house, host):
    table = host.upload(Game([Player(), Player(bot="greedy")], opening=[[5, 1]]), real_die=True)
    actions = ["roll 1", "move S-1", "roll 2", "move S-2", "undo 0", "unroll"]
    actions += ["roll 3", "move S-3", "roll F1"]
    rows = (AddAction(table, n, each, 0, None, 0) for n, each in enumerate(actions, start=1))
    house.run(house.store.write(*rows))
    _, journal = archive.replay(table, house.run(house.store.game(table)))
    assert (str(journal.game.position), journal.open_roll) == ("S,S,S,3/S,S,S,S 20 2", "F1")
    assert journal.correction() is None
