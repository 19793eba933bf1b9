"""Finding a marker that the free reading missed: "final answer" is often read as "finally answered"."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.english.talk import talk_phrases
from voicehost.hearing.excerpt import Excerpt
from voicehost.hearing.phrases import Phrase, evenly_timed, text_of, texts
from voicehost.hearing.utterance import loudest
from voicehost.understanding.markers import find_markers
from voicehost.understanding.stakes import Stake

MARKERS = ("final answer", "our answer is")
UNREAD = "uh"  # stands for a voice in which no words were found


def with_any_marker(phrase: Phrase) -> tuple[Phrase, float]:
    """Put right where it was misread, and the chance that there is one."""
    if find_markers(texts(phrase.words)):
        return phrase, 1.0
    claim = Excerpt(phrase, range(len(phrase.words))).claim(MARKERS, anywhere=True)
    talk = (talk for talk in talk_phrases(f"like {claim.phrase}") if talk not in talk_phrases("misread markers"))
    if any(f" {each} " in f" {text_of(phrase.words)} " for each in talk):
        return phrase, 0.0
    if Stake.A_MARKER.refuses(claim.chance):
        return phrase, claim.chance
    mended = with_words_replaced(phrase, claim.span, claim.phrase.split())
    return replace(mended, doubted=() if Stake.A_MARKER.accepts(claim.chance) else phrase.words), claim.chance


def with_words_replaced(phrase: Phrase, span: range, words: Sequence[str]) -> Phrase:
    old = phrase.words[span.start : span.stop]
    new = evenly_timed(words, old[0].start, old[-1].end, loudest(old))
    return replace(phrase, words=[*phrase.words[: span.start], *new, *phrase.words[span.stop :]])
