"""Turns a browser's taps into inputs for the host, or says why it will not."""

from voicehost.core.inputs import Tapped, Typed
from voicehost.dialogue import commands
from voicehost.screen.scene import Fields, Scene

LONGEST_TEXT = 200
_CONTROLS = (commands.UNDO, commands.REPEAT, commands.PAUSE, commands.RESUME)
_RULINGS = {commands.WAS_RIGHT.id: commands.YES.id, commands.WAS_WRONG.id: commands.NO.id}

TOO_LATE = "The game had moved on, so that changed nothing."
NOT_OFFERED = "The host did not ask for that."


class Refused(Exception):
    """A tap that changes nothing. The message is for whoever tapped."""


class Overtaken(Refused):
    """It was for an earlier prompt. The page sends it again if the next one asks the same."""


class Taps:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._latest_control: Tapped | None = None

    def control(self, command: str, prompt: int, player: str | None) -> Tapped:
        """Anybody may use the controls, even while the host speaks."""
        if command not in (*_RULINGS, *(control.id for control in _CONTROLS)):
            raise Refused(NOT_OFFERED)
        if prompt != self._scene.prompt:
            raise Refused(TOO_LATE)
        tap = Tapped(_RULINGS.get(command, command) if self._scene.waiting_for == "ruling" else command, prompt)
        if tap == self._latest_control:
            raise Refused("The host already has that.")
        self._latest_control = tap
        return Tapped(tap.command, prompt, player)

    def reply(self, command: str, prompt: int, player: str | None) -> Tapped:
        """One of the buttons that came with the wait."""
        wait = self._wait_answered(prompt, player)
        if all(command != reply["command"] for reply in wait.get("replies", ())):
            raise Refused(NOT_OFFERED)
        self._scene.open = False
        return Tapped(command, prompt, player)

    def typing(self, text: str, prompt: int, player: str | None) -> Typed:
        """Free text. An answer is marked as one, so that "pass" or "quit" is never taken for a command."""
        wait = self._wait_answered(prompt, player)
        if not wait.get("typing"):
            raise Refused(NOT_OFFERED)
        words = _tidied(text)
        self._scene.open = False
        return Typed(words, prompt, player, is_answer=wait["for"] != "setup")

    def request(self, text: str, prompt: int, player: str | None) -> Typed:
        """Anybody may ask the host for something, but not answer for somebody else."""
        if prompt != self._scene.prompt:
            raise Overtaken(TOO_LATE)
        return Typed(_tidied(text), prompt, player, is_request=True)

    def _wait_answered(self, prompt: int, player: str | None) -> Fields:
        wait = self._scene.wait
        if wait is None or prompt != self._scene.prompt or not self._scene.open:
            raise Overtaken(TOO_LATE)
        asked = [wait["who"]] if wait["for"] == "secret" else wait.get("players")
        if asked and player not in asked:
            raise Refused(f"The host is asking {' or '.join(asked)}.")
        return wait


def _tidied(text: str) -> str:
    words = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    if not words:
        raise Refused("Type something first.")
    if len(words) > LONGEST_TEXT:
        raise Refused(f"That is too long. Keep it to {LONGEST_TEXT} letters.")
    return words
