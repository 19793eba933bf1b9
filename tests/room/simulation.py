"""A room worked out in arithmetic, so that the listener and the real recogniser can run faster than the clock."""

import numpy as np
import soxr

from voicehost.audio.echo.gate import Speech
from voicehost.audio.ports import Block, Span
from voicehost.audio.samples import RATE, frames
from voicehost.audio.tape import Tape
from voicehost.core.inputs import Heard
from voicehost.core.readings import Answers, Menu
from voicehost.core.stage import Chime
from voicehost.dialogue.commands import EVERYWHERE, NO, PASS, YES
from voicehost.room.faults import Faults
from voicehost.room.interrupting import own_interruptions
from voicehost.room.listener import Listener, Turn
from voicehost.voice.chimes import chime_clip
from voicehost.voice.sentences import sentences

MENU = Menu((*EVERYWHERE, PASS, YES, NO), Answers.QUICK)
QUESTION = "Guys, here is your question. Which city is the capital of France?"
HELP = "You can say repeat, score, undo or that was right. To interrupt me, say host, stop. Or you can say pass."
_BLOCK = frames(0.02)


def ringing(seconds, seed=0):
    """The impulse response of a room whose ring takes `seconds` to fall 60 dB, and is as strong as the direct sound."""
    moments = np.arange(frames(seconds)) / RATE
    response = np.random.default_rng(seed).normal(size=len(moments)) * 10 ** (-3 * moments / seconds)
    response[:80] = 0
    response /= np.linalg.norm(response)
    response[0] = 1
    return response / np.sqrt(2)


class Simulation:
    """`paths` are the (delay, gain) by which the speaker reaches the microphone."""

    def __init__(self, ears, voice, *, paths=((0.1, 1.0),), response=(1.0,), hiss=0.0, least_delay=0.0):
        self.posted = []
        self.paths, self.hiss = paths, hiss
        self.microphone_gain = 1.0
        self.drift = 0.0  # the share by which the microphone's clock runs faster than the speaker's
        self.now = 0
        self.voice, self._response = voice, np.asarray(response)
        self._played = Tape()
        self._air = np.zeros(0)
        self._chance = np.random.default_rng(1)
        self._start = None
        self._gap = False
        self.listener = Listener(self._played, self.posted.append, Faults(self.posted.append), least_delay)
        self.listener.use(ears)

    def posts(self, kind):
        return [news for news in self.posted if isinstance(news, kind)]

    @property
    def heard(self):
        return [news.reading.text for news in self.posts(Heard)]

    def say(self, line):
        self.listener.turn = None
        for clip, sentence in zip(self.voice.speech(line), sentences(line), strict=True):
            if risky := own_interruptions(sentence, clip.seconds):
                self.listener.interruptions.ignore(self.now + frames(risky[0]), self.now + frames(risky[1]))
            self._play(clip)

    def listen(self, menu=MENU, *, tone=True):
        """Returns the seconds from the last sound played until a reply would be heard."""
        span = self._play(chime_clip(Chime.LISTENING)) if tone else None
        began = self.now
        turn = self.listener.turn = Turn(1, menu, Speech(self._start, self.now, span))
        while not turn.opened.is_set():
            self.wait(0.02)
            assert self.now - began < frames(10)
        self._start = None
        return (self.now - began) / RATE

    def player(self, clip, *, after=0.0, peak=0.5):
        self._mix(clip.trimmed().peaking_at(peak).at_rate(RATE).samples, self.now + frames(after))

    def lose(self, seconds):
        """The microphone overflows."""
        self.now += frames(seconds)
        self._gap = True

    def wait(self, seconds):
        for _ in range(round(seconds * 50)):
            air = self._air[self.now : self.now + _BLOCK]
            sound = np.pad(air, (0, _BLOCK - len(air))) + self._chance.normal(0, self.hiss, _BLOCK)
            sound = np.rint(sound * self.microphone_gain).clip(-32768, 32767).astype(np.float32)
            self.now += _BLOCK
            block = Block(sound, self.now / RATE, int(np.ptp(sound)), (abs(sound) >= 32000).mean(), self._gap)
            self._gap = False
            self.listener.take(block, self.now)

    def _play(self, clip):
        sound = clip.at_rate(RATE).samples * np.float32(0.8)
        sound = np.pad(sound, (0, -len(sound) % _BLOCK))
        span = Span(self.now, self.now + len(sound))
        if self._start is None:
            self._start = self.listener.speaking_from = span.start
        self._played.write(sound, span.start)
        aloud = soxr.resample(sound, RATE, RATE * (1 + self.drift)) if self.drift else sound
        for delay, gain in self.paths:
            self._mix(aloud * gain, span.start * (1 + self.drift) + frames(delay))
        self.wait(len(sound) / RATE)
        return span

    def _mix(self, sound, at):
        size = len(sound) + len(self._response) - 1
        padded = 1 << size.bit_length()
        at, fraction = int(at), at % 1
        nudge = np.exp(-2j * np.pi * np.fft.rfftfreq(padded) * fraction)
        wet = np.fft.irfft(np.fft.rfft(sound, padded) * np.fft.rfft(self._response, padded) * nudge)[:size]
        self._air = np.pad(self._air, (0, max(0, at + size - len(self._air))))
        self._air[at : at + size] += wet
