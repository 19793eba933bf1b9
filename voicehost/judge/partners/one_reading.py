"""One reading that can stand for two recordings, where both recognisers have heard both."""

from itertools import product

from voicehost.core.recording import Recording
from voicehost.english.tokens import tokens_of
from voicehost.judge.card.ways import written_ways
from voicehost.judge.mending import likeness_in_sound
from voicehost.judge.partners.readings import Readings, fit_of_both, is_read_alike

_WORTH_WEIGHING = 0.4  # the likeness in sound of two readings
_MOST_LOSS = 3.0  # in fit, beside each recording's own best reading


def one_reading_of(secret: Recording, guess: Recording, secrets: Readings, guesses: Readings) -> str | None:
    ours, theirs = _ways(secret, secrets), _ways(guess, guesses)
    is_plainly_two = is_read_alike(secret) and is_read_alike(guess)
    are_alike = any(likeness_in_sound(*pair) >= _WORTH_WEIGHING for pair in product(ours, theirs))
    if is_plainly_two or _numbers_differ(secrets.best, guesses.best) or not are_alike:
        return None
    ways = sorted(ours | theirs)
    our_fits, their_fits = _fits(secret, ways), _fits(guess, ways)
    together, words = max((one + other, way) for one, other, way in zip(our_fits, their_fits, ways, strict=True))
    return words if max(our_fits) + max(their_fits) - together < _MOST_LOSS else None


def _ways(recording: Recording, readings: Readings) -> set[str]:
    assert recording.opinion is not None
    return {*readings.chances, recording.first_reading, recording.opinion.text} - {""}


def _numbers_differ(*texts: str) -> bool:
    """Fourteen and forty sound alike, and either is as likely an answer as the other."""
    one, other = ({token.key for token in tokens_of(text.split()) if token.number} for text in texts)
    return bool(one and other and one != other)


def _fits(recording: Recording, texts: list[str]) -> list[float]:
    assert recording.sound is not None and recording.opinion is not None
    seconds = (recording.opinion.fit(written_ways([text, text.title()])) for text in texts)
    return list(map(fit_of_both, recording.sound.fits(texts, expected=True), seconds))
