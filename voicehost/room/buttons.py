"""Optional GPIO buttons, each wired between its pin and ground, and a light that shows when the host listens."""

import os
import tempfile
import warnings
from collections.abc import Callable
from contextlib import ExitStack, chdir, suppress
from importlib import import_module
from typing import Any

from voicehost.core.commands import Command
from voicehost.core.errors import HostError, warn
from voicehost.core.events import Event, GameEnded, HostSaid, VerdictGiven, Waiting
from voicehost.core.inputs import Post, Tapped
from voicehost.dialogue import commands
from voicehost.store.settings.fields import Settings

_BOUNCE = 0.03  # seconds


def open_buttons(
    settings: Settings, post: Post, hush: Callable[[], None], hold_to_talk: Callable[[bool], None]
) -> "Buttons | None":
    """None where the settings name no pins. Raises HostError, worded to be heard."""
    pins = (settings.right_pin, settings.wrong_pin, settings.repeat_pin, settings.talk_pin, settings.light_pin)
    used = [pin for pin in pins if pin is not None]
    if not used:
        return None
    if shared := [pin for pin in used if used.count(pin) > 1]:
        raise HostError(f"GPIO pin {shared[0]} has two jobs. Give each its own pin in the settings.")
    try:
        import gpiozero
    except ImportError as error:
        raise HostError("The buttons need gpiozero. In voicehost's folder, run: pip install '.[gpio]'") from error
    buttons = Buttons(post, hush, hold_to_talk)
    try:
        _load_lgpio()
        with warnings.catch_warnings(action="ignore"):  # it warns of each pin library that it tries
            buttons.wire(gpiozero, settings)
    except Exception as error:  # each pin library has errors of its own
        buttons.close()
        raise HostError(
            f"I cannot use the GPIO pins: {str(error).rstrip('.!')}. On a Raspberry Pi, install python3-lgpio and "
            "join the group gpio. Elsewhere, remove the pins from the settings."
        ) from error
    return buttons


def _load_lgpio() -> None:
    """It makes a pipe in the working folder as it loads, and that may be read-only or full."""
    with (
        suppress(ImportError, OSError),  # gpiozero may have another way to the pins, and complains if not
        tempfile.TemporaryDirectory(dir=os.environ.get("XDG_RUNTIME_DIR")) as folder,
        chdir(folder),
    ):
        import_module("lgpio")


class Buttons:
    """A Display. Presses arrive on gpiozero's threads."""

    def __init__(self, post: Post, hush: Callable[[], None], hold_to_talk: Callable[[bool], None]) -> None:
        self._post = post
        self._hush = hush
        self._hold_to_talk = hold_to_talk
        self._devices = ExitStack()
        self._light: Any = None
        self._yes_or_no_prompt: int | None = None

    def wire(self, gpiozero: Any, settings: Settings) -> None:
        for pin, pressed, released in (
            (settings.right_pin, lambda: self._rule(commands.YES, commands.WAS_RIGHT), None),
            (settings.wrong_pin, lambda: self._rule(commands.NO, commands.WAS_WRONG), None),
            (settings.repeat_pin, lambda: self._send(Tapped(commands.REPEAT.id)), None),
            (settings.talk_pin, self._start_talking, lambda: self._hold_to_talk(False)),
        ):
            if pin is not None:
                button = self._devices.enter_context(gpiozero.Button(pin, bounce_time=_BOUNCE))
                button.when_pressed = pressed
                if released:
                    button.when_released = released
        if settings.light_pin is not None:
            self._light = self._devices.enter_context(gpiozero.LED(settings.light_pin))

    def show(self, event: Event) -> None:
        if not isinstance(event, Waiting | GameEnded | HostSaid | VerdictGiven):
            return
        self._yes_or_no_prompt = event.prompt if isinstance(event, Waiting) and _wants_yes_or_no(event) else None
        try:
            if self._light:
                self._light.value = isinstance(event, Waiting | GameEnded)
        except Exception as error:
            self._light = None
            warn(f"The listening light has failed ({error}). Check its pin, and start me again.")

    def close(self) -> None:
        self._light = None
        with suppress(Exception):  # the pins are freed as the process ends
            self._devices.close()

    def _rule(self, reply: Command, overruling: Command) -> None:
        prompt = self._yes_or_no_prompt
        self._send(Tapped(overruling.id) if prompt is None else Tapped(reply.id, prompt))

    def _send(self, press: Tapped) -> None:
        self._hush()
        self._post(press)

    def _start_talking(self) -> None:
        self._hush()
        self._hold_to_talk(True)


def _wants_yes_or_no(wait: Waiting) -> bool:
    offered = {reply.command for reply in wait.replies}
    has_both = {commands.YES.id, commands.NO.id} <= offered
    return wait.purpose == "ruling" or (wait.purpose in ("confirm", "setup") and has_both)
