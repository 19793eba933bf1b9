import json
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.screen.games import teams
from tests.screen.visitors import PATIENCE
from voicehost.core.errors import HostError
from voicehost.screen import addresses, limits, opening
from voicehost.screen.opening import open_screen
from voicehost.store.link import LinkFile

ROUTES = ["", "phone", "table.js", "qr.svg"]


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_needs_the_token(serve, route):
    served = serve()
    assert served.get(served.path + route).status == 200
    for path in ("/", served.path[:-2] + "/", serve().path, "/%C3%A9/"):
        assert served.get(path + route).status == 403


def test_the_socket_needs_the_token_and_the_pages_own_origin(serve):
    served = serve()
    for options in ({"path": "/guess/"}, {"origin": None}, {"origin": "null"}, {"origin": "http://127.0.0.1:1"}):
        with pytest.raises(InvalidStatus, match="403"):
            served.socket(**options)


def test_other_names_and_other_sites_are_refused(serve):
    served = serve()
    assert served.get(served.path, Host=f"localhost:{served.port}").status == 200
    assert served.get(served.path, Host=f"rebound.example:{served.port}").status == 403
    assert served.get(served.path, Host="127.0.0.1:1").status == 403
    assert served.get(served.path, Origin="http://elsewhere.example").status == 403


def test_only_a_lan_screen_answers_to_its_network_address_and_has_a_qr_code(serve, monkeypatch):
    monkeypatch.setattr(addresses, "home_addresses", lambda: ["192.168.1.20"])
    private, shared = serve(), serve(lan=True)
    assert private.screen.url.startswith("http://127.0.0.1:")
    assert private.get(private.path, Host=f"192.168.1.20:{private.port}").status == 403
    assert private.screen.qr_text() == ""
    assert shared.screen.url.startswith("http://192.168.1.20:")
    assert shared.get(shared.path, Host=f"192.168.1.20:{shared.port}").status == 200
    assert shared.get(shared.path, Host=f"192.168.1.21:{shared.port}").status == 403
    assert "█" in shared.screen.qr_text()


def test_the_link_prefers_the_home_network_to_a_virtual_one(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.3", "wlan0": "10.0.0.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)]) for name, ip in found.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert addresses.home_addresses() == ["10.0.0.7", "172.17.0.1"]


def test_with_no_network_the_link_uses_the_machines_name(serve, monkeypatch):
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", list)
    assert ".local:" in serve(lan=True).screen.url


def test_pages_carry_a_strict_policy_and_never_pass_the_link_on(serve):
    served = serve()
    page = served.get(served.path)
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert page.headers["Referrer-Policy"] == "no-referrer"
    assert page.headers["Cache-Control"] == "no-store"


def test_only_the_pages_own_files_are_served(serve):
    served = serve()
    for route in ("../server.py", "..%2Fserver.py", "picture/anything"):
        assert served.get(served.path + route).status == 404
    assert served.get(served.path, method="POST").status == 405


def test_a_link_without_its_last_slash_still_works(serve):
    served = serve()
    assert served.get(served.path[:-1]).headers["Location"] == served.url


def test_a_busy_or_impossible_port_is_explained(serve, home):
    with pytest.raises(HostError, match=r"another program is using it.*--port"):
        open_screen(print, LinkFile(home), lan=False, port=serve().port)
    with pytest.raises(HostError, match="no port 70000"):
        open_screen(print, LinkFile(home), lan=False, port=70000)


def test_closing_says_goodbye_frees_the_port_and_can_be_done_twice(serve, home):
    served = serve()
    phone = served.phone()
    served.screen.close()
    assert phone.until(lambda state: state["closed"])
    served.screen.close()
    served.announce("Anybody there?")
    with pytest.raises(ConnectionClosed):
        phone.until(lambda state: False)
    open_screen(print, LinkFile(home), lan=False, port=served.port).close()


def test_the_server_prints_nothing_even_for_nonsense():
    script = """
import socket, urllib.parse
from voicehost.screen.opening import open_screen
from voicehost.store.folders import home_folder
from voicehost.store.link import LinkFile
screen = open_screen(print, LinkFile(home_folder()), lan=False, port=None)
link = urllib.parse.urlsplit(screen.url)
for request in ("nonsense", f"GET {link.path} HTTP/1.1\\r\\nHost: {link.netloc}"):
    with socket.create_connection((link.hostname, link.port)) as line:
        line.sendall(f"{request}\\r\\n\\r\\n".encode())
        assert line.recv(4) == b"HTTP"
screen.close()
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")


def test_an_oversized_message_closes_the_socket(serve):
    phone = serve().phone()
    phone.send(do="type", text="x" * limits.MESSAGE_BYTES)
    with pytest.raises(ConnectionClosed):
        phone.until(lambda state: False)


def test_a_flood_of_messages_closes_the_socket(serve, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0)
    phone = serve().phone()
    for _ in range(limits.MESSAGES_AT_ONCE):
        phone.send(do="stand-up")
    with pytest.raises(ConnectionClosed, match="Too many messages"):
        phone.until(lambda state: False)


def test_a_flood_of_requests_is_refused(serve, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 2)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    served = serve()
    assert [served.get(served.path).status for _ in range(3)] == [200, 200, 429]


def test_an_allowance_comes_back_with_time_but_does_not_pile_up():
    clock = SimpleNamespace(now=0)
    allowance = limits.Allowance(2, 1, lambda: clock.now)
    assert [allowance.spend() for _ in range(3)] == [True, True, False]
    clock.now = 100
    assert [allowance.spend() for _ in range(3)] == [True, True, False]


def test_browsers_are_limited_in_number(serve, monkeypatch):
    monkeypatch.setattr(limits, "BROWSERS", 1)
    served = serve()
    served.phone()
    with pytest.raises(InvalidStatus):
        served.socket()


@pytest.mark.parametrize(
    ("limit", "value"), [("CONNECTIONS", 1), ("CONNECTIONS_PER_DEVICE", 1), ("REQUEST_SECONDS", 0)]
)
def test_silent_connections_cannot_pile_up(serve, monkeypatch, limit, value):
    served = serve()
    phone = served.phone()
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 2 * PATIENCE)
    monkeypatch.setattr(limits, limit, value)
    with socket.create_connection((opening.LOOPBACK, served.port), PATIENCE) as silent:
        assert silent.recv(1) == b""
    served.announce("Still here.")
    assert phone.until(lambda state: state["captions"])


def test_a_stalled_browser_holds_up_nobody_and_skips_what_it_missed(serve):
    served = serve(teams())
    stalled = served.socket(max_queue=1, max_size=None)
    stalled.send(json.dumps({"do": "hello", "key": "stalled", "player": "", "id": ""}))
    awake = served.phone()
    lines = [f"{number} {'la ' * 3000}" for number in range(150)]  # far more than the sockets can hold
    for line in lines:
        served.announce(line)
        awake.traffic = ""
        awake.until(lambda state, line=line: state["captions"][-1]["text"] == line)
    frames = 1
    while lines[-1] not in stalled.recv(PATIENCE):
        frames += 1
    assert frames < len(lines)
