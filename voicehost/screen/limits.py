"""How much a browser may ask of the host."""

import asyncio
import time
from collections.abc import Callable

from uvicorn.protocols.http.h11_impl import H11Protocol

MESSAGE_BYTES = 2048
RECEIPT_LETTERS = 48
REQUEST_BYTES = 16 * 1024
REQUEST_SECONDS = 30
BROWSERS = 32
CONNECTIONS = 192
CONNECTIONS_PER_DEVICE = 64
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 30, 10
REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 300, 30


class Allowance:
    """A token bucket."""

    def __init__(self, at_once: int, a_second: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._at_once = at_once
        self._a_second = a_second
        self._clock = clock
        self._left = float(at_once)
        self._counted_at = clock()

    def spend(self) -> bool:
        now = self._clock()
        self._left = min(self._at_once, self._left + (now - self._counted_at) * self._a_second)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class LimitedProtocol(H11Protocol):
    """Uvicorn's own limit answers only whole requests, so silent connections could pile up for ever."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        devices = [_device(connection) for connection in self.connections]
        if len(devices) > CONNECTIONS or devices.count(_device(self)) > CONNECTIONS_PER_DEVICE:
            transport.abort()
        else:
            self.loop.call_later(REQUEST_SECONDS, self._expire)

    def _expire(self) -> None:
        if self in self.connections:  # one that has become a WebSocket is no longer there
            self.transport.abort()


def _device(connection: object) -> str:
    client = getattr(connection, "client", None)
    return str(client[0]) if client else ""
