"""Which phone speaks for which player."""

import asyncio
from dataclasses import dataclass, field

from voicehost.screen.scene import Scene
from voicehost.screen.taps import Refused


@dataclass(eq=False)
class Browser:
    """One connected page."""

    key: str = ""  # made up and kept by the phone, so that it is known again after a reload
    wanted: str = ""  # the name that it had, or has: it gets it back whenever that player is in a game
    player: str | None = None
    receipt: str = ""  # of the latest thing that it sent
    refused: str = ""  # the receipt of the latest that will not be passed on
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

    def claim(self, browser: Browser, player: str) -> None:
        if player not in self._scene.players or not browser.key:
            raise Refused("Nobody of that name is playing.")
        if player in self.taken_from(browser):
            raise Refused(f"{player} is on another phone. Tap Change name there, or close its page.")
        if self._keys.get(player, browser.key) != browser.key:
            self._scene.caption("notice", f"{player} has moved to another phone.")
        self._keys[player] = browser.key
        browser.player = browser.wanted = player

    def rejoin(self, browser: Browser, key: str, player: str) -> None:
        browser.key, browser.wanted = key, player
        self._seat(browser)

    def stand_up(self, browser: Browser) -> None:
        browser.player, browser.wanted = None, ""

    def follow_the_game(self) -> None:
        for browser in self.browsers:
            self._seat(browser)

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
