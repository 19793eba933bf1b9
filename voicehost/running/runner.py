"""Feeds inputs to the dialogue, and carries out its effects in order."""

import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import asdict, replace
from functools import partial
from itertools import pairwise

from voicehost.core.errors import LOG
from voicehost.core.events import Display, Event, HostSaid, TimeLeft
from voicehost.core.inputs import Input, TimeUp
from voicehost.core.stage import Chime, Manner, Stage
from voicehost.dialogue.effects import (
    Afterwards,
    Alarm,
    Effect,
    Exit,
    Listen,
    Lull,
    MarkHeard,
    PlayBack,
    Save,
    Say,
    SetAlarms,
)
from voicehost.dialogue.host import Host
from voicehost.dialogue.prompt import PlaySound
from voicehost.dialogue.records import Performances
from voicehost.dialogue.table import TableMemory
from voicehost.running.box import GameBox
from voicehost.running.countdown import Countdown
from voicehost.running.inbox import Inbox
from voicehost.store.settings.file import load_settings, remember

TICK = 0.1  # seconds between looks at the alarms
GRACE = 5.0  # seconds for which someone who is speaking as time runs out may go on
_VERDICTS = (Chime.RIGHT, Chime.WRONG, Chime.STEAL)


class Runner:
    """`stage` is None in a typed game."""

    def __init__(
        self, host: Host, box: GameBox, inbox: Inbox, stage: Stage | None, displays: Sequence[Display]
    ) -> None:
        self._host, self._box, self._inbox, self._stage = host, box, inbox, stage
        self._displays = displays
        self._alarms: dict[Alarm, float] = {}
        self._listening_since = time.monotonic()
        self._asking, self._countdown = "", Countdown()
        self._over = False

    def run(self, opening: list[Effect]) -> None:
        self.carry_out(opening)
        while not self._over:
            self._work(partial(self._host.handle, self._next_input()))

    def carry_out(self, effects: list[Effect]) -> None:
        if any(isinstance(effect, Listen | Afterwards) for effect in effects):  # so the host has something to say first
            self._countdown.stop()
        if self._stage and (lines := [effect.text for effect in effects if isinstance(effect, Say)]):
            self._prepare(self._stage, lines)
        for effect in _with_verdicts_over_chimes(effects):
            self._do(effect)

    def _work(self, deciding: Callable[[], list[Effect]]) -> None:
        with self._stage.at_work() if self._stage else nullcontext():
            effects = deciding()
        self.carry_out(effects)

    def _do(self, effect: Effect) -> None:
        match effect:
            case Save():
                self._write(lambda: self._box.save(effect))
            case Event():
                self._show(effect)
            case Say():
                self._say(effect)
            case Listen():
                self._listen(effect)
            case SetAlarms(alarms):
                self._set_alarms(dict(alarms))
            case MarkHeard(question):
                self._box.mark_heard(question)
            case TableMemory():
                self._box.remember(effect)
            case Performances():
                self._box.note(effect)
            case Manner():
                self._keep(effect)
                if self._stage:
                    self._stage.adopt(effect)
            case Chime() if self._stage:
                self._stage.chime(effect)
            case Lull(prompt, menu) if self._stage and self._inbox.is_empty:
                self._stage.leave_room(prompt, menu)
            case PlaySound(file) if self._stage and not self._inbox.stopping:
                self._stage.play(file)
            case PlayBack(answer) if self._stage:
                self._stage.play_back(answer)
            case Afterwards(action):
                self._write(self._write_up)
                if self._stage:
                    self._stage.wait_until_heard()
                self._work(partial(self._host.go_on, action))
            case Exit():
                self._write(self._write_up)
                self._over = True

    def _keep(self, manner: Manner) -> None:
        """Only what differs is written, so that the rest stays unset."""
        settings = load_settings()
        if changed := {name: value for name, value in asdict(manner).items() if value != getattr(settings, name)}:
            remember(**changed)

    def _show(self, event: Event) -> None:
        for display in self._displays:
            display.show(event)

    def _set_alarms(self, alarms: dict[Alarm, float]) -> None:
        self._alarms = alarms
        self._countdown.stop()
        if seconds := alarms.get(Alarm.OUT_OF_TIME):
            self._countdown.run(self._asking, seconds)
            self._show(TimeLeft(self._countdown.left))

    def _say(self, line: Say) -> None:
        self._show(HostSaid(line.text, line.written))
        if self._stage and not self._inbox.stopping:
            self._stage.say(self._box.memory.as_said(line.text), loudly=line.loudly, over=line.over)

    def _listen(self, listen: Listen) -> None:
        self._write(self._write_up)
        if self._stage and not self._inbox.stopping:
            self._stage.listen(listen.prompt, listen.menu)
        self._asking, self._listening_since = listen.asking, time.monotonic()
        for event in listen.events:
            self._show(event)
        if self._stage and self._inbox.is_empty:
            self._prepare(self._stage, self._host.forecast())

    def _prepare(self, stage: Stage, lines: list[str]) -> None:
        stage.prepare(list(map(self._box.memory.as_said, lines)))

    def _write_up(self) -> None:
        self._box.write_up()
        self._host.evening.can_save = True

    def _write(self, write: Callable[[], None]) -> None:
        try:
            write()
        except OSError as error:
            if warning := self._host.cannot_save(error.strerror or "the disk refused"):
                LOG.error(warning.text)
                self._say(warning)

    def _next_input(self) -> Input:
        while True:
            if arrived := self._inbox.get(timeout=TICK if self._alarms else 1.0):
                return arrived
            if alarm := next((alarm for alarm in self._alarms if self._is_due(alarm)), None):
                del self._alarms[alarm]
                return TimeUp(alarm)

    def _is_due(self, alarm: Alarm) -> bool:
        quiet = self._stage.quiet_for() if self._stage else float("inf")
        if alarm is Alarm.OUT_OF_TIME:
            late = -self._countdown.left
        elif alarm is Alarm.SLEEP:
            late = time.monotonic() - self._listening_since - self._alarms[alarm]
        else:
            return quiet >= self._alarms[alarm]
        return late >= (0 if quiet >= 1 else GRACE)


def _with_verdicts_over_chimes(effects: list[Effect]) -> list[Effect]:
    """Words that follow a verdict's chime do not wait for it to end."""
    joined = dict(enumerate(effects))
    actions = (
        (at, effect) for at, effect in enumerate(effects) if not isinstance(effect, Event | TableMemory | Performances)
    )
    for (at, chime), (then, line) in pairwise(actions):
        if isinstance(chime, Chime) and chime in _VERDICTS and isinstance(line, Say):
            del joined[at]
            joined[then] = replace(line, over=chime)
    return list(joined.values())
