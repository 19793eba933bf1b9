"""The doctor's tests of the speaker and the microphone, and what their results mean."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from voicehost.audio.clip import Clip
from voicehost.audio.echo.delay import LONGEST_DELAY, Echo
from voicehost.audio.ports import Block, Sink, Source
from voicehost.audio.samples import RATE, as_int16, frames
from voicehost.audio.tape import Tape
from voicehost.core.readings import Answers, Menu, Request
from voicehost.dialogue import commands
from voicehost.room.levels import CLIPPING, FAINT

if TYPE_CHECKING:
    from voicehost.understanding.speech.ears import Ears

PHRASE = commands.WAS_RIGHT.id
_MENU = Menu((commands.WAS_RIGHT,), Answers.QUICK)
_TIME_TO_START, _TIME_TO_FINISH = 6.0, 12.0  # seconds, for the phrase
_RING = 0.25


@dataclass(frozen=True)
class Finding:
    text: str
    problem: bool = False


@dataclass(frozen=True)
class EchoResult:
    delay: float | None
    swallowed: bool = False


@dataclass(frozen=True)
class PhraseResult:
    understood: bool
    heard: str
    blocks: Sequence[Block]


def time_the_echo(microphone: Source, speaker: Sink, clips: Sequence[Clip], volume: float) -> EchoResult:
    """Play the clips, and return when they have come back or are overdue."""
    heard = Tape()
    echo = Echo(speaker.tape, heard)
    swallowed, searched_at = False, 0
    while microphone.read(0):
        pass
    with ThreadPoolExecutor(1) as player:
        start = speaker.position_at(time.monotonic())
        played = player.submit(lambda: [speaker.play(clip, volume) for clip in clips])
        while block := microphone.read(5):
            heard.write(block.sound)
            echo.set_clock(speaker.position_at(block.at))
            if heard.end >= searched_at + frames(0.25):
                searched_at = heard.end
                echo.search()
                swallowed = swallowed or echo.swallowed(start)
            end = speaker.tape.end + frames(_RING)
            if played.done() and not echo.may_be_heard(start - frames(5), end, found=echo.lag is not None):
                break
    return EchoResult(echo.delay, swallowed)


def hear_the_phrase(microphone: Source, ears: "Ears | None", meter: Callable[[Block], None]) -> PhraseResult:
    blocks: list[Block] = []
    seconds, heard = 0.0, ""
    if ears:
        ears.listen(_MENU)
    while seconds < _TIME_TO_FINISH and (block := microphone.read(3)):
        blocks.append(block)
        seconds += len(block.sound) / RATE
        meter(block)
        for reading in ears.feed(as_int16(block.sound), RATE) if ears else ():
            if isinstance(reading, Request):
                return PhraseResult(True, PHRASE, blocks)
            heard = reading.text
        if seconds > _TIME_TO_START and (not ears or ears.quiet_for > 1):
            break
    return PhraseResult(False, heard, blocks)


def diagnose_echo(result: EchoResult) -> list[Finding]:
    if result.delay is None:
        return [
            Finding(
                "I did not hear myself. That is normal with headphones or a conference speakerphone. "
                "If you heard nothing either, turn the speaker up, or choose another with --speaker. "
                f"If its sound is more than {LONGEST_DELAY:g} seconds late, set echo_delay."
            )
        ]
    findings = [Finding(f"My voice comes back after {result.delay:.2f} seconds.")]
    if result.swallowed:
        findings.append(Finding("The speaker swallowed my first words. Set lead_in to 2 in the settings.", True))
    return findings


def diagnose_phrase(result: PhraseResult, echo: EchoResult) -> Finding:
    swings = np.array([block.swing for block in result.blocks])
    if not len(swings):
        return Finding("The microphone opened, but sent no sound. Unplug it and plug it in again.", True)
    speech = [block for block in result.blocks if block.swing > 6 * max(2, np.quantile(swings, 0.1)) or block.clipped]
    spoke = sum(len(block.sound) for block in speech) > frames(0.3)
    if spoke and np.mean([block.clipped for block in speech]) > CLIPPING:
        return Finding("The microphone is too loud, and clips. Turn it down in alsamixer, or sit further back.", True)
    if spoke and swings.max() / 2 < FAINT:
        return Finding("The microphone is very quiet. Turn it up in alsamixer, or move it closer.", True)
    if result.understood:
        return Finding(f'I heard "{PHRASE}". The microphone works.')
    if result.heard:
        return Finding(f'I heard "{result.heard}". Move the microphone closer, away from noise, and try again.', True)
    if spoke:
        return Finding("The microphone picks up sound, but I made out no words.")
    if echo.delay is not None:
        return Finding("Nobody spoke, but the microphone heard the speaker.")
    if not swings.any():
        return Finding("The microphone is muted. Check its switch, and its capture volume in alsamixer.", True)
    return Finding("The microphone heard neither you nor the speaker. Turn it up, or choose another with --mic.", True)
