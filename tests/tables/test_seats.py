"""Seats and stand-ins, who may come, and rematches."""

from schluempfe import Game
from tests.client import BOT, LINK, PERSON, Socket, remote_pair, said


def stand_ins(socket):
    return [seat["stand_in"] for seat in socket.settle().table["seats"]]


def finished_pair(host, guest):
    table, first, second = remote_pair(host, guest)
    second.do("stand_in", seat=1)
    first.do("stand_in", seat=0).until(lambda _: first.state["phase"] == "over")
    return table, first, second


def test_on_one_tablet_a_stand_in_stays_until_its_own_seat_is_resumed(house, host):
    table = host.upload(Game(4, first=0))
    socket = host.join(table).do("stand_in", seat=2).do("stand_in", seat=3)
    for _ in range(2):
        socket.play_turn()
    socket.until(lambda _: socket.state["turn"] == 4)
    assert socket.act("undo")["turn"] == 1  # the last turn that a person played
    house.restart()
    socket = host.join(table)
    assert stand_ins(socket) == [False, False, True, True]
    assert stand_ins(socket.do("resume", seat=3)) == [False, False, True, False]


def test_when_the_host_deletes_the_game_the_others_play_on(host, guest):
    table, _, second = remote_pair(host, guest, LINK)
    second.do("stand_in", seat=2)
    host.http.delete(f"/api/tables/{table}")
    assert "has left the game" in said(second)
    assert stand_ins(second) == [True, False, True]
    assert (second.table["waiting"], second.table["you"]["host"]) == (False, True)
    second.play_turn()


def test_a_guest_takes_a_second_seat_only_on_purpose(host, guest):
    _, _, second = remote_pair(host, guest, LINK)
    assert second.refused("sit", seat=1) == second.refused("sit", seat=2) == "stale"
    assert second.do("sit", seat=2, also=True).table["you"]["seats"] == [1, 2]


def test_the_host_or_its_holder_frees_a_seat(host, guest):
    _, first, second = remote_pair(host, guest)
    assert second.refused("free", seat=0) == "forbidden"
    assert first.do("free", seat=1).table["waiting"]
    assert guest.games() == []
    second.do("sit", seat=1)
    for _ in range(2):
        (first if first.settle().my_turn() else second.settle()).play_turn()
    seat = second.do("free", seat=1).table["seats"][1]
    assert (seat["free"], seat["stand_in"], second.table["waiting"]) == (True, True, False)


def test_a_seat_is_named_by_its_holder(host, guest):
    table, first, second = remote_pair(host, guest)
    assert first.refused("rename", seat=1, name="Witch") == "forbidden"
    second.do("rename", seat=1, name="Opa")
    assert host.get(table, "/export")["players"][1]["name"] == "Opa"


def test_a_closed_table_admits_its_players_and_a_seats_key(house, host, guest, stranger):
    table, first, second = remote_pair(host, guest)
    assert second.refused("close") == "forbidden"
    first.do("close")
    assert stranger.open(table).expect("error")["code"] == "forbidden"
    for part in ("", "/export", "/turns", "/hint", "/board.svg"):
        assert stranger.http.get(f"/api/tables/{table}{part}").status_code == 403
    second.send("carry", seat=1)
    key = second.expect("carry")["key"]
    assert stranger.http.post(f"/api/tables/{table}/claim", json={"key": key}).status_code == 204
    assert stranger.join(table).table["you"]["seats"] == [1]


def test_a_removed_guest_stays_out_and_the_game_goes_on(house, host, guest, stranger):
    table, first, second = remote_pair(host, guest)
    watcher = stranger.join(table)
    assert second.refused("remove", seat=0) == "forbidden"
    first.do("remove").do("remove", seat=1).play_turn()
    for socket in (watcher, second):
        assert "removed you" in socket.expect("error")["error"]["id"]
    assert house.visit().open(table).expect("error")["code"] == "forbidden"
    first.do("close", closed=False)
    house.restart()
    assert guest.open(table).expect("error")["code"] == "forbidden"


def test_a_browser_without_cookies_is_told_so(house, host):
    nobody = house.visit(secret="").join(host.create(PERSON, LINK))
    assert nobody.table["you"] == {"seats": [], "player": False, "host": False, "known": False}
    assert nobody.refused("sit", seat=1) == "forbidden"


def test_players_wave_at_a_limited_rate(house, host, guest, stranger):
    table, first, second = remote_pair(host, guest)
    assert stranger.join(table).refused("react", picture="wave") == "forbidden"
    assert second.refused("react", picture="<b>") == "invalid"
    for _ in range(house.limits.reactions[0]):
        second.send("react", picture="cheer")
        assert first.expect("reaction") == {"type": "reaction", "seat": 1, "picture": "cheer"}
    assert guest.join(table).refused("react", picture="wave") == "limit"


def test_a_deleted_rematch_can_be_asked_for_again(house, host, guest):
    table, first, _ = finished_pair(host, guest)
    for restart in (False, True):
        url = first.do("rematch").table["rematch"]
        for visitor in (host, guest):
            assert visitor.http.delete(url.replace("/t/", "/api/tables/")).status_code == 204
        if restart:
            house.restart()
            first = host.join(table)
        assert first.settle().table["rematch"] is None


def test_rematches_keep_the_score_and_the_head_start(host):
    first = table = host.create({**BOT, "smurfs": 1}, {**BOT, "smurfs": 2})
    wins = [0, 0]
    for _ in range(3):
        socket = host.join(table).until(lambda it: it.state["phase"] == "over")
        wins[socket.state["position"]["winner"]] += 1
        assert (socket.table["score"], socket.table["series"]) == (wins, first)
        assert [seat["smurfs"] for seat in socket.table["seats"]] == [1, 2]
        table = socket.do("rematch").table["rematch"].removeprefix("/t/")


def test_an_invited_guest_reaches_one_series_and_nothing_else(house, host, guest):
    table, first, _ = finished_pair(host, guest)
    private = host.create(PERSON, PERSON)
    rematch = first.do("rematch").table["rematch"].removeprefix("/t/")
    invited = house.visit(series=table)
    assert invited.get(table) and invited.join(rematch).until(Socket.my_turn)
    assert invited.open(private).expect("error")["code"] == "missing"
    for path in (f"tables/{private}", f"rules?table={private}", "games", "boards", "workshop"):
        assert invited.http.get(f"/api/{path}").status_code == 404
    assert invited.http.post("/api/tables", json={"seats": [BOT] * 2}).status_code == 404


def test_the_host_can_take_over_the_seat_of_a_guest_who_is_away(host, guest):
    _, first, second = remote_pair(host, guest)
    assert first.refused("sit", seat=1, also=True) == "forbidden"
    second.close()
    assert first.refused("sit", seat=1) == "forbidden"
    table = first.do("sit", seat=1, also=True).table
    assert (table["you"]["seats"], table["seats"][1]["name"]) == ([0, 1], "Oma")


def test_on_the_hosts_own_device_deleting_ends_the_game_for_all(house, host, guest):
    house.service.lobby.shared.invitations.audience = "relay"
    table, _, second = remote_pair(host, guest)
    host.http.delete(f"/api/tables/{table}")
    assert (second.expect("error")["code"], guest.games()) == ("missing", [])
