"""Reading players' names: spelled out, or leaning towards common first names."""

from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz, process

from voicehost.core.recording import Sound, Word
from voicehost.english.names import first_names
from voicehost.english.talk import talk_words
from voicehost.hearing.recogniser import Scoring
from voicehost.hearing.utterance import Utterance, text_of, texts

_SECONDS_A_LETTER, _COMMA = 0.17, 0.15
_NOT_NAMES = talk_words("introductions") | {"the"}


def read_names(utterance: Utterance, words: Sequence[Word]) -> str:
    """Names are parted by "and" where that was said, and by commas at pauses."""
    scoring = utterance.phrases[-1].scoring
    if scoring is None:
        return _with_letters_joined(texts(words))
    # A spelled N is often read as "and", so the whole is tried first.
    return _spelled(utterance, words, scoring) or " and ".join(
        (len(part) < len(words) and _spelled(utterance, part, scoring))
        or ", ".join(_name(utterance, run) for run in _between_pauses(part))
        for part in _between_ands(words)
    )


def read_spelled_name(utterance: Utterance, words: Sequence[Word]) -> str:
    scoring = utterance.phrases[-1].scoring
    return _spelled(utterance, words, scoring) if scoring else ""


def read_name(utterance: Utterance, words: Sequence[Word]) -> str:
    """One that stands in a sentence."""
    return text_of(words) if text_of(words) in first_names() else _name(utterance, words)


def _spelled(utterance: Utterance, words: Sequence[Word], scoring: Scoring) -> str:
    recording = utterance.recording(words)
    if recording.sound is None or words[-1].end - words[0].start < 3 * _SECONDS_A_LETTER:
        return ""
    bars = recording.sound.thresholds
    letters = scoring.spell(recording.samples).replace(" ", "")
    if len(letters) < 2:
        return ""
    alike = [name for name, _, _ in process.extract(letters, first_names(), scorer=fuzz.ratio, limit=12)]
    as_read, as_letters, *as_names = recording.sound.fits([text_of(words), *map(" ".join, (letters, *alike))])
    fit, name = max(
        (as_letters, letters), *((fit + bars.reading_over_name, n) for fit, n in zip(as_names, alike, strict=True))
    )
    is_short = len(name) < 4 and any(len(word.text) > 1 for word in words)  # "Katie" is not K, T
    rival = max(as_read, _best_name(recording.sound)[0]) if len(words) < 3 or is_short else as_read
    return name if fit > rival + (bars.reading_over_name if is_short else -bars.reading_over_spelling) else ""


def _name(utterance: Utterance, words: Sequence[Word]) -> str:
    whole = _nearest_name(utterance, words, alone=True)
    if whole or len(words) == 1:
        return whole or words[0].text
    each = [
        word.text if word.text in _NOT_NAMES else _nearest_name(utterance, [word], alone=False) or word.text
        for word in words
    ]
    is_a_list = "and" in texts(utterance.words) and all(name in first_names() for name in each)
    return (", " if is_a_list else " ").join(each)


def _nearest_name(utterance: Utterance, words: Sequence[Word], *, alone: bool) -> str:
    sound = utterance.recording(words).sound
    if sound is None:
        return ""
    fit, name = _best_name(sound)
    as_read = sound.fits([text_of(words)])[0]
    if text_of(words) in first_names() and as_read > fit - sound.thresholds.clear_lead:
        return text_of(words)
    bars = sound.thresholds
    tolerance = bars.reading_over_name if alone else bars.reading_over_one_name_of_several
    return name if fit > as_read - tolerance else ""


def _best_name(sound: Sound) -> tuple[float, str]:
    return max(zip(sound.fits(first_names()), first_names(), strict=True))


def _between_ands(words: Sequence[Word]) -> list[Sequence[Word]]:
    ands = [at for at, word in enumerate(words) if word.text == "and" and 0 < at < len(words) - 1]
    starts, ends = [0], []
    for at in ands:
        if at > starts[-1]:  # the second of two is Ann
            ends.append(at)
            starts.append(at + 1)
    return [words[start:end] for start, end in zip(starts, [*ends, len(words)], strict=True)]


def _between_pauses(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    start = 0
    for at in range(1, len(words)):
        if words[at].start - words[at - 1].end >= _COMMA and words[at - 1].text not in _NOT_NAMES:
            yield words[start:at]
            start = at
    yield words[start:]


def _with_letters_joined(words: Sequence[str]) -> str:
    joins = ("" if at and len(word) == len(words[at - 1]) == 1 else " " for at, word in enumerate(words))
    return "".join(join + word for join, word in zip(joins, words, strict=True)).strip()
