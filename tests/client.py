"""A visitor as the tests need one: a cookie, HTTP requests and sockets."""

import json
import time
from contextlib import ExitStack

import httpx2
from websockets.sync.client import connect

WAIT = 20
PERSON, LINK = {"kind": "person"}, {"kind": "link"}
BOT = {"kind": "bot", "bot": "greedy"}


class Socket:
    """Remembers the latest `table` and `state`, and every text that arrived."""

    def __init__(self, connection):
        self.connection = connection
        self.table = self.state = None
        self.texts = []

    def send(self, kind, **keys):
        self.connection.send(json.dumps({"type": kind, **keys}))

    def receive(self):
        self.texts.append(self.connection.recv(WAIT))
        message = json.loads(self.texts[-1])
        if message["type"] in ("table", "state"):
            setattr(self, message["type"], message)
        return message

    def expect(self, kind):
        while (message := self.receive())["type"] != kind:
            assert message["type"] != "error", message
        return message

    def until(self, condition):
        while not condition(self):
            message = self.receive()
            assert message["type"] != "error", message
        return self

    def settle(self):
        """Read all that the server has sent so far."""
        self.send("ping")
        self.expect("pong")
        return self

    def do(self, kind, **keys):
        self.send(kind, **keys)
        return self.settle()

    def act(self, kind, **keys):
        number = self.state["n"]
        self.send(kind, n=number, **keys)
        return self.until(lambda _: self.state["n"] > number).state

    def refused(self, kind, **keys):
        self.send(kind, **keys)
        return self.expect("error")["code"]

    def my_turn(self):
        return self.state["actor"] in (None, *self.table["you"]["seats"])

    def step(self):
        """Roll, or play the last legal move."""
        if self.state["phase"] == "roll":
            return self.act("roll")
        return self.act("move", move=self.state["moves"][-1]["move"])

    def play_turn(self):
        turn = self.until(Socket.my_turn).state["turn"]
        while self.state["turn"] == turn:
            self.step()

    def play_to_the_end(self):
        while self.until(Socket.my_turn).state["phase"] != "over":
            self.step()

    def close(self):
        self.connection.close()


class Visitor:
    def __init__(self, url, secret=None, tls=None):
        self.tls = tls
        self.url = url
        self.http = httpx2.Client(base_url=url, timeout=WAIT, trust_env=False, verify=tls or True)
        self._sockets = ExitStack()
        headers = {"Cookie": f"schluempfe={secret}"} if secret else {}
        assert self.http.get("/api/games", headers=headers).status_code == 200
        self.secret = self.http.cookies["schluempfe"]

    def create(self, *seats, **settings):
        wish = {"seats": list(seats), "board": "short", "speed": "instant", **settings}
        response = self.http.post("/api/tables", json=wish)
        assert response.status_code == 201, response.text
        return response.json()["id"]

    def upload(self, game, **settings):
        response = self.http.post(
            "/api/games", content=game.dumps(), params={"speed": "instant", **settings}
        )
        assert response.status_code == 201, response.text
        return response.json()["id"]

    def open(self, table, **options):
        address = f"ws{self.url.removeprefix('http')}/api/tables/{table}/socket"
        options = {"origin": self.url, "proxy": None, "max_queue": None, "ssl": self.tls, **options}
        headers = {"Cookie": f"schluempfe={self.secret}"}
        connection = connect(address, additional_headers=headers, close_timeout=1, **options)
        return Socket(self._sockets.enter_context(connection))

    def join(self, table, **options):
        return self.open(table, **options).until(lambda socket: socket.state)

    def games(self):
        return self.http.get("/api/games").json()["games"]

    def get(self, table, part=""):
        response = self.http.get(f"/api/tables/{table}{part}")
        assert response.status_code == 200, response.text
        return response.json()

    def close(self):
        self._sockets.close()
        self.http.close()


def remote_pair(host, guest, *more_seats, **settings):
    """A table with two people on two devices: its id, the host's socket and the guest's."""
    table = host.create(PERSON, LINK, *more_seats, **settings)
    first, second = host.join(table), guest.join(table).do("sit", seat=1, name="Oma")
    return table, first.settle(), second


def eventually(condition):
    deadline = time.monotonic() + WAIT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def mover_and_other(*sockets):
    return sorted((each.settle() for each in sockets), key=lambda each: not each.my_turn())


def said(socket):
    """The English of the next notice, with its placeholders."""
    return " ".join(each["id"] for each in socket.expect("notice")["says"])
