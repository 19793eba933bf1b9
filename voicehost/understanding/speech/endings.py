"""Which words of an utterance are meant for the host, and how long a silence settles them."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.core.commands import Heeded
from voicehost.core.readings import Answers, Given, Menu, Reading, Remark, Request, Understood
from voicehost.core.recording import Word
from voicehost.english.talk import is_filler, is_hesitation, talk_words
from voicehost.hearing.background import FAINT, SOFTER
from voicehost.hearing.phrases import text_of, texts
from voicehost.hearing.utterance import Utterance, loudest
from voicehost.understanding.markers import Marker, find_markers, marked_span
from voicehost.understanding.meaning import meaning_of
from voicehost.understanding.spans import LONGEST_BARE_ANSWER
from voicehost.understanding.speech.spoken_words import SHORT_WORDS, SpokenWords, seconds_spoken
from voicehost.understanding.speech.stammer import fluent_positions
from voicehost.understanding.speech.unfinished import is_spelling, is_unfinished_command
from voicehost.understanding.wordings import is_likely, listed_command

# Seconds of silence.
FINISHED = 0.28  # only where the answer or command is known to be whole. Less cuts off "Paris, no, Lyon".
_UNHURRIED = 0.65
_PAUSE = 0.85  # people pause for 0.8 inside an answer
_UNFINISHED = 1.0
_AMID_TALK = 1.5  # a "yeah" that the talk runs on from was not for the host
_EITHER_WAY = 2.0  # a marker that may close one answer or open another
_PATIENT = 4.3
_AFTER_MARKER = 6.0
_STILL_FRESH = 3.0  # after a remark, within which a marker on its own makes it final

_MOST_WORDS, _MOST_SECONDS = 24, 10.0  # any longer is a conversation
_COMMA, _NEW_SENTENCE, _FULL_STOP = 0.15, 0.25, 0.4  # seconds between words


def understand_speech(utterance: Utterance, menu: Menu, remark: Given | None) -> Understood:
    words = utterance.words
    near = utterance.near(words, loudest(words))
    markers = find_markers(texts(words)) or _markers_apart(words, near)
    if not markers or listed_command(texts(words), menu):
        understood = _unmarked(utterance, near, menu)
    elif menu.answers is Answers.NONE:
        understood = Understood(
            Remark(text_of(words)), _UNFINISHED if marked_span(texts(words), markers) else _EITHER_WAY
        )
    else:
        understood = _marked(utterance, markers[-1], menu, remark)
        reading, marker = understood.reading, markers[-1]
        if isinstance(reading, Given):
            may_be_quoted = not any(find_markers(texts(each)) for each in (words, near))
            is_doubtful = may_be_quoted or any(phrase.doubted for phrase in utterance.phrases)
            understood = replace(understood, reading=replace(reading, marked=True, doubtful=is_doubtful))
        # An answer is read best in its sentence.
        around = {*words[marker.start : marker.end], *(understood.unsettled or words[-1:])}
        understood = replace(
            understood, unsettled=sorted(around, key=words.index) if understood.wait > FINISHED else ()
        )
    if menu.patient:
        least = _EITHER_WAY if isinstance(understood.reading, Request) else _PATIENT
    else:
        least = _UNFINISHED if menu.secret else FINISHED
    return replace(understood, wait=max(understood.wait, least))


def _markers_apart(words: list[Word], near: list[Word]) -> list[Marker]:
    """A "her" or a "not" just before a marker and its answer may be somebody else's, or have ended a sentence."""
    sentences = (words[at:] for at in range(1, len(words)) if words[at].start - words[at - 1].end > _NEW_SENTENCE)
    for own in (near, *sentences):
        if leading := [marker for marker in find_markers(texts(own)) if marker.leads and marker.end < len(own)]:
            return [
                replace(marker, start=words.index(own[marker.start]), end=words.index(own[marker.end - 1]) + 1)
                for marker in leading
            ]
    return []


def _unmarked(utterance: Utterance, words: list[Word], menu: Menu) -> Understood:
    command = _command_over_talk(utterance, words, menu)
    is_long = seconds_spoken(words, menu) > _MOST_SECONDS and menu.answers is not Answers.NAMES
    if command is None and (len(words) > _MOST_WORDS or is_long):
        return Understood(Remark(text_of(words)), _UNHURRIED)
    spoken = command or _spoken(utterance, words, menu)
    reading = meaning_of(spoken)
    is_bare_names = menu.answers is Answers.NAMES and (len(words) <= LONGEST_BARE_ANSWER or spoken.is_only_names)
    is_plain = is_bare_names or (spoken.listed if isinstance(reading, Request) else _is_plainly_likely(reading, spoken))
    stands_alone = spoken.is_brief and not (menu.idle or utterance.is_amid_talk)
    is_worth_hearing = menu.answers in (Answers.QUICK, Answers.NAMES) or stands_alone
    is_unsettled = (is_worth_hearing or isinstance(reading, Request)) and not is_plain
    if isinstance(reading, Given):
        wait = _wait_for_more(spoken) if menu.answers is Answers.NAMES else _wait_after(spoken)
    elif is_unfinished_command(spoken.words, menu) or spoken.words[-1] == "final":
        wait = _UNFINISHED
    elif isinstance(reading, Request) and reading.command.heeded is Heeded.WHERE_ASKED and utterance.is_amid_talk:
        wait = _AMID_TALK
    elif isinstance(reading, Request) and spoken.listed:
        wait = FINISHED
    else:
        wait = _PAUSE if menu.answers is Answers.QUICK else _UNHURRIED
    return Understood(reading, wait, unsettled=spoken.timed if is_unsettled else ())


def _is_plainly_likely(reading: Reading, spoken: SpokenWords) -> bool:
    return isinstance(reading, Given) and not reading.doubtful and is_likely(spoken.words, spoken.menu)


def _command_over_talk(utterance: Utterance, words: list[Word], menu: Menu) -> SpokenWords | None:
    """A loud "no" without the scraps of other people's talk that touch it."""
    if not menu.expects_a_command:
        return None
    loud = [at for at, word in enumerate(words) if word.loudness >= utterance.earlier.ceiling]
    if not loud or loud[-1] - loud[0] + 1 == len(words):
        return None
    own = _spoken(utterance, words[loud[0] : loud[-1] + 1], menu)
    return own if own.command else None


def _marked(utterance: Utterance, marker: Marker, menu: Menu, remark: Given | None) -> Understood:
    every = utterance.words
    own = every[marker.start : marker.end]
    level = loudest(own)
    near = sorted({*own, *utterance.near(every, level)}, key=every.index)
    after = _marked_words(near, after=own[0]) or _marked_words(every, after=own[0])
    rest = every[marker.end :]
    if not after and rest and marker.leads and _spoken(utterance, rest, menu).is_likely:
        after = rest  # misread as "oh" or "then"
    before = _before_marker(utterance, near, own, menu, remark) if marker.trails else None
    if not after:
        before = before or (_before_marker(utterance, every, own, menu, remark) if marker.trails else None)
        return before or Understood(Remark(text_of(every)), _AFTER_MARKER, awaits_answer=True)
    is_crowded = utterance.is_crowded(level)
    is_faint = loudest(after) < level - (SOFTER if is_crowded else FAINT)
    if is_faint and before and loudest(before.unsettled) > max(level - SOFTER, loudest(after) + SOFTER):
        return before
    return _after_marker(utterance, after, menu, is_faint=is_faint)


def _marked_words(words: list[Word], *, after: Word) -> list[Word]:
    words = words[words.index(after) :]
    span = marked_span(texts(words), find_markers(texts(words)))
    return words[span.start : span.stop]


def _after_marker(utterance: Utterance, words: list[Word], menu: Menu, *, is_faint: bool) -> Understood:
    spoken = _spoken(utterance, utterance.near(words, loudest(words)), menu)
    waiting = Understood(Remark(text_of(utterance.words)), _AFTER_MARKER, awaits_answer=True)
    is_stalling = is_filler(spoken.words)
    if (is_stalling or is_faint) and not spoken.is_likely:
        given = replace(spoken.as_answer(), faint=True)
        is_talk = len(words) > (1 if is_stalling else SHORT_WORDS)
        return waiting if is_talk else Understood(given, _EITHER_WAY, awaits_answer=True)
    end = spoken.timed[-1:] if utterance.is_crowded(loudest(utterance.words)) else utterance.words[-1:]
    return Understood(spoken.as_answer(), _wait_after(spoken), unsettled=end)


def _before_marker(
    utterance: Utterance, words: list[Word], marker: list[Word], menu: Menu, remark: Given | None
) -> Understood | None:
    """The answer that the marker closes. It is given time to turn out to open another."""
    words = words[: words.index(marker[0])]
    others = find_markers(texts(words))
    words = words[: others[-1].start] if others and others[-1].end == len(words) else words
    words = words[others[-1].end :] if others and others[-1].end < len(words) else words
    if not words or is_hesitation(texts(words)):
        earlier = remark if utterance.quiet_before < _STILL_FRESH else None
        return None if earlier is None else Understood(earlier, _STILL_FRESH, awaits_answer=True)
    answer = _last_remark(words)
    spoken = _spoken(utterance, answer, menu)
    if is_filler(spoken.words) and not spoken.is_likely:
        return None
    if (
        len(answer) > SHORT_WORDS
        or talk_words("clearing the throat").issuperset(spoken.words)
        or loudest(answer) < loudest(marker) - FAINT
    ):
        wait = _PATIENT
    else:
        wait = _UNFINISHED if marker[0].start - answer[-1].end < _FULL_STOP and answer == words else _EITHER_WAY
    return Understood(spoken.as_answer(), wait, awaits_answer=True, unsettled=answer)


def _last_remark(words: list[Word]) -> list[Word]:
    """The end of a discussion: all that follows its last pause."""
    if len(words) <= SHORT_WORDS:
        return words
    gaps = {at: words[at].start - words[at - 1].end for at in range(len(words) - SHORT_WORDS, len(words))}
    start = max(gaps, key=lambda at: (min(gaps[at], _FULL_STOP), at))
    return words[start:] if gaps[start] >= _COMMA else words[-SHORT_WORDS - 1 :]


def _spoken(utterance: Utterance, words: Sequence[Word], menu: Menu) -> SpokenWords:
    words = _without_leading_talk(utterance, words, menu)
    if menu.patient:
        words = [words[at] for at in fluent_positions(texts(words), menu)]
    return SpokenWords(texts(words), text_of(words), menu, words, utterance.recording(words), utterance.quiet_before)


def _without_leading_talk(utterance: Utterance, words: Sequence[Word], menu: Menu) -> Sequence[Word]:
    """Without the phrases that only lead up to the answer, as in "hmm, let me think ... Paris"."""
    for phrase in utterance.phrases[:-1]:
        opening = [word for word in words if word.start < phrase.end]
        is_talk = is_hesitation(texts(opening)) or (len(opening) > 1 and is_filler(texts(opening)))
        if is_talk and len(opening) < len(words) and words[len(opening)].start - phrase.end > _NEW_SENTENCE:
            words = words[len(opening) :]
    return words


def _wait_for_more(spoken: SpokenWords) -> float:
    return _EITHER_WAY if is_spelling(spoken.words) else _UNFINISHED


def _wait_after(answer: SpokenWords) -> float:
    if answer.is_unfinished:
        return _wait_for_more(answer)
    return FINISHED if answer.is_surely_likely else _PAUSE
