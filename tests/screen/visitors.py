"""A screen under test, and the plain clients and real browsers that visit it."""

import json
import time
from http.client import HTTPConnection
from pathlib import Path
from queue import Queue
from threading import Thread
from urllib.parse import urlsplit
from uuid import uuid4

from axe_playwright_python.sync_playwright import Axe
from websockets.sync.client import connect

from voicehost.core.events import HostSaid
from voicehost.screen.opening import open_screen
from voicehost.store.link import LinkFile

PATIENCE = 60  # seconds: only ever spent by a test that is failing
TV, TABLET, UPRIGHT_TABLET, PHONE = (1920, 1080), (1024, 768), (768, 1024), (390, 844)
AXE_RULES = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]}


class Served:
    def __init__(self, stack, game, home, *, lan):
        self.posted, self.home = Queue(), home
        self.screen = open_screen(self.posted.put, LinkFile(home), lan=lan, port=None)
        stack.callback(self.screen.close)
        self._stack = stack
        link = urlsplit(self.screen.url)
        self.port, self.path = link.port, link.path
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = self.origin + self.path
        self.game = game and game.shown_on(self.screen.show)

    def follow(self, game):
        self.game = game.shown_on(self.screen.show)

    def announce(self, line):
        self.screen.show(HostSaid(line))

    def play(self):
        """Give the host what pages send, until it takes something."""
        while True:
            self.game.take(letter := self.next_posted())
            if self.game.news:
                return letter.content

    def next_posted(self):
        return self.posted.get(timeout=PATIENCE)

    def play_on(self):
        """From now on the host takes each letter as it comes."""

        def host():
            while letter := self.posted.get():
                self.game.take(letter)

        Thread(target=host, daemon=True).start()
        self._stack.callback(self.posted.put, None)
        return self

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
        state = self.state or {"wait": None, "moment": ""}
        defaults = {"id": uuid4().hex, "asking": (state["wait"] or {"id": ""})["id"], "moment": state["moment"]}
        self.socket.send(json.dumps(defaults | message))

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

    @property
    def box(self):
        return self.page.locator("#words")

    def type(self, words):
        self.box.fill(words)
        self.button("Send").click()

    def ask(self, wording, *slots):
        """Use the menu: a button, or a form and what goes in its slots."""
        if not self.page.get_by_role("dialog", name="Tell the host").is_visible():
            self.button("More").click()
        if not slots:
            self.page.get_by_role("dialog").get_by_role("button", name=wording, exact=True).click()
            return
        form = self.page.get_by_role("form", name=wording, exact=True)
        form.wait_for()
        for field, words in zip(form.locator("select, input").all(), slots, strict=True):
            (field.select_option if field.get_attribute("aria-label") == "Who" else field.fill)(words)
        form.get_by_role("button").click()

    def wait_until_shown(self, wait):
        deadline = time.monotonic() + PATIENCE
        while not self.frames or json.loads(self.frames[-1]).get("prompt") != wait["prompt"]:
            assert time.monotonic() < deadline, f"no browser was sent {wait}"
            self.page.wait_for_timeout(10)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }")

    def out_of_sight(self):
        return self.page.evaluate(Path(__file__).with_name("out_of_sight.js").read_text())

    def violations(self):
        found = Axe().run(self.page, options={**AXE_RULES, "preload": False, "resultTypes": ["violations"]})
        return [(rule["id"], node["html"]) for rule in found.response["violations"] for node in rule["nodes"]]
