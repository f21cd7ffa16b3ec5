"""Host and Origin on loopback, in a network and behind a real proxy."""

import re
import shutil
import socket as sockets
import ssl
import subprocess
from contextlib import closing, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from websockets.exceptions import InvalidStatus

from schluempfe import SchluempfeError
from schluempfe.hosts.server.addresses import Addresses, checked_public_url, lan_addresses
from tests.client import LINK, PERSON, eventually, mover_and_other, remote_pair
from tests.server_process import free_port

HOSTING = Path(__file__).parents[3] / "docs" / "hosting.md"


def check_strangers_are_refused(visitor, table, **options):
    wrong = ["https://evil.test", "null", f"{visitor.url}.evil.test", "http://localhost:1"]
    for origin in wrong:
        response = visitor.http.delete(f"/api/tables/{table}", headers={"Origin": origin})
        assert (response.status_code, response.cookies) == (403, {})
        with pytest.raises(InvalidStatus, match="403"):
            visitor.open(table, origin=origin, **options)
    rebound = {"Host": "evil.test", "Origin": "http://evil.test"}
    assert visitor.http.get("/api/games", headers=rebound).status_code == 403
    assert len(visitor.games()) == 1


def test_on_loopback_the_page_gets_advice_and_no_link(inside, visit):
    host = visit(inside)
    table = host.create(PERSON, LINK)
    socket = host.join(table)
    invite = socket.table["invite"]
    assert (invite["url"], invite["qr"], invite["reach"]) == (None, None, "loopback")
    commands = [step["command"] for step in invite["help"]]
    assert commands[0].endswith(f" serve --port {inside.port} --lan")
    assert f"cloudflared tunnel --url http://localhost:{inside.port}" in commands
    socket.send("carry", seat=0)
    assert socket.expect("carry")["url"] is None
    assert host.http.get("/", headers={"Host": "192.168.1.5"}).status_code == 403
    check_strangers_are_refused(host, table)


def test_in_a_network_it_works_on_a_bare_address(start, visit):
    address = "127.0.0.2" if psutil.LINUX or psutil.WINDOWS else "127.0.0.1"
    server = start("--lan", host=address)
    assert f"Other devices: {server.url}" in server.output()
    assert "█" in server.output()
    host = visit(server)
    table, first, second = remote_pair(host, visit(server))
    assert first.table["invite"]["url"] == f"{server.url}/t/{table}"
    assert host.http.get(first.table["invite"]["qr"]).headers["content-type"] == "image/svg+xml"
    mover_and_other(first, second)[0].play_turn()

    phone = {"Host": "192.168.1.5:1975", "Origin": "http://192.168.1.5:1975"}
    response = host.http.get(f"/api/tables/{table}", headers=phone)
    assert response.json()["table"]["invite"]["url"] == f"http://192.168.1.5:1975/t/{table}"
    assert "Secure" not in response.headers["set-cookie"]
    check_strangers_are_refused(host, table)


@pytest.mark.parametrize(
    "header", ["", "localhost.evil.test", "localhost:1@evil.test", "127.0.0.1/x", "[::1%x]", "::1"]
)
def test_odd_host_headers_are_refused(header):
    assert not Addresses("0.0.0.0", 1975, lan=True).allows_host(header)


def test_the_home_network_is_named_first(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker": "172.17.0.1", "vm": "192.168.56.1", "vpn": "10.8.0.6"}
    cards |= {"unplugged": "192.168.0.9", "wifi": "192.168.178.23", "none": "169.254.3.4"}
    addresses = {k: [SimpleNamespace(family=sockets.AF_INET, address=v)] for k, v in cards.items()}
    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in cards}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    assert lan_addresses() == ["192.168.178.23", "10.8.0.6", "192.168.56.1", "172.17.0.1"]
    assert (
        Addresses("0.0.0.0", 1975).invitation_url("localhost:1975") == "http://192.168.178.23:1975"
    )
    stats.clear()
    assert Addresses("0.0.0.0", 1975).invitation_url("localhost:1975") is None


def test_a_public_address_is_written_as_browsers_write_it():
    assert checked_public_url(" HTTPS://Schlümpfe.test:443/ ") == "https://xn--schlmpfe-95a.test"
    for bad in ("game.test", "https://game.test/sub", "https://….trycloudflare.com", "http://a:b"):
        with pytest.raises(SchluempfeError, match="no public address"):
            checked_public_url(bad)


def accepts(port):
    with suppress(OSError), closing(sockets.create_connection(("127.0.0.1", port))):
        return True


@pytest.mark.parametrize("scheme", ["https", "http"])
def test_it_works_behind_nginx_as_the_manual_sets_it_up(tmp_path, start, stack, visit, scheme):
    port, tls = free_port(), scheme == "https"
    proxy = SimpleNamespace(url=f"{scheme}://localhost:{port}")
    server = start("--public-url", proxy.url)
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 1"
    certify += " -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    location = re.search(r"location / \{.*?\}", HOSTING.read_text("utf-8"), re.DOTALL)[0]
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (tmp_path / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{ access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
            server {{ listen 127.0.0.1:{port} {"ssl" * tls};
                ssl_certificate cert.pem; ssl_certificate_key key.pem;
                {location.replace(":1975", f":{server.port}")} }} }}""")
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "This test needs nginx. On Debian: apt-get install nginx-light"
    command = [program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    stack.callback(stack.enter_context(subprocess.Popen(command)).kill)
    eventually(lambda: accepts(port))

    trust = ssl.create_default_context(cafile=tmp_path / "cert.pem")
    host, guest = (visit(proxy, tls=trust if tls else None) for _ in range(2))
    table, first, second = remote_pair(host, guest)
    assert first.table["invite"]["url"] == f"{proxy.url}/t/{table}"
    mover, other = mover_and_other(first, second)
    mover.play_turn()
    other.play_turn()
    assert ("Secure" in host.http.get("/").headers["set-cookie"]) == tls
    check_strangers_are_refused(host, table)
    if tls:
        with pytest.raises(InvalidStatus, match="403"):
            host.open(table, origin=f"http://localhost:{port}")
    assert visit(server).games() == []  # loopback earns no privileges
