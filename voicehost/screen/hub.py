"""Keeps every browser up to date over its WebSocket, and passes its taps on. Runs on the server's thread."""

import asyncio
import json
import secrets
from contextlib import suppress

from starlette.status import WS_1008_POLICY_VIOLATION, WS_1013_TRY_AGAIN_LATER
from starlette.websockets import WebSocket, WebSocketDisconnect

from voicehost.core.events import Event, Settled
from voicehost.core.inputs import Post
from voicehost.screen import limits
from voicehost.screen.addresses import Address
from voicehost.screen.scene import Scene
from voicehost.screen.seats import Browser, Refused, Seats
from voicehost.screen.taps import UNREADABLE, Taps

HEARTBEAT_SECONDS = 5  # a page cannot see pings, and needs to know when the line has gone dead
REFUSED = "refused"  # a fate that comes with its own notice
GONE = (WebSocketDisconnect, RuntimeError, OSError)


class Hub:
    def __init__(self, post: Post, address: Address) -> None:
        self.scene = Scene()
        self._post = post
        self._address = address
        self._run = secrets.token_hex(4)  # prompts and captions are numbered afresh in each
        self._seats = Seats(self.scene)
        self._taps = Taps(self.scene)
        self._closed = False

    def show(self, event: Event) -> None:
        if isinstance(event, Settled):
            self._report(event)
        self.scene.take(event)
        self._seats.follow_the_game()
        self._update_all()

    def join(self) -> Browser:
        browser = Browser()
        self._seats.browsers.add(browser)
        return browser

    def leave(self, browser: Browser) -> None:
        self._seats.browsers.discard(browser)
        self._update_all()

    def take(self, browser: Browser, message: str) -> None:
        try:
            self._obey(browser, _parsed(message))
        except Refused as refusal:
            browser.notice = str(refusal)

    def state_for(self, browser: Browser) -> dict[str, object]:
        notice, browser.notice = browser.notice, ""
        fates, browser.fates = browser.fates, {}
        return {
            **self.scene.as_json(),
            "you": browser.player,
            "taken": self._seats.taken_from(browser),
            "notice": notice,
            "wanted": browser.wanted,
            "switches": self._seats.switches_for(browser),
            "fates": fates,
            "run": self._run,
            "lan": self._address.lan,
            "closed": self._closed,
        }

    def say_goodbye(self) -> None:
        self._closed = True
        self._update_all()

    async def serve(self, socket: WebSocket) -> None:
        if len(self._seats.browsers) >= limits.BROWSERS:
            await socket.close(WS_1013_TRY_AGAIN_LATER)
            return
        browser = self.join()
        try:
            with suppress(*GONE):
                await socket.accept()
                sending = asyncio.create_task(self._send(socket, browser))
                try:
                    await self._receive(socket, browser)
                finally:
                    sending.cancel()
        finally:
            self.leave(browser)

    def _report(self, settled: Settled) -> None:
        for browser in self._seats.browsers:
            if settled.receipt in browser.receipts:
                browser.fates[settled.receipt] = settled.fate
                if settled.newcomer:
                    self._seats.welcome(browser, settled.newcomer)

    def _update_all(self) -> None:
        for browser in self._seats.browsers:
            browser.behind.set()

    async def _send(self, socket: WebSocket, browser: Browser) -> None:
        """Only ever the latest state is sent, so nothing queues up for a browser that has stalled."""
        with suppress(*GONE):
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await browser.behind.wait()
                if self._has_ended(socket):
                    await socket.close(WS_1008_POLICY_VIOLATION, "This link has ended")
                    return
                is_due = browser.behind.is_set() and browser.key  # before its hello, it would be told it has no name
                browser.behind.clear()
                await socket.send_text(json.dumps(self.state_for(browser) if is_due else {}))

    def _has_ended(self, socket: WebSocket) -> bool:
        return bool(socket.path_params["token"] != self._address.token)

    async def _receive(self, socket: WebSocket, browser: Browser) -> None:
        allowance = limits.Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)
        while (message := await socket.receive())["type"] == "websocket.receive":
            if not allowance.spend():
                await socket.close(WS_1008_POLICY_VIOLATION, "Too many messages")
                return
            if not self._has_ended(socket):
                self.take(browser, message.get("text") or "")
            self._update_all()

    def _obey(self, browser: Browser, message: object) -> None:
        match message:
            case {"do": "hello", "key": str(key), "player": str(player), **rest} if key:
                browser.is_table = rest.get("table") is True
                self._seats.rejoin(browser, key, player)
            case {"do": "claim", "player": str(player)}:
                self._seats.claim(browser, player)
            case {"do": "stand-up"}:
                self._seats.stand_up(browser)
            case {"do": str(kind), "id": str(id), "text": str(text), "asking": str(asking), "moment": str(moment)} if (
                0 < len(id) <= limits.RECEIPT_LETTERS
            ):
                self._pass_on(browser, id, kind, text, asking, moment)
            case _:
                raise Refused(UNREADABLE)

    def _pass_on(self, browser: Browser, receipt: str, kind: str, text: str, asking: str, moment: str) -> None:
        try:
            letter = self._taps.letter(browser, receipt, kind, text, asking, moment)
        except Refused:
            browser.fates[receipt] = REFUSED
            raise
        browser.receipts.append(receipt)
        self._post(letter)


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
