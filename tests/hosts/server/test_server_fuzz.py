"""Whatever arrives, the server answers, and a refusal changes nothing."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from copy import deepcopy
from urllib.parse import quote

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from schluempfe import Game, Player
from schluempfe.hosts.server import statements
from schluempfe.tables import archive
from tests.client import BOT, LINK, PERSON, Visitor, eventually
from tests.hosts.server.crashes import NO_RATES
from tests.server_process import ServerProcess

ODD = ["", "\0", "\ud800", "{name}", "<b>", "²", "F", "F9", "pass", "S-V", "9" * 900, "self", ".."]
LEAVES = st.one_of(
    st.sampled_from([None, True, False, -1, 0, 1, 2, 127, 2**63, 10**400, 1.0, float("nan")]),
    st.sampled_from(ODD),
    st.text(max_size=8),
)
VALUES = st.recursive(
    LEAVES,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(ODD), inner, max_size=2)
    ),
    max_leaves=4,
)
MESSAGES = [
    {"type": "roll", "n": 0, "roll": "3"},
    {"type": "move", "n": 0, "move": "S-3"},
    {"type": "undo", "n": 0},
    {"type": "unroll", "n": 0},
    {"type": "consent", "agree": True},
    {"type": "sit", "seat": 1, "name": "Oma"},
    {"type": "stand_in", "seat": 1},
    {"type": "carry", "seat": 0},
    {"type": "claim", "key": "key"},
    {"type": "settings", "speed": "slow", "hints": True},
    {"type": "rematch"},
    {"type": "resume", "seat": 0},
    {"type": "rename", "seat": 0, "name": "Mia"},
    {"type": "free", "seat": 1},
    {"type": "react", "picture": "wave"},
]
STORM = 200  # messages of each visitor
fuzz = settings(max_examples=150)


def saved_game():
    game = Game([Player(name="Mia"), Player(bot="random")], seed=1)
    for _ in range(2):
        game.play(game.position.moves(game.roll())[0])
    game.roll()
    return json.loads(game.dumps())


SAVED = saved_game()
SETUP = {
    "seats": [{**PERSON, "name": "Mia", "colour": "green"}, BOT, LINK],
    "board": SAVED["board"],
    "rules": {"lap": "free"},
    "real_die": False,
    "speed": "fast",
}


@st.composite
def mutants(draw, *samples):
    """A valid document with one value, somewhere inside, replaced, added or removed."""
    node = document = deepcopy(draw(st.sampled_from(samples)))
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and draw(st.integers(0, 4))):
            break
        node = node[key]
    change = draw(st.sampled_from(["replace", "replace", "add", "remove"]))
    if change == "remove":
        del node[key]
    elif change == "add" and isinstance(node, dict):
        node[draw(st.sampled_from(ODD))] = draw(VALUES)
    else:
        node[key] = draw(VALUES)
    return json.dumps(document)


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    roomy = {**NO_RATES, "games_per_visitor": 10**6}
    with (
        ServerProcess(tmp_path_factory.mktemp("fuzz"), limits=roomy) as server,
        closing(Visitor(server.url)) as visitor,
    ):
        yield visitor


@fuzz
@given(
    mutants(*MESSAGES, {"type": "close", "closed": True}, {"type": "remove", "seat": 1})
    | st.text(max_size=20)
    | st.binary(max_size=8),
    st.booleans(),
)
@example("[" * 4000, False)
def test_messages(visitor, message, real_die):
    table = visitor.create(PERSON, PERSON, real_die=real_die)
    with closing(visitor.join(table).settle()) as socket:
        before = visitor.get(table)
        socket.connection.send(message)
        socket.send("ping")
        answers = list(iter(lambda: socket.receive()["type"], "pong"))
        if "error" in answers:
            assert (answers, visitor.get(table)) == (["error"], before)


@fuzz
@given(
    st.tuples(st.just("/api/games"), mutants(SAVED) | st.binary(max_size=20))
    | st.tuples(st.just("/api/tables"), mutants(SETUP) | st.binary(max_size=20))
)
@example(("/api/games", "[" * 100_000))
@example(("/api/tables", "[" * 10_000))
def test_uploads(visitor, upload):
    response = visitor.http.post(upload[0], content=upload[1])
    if response.status_code != 201:
        assert response.is_client_error and response.json()["message"]
        return
    table = response.json()["id"]
    assert visitor.get(table)["state"]["position"]
    assert Game.loads(visitor.http.get(f"/api/tables/{table}/export").content)
    assert visitor.http.delete(f"/api/tables/{table}").status_code == 204


PATHS = [
    "/{}",
    "/static/{}",
    "/print?tiles={}",
    "/print?paper={}",
    "/api/catalogue/{}",
    "/api/examples/{}.svg",
    "/api/games?offset={}",
    "/api/minutes?players={}",
    "/api/minutes?lap={}",
    "/api/rules?table={}",
    "/api/shipped/{}/board.svg",
    "/api/tables/{}",
    "/api/tables/TABLE/turns?start={}",
    "/api/tables/TABLE/turns?count={}",
    "/api/tables/TABLE/board.svg?portrait={}",
]


@pytest.mark.parametrize("path", PATHS)
def test_addresses(visitor, path):
    path = path.replace("TABLE", visitor.create(PERSON, PERSON))
    for value in (*ODD, "-1", str(2**63), "9" * 5000, "../app.py", "\\", "\n"):
        response = visitor.http.get(path.format(quote(value, "", errors="surrogatepass")))
        assert response.status_code < 500, value
        assert "create_app" not in response.text


def meddle(visitor, table, chance):
    """Sends well-formed messages at random, and comes and goes."""
    socket = visitor.join(table)
    for _ in range(STORM):
        state = socket.state
        moves = [each["move"] for each in state["moves"]] or ["pass"]
        roll = chance.choice(["1", "2", "3", "4", "5", "F", "F2"])
        options = {"n": state["n"], "move": chance.choice(moves), "seat": chance.randrange(4)}
        options |= {"roll": roll if socket.table["real_die"] else None, "speed": "instant"}
        options["agree"] = chance.random() < 0.8
        message = chance.choice(MESSAGES + MESSAGES[:2] * 5)
        socket.connection.send(json.dumps({k: options.get(k, v) for k, v in message.items()}))
        socket.send("ping")
        while socket.receive()["type"] != "pong":
            pass
        if chance.random() < 0.03:
            socket.close()
            socket = visitor.join(table)
    socket.close()


@pytest.mark.parametrize("real_die", [False, True])
def test_after_a_storm_of_messages_the_disk_holds_what_is_shown(inside, visit, limits, real_die):
    limits.messages = NO_RATES["messages"]
    visitors = [visit(inside) for _ in range(4)]
    table = visitors[0].create(PERSON, LINK, BOT, LINK, real_die=real_die)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(meddle, visitors, [table] * 4, map(random.Random, range(4))))
    live = inside.lobby.tables[table]
    eventually(lambda: not live.in_use)
    seating, journal = archive.replay(table, statements.game(inside.store.read, table))
    assert (seating, journal.number) == (live.seating, live.number)
    assert journal.game.dumps() == live.game.dumps()
    assert journal.number > 0
