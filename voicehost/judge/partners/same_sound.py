"""Two short replies that sound like the same words, however each was read."""

import math
from dataclasses import dataclass

from voicehost.core.readings import Given
from voicehost.english.spoken import spoken_forms
from voicehost.english.wrappers import unwrapped
from voicehost.hearing.witness import Witness
from voicehost.judge.card.ways import written_ways

_LONGEST = 4  # words


@dataclass(frozen=True)
class Shared:
    words: str
    is_sure: bool


def words_in_both(secret: Given, guess: Given) -> Shared | None:
    """The reading of either that both recordings support best, if they may both be that."""
    secret_heard, guess_heard = Witness.of(secret.recording), Witness.of(guess.recording)
    phrases = (words for words in {*_readings(secret), *_readings(guess)} if len(words.split()) <= _LONGEST)
    strength, words = max(
        (
            (min(_strength(words, secret, secret_heard), _strength(words, guess, guess_heard)), words)
            for words in phrases
        ),
        default=(-math.inf, ""),
    )
    witness = guess_heard or secret_heard
    if witness is None or strength <= witness.thresholds.possible:
        return None
    is_convincing = strength > witness.thresholds.convincing
    opinions = [reply.recording.opinion for reply in (secret, guess) if reply.recording and reply.recording.opinion]
    supports = [(each.support(written_ways([words, words.title()]), strength), each.thresholds) for each in opinions]
    if any(support <= bars.possible for support, bars in supports):
        return None
    is_borne_out = bool(supports) and (" " in words or all(support > bars.shared for support, bars in supports))
    return Shared(words, is_convincing or is_borne_out)


def _readings(reply: Given) -> list[str]:
    """What the answer may have been, without its wrappers."""
    others = (reply.recording.first_reading, *reply.recording.alternatives) if reply.recording else ()
    return [" ".join(unwrapped(tuple(way.split()))) for way in (*spoken_forms(reply.text), *others) if way]


def _strength(words: str, reply: Given, witness: Witness | None) -> float:
    if witness is None:
        return math.inf if words in _readings(reply) else -math.inf
    return witness.support([words]).strength
