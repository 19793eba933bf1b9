"""Compare two partners' numbers. Counts, dates and lucky numbers must be equal, and estimates need only be close."""

import re
from math import isclose

from voicehost.english.amounts import Amount, TimeOfDay, amount_in, time_of_day_in
from voicehost.english.spoken import MONTHS
from voicehost.english.talk import Words
from voicehost.english.tokens import Tokens
from voicehost.judge.evidence import Call

_ASKS_THE_TIME = re.compile(r"\b(what|which) time\b|\b(bedtime|alarm)\b|\bhow (late|early)\b|\bwhen do(es)?\b")
_ASKS_AN_AGE = re.compile(r"\bhow old\b|\bage\b")
_ASKS_EXACTLY = re.compile(
    r"\b(lucky|favou?rite|house|door|shirt) number\b|\b(what|which) (\w+ )?(year|date|size|floor)\b"
)
_ASKS_AN_AMOUNT = re.compile(
    r"\bhow (much|many|long|far|old|tall|often|big|fast)\b|\b(most|least|cost|spend|spent|pay)\b"
)
_CLOSE, _ARGUABLE = 0.10, 0.20  # as shares of the larger number
_SMALLEST_ESTIMATE = 20
_CLOSE_MINUTES, _ARGUABLE_MINUTES = 15, 30
_ARGUABLE_YEARS = 2


def compare_times(question: str, secret: Words, guess: Words) -> tuple[Call, str] | None:
    one, other = time_of_day_in(secret), time_of_day_in(guess)
    if not one or not other or not (one.is_plain or other.is_plain or _ASKS_THE_TIME.search(question)):
        return None
    gap = _minutes_apart(one, other)
    if gap <= _CLOSE_MINUTES:
        return Call.RIGHT, "are close times" if gap else "are the same time"
    return (Call.UNSURE, "are within half an hour") if gap <= _ARGUABLE_MINUTES else (Call.WRONG, "are different times")


def compare_amounts(question: str, secret: Words, guess: Words) -> tuple[Call, str, Tokens, Tokens] | None:
    """The call on the numbers alone, and the other words of each answer."""
    one, other = amount_in(secret), amount_in(guess)
    if not one or not other:
        return None
    is_exact = bool(_ASKS_EXACTLY.search(question)) or any(word in MONTHS for word in secret + guess)
    return *_compare(question, one, other, is_exact), one.rest, other.rest


def _compare(question: str, one: Amount, other: Amount, is_exact: bool) -> tuple[Call, str]:
    if one.measure and other.measure and one.measure != other.measure:
        same_figure = one.low == other.low and "time" not in (one.measure, other.measure)
        return Call.UNSURE if same_figure else Call.WRONG, "are in different units"
    units = (one.unit, other.unit) if one.measure == other.measure else (1.0, 1.0)
    low, high = max(one.low * units[0], other.low * units[1]), min(one.high * units[0], other.high * units[1])
    if low <= high or isclose(low, high):
        if (
            any(amount.high > 1.5 * amount.low + 1 for amount in (one, other))
            and one.low + one.high != other.low + other.high
        ):
            return Call.UNSURE, "overlap, but the range is wide"
        return Call.RIGHT, "come to the same amount"
    is_a_year = not one.measure and not other.measure and 1900 < high < low < 2100
    if is_a_year or (is_exact and 1900 < low < 2100):
        return (Call.RIGHT, "are the same year") if low % 100 == high else (Call.WRONG, "are different years")
    different = Call.WRONG, "are different numbers"
    gap, is_hedged = (low - high) / max(abs(low), abs(high)), one.is_hedged or other.is_hedged
    if is_exact or not (one.measure or other.measure or is_hedged or _ASKS_AN_AMOUNT.search(question)):
        return different
    if _ASKS_AN_AGE.search(question) and units[0] == units[1]:
        if (low - high) / units[0] > _ARGUABLE_YEARS or gap > _CLOSE:
            return different
        return (Call.RIGHT, "are close estimates") if is_hedged else (Call.UNSURE, "are close, but not the same age")
    if units[0] == units[1] and max(one.high, other.high) < _SMALLEST_ESTIMATE and one.low % 1 == other.low % 1 == 0:
        return (Call.UNSURE, "are fairly close") if is_hedged and gap <= _ARGUABLE else different
    if one.measure == "length" and low < 2.5:
        gap *= 5  # a person's height
    if gap <= _CLOSE + 1e-9:
        return Call.RIGHT, "are close estimates"
    return (Call.UNSURE, "are fairly close") if gap <= _ARGUABLE + 1e-9 else different


def _minutes_apart(one: TimeOfDay, other: TimeOfDay) -> int:
    knows_both = bool(one.half and other.half)
    dial = 1440 if knows_both else 720
    gap = abs(one.minutes - other.minutes + 720 * knows_both * ((one.half == "pm") - (other.half == "pm")))
    return min(gap, dial - gap)
