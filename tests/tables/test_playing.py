"""One screen: playing, bots, taking back, the real die."""

import json
import time

import pytest

from schluempfe import Game, Player, Position
from tests.client import BOT, PERSON, Socket


def test_a_whole_game_against_bots_matches_its_export_and_replay(host):
    table = host.create(PERSON, BOT, {"kind": "bot", "bot": "random"})
    socket = host.join(table)
    socket.play_to_the_end()

    game = Game.loads(host.http.get(f"/api/tables/{table}/export").content)
    assert str(game.position) == socket.state["position"]["text"]
    assert (listed := host.games()[0])["winner"] == game.position.winner is not None
    assert listed["turns"] == game.turn_count

    events = [event for text in socket.texts for event in json.loads(text).get("events", ())]
    shown = [event for event in events if event["kind"] == "move"]
    assert [event["move"] for event in shown] == [str(turn.move) for turn in game.turns]
    replayed = host.get(table, "/turns?start=-5")["turns"]
    assert [turn["says"] for turn in replayed] == [event["says"] for event in shown[-5:]]
    assert replayed[-1]["after"] == socket.state["position"]

    dice = host.get(table, "/dice")
    flies = [t for t in game.turns if t.roll.fly and t.position.mover == 1]
    assert dice["seats"][1]["counts"][dice["faces"].index("F")] == len(flies)
    assert sum(seat["total"] for seat in dice["seats"]) == game.turn_count
    assert dice["odds"] == pytest.approx([1 / 6] * 6)
    assert socket.refused("roll", n=socket.state["n"]) == "invalid"


def test_the_state_has_routes_and_reasons(host):
    game = Game(2, first=0)
    for roll, move in (("5", "S-9"), ("1", "S-1"), ("5", "9-14"), ("1", "S-1")):
        game.roll(roll)
        game.play(move)
    game.roll("2")
    state = host.join(host.upload(game)).state
    assert [(move["move"], move["path"]) for move in state["moves"]] == [("S-2", [1, 2])]
    assert [(each["origin"], each["obstacle"]) for each in state["blocked"]] == [(14, "river")]
    assert Position.parse(state["position"]["text"]) == game.position


def test_a_double_click_rolls_once_and_moves_once(host):
    socket = host.join(host.create(PERSON, PERSON))
    socket.send("roll", n=0)
    assert socket.refused("roll", n=0) == "stale"
    assert socket.refused("roll", n=1) == "invalid"
    move = socket.state["moves"][0]["move"]
    socket.send("move", n=1, move=move)
    assert socket.refused("move", n=1, move=move) == "stale"
    assert (socket.settle().state["n"], socket.state["turn"]) == (2, 1)


def test_illegal_actions_change_nothing(host):
    socket = host.join(host.create(PERSON, PERSON))
    assert socket.refused("move", n=0, move="S-1") == "invalid"
    assert socket.refused("roll", n=0, roll="5") == "forbidden"
    assert socket.refused("undo", n=0) == "invalid"
    assert socket.refused("rematch") == "forbidden"
    before = socket.act("roll")
    assert socket.refused("move", n=1, move="S-V") == "invalid"
    assert socket.refused("unroll", n=1) == "forbidden"
    assert socket.settle().state == before


def test_undo_after_the_bots_answered_brings_the_same_dice_again(host):
    table = host.create(PERSON, BOT, BOT)
    socket = host.join(table).until(Socket.my_turn)
    turn, position = socket.state["turn"], socket.state["position"]
    socket.play_turn()
    next_roll = socket.until(Socket.my_turn).act("roll")["roll"]
    rolls = [each["roll"] for each in host.get(table, f"/turns?start={turn}")["turns"]]

    state = socket.act("undo")
    assert (state["turn"], state["position"], state["roll"]) == (turn, position, rolls[0])
    socket.play_turn()
    assert socket.until(Socket.my_turn).state["roll"] == next_roll
    assert socket.state["events"][-1]["again"]
    assert [each["roll"] for each in host.get(table, f"/turns?start={turn}")["turns"]] == rolls


def test_a_bot_takes_its_time_at_normal_speed(host):
    game = Game([Player(), Player(bot="greedy")], first=0)
    game.roll("1")
    socket = host.join(host.upload(game, speed="normal"))
    began = time.monotonic()
    socket.play_turn()
    socket.until(Socket.my_turn)
    assert time.monotonic() - began > 1.4
    assert socket.do("settings", speed="fast", hints=False).table["speed"] == "fast"
    assert not socket.table["hints"]


def test_a_game_keeps_a_whole_board_and_its_house_rules(host):
    board = {**Game().rules.board.model_dump(), "name": "<Omas Brett>", "die": [1, 2, 4, 4]}
    table = host.create(PERSON, BOT, board=board, rules={"lap": "free"})
    saved = host.get(table, "/export")
    assert (saved["board"]["name"], saved["rules"]["lap"]) == ("<Omas Brett>", "free")
    assert host.get(table, "/dice")["odds"] == pytest.approx([0.2, 0.2, 0.4, 0.2])
    assert "<Omas" not in host.http.get(f"/api/tables/{table}/board.svg").text
    assert "<Omas" not in host.http.get(f"/api/tables/{table}/print").text


def test_an_import_never_runs_a_bot_of_its_own(host):
    game = Game([Player(bot="os:system"), Player(bot="greedy")])
    seats = host.join(host.upload(game)).table["seats"]
    assert (seats[0]["name"], seats[0]["bot"]) == ("os:system", None)


def test_deleting_removes_the_game_and_tells_its_watchers(host, stranger):
    table = host.create(PERSON, PERSON)
    watcher = stranger.join(table)
    assert stranger.games() == []
    assert stranger.http.delete(f"/api/tables/{table}").status_code == 404
    assert host.http.delete(f"/api/tables/{table}").status_code == 204
    assert watcher.expect("error")["code"] == "missing"
    assert host.games() == []
    assert host.http.get(f"/api/tables/{table}").status_code == 404
