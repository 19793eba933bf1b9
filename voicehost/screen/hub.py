"""Keeps every browser up to date over its WebSocket, and passes its taps on. Runs on the server's thread."""

import asyncio
import json
from contextlib import suppress

from starlette.status import WS_1008_POLICY_VIOLATION, WS_1013_TRY_AGAIN_LATER
from starlette.websockets import WebSocket, WebSocketDisconnect

from voicehost.core.events import Event
from voicehost.core.inputs import Post
from voicehost.screen import limits
from voicehost.screen.scene import Scene
from voicehost.screen.seats import Browser, Seats
from voicehost.screen.taps import Refused, Taps

HEARTBEAT_SECONDS = 15  # a page cannot see pings, and needs to know when the line has gone dead
GONE = (WebSocketDisconnect, RuntimeError, OSError)


class Hub:
    def __init__(self, post: Post, *, lan: bool) -> None:
        self.scene = Scene()
        self._post = post
        self._lan = lan
        self._seats = Seats(self.scene)
        self._taps = Taps(self.scene)
        self._closed = False

    def show(self, event: Event) -> None:
        self.scene.take(event)
        self._seats.drop_leavers()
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
                try:
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await browser.behind.wait()
                except TimeoutError:
                    await socket.send_text("{}")
                    continue
                browser.behind.clear()
                if browser.key:  # until it has said hello, a page would be told that it has no name
                    await socket.send_text(json.dumps(self._state_for(browser)))

    def _state_for(self, browser: Browser) -> dict[str, object]:
        notice, browser.notice = browser.notice, ""
        return {
            **self.scene.as_json(),
            "you": browser.player,
            "taken": self._seats.taken_from(browser),
            "notice": notice,
            "lan": self._lan,
            "closed": self._closed,
        }

    async def _receive(self, socket: WebSocket, browser: Browser) -> None:
        allowance = limits.Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)
        while (message := await socket.receive())["type"] == "websocket.receive":
            if not allowance.spend():
                await socket.close(WS_1008_POLICY_VIOLATION, "Too many messages")
                return
            try:
                self._obey(browser, _parsed(message.get("text") or ""))
            except Refused as refusal:
                browser.notice = str(refusal)
                browser.behind.set()
            else:
                self._update_all()

    def _obey(self, browser: Browser, message: object) -> None:
        match message:
            case {"do": "hello", "key": str(key), "player": str(player)} if key:
                self._seats.rejoin(browser, key, player)
            case {"do": "claim", "player": str(player)}:
                self._seats.claim(browser, player)
            case {"do": "stand-up"}:
                self._seats.stand_up(browser)
            case {"do": "control", "text": str(name), "prompt": int(prompt)}:
                self._post(self._taps.control(name, prompt, browser.player))
            case {"do": "reply", "text": str(text), "prompt": int(prompt)}:
                self._post(self._taps.reply(text, prompt, browser.player))
            case {"do": "type", "text": str(text), "prompt": int(prompt)}:
                self._post(self._taps.typing(text, prompt, browser.player))
            case _:
                raise Refused("The host could not read that. Reload the page.")


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
