"""The short address, where a code that the host has said aloud is swapped for the link."""

import secrets
import time
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

from starlette.responses import HTMLResponse, RedirectResponse, Response

DIGITS = 6
SECONDS = 120
TRIES = 5  # wrong ones, from all devices together

_STYLE = (
    "body{max-width:22rem;margin:2rem auto;padding:0 1rem;background:#171229;color:#fbf6ee;font:1.2rem system-ui}"
    "input,button{box-sizing:border-box;width:100%;margin-top:.7rem;padding:.6rem;font:inherit}"
)
_POLICY = (
    f"default-src 'none'; style-src 'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_PAGE = """<!doctype html><html lang="en-GB"><meta charset="utf-8"><title>Join · voicehost</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><style>{style}</style>
<main><h1>voicehost</h1><form><label for="code">{words}</label>
<input id="code" name="code" inputmode="numeric" autocomplete="off" required autofocus>
<button>Join</button></form></main>
"""
_NO_CODE = "For a code, say to the host: “What's the link?”"


@dataclass
class _Code:
    digits: str
    ends: float
    tries: int = TRIES


class Door:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._code: _Code | None = None

    def new_code(self) -> str:
        """From any thread. It ends the code before it, and will do for any number of phones."""
        code = self._code = _Code(f"{secrets.randbelow(10**DIGITS):0{DIGITS}}", self._clock() + SECONDS)
        return code.digits

    def knock(self, typed: str, link: str) -> Response:
        code, digits = self._code, "".join(filter(str.isdigit, typed))
        if code is None or not code.tries or self._clock() > code.ends:
            return _page(f"That code has ended. {_NO_CODE}" if typed else _NO_CODE, 403)
        if not typed:
            return _page("Type the code that the host said.", 200)
        if secrets.compare_digest(digits.encode(), code.digits.encode()):
            return RedirectResponse(link, 303)
        code.tries -= 1
        return _page("That is not the code. " + (f"Tries left: {code.tries}." if code.tries else _NO_CODE), 403)


def _page(words: str, status: int) -> Response:
    return HTMLResponse(_PAGE.format(style=_STYLE, words=words), status, {"Content-Security-Policy": _POLICY})
