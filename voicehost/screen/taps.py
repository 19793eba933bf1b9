"""Turns what a browser sends into a letter for the host, which alone decides whether it counts."""

from voicehost.core.inputs import Letter, Tapped, Typed
from voicehost.dialogue.waits import CONTROLS
from voicehost.screen.scene import Scene
from voicehost.screen.seats import Browser, Refused

LONGEST_TEXT = 200
UNREADABLE = "The host could not read that. Reload the page."


class Taps:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._latest_control: tuple[str, int | None] | None = None

    def letter(self, browser: Browser, receipt: str, kind: str, text: str, asking: str, moment: str) -> Letter:
        """It is from the name that the phone wants, since after a restart no name has a seat until play resumes."""
        return Letter(
            receipt,
            _content(kind, text),
            asking,
            moment,
            player=browser.wanted or None,
            from_the_table=browser.is_table,
            interrupts=kind == "tap" and self._interrupts(text, moment),
        )

    def _interrupts(self, command: str, moment: str) -> bool:
        """A control does, but not one that is out of date, or that the host is already replying to."""
        control = command, self._scene.prompt
        if command not in CONTROLS or moment != self._scene.moment or control == self._latest_control:
            return False
        self._latest_control = control
        return True


def _content(kind: str, text: str) -> Typed | Tapped | None:
    match kind:
        case "tap":
            return Tapped(text)
        case "type":
            return Typed(_tidied(text))
        case "request":
            return Typed(_tidied(text), is_request=True)
        case "withdraw":
            return None
    raise Refused(UNREADABLE)


def _tidied(text: str) -> str:
    words = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    if not words:
        raise Refused("Type something first.")
    if len(words) > LONGEST_TEXT:
        raise Refused(f"That is too long. Keep it to {LONGEST_TEXT} letters.")
    return words
