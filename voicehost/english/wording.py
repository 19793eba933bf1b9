"""Lists, counts and names, as they are said."""

from collections.abc import Iterable


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(items) or [""]
    if not most:
        return last
    # Without the comma, "Love or Money and Work" is hard to take apart by ear.
    comma = "," if any(" and " in item for item in (*most, last)) else ""
    return f"{', '.join(most)}{comma} {joiner} {last}"


def counted(number: int, noun: str, *, zero: str = "no") -> str:
    plural = noun + ("es" if noun.endswith("ch") else "s")
    return f"{f'{number:,}' if number else zero} {noun if number == 1 else plural}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def unstopped(text: str) -> str:
    """Text that can stand before a full stop."""
    return text.rstrip(" .!?") or text


def spelled(text: str) -> str:
    words = ([letter.upper() for letter in word if letter.isalnum()] for word in text.split())
    return ". Then ".join(", ".join(word) for word in words if word)
