"""The page and what it loads."""

import re

import pytest

from schluempfe import Board
from tests.client import PERSON, remote_pair


@pytest.mark.parametrize(
    ("headers", "language"),
    [
        ({}, "en"),
        ({"Accept-Language": "fr, de-AT;q=0.8, en;q=0.5"}, "de"),
        ({"Accept-Language": "de", "Cookie": "language=en"}, "en"),
        ({"Accept-Language": "de", "Cookie": "language=../x"}, "de"),
    ],
)
def test_the_language_is_the_chosen_one_or_the_browsers(host, headers, language):
    assert f'lang="{language}"' in host.http.get("/", headers=headers).text


def test_every_answer_has_the_policy_and_the_cookie_is_hidden_from_scripts(host):
    for path in ("/", "/nowhere", "/api/nowhere", "/favicon.svg", "/static/main.js"):
        policy = host.http.get(path).headers["content-security-policy"]
        assert "default-src 'self'" in policy and "unsafe" not in policy
    assert "HttpOnly" in host.http.get("/").headers["set-cookie"]
    assert "set-cookie" not in host.http.get("/static/main.js").headers
    assert "sha256-" in host.http.get("/print").headers["content-security-policy"]


def test_the_first_page_is_small(host):
    page = host.http.get("/")
    paths = {*re.findall(r'"(/static/[^"]+)"', page.text), "/api/setup", "/favicon.svg"}
    paths |= {f"/api/shipped/{name}/board.svg" for name in ("classic", "short")}
    answers = [page, *map(host.http.get, paths)]
    assert {answer.status_code for answer in answers} == {200}
    assert sum(answer.num_bytes_downloaded for answer in answers) < 300_000
    assert host.http.get("/static/main.js").headers["content-type"].startswith("text/javascript")


def test_set_up_knows_boards_minutes_and_house_rules(host):
    setup = host.http.get("/api/setup").json()
    classic, short = setup["boards"]
    assert short["minutes"]["2"] < classic["minutes"]["2"] < classic["minutes"]["4"]
    assert [rule["values"][0]["id"] for rule in setup["house"]] == [
        "stop",
        "last-resort",
        "passing",
    ]
    assert host.http.get("/api/minutes?board=short").json()["minutes"] == short["minutes"]["2"]


def test_a_table_has_its_own_rules_layout_and_pictures(host):
    table = host.create(PERSON, PERSON, rules={"lap": "free"})
    cards = host.http.get(f"/api/rules?table={table}").json()["cards"]
    assert cards != host.http.get("/api/rules").json()["cards"]
    for path in filter(None, (card["example"] for card in cards)):
        assert host.http.get(path).text.startswith("<svg")
    layouts = host.get(table, "/layout")
    assert layouts["landscape"]["viewBox"] != layouts["portrait"]["viewBox"]


def test_a_board_is_never_a_path_on_the_server(host, tmp_path):
    (tmp_path / "own.toml").write_text(Board.load("short").to_toml())
    for wish in ({"board": str(tmp_path / "own.toml")}, {"rules": {"board": "short"}}):
        assert host.http.post("/api/tables", json={"seats": [PERSON] * 2, **wish}).is_client_error


def test_a_refusal_names_its_cause_in_the_visitors_language(host):
    response = host.http.get("/api/tables/unknown", headers={"Accept-Language": "de"})
    assert (response.status_code, response.json()["code"]) == (404, "missing")
    assert "gibt es hier nicht" in response.json()["message"]


def test_a_seat_is_carried_once_and_no_secret_leaks(shared_server, host, guest, stranger):
    table, first, second = remote_pair(host, guest)
    second.send("carry", seat=1)
    key = second.expect("carry")["url"].partition("#key=")[2]
    phone = stranger.join(table).do("claim", key=key)
    assert (phone.table["you"]["seats"], second.settle().table["you"]["seats"]) == ([1], [])
    assert second.refused("claim", key=key) == "forbidden"
    assert [len(each.games()) for each in (guest, stranger)] == [0, 1]

    pages = ("", "/export", "/turns")
    seen = [*first.settle().texts, *(str(host.get(table, page)) for page in pages)]
    for secret in (key, host.secret, guest.secret, stranger.secret):
        assert not any(secret in text for text in (*seen, str(host.games())))
        assert secret not in shared_server.output()
    assert table not in shared_server.output() + str(host.get(table, "/export"))
    stored = b"".join(path.read_bytes() for path in shared_server.data.glob("games.sqlite*"))
    assert host.secret.encode() not in stored


def test_the_policy_names_the_socket_for_safari_15(shared_server, host):
    policy = host.http.get("/").headers["content-security-policy"]
    assert f"connect-src 'self' {shared_server.url.replace('http', 'ws')} " in policy
