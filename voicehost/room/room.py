"""The stage in a real room: a microphone, a speaker, the recogniser and the voice."""

import math
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from voicehost.audio.clip import Clip
from voicehost.audio.devices.microphone import Microphone
from voicehost.audio.devices.speaker import Speaker
from voicehost.audio.ports import Span
from voicehost.audio.sound_file import read_sound
from voicehost.core.errors import LOG, HostError, report_unexpected
from voicehost.core.inputs import Heard, Input, Interrupted, Post
from voicehost.core.readings import Given, Menu, Request
from voicehost.core.stage import Chime, Manner
from voicehost.room.announcing import BETWEEN_REMINDERS, announce
from voicehost.room.faults import Fault, Faults
from voicehost.room.listener import Listener, Turn
from voicehost.room.loudness import Loudness
from voicehost.room.signs_of_life import SignsOfLife
from voicehost.room.speaking import Speaking
from voicehost.store.models.finding import require_model
from voicehost.store.models.needed import RECOGNISERS
from voicehost.voice.chimes import chime_clip, spoken_over
from voicehost.voice.sentences import sentences
from voicehost.voice.voice import open_voice

_PATIENCE = 120.0  # seconds to wait for late devices, after which systemd starts the host afresh
_PATIENCE_WITH_A_NAME = 30.0  # after which any device will do, until that one comes
_BEFORE_COMPLAINING = 5.0  # that there is no device at all
_MOST_SPEAKERS_TRIED = 3
_LONGEST_WAIT_TO_LISTEN = 15.0
_FALLING_BEHIND = 0.25  # seconds of sound waiting to be heard
_LULL, _LONGEST_LULL = 0.6, 4.0  # seconds: the quiet that ends the table's laughter, and the most that it is given
_LAST_SOUND = 0.4  # seconds for the device to play what it has been given

TYPE_INSTEAD = " To play by typing instead, add --text."
_NO_MICROPHONE = "I can't find a microphone. Plug one into any USB socket, and I'll start by myself."
_BOTH_IF_ABLE = "both, if able"
_Device = TypeVar("_Device")


def open_room(
    post: Post,
    *,
    mic: str,
    speaker: str,
    ears: str,
    lean: bool,
    manner: Manner,
    appliance: bool = False,
    echo_delay: float | None = None,
    lead_in: float = 0.0,
    may_do_without_whisper: bool = False,
) -> "Room":
    """Raises HostError if a model, PortAudio or a device is missing."""
    try:
        return Room(
            post,
            (mic, speaker),
            _installed(ears, may_do_without_whisper),
            lean,
            manner,
            appliance,
            echo_delay,
            lead_in,
        )
    except HostError as error:
        raise HostError(f"{error}{TYPE_INSTEAD}") from error


def _installed(ears: str, may_do_without_whisper: bool) -> str:
    for name in RECOGNISERS:
        if ears in (name, "both"):
            require_model(name)
    return _BOTH_IF_ABLE if ears == "both" and may_do_without_whisper else ears


def _when_ready(
    opening: Callable[..., _Device], name: str, patient: bool, complain: Callable[[], bool] = lambda: False
) -> _Device:
    """Once the room has been told that it is missing, it is awaited for as long as it takes."""
    began, patience = time.monotonic(), _PATIENCE
    complain_after = _BEFORE_COMPLAINING + (_PATIENCE_WITH_A_NAME if name else 0)
    while patient and (waited := time.monotonic() - began) < patience:
        with suppress(HostError):
            return opening(name, or_any=waited >= _PATIENCE_WITH_A_NAME)
        if waited >= complain_after and complain():
            complain_after, patience = waited + BETWEEN_REMINDERS, math.inf
        time.sleep(1)
    return opening(name)


def _ask_for_a_microphone(speaker: str, manner: Manner) -> bool:
    if was_said := announce(_NO_MICROPHONE, speaker, manner):
        LOG.error(_NO_MICROPHONE)
    return was_said


class Room:
    """A `Stage`."""

    def __init__(
        self,
        post: Post,
        names: tuple[str, str],
        ears: str,
        lean: bool,
        manner: Manner,
        appliance: bool,
        echo_delay: float | None,
        lead_in: float,
    ) -> None:
        self._post, self._appliance = post, appliance
        self._manner = manner
        self._listening = self._is_trying_speakers = self._is_in_a_lull = False
        self._may_try_speakers = echo_delay is None
        self._echo_delay = echo_delay or 0.0
        self._faults = Faults(post)
        with ExitStack() as parts:
            microphone = partial(Microphone, on_change=partial(self._changed, Fault.NO_MICROPHONE))
            complain = partial(_ask_for_a_microphone, names[1], manner)
            self._microphone = parts.enter_context(closing(_when_ready(microphone, names[0], appliance, complain)))
            speaker = partial(
                Speaker, on_change=partial(self._changed, Fault.NO_SPEAKER), beside=self._microphone.opened.name
            )
            self._speaker = parts.enter_context(closing(_when_ready(speaker, names[1], appliance)))
            self._loudness = parts.enter_context(closing(Loudness(is_borrowed=not appliance)))
            self._loudness.follow(self._speaker.opened)
            self._signs = SignsOfLife(self._speaker, lambda: self._manner.volume)
            self._signs.give_one()  # before the voice loads, which would hold it up on a slow machine
            self._voice = parts.enter_context(closing(open_voice(lean=lean, manner=manner)))
            self._parts = parts.pop_all()
        self._listener = Listener(self._speaker.tape, self._pass_on, self._faults, self._echo_delay)
        self._speaking = Speaking(self._speaker, self._listener, lead_in)
        self._ears_loaded: Future[None] = Future()
        self._loader = threading.Thread(target=self._load_ears, args=(ears,), name="loading ears", daemon=True)
        self._hearing = threading.Thread(target=self._hear, name="hearing", daemon=True)
        self._hearing.start()

    def prepare(self, lines: Sequence[str]) -> None:
        self._voice.prepare(lines)

    def say(self, line: str, *, loudly: bool = False, over: Chime | None = None) -> None:
        self._stop_listening()
        if over and not self._voice.can_begin(line):
            self.chime(over)
            over = None
        if self._speaking.hushed or not self._speaker.working:
            return
        try:
            with self.at_work():
                self._speak(line, loudly, over)
        except HostError as error:
            self._faults.set(Fault.NO_VOICE, True, str(error))

    def chime(self, chime: Chime) -> None:
        self._stop_listening()
        self._speaking.play(chime_clip(chime), self._manner.volume)

    def play(self, sound: str) -> None:
        self._stop_listening()
        self._start_loading_ears()
        with suppress(HostError):  # the dialogue has just tried it, and will again if the table asks
            self._speaking.play(read_sound(Path(sound)), self._manner.volume)

    def play_back(self, answer: Given) -> None:
        if answer.recording is None:
            self.say(answer.text)
            return
        self._stop_listening()
        clip = Clip(answer.recording.samples, answer.recording.rate).peaking_at(0.9)
        self._speaking.play(clip.then_silence(0.2), self._manner.volume, answer.text)

    def listen(self, prompt: int, menu: Menu, *, tone: bool = True) -> None:
        self._start_loading_ears()
        with self.at_work():
            self._ears_loaded.result()
        self._listener.turn = None
        self._listening, self._speaking.hushed = True, False
        sounded = self._speaking.play(chime_clip(Chime.LISTENING), self._manner.volume) if tone else None
        turn = self._open_turn(prompt, menu, sounded)
        if self._may_try_speakers and self._speaking.has_spoken and self._microphone.working:
            self._may_try_speakers = False
            turn = self._find_a_speaker_that_is_heard(turn, tone)
        if not self._faults.deaf:
            self._wake_the_speaker(turn, tone)
        self._speaking.finish()

    def leave_room(self, prompt: int, menu: Menu) -> None:
        if self._speaking.hushed or self._faults.deaf or not self._ears_loaded.done():
            return
        self._is_in_a_lull = True
        self._open_turn(prompt, menu, None)
        began = noisy_at = time.monotonic()
        while not self._speaking.hushed and (now := time.monotonic()) < min(noisy_at + _LULL, began + _LONGEST_LULL):
            if not self.quiet_for():
                noisy_at = now
            time.sleep(_LULL / 20)
        self._listener.turn, self._is_in_a_lull = None, False

    def wait_until_heard(self) -> None:
        if not self._listening and self._speaker.tape.end and not self._speaking.hushed:
            time.sleep(_LAST_SOUND + max(self._listener.echo.delay or 0.0, self._echo_delay))

    def at_work(self) -> AbstractContextManager[None]:
        return self._signs.while_at_work()

    def hush(self) -> None:
        if not self._listening:
            self._speaking.hush()

    def hold_to_talk(self, down: bool) -> None:
        """While the button is down, no marker is needed and no pause ends the turn. Pressing it hushes the host."""
        self._listener.holding = down
        if down:
            self.hush()

    def quiet_for(self) -> float:
        can_hear = self._listener.turn and not self._faults.deaf and self._microphone.backlog < 0.5
        return self._listener.quiet_for if can_hear and self._speaker.working else 0.0

    def voices(self) -> Sequence[str]:
        return self._voice.voices()

    def adopt(self, manner: Manner) -> None:
        self._manner = manner
        self._voice.adopt(manner)

    def turn_mixer(self, up: bool) -> bool:
        """Whether the system's volume could be moved."""
        self._loudness.follow(self._speaker.opened)
        return self._loudness.turn(up=up)

    def close(self) -> None:
        self._listener.turn = None
        self.wait_until_heard()
        self._parts.close()
        for thread in (self._hearing, self._loader):
            if thread.is_alive():
                thread.join(10)  # the recogniser must not be at work as Python shuts down

    def _speak(self, line: str, loudly: bool, over: Chime | None) -> None:
        for clip, sentence in zip(self._voice.speech(line), sentences(line), strict=False):
            self._start_loading_ears()
            self._faults.set(Fault.NO_VOICE, False)
            volume = min(1.0, 2 * self._manner.volume) if loudly else self._manner.volume
            sound = _raised(clip) if loudly else clip
            if not self._speaking.play(spoken_over(over, sound) if over else sound, volume, sentence):
                break
            over = None

    def _stop_listening(self) -> None:
        self._listening = False
        self._listener.turn = None
        self._loudness.follow(self._speaker.opened)

    def _open_turn(self, prompt: int, menu: Menu, tone: Span | None) -> Turn:
        turn = self._listener.turn = Turn(prompt, menu, self._speaking.speech(tone))
        give_up = time.monotonic() + _LONGEST_WAIT_TO_LISTEN
        while self._microphone.working and time.monotonic() < give_up and not turn.opened.wait(0.2):
            pass
        return turn

    def _find_a_speaker_that_is_heard(self, turn: Turn, tone: bool) -> Turn:
        """A greeting that never came back may have gone into an empty socket. If none is heard, it is headphones."""
        first, echo = self._speaker.opened.name, self._listener.echo
        others = self._speaker.others(even_for_headphones=self._appliance) if echo.lag is None else []
        if others := others[:_MOST_SPEAKERS_TRIED]:
            self._is_trying_speakers, self._listening = True, False
            for name in (*others, first):
                self._listener.turn = None
                if (name == first or not self._speaking.hushed) and self._speaker.change_to(name):
                    self._loudness.follow(self._speaker.opened)
                    last = self._speaking.again()
                    turn = self._open_turn(turn.prompt, turn.menu, last if tone else None)
                if echo.lag is not None:
                    break
            self._is_trying_speakers, self._listening, self._speaking.hushed = False, True, False
            self._listener.turn = turn
            self._faults.set(Fault.NO_SPEAKER, not self._speaker.working)
            LOG.warning('I did not hear myself through "%s", and ended with "%s".', first, self._speaker.opened.name)
        self._speaker.settle(was_heard=echo.lag is not None)
        return turn

    def _wake_the_speaker(self, turn: Turn, tone: bool) -> None:
        """Say it all again if the speaker slept through the start of it."""
        if not self._speaking.may_repeat(turn.unheard):
            return
        self._listener.turn = None
        last = self._speaking.repeat(waking=turn.unheard)
        again = self._open_turn(turn.prompt, turn.menu, last if tone else None)
        if turn.unheard and not again.unheard:
            self._speaking.keep_lead_in()

    def _start_loading_ears(self) -> None:
        """Not before the first words are ready, since loading would slow them."""
        if self._loader.ident is None:
            self._loader.start()

    def _load_ears(self, kind: str) -> None:
        try:
            from voicehost.understanding.speech.ears import open_ears

            ears = open_ears("vosk" if kind == _BOTH_IF_ABLE else kind)
            self._listener.use(ears)
        except Exception as error:  # `listen` raises it
            self._ears_loaded.set_exception(error)
        else:
            self._ears_loaded.set_result(None)
            if kind == _BOTH_IF_ABLE:
                ears.sharpen_if_able()

    def _hear(self) -> None:
        is_pressed = False  # it has fallen behind, and the reply is not yet over
        while block := self._microphone.read():
            try:
                self._listener.take(block, self._speaker.position_at(block.at))
            except Exception as error:  # one lost reply is better than a host that is deaf for the rest of the evening
                if self._listener.spoil(Fault.HEARING_ERROR):
                    report_unexpected(error, "in hearing")
            self._microphone.hurry(self._listener.in_suspense)
            backlog = self._microphone.backlog
            is_pressed = backlog >= _FALLING_BEHIND or (is_pressed and (backlog > 0 or self._listener.in_suspense))
            self._voice.give_way(is_pressed)

    def _pass_on(self, news: Input) -> None:
        if isinstance(news, Heard):
            self._signs.note_a_sound(ago=self._listener.quiet_for + self._microphone.backlog)
        if isinstance(news, Heard) and self._is_in_a_lull:
            if not isinstance(news.reading, Request):
                return
            news = replace(news, early=True)
        if isinstance(news, Interrupted) or (isinstance(news, Heard) and news.early):
            self.hush()
        self._post(news)

    def _changed(self, fault: Fault, working: bool) -> None:
        if not (fault is Fault.NO_SPEAKER and self._is_trying_speakers):
            self._faults.set(fault, not working)


def _raised(clip: Clip) -> Clip:
    """Louder, with no higher peak."""
    return Clip.from_floats(np.tanh(clip.samples / 14000), clip.rate)
