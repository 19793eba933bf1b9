"""Read sums of money, lengths of time, distances and times of day out of an answer."""

import re
from dataclasses import dataclass

from voicehost.english.talk import Words
from voicehost.english.tokens import Token, Tokens, tokens_of

_DAY = 24 * 60
# Each unit's measure, and its size in that measure's own terms.
_UNITS: dict[str, tuple[str, float]] = {
    **dict.fromkeys(("pound", "quid"), ("pounds", 1)),
    **dict.fromkeys(("penny", "p"), ("pounds", 0.01)),
    **dict.fromkeys(("dollar", "buck"), ("dollars", 1)),
    **dict.fromkeys(("minute", "min"), ("time", 1)),
    **dict.fromkeys(("day", "night"), ("time", _DAY)),
    **dict.fromkeys(("kilogram", "kilo"), ("weight", 1)),
    "cent": ("dollars", 0.01),
    "euro": ("euros", 1),
    "second": ("time", 1 / 60),
    "hour": ("time", 60),
    "week": ("time", 7 * _DAY),
    "fortnight": ("time", 14 * _DAY),
    "month": ("time", 365 / 12 * _DAY),
    "year": ("time", 365 * _DAY),
    "decade": ("time", 3650 * _DAY),
    "stone": ("weight", 6.35),
    "mile": ("length", 1609),
    "kilometer": ("length", 1000),
    "meter": ("length", 1),
    "centimeter": ("length", 0.01),
    "foot": ("length", 0.3048),
    "inch": ("length", 0.0254),
    "percent": ("share", 1),
}
_IDIOMS = {
    r"\b(a )?tenner\b": "ten pounds",
    r"\b(a )?fiver\b": "five pounds",
    r"^(about |around )?a grand\b": "one thousand",
    r"\bgrand\b": "thousand",
    r"\b(a )?couple( of)?\b": "two",
    r"\bonce\b": "one",
    r"\btwice\b": "two",
    r"^(none|nothing|never|not a penny|none at all|nothing at all)$": "zero",
    r"\b(half|quarters?) (of )?an? (?=hour|day|year|mile|week|month)": r"\1 ",
    rf"^(about |around |for |in )?an? (?=({'|'.join(_UNITS)})\b(?! (in|out|off|away|at|on|with)\b))": "one ",
    r"^fortnight$": "one fortnight",
    r"\b(\w+) (hour|day|week|month|year)s? and a half\b": r"\1 and a half \2",
    r"\bper cent\b": "percent",
    r"^(daily|every day)$": "one a day",
    r"^(weekly|every week)$": "one a week",
    r"^(monthly|every month)$": "one a month",
}
_CLOCK_IDIOMS = {
    r"\b(twelve )?(noon|midday)\b": "twelve pm",
    r"\b(twelve )?midnight\b": "twelve am",
    r"\ba m\b|\b(in the )?morning\b": "am",
    r"\bp m\b|\b(in the )?(evening|afternoon)\b|\bat night\b": "pm",
    r"\bo clock\b|\boclock\b": "o'clock",
    r"\bhalf (?!past|an?\b)": "half past ",
    r"\bminutes (?=past|to|after)": "",
}
_HEDGES = {"about", "around", "roughly", "approximately", "nearly", "almost", "ish", "odd"}


@dataclass(frozen=True)
class Amount:
    low: float
    high: float  # the same as `low`, unless a range was given
    measure: str  # empty for a bare number
    unit: float
    is_hedged: bool
    rest: Tokens  # the answer's other words


@dataclass(frozen=True)
class TimeOfDay:
    minutes: int  # since twelve o'clock
    half: str  # "am", "pm", or empty if it was not said
    is_plain: bool  # could only be a time


def amount_in(words: Words) -> Amount | None:
    """An answer with one number in it, one range, or one sum in two units ("six foot two")."""
    tokens = _reworded(words, _IDIOMS)
    places = [at for at, token in enumerate(tokens) if token.number]
    if not 0 < len(places) < 3:
        return None
    values = [_value(tokens[at]) for at in places]
    units = [_UNITS.get(tokens[at + 1].key) if at + 1 < len(tokens) else None for at in places]
    used = {*places, *(at + 1 for at, unit in zip(places, units, strict=True) if unit)}
    measure, unit = next(filter(None, units), ("", 1.0))
    low, high = values[0], values[-1]
    if len(places) == 2:
        between = [token.text for at, token in enumerate(tokens) if places[0] < at < places[1] and at not in used]
        if between in (["to"], ["or"]) or (between == ["and"] and "between" in words):
            used.add(places[1] - 1)
            low *= next((scale for scale in (10**6, 1000, 100) if low < 20 and low * scale < high <= 20 * scale), 1)
        elif units[0] and between in ([], ["and"]):
            part = units[1][1] / unit if units[1] else {"time": 1 / 60, "length": 1 / 12}.get(measure, 0.01)
            low = high = low + high * part
        else:
            return None
    elif (number := tokens[places[0]].number) and number.is_decade and low < 100:
        high = low + 9
    rest = tuple(token for at, token in enumerate(tokens) if at not in used and token.text not in {*_HEDGES, "between"})
    return Amount(min(low, high), max(low, high), measure, unit, not _HEDGES.isdisjoint(words), rest)


def time_of_day_in(words: Words) -> TimeOfDay | None:
    tokens = _reworded(tuple(word for word in words if word != "point"), _CLOCK_IDIOMS)  # 7.45
    texts = [token.text for token in tokens]
    values = [_value(token) for token in tokens if token.number]
    half = next((word for word in ("am", "pm") if word in texts[1:]), "")
    is_past = "past" in texts or "after" in texts[1:]
    if any(token.key in _UNITS for token in tokens):
        return None
    if len(values) == 2 and (is_past or "to" in texts) and values[0] in (0.25, 0.5, 5, 10, 20, 25):
        offset = values[0] * 60 if values[0] < 1 else values[0]
        hour, minute = values[1], offset if is_past else -offset
    elif len(values) == 1 and values[0].is_integer():
        hour, minute = divmod(values[0], 100) if values[0] >= 100 else (values[0], 0)
    else:
        return None
    if not (0 <= hour <= 24 and minute < 60):
        return None
    is_plain = bool(half) or is_past or "o'clock" in texts or (len(values) == 2 and values[0] < 1)
    return TimeOfDay(int(hour * 60 + minute) % 720, "pm" if 12 < hour < 24 else half, is_plain)


def _reworded(words: Words, idioms: dict[str, str]) -> Tokens:
    text = re.sub(r"(?<=ty|en|ix|ve|ht|ne|ur)ish\b", " ish", " ".join(words))
    for idiom, plainly in idioms.items():
        text = re.sub(idiom, plainly, text)
    return tokens_of(text.split())


def _value(token: Token) -> float:
    return float(token.number.value) if token.number else 0.0
