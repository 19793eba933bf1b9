"""Which phone speaks for which player."""

import asyncio
from collections import deque
from dataclasses import dataclass, field

from voicehost.core.setup import Side
from voicehost.screen.scene import Scene

RECEIPTS_AWAITED = 32


class Refused(Exception):
    """Something sent that changes nothing. The message is for whoever sent it."""


@dataclass(eq=False)
class Browser:
    """One connected page."""

    key: str = ""  # made up and kept by the phone, so that it is known again after a reload
    wanted: str = ""  # the name that it had, or has: it gets it back whenever that player is in a game
    player: str | None = None
    is_table: bool = False
    receipts: deque[str] = field(default_factory=lambda: deque(maxlen=RECEIPTS_AWAITED))  # of what it has sent
    fates: dict[str, str] = field(default_factory=dict)  # by receipt, each sent once
    notice: str = ""  # for this page alone, sent once
    behind: asyncio.Event = field(default_factory=asyncio.Event)


class Seats:
    def __init__(self, scene: Scene) -> None:
        self.browsers: set[Browser] = set()
        self._scene = scene
        self._keys: dict[str, str] = {}

    def taken_from(self, browser: Browser) -> list[str]:
        """The names that other phones hold and are awake to use."""
        return sorted({other.player for other in self.browsers if other.player and other.key != browser.key})

    def switches_for(self, browser: Browser) -> list[str]:
        """Who is asked, and may share this phone: its own side, a name that it has had, or a side with no other."""
        askers, taken = self._scene.askers, self.taken_from(browser)
        if browser.player is None or browser.player in askers:
            return []

        def may_share(name: str, side: Side) -> bool:
            is_own = browser.player in side.players or self._keys.get(name) == browser.key
            return is_own or not any(self._is_anothers(each, browser) for each in side.players)

        seated = ((name, side) for side in self._scene.sides for name in side.players)
        return [name for name, side in seated if name in askers and name not in taken and may_share(name, side)]

    def welcome(self, browser: Browser, newcomer: str) -> None:
        """A phone that has no player becomes the one that it has just added."""
        is_wanted = any(other.wanted == newcomer and other.key != browser.key for other in self.browsers)
        if not (browser.is_table or browser.player or is_wanted):
            self._keys[newcomer], browser.wanted = browser.key, newcomer

    def claim(self, browser: Browser, player: str) -> None:
        if player not in self._scene.players or not browser.key:
            raise Refused("Nobody of that name is playing.")
        if player in self.taken_from(browser):
            raise Refused(f"{player} is on another phone. Tap Change name there, or close its page.")
        if self._is_anothers(player, browser):
            self._scene.caption("notice", f"{player} has moved to another phone.")
        self._keys[player] = browser.key
        browser.player = browser.wanted = player

    def rejoin(self, browser: Browser, key: str, player: str) -> None:
        browser.key, browser.wanted = key, player
        self._seat(browser)

    def stand_up(self, browser: Browser) -> None:
        self._keys.pop(browser.player or "", None)
        browser.player, browser.wanted = None, ""

    def follow_the_game(self) -> None:
        for browser in self.browsers:
            self._seat(browser)

    def _is_anothers(self, player: str, browser: Browser) -> bool:
        return self._keys.get(player, browser.key) != browser.key

    def _seat(self, browser: Browser) -> None:
        players, name = self._scene.players, browser.wanted
        for old, new in self._scene.view.renames:
            name = new if name == old and name not in players else name
        browser.player = None
        if name not in players:
            return
        if self._keys.setdefault(name, browser.key) == browser.key:
            browser.player = browser.wanted = name
        else:
            browser.wanted, browser.notice = "", f"Another phone took the name {name} while this one was away."
