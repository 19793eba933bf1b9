"""The server's thread, and the few calls that cross into it."""

import asyncio
import socket
import threading
from contextlib import suppress

import uvicorn
import websockets  # noqa: F401  Uvicorn would miss it only later, on a thread where nobody could be told.

from voicehost.core.events import Event
from voicehost.core.inputs import Post
from voicehost.screen import limits
from voicehost.screen.addresses import Address
from voicehost.screen.door import Door
from voicehost.screen.hub import Hub
from voicehost.screen.routes import build_app

PING_SECONDS = 10
GOODBYE_SECONDS = 0.05
CLOSING_SECONDS = 1


class Screen:
    """A `Display` that browsers watch."""

    def __init__(self, post: Post, listener: socket.socket, address: Address) -> None:
        self.url = address.table_url
        self._address = address
        self._hub = Hub(post, address)
        self._door = Door()
        config = uvicorn.Config(
            build_app(self._hub, address, self._door),
            http=limits.LimitedProtocol,
            h11_max_incomplete_event_size=limits.REQUEST_BYTES,
            ws="websockets-sansio",
            ws_max_size=limits.MESSAGE_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PING_SECONDS,
            lifespan="off",
            log_config=None,
            log_level="critical",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            date_header=False,
        )
        self._server = _RestingServer(config, self._hub)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, args=(listener,), name="screen", daemon=True)
        self._thread.start()

    def show(self, event: Event) -> None:
        with suppress(RuntimeError):  # closed already
            self._loop.call_soon_threadsafe(self._hub.show, event)

    def invite(self) -> tuple[str, str]:
        return self._address.short, self._door.new_code()

    def qr_text(self) -> str:
        """The phones' link as a QR code for a terminal. Empty unless phones can reach the screen."""
        return self._address.qr_text() if self._address.lan else ""

    def close(self) -> None:
        with suppress(RuntimeError):  # closed already
            self._loop.call_soon_threadsafe(self._server.closing.set)
        self._thread.join(CLOSING_SECONDS)

    def _run(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._server.serve([listener]))


class _RestingServer(uvicorn.Server):
    """Sleeps until it is closed, where uvicorn would look ten times a second. It waits for no browser to leave."""

    def __init__(self, config: uvicorn.Config, hub: Hub) -> None:
        super().__init__(config)
        self.closing = asyncio.Event()
        self._hub = hub

    async def main_loop(self) -> None:
        await self.closing.wait()
        self._hub.say_goodbye()
        await asyncio.sleep(GOODBYE_SECONDS)
        self.force_exit = True
