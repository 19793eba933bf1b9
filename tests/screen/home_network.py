"""A host and a phone, each in a network namespace of its own, with a virtual cable between them.

Run with no argument, inside a new namespace, it is the host's side. It starts itself again as the phone.
"""

import json
import os
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import numpy as np
import zxingcpp
from websockets.sync.client import connect

from tests.program import TEAMS, VOICEHOST
from tests.screen.visitors import PATIENCE, Phone

LIT = {" ": (0, 0), "▀": (1, 0), "▄": (0, 1), "█": (1, 1)}  # on a dark terminal


def scanned(lines):
    rows = [[LIT[mark][half] for mark in line] for line in lines for half in (0, 1)]
    return zxingcpp.read_barcode(np.kron(np.array(rows, np.uint8) * 255, np.ones((6, 6), np.uint8))).text


def ip(words):
    subprocess.run(["ip", *words.split()], check=True)


def be_the_host():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(["unshare", "--net", sys.executable, "-m", __spec__.name, "phone"], **pipes) as phone:
        phone.stdout.readline()
        ip(f"link add eth0 type veth peer name wlan0 netns {phone.pid}")
        ip("address add 192.168.77.1/24 dev eth0")
        ip("link set eth0 up")
        command = [*VOICEHOST, *TEAMS, "--text", "--lean", "--screen", "lan"]
        with subprocess.Popen(command, env={**os.environ, "PYTHONUTF8": "1", "TERM": "dumb"}, **pipes) as host:
            host.stdout.readline()
            code = []
            while not (line := host.stdout.readline()).startswith("Host"):
                code.append(line.rstrip("\n"))
            print(phone.communicate(scanned(code), timeout=PATIENCE)[0])
            host.communicate()
    sys.exit(phone.returncode)


def be_the_phone():
    print("ready", flush=True)
    link = urlsplit(sys.stdin.read())
    ip("address add 192.168.77.2/24 dev wlan0")
    ip("link set wlan0 up")
    found = {"scanned": link.geturl()}
    for name, path in (("page", link.path), ("without the token", "/phone")):
        connection = HTTPConnection(link.netloc, timeout=PATIENCE)
        connection.request("GET", path)
        found[name] = connection.getresponse().status
    with connect(f"ws://{link.netloc}{link.path[:-5]}live", origin=f"http://{link.netloc}", proxy=None) as socket:
        phone = Phone(socket)
        phone.send(do="hello", key="key", player="")
        phone.send(do="claim", player=phone.until(lambda state: state["wait"])["wait"]["askers"][0])
        phone.send(do="type", text="12345")
        found["verdict"] = phone.until(lambda state: state["latest"])["latest"][0]["verdict"]
    print(json.dumps(found))


if __name__ == "__main__":
    be_the_phone() if sys.argv[1:] else be_the_host()
