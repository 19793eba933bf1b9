"""Finding a marker that the free reading missed: "final answer" is often read as "finally answered"."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from voicehost.core.readings import Answers
from voicehost.core.recording import Opinion, Sound, Word
from voicehost.english.plain import plain_words
from voicehost.english.talk import talk_phrases
from voicehost.hearing.phrases import Phrase
from voicehost.hearing.utterance import loudest, text_of, texts
from voicehost.understanding.markers import find_markers
from voicehost.understanding.speech.spoken_words import SpokenWords

_USUAL = "final answer"
_MARKERS = {marker: talk_phrases(f"like {marker}") for marker in (_USUAL, "our answer is")}
_IN_EVERY_MARKER = (_USUAL, "our answer", "my answer")
_SHORTEST, _LONGEST, _SLACK, _ROOM_FOR_A_WORD = 0.35, 1.5, 0.06, 0.25  # seconds
_WITH_ITS_ANSWER = 3.0  # seconds
_MOST_WORDS = 4  # that a marker is misread as


@dataclass(frozen=True)
class _Sighting:
    strength: float
    marker: str
    replaces: slice
    end: float


def mend_marker(phrase: Phrase) -> None:
    """Put a misread marker right in the phrase's words."""
    if phrase.end - phrase.start < _SHORTEST or find_markers(texts(phrase.words)) or phrase.sound is None:
        return
    sightings = [sighting for marker in _MARKERS for sighting in _sightings(phrase, phrase.sound, marker)]
    if not sightings:
        return
    best = max(sightings, key=lambda sighting: sighting.strength)
    misread, parts = phrase.words[best.replaces], best.marker.split()
    start, level = misread[0].start, loudest(misread)
    step = (best.end - start) / len(parts)
    mended = [Word(part, start + at * step, start + (at + 1) * step, level) for at, part in enumerate(parts)]
    if misread[-1].end - best.end > _ROOM_FOR_A_WORD:
        mended.append(replace(misread[-1], start=best.end))
    phrase.words[best.replaces] = mended
    phrase.alternatives = ()


def may_hold_a_marker(spoken: SpokenWords) -> bool:
    """Whether a second recogniser might find one in words that were read with none."""
    sound = spoken.recording.sound
    if sound is None or spoken.menu.answers is not Answers.MARKED:
        return False
    return sound.spot(_USUAL)[0] > sound.thresholds.marker_worth_a_second_look


def after_a_marker_that_both_misread(sound: Sound, opinion: Opinion) -> Opinion | None:
    """The rest of the second recogniser's reading, if a marker fits nearly as well as its first words do."""
    if sound.spot(_USUAL)[0] <= sound.thresholds.marker_worth_reading:
        return None
    pieces = opinion.written.split()
    rests = [" ".join(pieces[at:]) for at in range(1, min(_MOST_WORDS + 1, len(pieces)))]
    if not rests:
        return None
    own, *fits = opinion.fits_as_replies([opinion.written, *(f"{_USUAL.capitalize()}, {rest}" for rest in rests)])
    if own - max(fits) > opinion.thresholds.misheard_marker:
        return None
    return opinion.after(len(plain_words(" ".join(pieces[: fits.index(max(fits)) + 1]))))


def talk_before_any_marker(sound: Sound) -> float:
    """The seconds that can hold neither a marker nor the answer that one closes."""
    ends = (end for lead, end in map(sound.spot, _IN_EVERY_MARKER) if lead > sound.thresholds.marker_worth_reading)
    return min(ends, default=math.inf) - _WITH_ITS_ANSWER


def _sightings(phrase: Phrase, sound: Sound, marker: str) -> Iterator[_Sighting]:
    bars = sound.thresholds
    lead, end = sound.spot(marker)
    end += phrase.began
    words = phrase.words
    last = sum(word.start < end - _SLACK for word in words)
    if lead < bars.marker_worth_a_look or not last:
        return
    runs_on = words[last - 1].end - end > _ROOM_FOR_A_WORD  # one word was read across the marker and the answer
    following = words[last].start if last < len(words) else end + _SLACK
    end = end + _SLACK if runs_on else max(words[last - 1].end, min(following, end + _SLACK))
    for first in (at for at in range(last) if end - words[at].start < _LONGEST):
        start = max(words[first - 1].end if first else phrase.began, end - _LONGEST)
        if end - start < _SHORTEST or (first and text_of(words[first - 1 : last]) in _MARKERS[marker]):
            continue
        part = sound.between(start - phrase.began, end - phrase.began)
        fit, as_read, *look_alikes = part.fits([marker, text_of(words[first : last - runs_on]), *_MARKERS[marker]])
        clarity = fit - part.fit_of_any_sounds()
        # Half a word cannot be scored, so a marker that ends inside one must be clear by itself.
        strength = clarity + (-bars.marker_inside_a_word if runs_on else min(0.0, fit - as_read))
        is_disputed = any(
            f" {talk} " in f" {text_of(words)} "
            for talk in _MARKERS[marker]
            if talk not in talk_phrases("misread markers")
        )
        stands_out = fit - max(look_alikes) > (
            bars.marker_over_look_alikes if is_disputed or runs_on else -bars.marker_over_look_alikes
        )
        if clarity > bars.marker_over_any_sounds and strength > bars.marker_over_everything and stands_out:
            usual = bars.marker_usual if marker == _USUAL else 0.0
            yield _Sighting(strength + usual, marker, slice(first, last), end)
