"""An answer as its author meant it: without markup or remarks, and with its alternatives apart."""

import re
from dataclasses import dataclass

from voicehost.english.markup import without_markup

_LABEL = re.compile(r"^(?:\(?[a-eA-E]\)|[a-e]\.|[A-E]:|(?i:answer|ans)\s*[:.-])\s+(?=\S)")
# "Mission: Impossible - Fallout" has no remark, but "Ostrich - it cannot fly" has.
_REMARK = re.compile(
    r"\s+[-\u2013\u2014]+\s+(?=[a-z]|(?:It|They|He|She|This|Although|Because|But|Not|Also)\b|\w+ (?:[a-z]+ ){2}).*"
    r"|[,;]\s+(?:because|although|though|but|which|it|they|he|she)\b.*|\.\s+(?:It|They|He|She|This)\b.* [a-z].*"
    r"|\s+\((?:[^\s()]+ ){3,}[^()]*\)$"
)
_BRACKETS = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]")
_REFUSED = re.compile(
    r"(?i)(?:not|(?:do not|don't) (?:accept|allow)|reject):? (.+)|(.+) (?:is )?not (?:accepted|allowed)"
)
_ALLOWED = re.compile(
    r"(?i)(?:(?:(?:we |i )?(?:will|would|'ll) |also |or )?(?:accept|allow)(?:ed|able)?(?: also)?|also known as"
    r"|also called|also|or|aka|a\.k\.a\.?):? (.+)"
    r"|(.+?)(?: is| are)?(?: also)? (?:accepted|acceptable|allowed|ok|okay|fine|will do)"
)
_OR = re.compile(r",? or |(?<=[a-z]{3}) ?/ ?(?=[A-Za-z]{3})")
_ASKS_FOR_A_PHRASE = re.compile(
    r"(?i)\b(film|movie|song|hit|single|album|show|series|programme|play|book|novel|band|group|game|title|phrase"
    r"|saying|slogan|motto|quote|line|words|say|says|shout|cry|chant|ask|complete)\b"
)
_SET_PHRASE = re.compile(
    r"(?i)\bor (more|less|so|over|not|treat|dare|tails|alive|never|nothing|swim|flight"
    r"|quits|break|miss|shine|die|foe)\b"
)
_SIGN_NAMES = {
    "#": ("hash", "hashtag", "pound sign", "number sign"),
    "&": ("ampersand",),
    "@": ("at sign", "at symbol"),
    "*": ("asterisk", "star"),
    "?": ("question mark",),
    "!": ("exclamation mark", "exclamation point"),
    "£": ("pound", "pound sign"),
    "$": ("dollar", "dollar sign"),
    "€": ("euro", "euro sign"),
    "¥": ("yen",),
    "~": ("tilde",),
    "/": ("slash", "forward slash"),
    "\\": ("backslash",),
    ";": ("semicolon",),
    ":": ("colon",),
    ",": ("comma",),
    ".": ("full stop", "period", "dot"),
    "-": ("minus", "hyphen", "dash"),
    "_": ("underscore",),
    "^": ("caret",),
    "<": ("less than",),
    ">": ("greater than", "more than"),
    "©": ("copyright",),
    "♭": ("flat",),
    "♯": ("sharp",),
    "♠": ("spades",),
    "♥": ("hearts",),
    "♦": ("diamonds",),
    "♣": ("clubs",),
}


@dataclass(frozen=True)
class WrittenAnswer:
    accepted: tuple[str, ...]  # the answer itself first
    refused: tuple[str, ...]
    apart: tuple[str, ...]  # the same as `accepted`, without the whole that its alternatives were written as
    remark: str


def as_meant(written: str, question: str) -> WrittenAnswer:
    text = " ".join(without_markup(written).split())
    also: list[str] = []
    refused: list[str] = []

    def take_instruction(brackets: re.Match[str]) -> str:
        for pattern, answers in ((_REFUSED, refused), (_ALLOWED, also)):
            if found := pattern.fullmatch(brackets[1].strip()):
                answers += (part.strip(" '\"") for part in re.split(r",? or |[,/]", found[1] or found[2]))
                return ""
        return brackets[0]

    text = _BRACKETS.sub(take_instruction, _LABEL.sub("", text))
    remark = _REMARK.search(text)
    text = text[: remark.start() if remark else None].strip() or written
    # "Truth or Dare" is one answer, where a question asks for such a thing.
    is_one_phrase = _ASKS_FOR_A_PHRASE.search(question) or _SET_PHRASE.search(text)
    alternatives = [text] if is_one_phrase else _OR.split(re.sub(r"(?i)^either ", "", text))
    return WrittenAnswer(
        tuple(dict.fromkeys(filter(None, (text, *alternatives, *also, *_SIGN_NAMES.get(text, ()))))),
        tuple(filter(None, refused)),
        tuple(dict.fromkeys(filter(None, (*alternatives, *also)))),
        remark[0].strip(" -\u2013\u2014,;.()") if remark else "",
    )
