"""Checks each request's token, Host, Origin and rate before any route sees it."""

import secrets
from functools import lru_cache

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from voicehost.screen import limits
from voicehost.screen.addresses import Address
from voicehost.screen.door import Door

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' ws://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
HEADERS = {
    "Cache-Control": "no-store",
    "Connection": "close",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
DEVICES_REMEMBERED = 256


class RequestGuard:
    def __init__(self, app: ASGIApp, address: Address, door: Door) -> None:
        self._app = app
        self._door = door
        self._address = address
        self._allowance_of = lru_cache(DEVICES_REMEMBERED)(
            lambda _device: limits.Allowance(limits.REQUESTS_AT_ONCE, limits.REQUESTS_A_SECOND)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(scope)
        if scope["type"] == "websocket":
            await (WebSocketClose() if refusal else self._app)(scope, receive, send)
            return
        policy = "default-src 'none'" if refusal else POLICY.format(host=Headers(scope=scope)["host"])

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                headers.setdefault("Content-Security-Policy", policy)
            await send(message)

        await (refusal or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not self._allowance_of(scope["client"] and scope["client"][0]).spend():
            return PlainTextResponse("Too many requests. Wait a moment, then reload.", 429)
        # The address that the request came in on is ours, even if the network gave it to us after we started.
        name, colon, port = host.partition(":")
        if name not in {*self._address.names, scope["server"][0]} or (port if colon else "80") != str(
            self._address.port
        ):
            return PlainTextResponse("The host does not answer to that name. Use the link that it printed.", 403)
        # Browsers leave Origin off a page's own plain requests, but never off a WebSocket.
        origin = headers.get("origin")
        if origin != f"http://{host}" and (origin is not None or scope["type"] == "websocket"):
            return PlainTextResponse("Other sites may not use the screen.", 403)
        if scope["path"] == "/":
            return self._door.knock(QueryParams(scope["query_string"]).get("code", ""), f"/{self._address.token}/phone")
        token = scope["path"].removeprefix("/").partition("/")[0]
        if not secrets.compare_digest(token.encode(errors="replace"), self._address.token.encode()):
            return PlainTextResponse("This link is old or incomplete. Run `voicehost link` for the one in use.", 403)
        return None
