"""A stage with no sound card: the players' synthetic voices go straight into the real ears."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext

import numpy as np

from voicehost.audio.clip import Clip
from voicehost.core.events import Event, GameEnded, GameStarted, PlayerSaid, Waiting
from voicehost.core.inputs import Heard, Leave, Post, Typed
from voicehost.core.readings import Given, Menu, Reading, Remark
from voicehost.core.stage import Chime, Manner
from voicehost.demo.players import Players
from voicehost.understanding.speech.ears import Ears
from voicehost.voice.chimes import chime_clip, spoken_over
from voicehost.voice.players import PlayerVoice
from voicehost.voice.voice import Voice

SHOW_RATE = 22050
BLOCK = SHOW_RATE // 20
PAUSE_BEFORE, LONGEST_PAUSE_AFTER = 0.4, 3.0  # seconds
TRIES = 3
MOST_PROMPTS = 300


class Studio:
    """Keeps the show in `clips` only if it is given a voice for the host."""

    def __init__(
        self,
        post: Post,
        ears: Ears,
        cast: Sequence[PlayerVoice],
        host: Voice | None,
        caption: Callable[[PlayerSaid], None],
    ) -> None:
        self._post, self._ears, self._cast, self._host, self._caption = post, ears, cast, host, caption
        self._players: Players | None = None
        self._seats: list[str] = []
        self._prompt, self._menu = 0, Menu(())
        self._last_prompt = 0
        self.clips: list[Clip] = []
        self.finished = False

    def show(self, event: Event) -> None:
        if isinstance(event, GameStarted):
            self._players, self._last_prompt = Players(event), self._prompt + MOST_PROMPTS
        elif self._players and isinstance(event, Waiting | GameEnded):
            line = self._players.reply(event)
            self.finished = line is None
            if line is None or self._prompt > self._last_prompt:
                self._post(Leave())
            else:
                self._speak(line)
        elif self._players:
            self._players.show(event)

    def prepare(self, lines: Sequence[str]) -> None:
        """Nobody is waiting, so nothing is rendered ahead."""

    def say(self, line: str, *, loudly: bool = False, over: Chime | None = None) -> None:
        for at, clip in enumerate(self._host.speech(line) if self._host else ()):
            self._keep(spoken_over(over, clip) if over and not at else clip)

    def chime(self, chime: Chime) -> None:
        self._keep(chime_clip(chime))

    def play(self, sound: str) -> None:
        """The demo's cards have none."""

    def play_back(self, answer: Given) -> None:
        if answer.recording:
            self._keep(Clip(answer.recording.samples, answer.recording.rate))

    def listen(self, prompt: int, menu: Menu, *, tone: bool = True) -> None:
        self._prompt, self._menu = prompt, menu
        self.chime(Chime.LISTENING)

    def leave_room(self, prompt: int, menu: Menu) -> None:
        """The players never laugh."""

    def wait_until_heard(self) -> None:
        """Nothing is played until the show is over."""

    def at_work(self) -> AbstractContextManager[None]:
        return nullcontext()

    def hush(self) -> None:
        """The players never interrupt."""

    def quiet_for(self) -> float:
        return 0.0

    def voices(self) -> Sequence[str]:
        return ()

    def adopt(self, manner: Manner) -> None:
        if self._host:
            self._host.adopt(manner)

    def close(self) -> None:
        if self._host:
            self._host.close()

    def _speak(self, line: PlayerSaid) -> None:
        """A player who goes unheard tries another voice, and in the end the keyboard."""
        if line.who not in self._seats:
            self._seats.append(line.who)
        for attempt in range(TRIES):
            voice = self._cast[(self._seats.index(line.who) + attempt) % len(self._cast)]
            self._caption(line)
            if reading := self._hear(voice.render(line.text).peaking_at(0.6).at_rate(SHOW_RATE)):
                self._post(Heard(reading, self._prompt))
                return
        self._post(Typed(line.text))

    def _hear(self, speech: Clip) -> Reading | None:
        self._ears.listen(self._menu)
        sound = np.pad(speech.samples, (round(PAUSE_BEFORE * SHOW_RATE), round(LONGEST_PAUSE_AFTER * SHOW_RATE)))
        for start in range(0, len(sound), BLOCK):
            block = sound[start : start + BLOCK]
            self._keep(Clip(block, SHOW_RATE))
            for reading in self._ears.feed(block, SHOW_RATE):
                if not isinstance(reading, Remark):
                    return reading
        return None

    def _keep(self, clip: Clip) -> None:
        if self._host:
            self.clips.append(clip.at_rate(SHOW_RATE))
