"""Turns the microphone's blocks into readings, interruptions and faults. Its only clock is the sound."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np

from voicehost.audio.echo.delay import Echo
from voicehost.audio.echo.gate import EchoGate, Speech
from voicehost.audio.ports import Block
from voicehost.audio.samples import RATE, Wave, as_int16, frames
from voicehost.audio.tape import Tape
from voicehost.core.inputs import Heard, Interrupted, Post
from voicehost.core.readings import Answers, Menu, Reading
from voicehost.room.faults import Fault, Faults
from voicehost.room.interrupting import PHRASES, Interruptions
from voicehost.room.levels import Levels, Muting

if TYPE_CHECKING:
    from voicehost.understanding.speech.ears import Ears

_SEARCH_EVERY = frames(0.4)
_SEARCH_EVERY_WHILE_WAITING = frames(0.15)
_LATE_INTERRUPTION = frames(0.6)  # one that began over the host's last words may end this long after the tone
_QUIET_AFTER_A_FAULT = frames(0.7)
_SUSPENSE = 1.5  # seconds of quiet
_AUDIBLE = 400
_PAUSE = frames(0.3)  # between the host's words


@dataclass
class Turn:
    prompt: int
    menu: Menu
    after: Speech | None  # None if the host has made no sound since it last listened
    opened: threading.Event = field(default_factory=threading.Event)
    unheard: bool = False  # none of the host's speech came back, though it used to


class Listener:
    """`take` runs on the hearing thread. The attributes that are set in `__init__` without an underscore are shared."""

    def __init__(self, played: Tape, post: Post, faults: Faults, least_delay: float = 0.0) -> None:
        self.turn: Turn | None = None
        self.holding = False  # the push-to-talk button
        self.speaking_from: int | None = None  # where on the speaker's tape the host began
        self.swallowed_from: int | None = None  # and the same, if that beginning never came back
        self.quiet_for = 0.0
        self._heard = Tape()
        self.echo = Echo(played, self._heard, least_delay)
        self.interruptions = Interruptions(played, self._heard, self.echo)
        self._gate = EchoGate(played, self._heard, self.echo)
        self._post = post
        self._faults = faults
        self._muting, self._levels = Muting(), Levels()
        self._ears: Ears | None = None
        self._open: Turn | None = None
        self._held = self._interrupted = False
        self._searched_at = self._opened_at = 0
        self._spoiled_at: int | None = None

    @property
    def in_suspense(self) -> bool:
        """Whether the very next block could open the turn or end a reply."""
        return self.turn is not None and self.quiet_for < _SUSPENSE

    def use(self, ears: "Ears") -> None:
        self.interruptions.spotter = ears.keyword_spotter(PHRASES)
        self._ears = ears

    def take(self, captured: Block, playing_now: int) -> None:
        turn = self.turn
        if self._open is not None and self._open is not turn:
            self._close()
        block = self._levels.adjusted(captured)
        self._heard.write(block.sound)
        self.echo.set_clock(playing_now)
        self._check_muting(captured)
        if captured.after_replugging:
            self._forget_the_noise()
        if self._open is None or self._heard.end < self._opened_at + _LATE_INTERRUPTION:
            self._listen_for_interruption()
        if self._open is not None:
            self._check_sound(self._open, captured)
            self._hear(self._open, block.sound)
        else:
            self._follow_echo(turn)
            if turn is not None:
                self._try_to_open(turn, captured)

    def spoil(self, fault: Fault | None = None) -> bool:
        """Part of what is being said may be missing, so take none of it. Returns whether that was news."""
        is_news, self._spoiled_at = self._spoiled_at is None, self._heard.end
        if fault is not None and is_news:
            self._faults.passed(fault)
        return is_news

    def _close(self) -> None:
        self._open = None
        self._interrupted = False
        self.quiet_for = 0.0
        self._levels.new_round()
        self.interruptions.restart()

    def _check_muting(self, block: Block) -> None:
        due = not block.swing and np.abs(self.echo.due(_PAUSE)).max(initial=0) > _AUDIBLE
        heard_before = self.echo.lag is not None
        self._muting.take(block, listening=self._open is not None, host_due=bool(due), host_heard_before=heard_before)
        if self._faults.set(Fault.MUTED, self._muting.muted) and not self._muting.muted:
            self._forget_the_noise()

    def _check_sound(self, turn: Turn, block: Block) -> None:
        if block.after_gap:
            self.spoil(Fault.GAP)
        elif fault := self._levels.fault(block, whispering=turn.menu.secret):
            self._faults.passed(fault)
            self._forget_the_noise()

    def _forget_the_noise(self) -> None:
        """The microphone's level has changed, or is about to."""
        if self._ears is not None:
            self._ears.change_room()
        self.spoil()

    def _listen_for_interruption(self) -> None:
        if not self._interrupted and self.interruptions.noticed():
            self._interrupted = True
            self._post(Interrupted())
            if self._open is not None:
                self.spoil()

    def _follow_echo(self, turn: Turn | None) -> None:
        waiting = turn is not None and turn.after is not None and self._gate.due(turn.after)
        if self._heard.end < self._searched_at + (_SEARCH_EVERY_WHILE_WAITING if waiting else _SEARCH_EVERY):
            return
        self._searched_at = self._heard.end
        self.echo.search()
        start = self.speaking_from
        if start is not None and self.echo.found_up_to > start and self.echo.swallowed(start):
            self.swallowed_from = start

    def _try_to_open(self, turn: Turn, block: Block) -> None:
        sound: Wave | None = np.zeros(0, np.float32)
        if turn.after is not None and not block.after_gap:
            sound = self._gate.open(turn.after)
        if sound is None or self._ears is None:
            return
        turn.unheard = turn.after is not None and self.echo.lag is not None and not self._gate.came_back(turn.after)
        self._open, self._held, self._spoiled_at = turn, False, None
        self._opened_at = self._heard.end if turn.after else -_LATE_INTERRUPTION
        self._ears.listen(turn.menu)
        if block.after_gap:
            self.spoil(None if block.after_replugging else Fault.GAP)
        turn.opened.set()
        self._hear(turn, sound)

    def _hear(self, turn: Turn, sound: Wave) -> None:
        ears = self._ears
        assert ears is not None
        if self.holding != self._held:
            self._held = not self._held
            if not self._held:
                self._report(turn, ears.finish())
            ears.listen(_for_the_button(turn.menu) if self._held else turn.menu)
            self._spoiled_at = None
        if len(sound):
            self._report(turn, ears.feed(as_int16(sound), RATE))
        if self._spoiled_at is not None and (
            min(self._heard.end - self._spoiled_at, frames(ears.quiet_for)) > _QUIET_AFTER_A_FAULT
        ):
            self._spoiled_at = None
            ears.listen(_for_the_button(turn.menu) if self._held else turn.menu)
        self.quiet_for = 0.0 if self._held else ears.quiet_for

    def _report(self, turn: Turn, readings: Iterable[Reading]) -> None:
        if self._spoiled_at is None and self.turn is turn:
            for reading in readings:
                self._post(Heard(reading, turn.prompt))


def _for_the_button(menu: Menu) -> Menu:
    """Whatever is said with the button down is meant for the host, pauses and all."""
    return replace(menu, answers=Answers.QUICK if menu.answers is Answers.MARKED else menu.answers, patient=True)
