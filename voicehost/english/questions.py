"""What a question's form says about its answer."""

import re
from collections.abc import Sequence

from voicehost.english.plain import plain_words

_ASKS_YES_OR_NO = re.compile(
    r"(?i)(?:^|[,:.?] )(?:do|does|did|would|will|have|has|had|are|is|was|were|can|could|should)(?:n't)?\b[^,:.?]*\W*$"
)
# The verb only resumes after an aside in "Which fish, long thought extinct, was caught?" or "Seitan, a food, is what?"
_RESUMING = r", \w+ (?!(?:you|your|we|i|he|she|it|they|there)\b)"
_ASKS_ROUND_AN_ASIDE = re.compile(
    rf"(?i)^(?:what|which|who|whose|where)\b[^:.?]*{_RESUMING}[^,:.?]*\W*$"
    rf"|{_RESUMING}[^,:.?]*\b(?:what|which|whom?)\b[^,:.?]*\W*$"
)
_ASKS_FOR_MORE = re.compile(
    r"(?i)\b(or|rather|who|whom|whose|what|which|where|when|why|how|name|this|these)\b|_|\.\.\.|\?"
)
_ASKS_WHO = re.compile(r"\bwho(m|se|'s)?\b|\bwhich (one )?of (you|the two)\b|\bwhich partner\b|\byou or your partner\b")
_OPENING = re.compile(
    r"(?i:(?:in |on |at |from )?(?:who|whose|what|which|where|when|why|how)(?:'s)?) [a-z]"
    r"|(?i:name|describe|complete|finish|identify|spell|fill in|tell us|true or false)[ :,]"
)
_SENTENCE_END = re.compile(r"(?<=[a-z0-9]{3}\.) ")
_ABOUT_THE_PLAYERS = re.compile(
    r"(?i)\b(?:you|yours?|yourself|we|our|(?-i:us|I)|me|my|he|she|him|his|her|they|their|partner|spouse|husband|wife"
    r"|bride|groom|couple|favou?rite)\b|\{\w*\}"
)
_FOR_YOU = {"does ": "do ", "is ": "are ", "has ": "have ", "was ": "were "}
_PLACEHOLDER = re.compile(
    rf"(?i)(\b(?:{'|'.join(_FOR_YOU)}))?"
    rf"(?:\$?\{{+ ?\w* ?\}}+|[\[<](?:name|player|partner|bride|groom) ?\d?[\]>]|%s\b)('s)?"
)


def asks_who(question: str) -> bool:
    return bool(_ASKS_WHO.search(" ".join(plain_words(question))))


def mentions(question: str, phrase: str) -> bool:
    return f" {' '.join(plain_words(phrase))} " in f" {' '.join(plain_words(question))} "


def names_its_choices(question: str, choices: Sequence[str]) -> bool:
    """If so, they need not be read after it."""
    return all(mentions(question, choice) for choice in choices)


def could_be_yes_or_no(question: str, choices: Sequence[str] = ()) -> bool:
    """It asks whether something is so, or is a statement to be called true or false."""
    if choices:
        return any(plain_words(choice)[:1] in (["yes"], ["no"], ["true"], ["false"]) for choice in choices)
    if re.search(r"(?i)\b(true|yes) or (false|no)\b", question) or not _ASKS_FOR_MORE.search(question):
        return True
    if _ASKS_ROUND_AN_ASIDE.search(question) or {"or", "rather"} & set(plain_words(question)):
        return False
    return bool(_ASKS_YES_OR_NO.search(question))


def is_a_statement(text: str) -> bool:
    opening = r"(?i)(?:do|does|did|is|are|was|were|has|have|had|can|could|will|would|who|what|which|name|how)\b"
    if text.rstrip().endswith("?"):
        return not re.match(opening, text) and not re.search(r"(?i)\b(?:who|what|which|how|where|when)\b", text)
    return not re.match(r"(?i)(?:name|complete|finish|who|what|which)\b", text) and "_" not in text


def asks_for_a_pick(question: str) -> bool:
    """It makes no sense without its options."""
    return bool(re.search(r"(?i)\b(?:of|among) (?:these|the following)\b|\bodd one out\b", question))


def refers_to_other_options(option: str) -> bool:
    return bool(
        re.search(
            r"(?i:\b(?:all|none|both|neither|any) (?:of )?(?:the above|these|them|those)\b|^(?:both|neither)\W*$"
            r"|^all (?:three|four)\W*$)|\b[A-D] (?:and|n?or|&) [B-E]\b"
            r"|(?i:\b(?:both \(?[a-d]\)?|[a-d]\)) and \(?[b-e]\b)",
            option,
        )
    )


def asks(text: str) -> bool:
    return ("?" in text and " " in text) or opens_a_question(text)


def opens_a_question(text: str) -> bool:
    """With or without a question mark. "When Harry Met Sally" is only a title."""
    return bool(_OPENING.match(text))


def after_question(text: str) -> str:
    """What follows a line's question, and any note to it such as "(in metres)"."""
    if "?" not in text:
        sentences = _SENTENCE_END.split(text)
        is_judged = len(sentences) > 1 and sentences[-1].strip("-() .").lower() in ("true", "false")
        return sentences[-1] if is_judged or (len(sentences) == 2 and opens_a_question(text)) else ""
    rest = text.rpartition("?")[2]
    if re.match(r"""["')]+,? ?[a-z]""", rest):  # it only quoted one
        return ""
    rest = re.sub(r"""^["')]*(?: \([a-z0-9][^()]*\)(?= \S))?""", "", rest)
    return rest.strip() if rest.strip(" .!_") else ""


def holds_an_answer(text: str) -> bool:
    """The question is followed by more than an aside, such as "(No fibbing)", "Name both." or "Tea or coffee"."""
    return bool(rest := after_question(text)) and not re.search(r"^[(\[].*[)\]]$|[.!\u2026]$|(?i: or )", rest)


def are_personal(questions: Sequence[str]) -> bool:
    """At least half ask about the players, so that no card could hold their answers."""
    return sum(map(_is_personal, questions)) * 2 >= len(questions) > 0


def _is_personal(question: str) -> bool:
    if _ABOUT_THE_PLAYERS.search(question) and not re.search(r"(?i)\byou (?:call|find|get if)\b", question):
        return True
    return bool(re.search(r"^Who\b| or ", question)) and not re.search(r" [A-Z0-9\"]", question)


def put_to_you(question: str) -> str:
    """From "What does {name} drink?" to "What do you drink?"."""

    def filled(found: re.Match[str]) -> str:
        verb = found[1] or ""
        you = f"{verb}your" if found[2] else f"{_FOR_YOU.get(verb.lower(), verb)}you"
        return you.capitalize() if found.start() == 0 else you

    return _PLACEHOLDER.sub(filled, question)
