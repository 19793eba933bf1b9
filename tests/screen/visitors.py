"""A screen under test, and the plain clients and real browsers that visit it."""

import json
from http.client import HTTPConnection
from queue import Queue
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from websockets.sync.client import connect

from voicehost.screen.opening import open_screen

PATIENCE = 60  # seconds: only ever spent by a test that is failing
TV, TABLET, UPRIGHT_TABLET, PHONE = (1920, 1080), (1024, 768), (820, 1180), (390, 844)
AXE_RULES = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]}


class Served:
    def __init__(self, stack, events, *, lan):
        self.posted = Queue()
        self.screen = open_screen(self.posted.put, lan=lan, port=None)
        stack.callback(self.screen.close)
        self._stack = stack
        link = urlsplit(self.screen.url)
        self.port, self.path = link.port, link.path
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = self.origin + self.path
        self.show(*events)

    def show(self, *events):
        for event in events:
            self.screen.show(event)

    def next_posted(self):
        return self.posted.get(timeout=PATIENCE)

    def get(self, path, method="GET", **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        self._stack.callback(connection.close)
        connection.request(method, path, headers=headers)
        return connection.getresponse()

    def socket(self, path=None, **options):
        url = f"ws://127.0.0.1:{self.port}{path or self.path}live"
        options = {"origin": self.origin, "proxy": None, "open_timeout": PATIENCE, "close_timeout": 0.1, **options}
        return self._stack.enter_context(connect(url, **options))

    def phone(self, player=None, *, key=None, rejoining=""):
        phone = Phone(self.socket())
        phone.send(do="hello", key=key or f"key of {player}", player=rejoining)
        phone.until(lambda state: True)
        if player:
            phone.send(do="claim", player=player)
            phone.until(lambda state: state["you"] == player)
        return phone


class Phone:
    """Speaks the page's protocol without a browser."""

    def __init__(self, socket):
        self.socket = socket
        self.traffic = ""
        self.state = None

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def until(self, wanted):
        while True:
            frame = self.socket.recv(PATIENCE)
            self.traffic += frame
            self.state = json.loads(frame) or self.state
            if self.state and wanted(self.state):
                return self.state

    def refused(self, **message):
        self.send(**message)
        return self.until(lambda state: state["notice"])["notice"]


class Visitor:
    """A page in Chromium, with everything that it has been sent."""

    def __init__(self, browser, url, size, motion="reduce"):
        viewport = {"width": size[0], "height": size[1]}
        self.page = browser.new_context(viewport=viewport, reduced_motion=motion).new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.faults, self.frames, self.responses = [], [], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        self.page.on("response", lambda response: self.responses.append(response))
        self.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: self.frames.append(frame)))
        self.page.goto(url)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def sit_as(self, player):
        self.button(player).click()
        self.button("Change name").wait_for()
        return self

    def type(self, words):
        self.page.get_by_role("textbox").fill(words)
        self.button("Send").click()

    def violations(self):
        found = Axe().run(self.page, options={**AXE_RULES, "preload": False, "resultTypes": ["violations"]})
        return [(rule["id"], node["html"]) for rule in found.response["violations"] for node in rule["nodes"]]
