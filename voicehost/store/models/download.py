"""Fetch one file: patiently, from where the last try stopped, and checked against its checksum."""

import re
import sys
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from pathlib import Path

import requests
from tqdm import tqdm
from urllib3.exceptions import MaxRetryError

from voicehost.store.models.checksums import checksum
from voicehost.store.models.manifest import Download

# Seconds.
TIMEOUTS = (10, 120)  # to connect, and of silence from the server
WAITS = (1, 2, 4, 8, 16)  # between tries that get no further, unless the server asks for another
LONGEST_WAIT = 600
_BUSY = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


class FetchError(Exception):
    """Why a model could not be installed."""

    may_resume = False


class _UnreachableError(FetchError):
    may_resume = True


class _RefusedError(FetchError):
    may_resume = True


class _BrokenOffError(FetchError):
    """The server was there, so another try may work."""

    may_resume = True

    def __init__(self, cause: str, wait: float | None = None) -> None:
        super().__init__(cause)
        self.wait = wait


def fetch(download: Download, target: Path) -> None:
    had_a_start = _size_of(target) > 0
    *first, last = download.urls
    for url in first:
        with suppress(_RefusedError):
            _keep_trying(url, download, target)
    _keep_trying(last, download, target)
    if checksum(target) == download.sha256:
        return
    target.unlink()
    if not had_a_start:
        raise FetchError(f"the downloaded {download.file_name} does not match its checksum")
    fetch(download, target)  # a power cut may have spoilt that start


def _keep_trying(url: str, download: Download, target: Path) -> None:
    waits, furthest = list(WAITS), _size_of(target)
    while _size_of(target) < download.size:
        try:
            _stream(url, download, target)
            return
        except _BrokenOffError as error:
            if _size_of(target) > furthest:
                waits, furthest = list(WAITS), _size_of(target)
            if not waits:
                raise
            wait = max(waits.pop(0), error.wait or 0)
            if wait > LONGEST_WAIT:
                raise _BrokenOffError(f"{error}, and asked me to wait {wait / 60:.0f} minutes") from error
            print(f"Trying again in {wait:.0f} s: {error}.", file=sys.stderr)
            time.sleep(wait)


def _stream(url: str, download: Download, target: Path) -> None:
    name, start = download.file_name, _size_of(target)
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    try:
        with requests.get(url, headers=headers, stream=True, timeout=TIMEOUTS) as response:
            _check_status(response, name)
            start = start if response.status_code == HTTPStatus.PARTIAL_CONTENT else 0
            _receive(response, download, target, start)
    except requests.RequestException as error:
        # With no network at all, trying again would only hold up the game.
        if isinstance(next(iter(error.args), None), MaxRetryError) and _size_of(target) == 0:
            raise _UnreachableError("its server cannot be reached") from error
        raise _BrokenOffError(f"the download of {name} broke off") from error


def _receive(response: requests.Response, download: Download, target: Path, start: int) -> None:
    pace = 0.1 if sys.stderr.isatty() else 5  # a log does not want ten lines a second
    bar = tqdm(desc=download.file_name, total=download.size, initial=start, unit="B", unit_scale=True, mininterval=pace)
    with bar, target.open("ab" if start else "wb") as file:
        for block in response.iter_content(1 << 14):
            bar.update(file.write(block))
            if file.tell() > download.size:
                raise FetchError(f"{download.file_name} is larger than it should be")
    if _size_of(target) < download.size and "Content-Length" not in response.headers:
        raise _BrokenOffError(f"the download of {download.file_name} broke off")


def _check_status(response: requests.Response, name: str) -> None:
    cause = f"its server answered {response.status_code} for {name}"
    if response.status_code in _BUSY or response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
        raise _BrokenOffError(cause, _wait_asked_for(response))
    if not response.ok:
        raise _RefusedError(cause)


def _wait_asked_for(response: requests.Response) -> float | None:
    """Hugging Face gives it in a RateLimit header, as `"resolvers";r=0;t=55`."""
    asked, limit = response.headers.get("Retry-After", ""), response.headers.get("RateLimit", "")
    if found := re.fullmatch(r"(\d{1,9})", asked.strip()) or re.search(r"\bt=(\d{1,9})", limit):
        return int(found[1])
    try:
        return parsedate_to_datetime(asked).timestamp() - time.time()
    except ValueError:
        return None


def _size_of(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0
