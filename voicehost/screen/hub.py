"""Keeps every browser up to date over its WebSocket, and passes its taps on. Runs on the server's thread."""

import asyncio
import json
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from starlette.status import WS_1008_POLICY_VIOLATION, WS_1013_TRY_AGAIN_LATER
from starlette.websockets import WebSocket, WebSocketDisconnect

from voicehost.core.events import Event, Received
from voicehost.core.inputs import Post, Tapped, Typed
from voicehost.screen import limits
from voicehost.screen.addresses import Address
from voicehost.screen.scene import Scene
from voicehost.screen.seats import Browser, Seats
from voicehost.screen.taps import Overtaken, Refused, Taps

RECEIPTS_KEPT = 500
HEARTBEAT_SECONDS = 5  # a page cannot see pings, and needs to know when the line has gone dead
UNREADABLE = "The host could not read that. Reload the page."
GONE = (WebSocketDisconnect, RuntimeError, OSError)


class Hub:
    def __init__(self, post: Post, address: Address) -> None:
        self.scene = Scene()
        self._post = post
        self._address = address
        self._run = secrets.token_hex(4)  # prompts and captions are numbered afresh in each
        self._receipts: deque[str] = deque(maxlen=RECEIPTS_KEPT)
        self._seats = Seats(self.scene)
        self._taps = Taps(self.scene)
        self._closed = False

    def show(self, event: Event) -> None:
        if isinstance(event, Received):
            self._receipts.append(event.receipt)
        self.scene.take(event)
        self._seats.follow_the_game()
        self._update_all()

    def say_goodbye(self) -> None:
        self._closed = True
        self._update_all()

    async def serve(self, socket: WebSocket) -> None:
        if len(self._seats.browsers) >= limits.BROWSERS:
            await socket.close(WS_1013_TRY_AGAIN_LATER)
            return
        browser = Browser()
        self._seats.browsers.add(browser)
        try:
            with suppress(*GONE):
                await socket.accept()
                sending = asyncio.create_task(self._send(socket, browser))
                try:
                    await self._receive(socket, browser)
                finally:
                    sending.cancel()
        finally:
            self._seats.browsers.discard(browser)
            self._update_all()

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
                await socket.send_text(json.dumps(self._state_for(browser) if is_due else {}))

    def _has_ended(self, socket: WebSocket) -> bool:
        return bool(socket.path_params["token"] != self._address.token)

    def _state_for(self, browser: Browser) -> dict[str, object]:
        notice, browser.notice = browser.notice, ""
        return {
            **self.scene.as_json(),
            "you": browser.player,
            "taken": self._seats.taken_from(browser),
            "notice": notice,
            "wanted": browser.wanted,
            "received": browser.receipt if browser.receipt in self._receipts else "",
            "refused": browser.refused,
            "run": self._run,
            "lan": self._address.lan,
            "closed": self._closed,
        }

    async def _receive(self, socket: WebSocket, browser: Browser) -> None:
        allowance = limits.Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)
        while (message := await socket.receive())["type"] == "websocket.receive":
            if not allowance.spend():
                await socket.close(WS_1008_POLICY_VIOLATION, "Too many messages")
                return
            if not self._has_ended(socket):
                try:
                    self._obey(browser, _parsed(message.get("text") or ""))
                except Refused as refusal:
                    browser.notice = str(refusal)
            self._update_all()

    def _obey(self, browser: Browser, message: object) -> None:
        match message:
            case {"do": "hello", "key": str(key), "player": str(player), "id": str(receipt)} if key:
                browser.receipt = receipt
                self._seats.rejoin(browser, key, player)
            case {"do": "claim", "player": str(player)}:
                self._seats.claim(browser, player)
            case {"do": "stand-up"}:
                self._seats.stand_up(browser)
            case {"do": str(kind), "text": str(text), "prompt": int(prompt), "id": str(receipt)} if receipt:
                browser.receipt = receipt
                if receipt not in self._receipts:
                    self._pass_on(browser, kind, text, prompt)
            case _:
                raise Refused(UNREADABLE)

    def _pass_on(self, browser: Browser, kind: str, text: str, prompt: int) -> None:
        """The host takes one input for each prompt, so what is sent twice still counts once."""
        taps, receipt = self._taps, browser.receipt
        readers: dict[str, Callable[[str, int, str | None], Tapped | Typed]] = {
            "control": taps.control,
            "reply": taps.reply,
            "type": taps.typing,
            "request": taps.request,
        }
        if not (read := readers.get(kind)):
            raise Refused(UNREADABLE)
        try:
            self._post(replace(read(text, prompt, browser.player), receipt=receipt))
        except Overtaken:
            return
        except Refused:
            browser.refused = receipt
            raise
        if kind == "control":  # it will be heeded whatever the prompt is by then
            self._receipts.append(receipt)


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
