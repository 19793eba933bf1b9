"""What an author tells the quizmaster beside an answer: "accept X; prompt on Y; do not accept Z"."""

import re
from dataclasses import dataclass, field

from voicehost.english.cells.lists import alternatives_in
from voicehost.english.cells.wanted import COUNT, count_of
from voicehost.english.questions import mentions

_WE = r"(?:(?:we|i|you|please)(?:'ll| will| would| can| may)? |will |would |can |may )?"
_TAKE = r"(?:accept|allow|take|prompt(?: on| for)?)"
# The words before a list of answers, and those after one, by where the answers go. Earlier rows win.
_BEFORE = {
    "wrong": rf"{_WE}(?:do not|don'?t|not|never|cannot|can't|won't) {_TAKE}(?:(?: n?or |/){_TAKE})?|reject|disallow"
    r"|not (?:accepted|acceptable|allowed)|no (?:points?|marks?|credit) for|(?:wrong|incorrect)(?: answers?)?(?=:)",
    "vague": r"(?:ask|prompt) for more (?:on|for|after|if they (?:just )?say)|(?:anti-?)?prompt(?: on| for|(?=:))"
    r"|(?:half|1/2|½) (?:a )?(?:points?|marks?) for",
    "also": rf"{_WE}(?:also )?(?:accept|allow)(?:ed|able)?(?: answers?)?(?: also)?|also (?:known as|called|correct|ok)"
    r"|aka|a\.k\.a\.?|alt(?:ernat(?:e|ives?|ively))?(?: answers?)?(?=[:,.])",
}
# These are ordinary words too, so they count only where an instruction may start.
_WEAKLY_BEFORE = {"wrong": r"not to be confused with|not|never|neither|rather than", "also": r"also|or"}
_AFTER = {
    "vague": r"(?:not enough|not specific enough|too vague|insufficient)",
    "wrong": r"(?:not (?:be )?(?:accepted|acceptable|allowed|ok|OK|correct|right|count|do)|wrong|incorrect)",
    "also": r"(?:accepted|acceptable|allowed|ok|OK|okay|fine|correct|enough|sufficient|will do|counts)(?: too)?",
}
_JOINT = r"(?i:(?:but|and|so|though|however|n\.?b\.?|note|no(?=,)|it's|it is|definitely|certainly)[:,]? ){0,3}"
_STRONG = rf"(?i:{_JOINT}(?:{'|'.join(_BEFORE.values())}))(?![\w-])"
_WEAK = rf"(?i:{_JOINT}(?:{_WEAKLY_BEFORE['wrong']}|also)) "
_IS = r"(?: alone| on its own| only| by itself)?(?: (?:is|are|will|would|does|do)(?: be)?)?(?: also)?"
_ENDS_AS_ONE = rf"(?:(?! - )[^,;])+?{_IS} (?:{'|'.join(_AFTER.values())})"
_STOP = r"(?<!\b[A-Z])(?<!\b(?:Mr|Dr|St|Mt|Jr|Sr))(?<!Mrs)(?<!\.[a-z])[.!] "
_PAUSE = rf"; ?|{_STOP}| [-\u2013\u2014]+ |\u2014"
_NEXT_CLAUSE = rf"{_PAUSE}|, (?={_STRONG}|{_WEAK})|(?<!,) (?=(?i:but|and) (?:{_STRONG}|not ))"
_ALL_NEEDED = (
    r"(?:(?:you |they )?(?:must (?:have|give|name|get|say)|needs?|requires?) )?"
    rf"(?:both|all(?: {COUNT})?)(?: (?:names|parts|answers))?(?: are)?(?: needed| required| necessary)?"
    r"(?: for (?:the|a|one|1) (?:point|mark))?"
)
_SOME_NEEDED = (
    rf"(?:accept |name )?(?:either(?: one| answer)?|any|(?:(?:need )?any|only|needs?) (?P<count>{COUNT}))"
    r"(?: of (?:these|them))?"
    r"(?: (?:is |are )?(?:needed|required|fine|ok|acceptable|accepted|will do))?"
)
_CHANGES_NOTHING = (
    r"(?:accept )?(?:answers )?(?:in )?(?:any|either) order|order (?:does not|doesn't) matter"
    rf"|(?:{COUNT}|a|half a) (?:points?|marks?|pts?)(?: each| for each)?|(?:do not accept |not )anything else"
    r"|(?:accept )?(?:the )?surnames?(?: only| alone)?(?: (?:is |are )?(?:fine|ok|enough|will do))?|nothing else"
)
_ANYTHING_SIMILAR = (
    r"(?:(?:any|other|obvious|reasonable|clear|close|anything|something|clear-knowledge) )*"
    r"(?:equivalents?|similar|synonyms?|word forms|variants|variations|reasonable|close|the like|etc\.?"
    r"|words to that effect)(?: answers?| descriptions?| wordings?)?"
)
_DESCRIBES_ANSWERS = (
    r"^(?:any|anything|either|other|answers?|descriptions?|specific|partial|within|between|from|up to)\b"
    r"|\b(?:if|unless|only|except|accept|prompt|underlined|portion|either (?:side|way))\b"
    r"|\d ?(?:[-\u2013]|to) ?\d|±|\+/-"
)
_UNTIL_READ = r"(?i) (?:before|until)\b.*\b(?:read|mention(?:ed)?|said|given)$"
_REASON = (
    r"(?:, | )(?:by asking|with [\"“]|(?:which|because|since|as (?:many|most|it|is|people|often)|that(?:'s| is))\b).*"
)
_CONDITION = r"(?i)\b(?:if|unless|only|must|needs?|needed|required?|provided)\b"
_ABOUT_MARKING = (
    r"\b(?:[Aa]ccept(?:ed|able)?|[Pp]rompt|[Aa]llow|[Rr]eject|[Uu]nless|[Oo]nly if|if they|needed|required"
    r"|[Mm]ust (?:say|give|have|name|include|mention)|either (?:side|way)|give or take|(?:points?|marks?) (?:for|if))\b"
    r"|±|\+/-"
)
ANYTHING_SIMILAR = "anything similar"


@dataclass
class Instructions:
    question: str
    answer: str = ""
    also: list[tuple[str, str]] = field(default_factory=list)  # each with the text that it follows or replaces
    vague: list[str] = field(default_factory=list)
    wrong: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    needed: int | None = None  # 0 for all
    is_open: bool = False

    @property
    def has_a_condition(self) -> bool:
        """Then not even the answer itself is sure to be enough."""
        return any(re.search(_CONDITION, clause) and not re.match(_STRONG, clause) for clause in self.unread)

    def read(self, text: str, after: str = "") -> None:
        """`after` is the part of the answer that it follows, where more of the answer is to come."""
        for clause in _clauses(text):
            if not self._read_count(clause) and not self._read_answers(clause, after):
                (self.unread if speaks_of_marking(clause) else self.remarks).append(clause)

    def _read_count(self, clause: str) -> bool:
        rest = re.sub(rf"(?i)(?:^|,? )(?:{_CHANGES_NOTHING})(?:,? |$)", "", clause)
        if some := re.fullmatch(_SOME_NEEDED, rest, re.IGNORECASE):
            self.needed = count_of(some["count"] or "one")
        elif re.fullmatch(_ALL_NEEDED, rest, re.IGNORECASE):
            self.needed = 0
        else:
            return not rest
        return True

    def _read_answers(self, clause: str, after: str) -> bool:
        role, listing = _role_of(clause)
        if not role or re.match(r"(?:actually|really|technically|even|as|quite) ", listing):
            return False
        if role == "wrong" and (re.search(_REASON, listing) or re.match(r"(?i)it\b", clause)):
            self.remarks.append(clause)
        listing = re.sub(_REASON, "", listing)
        if examples := re.fullmatch(r"([a-z -]+?),? (?:such as|like|including|e\.g\.,?) (.+)", listing):
            listing, self.is_open = examples[2], self.is_open or role == "also"
        for item in alternatives_in(re.sub(r"^any (?:one )?of:? (?=.*(?:,| or ))", "", listing), self.answer):
            self._add(role, item, clause, after)
        return True

    def _add(self, role: str, item: str, clause: str, after: str) -> None:
        item, is_timed = re.subn(_UNTIL_READ, "", item)
        item = _unquoted(re.sub(r"^(?:just|only|simply|plain) | (?:alone|on its own|by itself|only|too)$", "", item))
        if is_timed and mentions(self.question, item):
            return  # the whole question is always read
        swap = re.fullmatch(r"(.+) (?:for|in place of|instead of) (.+)", item)
        if re.fullmatch(_ANYTHING_SIMILAR, item, re.IGNORECASE):
            self.is_open = self.is_open or role == "also"
        elif swap and role == "also" and _unquoted(swap[2]) in self.answer:
            self.also.append((_unquoted(swap[1]), _unquoted(swap[2])))
        elif re.search(_DESCRIBES_ANSWERS, item):
            self.unread += [clause] if role == "also" or re.search(_CONDITION, item) else []
        elif role == "also":
            self.also.append((item, after))
        else:
            (self.wrong if role == "wrong" else self.vague).append(item)


def holds_instructions(aside: str) -> bool:
    """Of the text in some brackets."""
    counts = f"(?i)(?:{_ALL_NEEDED}|{_SOME_NEEDED}|{_CHANGES_NOTHING})(?:, .*)?"
    return speaks_of_marking(aside) or any(_role_of(each)[0] or re.fullmatch(counts, each) for each in _clauses(aside))


def instructions_start(text: str, remark_start: int) -> int:
    """Where they begin in text with no brackets round them, or its length. Within a remark, "not" is only a word."""
    counts = rf"(?i:(?=\w+ \w)(?:{_ALL_NEEDED}|{_SOME_NEEDED}|{_CHANGES_NOTHING}))(?:[,;.]|$)"
    strong = re.search(
        rf"(?:{_PAUSE}|[,:] )(?:{_STRONG}|{counts})| (?:(?:but )?(?:do not|don't|also) accept|prompt on|aka) ", text
    )
    weak = re.search(
        rf"(?:{_PAUSE}|, )(?:(?!Not [A-Z]\w* [A-Z]|Never ){_WEAK}|{_ENDS_AS_ONE}(?:[;.]|$))| (?:but not|BUT NOT) "
        rf"|(?<=[a-z0-9]) NOT |(?:{_PAUSE}|,? )(?:or {_ANYTHING_SIMILAR}|etc\.?)$",
        text,
    )
    starts = [len(text), *([strong.start()] if strong else [])]
    return min(*starts, weak.start() if weak and weak.start() <= remark_start else len(text)) or len(text)


def speaks_of_marking(text: str) -> bool:
    return bool(re.search(_ABOUT_MARKING, text))


def _clauses(text: str) -> list[str]:
    text = re.sub(r"(?i)\b(is|does|do|are)n't(?= (?!accept |allow |prompt |take ))", r"\1 not", text)
    text = re.sub(r",? ?\betc\b\.?", " or etc", text.replace("won't do", "will not do"))
    clauses = (clause.strip(" ,:") for clause in re.split(_NEXT_CLAUSE, f"{text} "))
    found: list[str] = []
    for clause in filter(None, clauses):
        is_more = found and _role_of(found[-1])[0] and not _role_of(clause)[0] and f"; {clause}" in text
        if (
            is_more
            and len(clause.split()) < 4
            and not re.search(r"(?i)\b(?:both|all|any|either|order|it|is)\b", clause)
        ):
            found[-1] += f" or {clause}"  # "accept X; Y; Z"
        else:
            found.append(clause)
    return found


def _role_of(clause: str) -> tuple[str, str]:
    """Where its answers go, and the answers."""
    for role, words in (*_BEFORE.items(), *_WEAKLY_BEFORE.items()):
        if found := re.fullmatch(rf"(?i){_JOINT}(?:{words})[:,.]? (.+)", clause):
            return role, found[1]
    for role, words in _AFTER.items():
        if found := re.fullmatch(rf"{_JOINT}(?!(?i:it|this|that|which|he|she|they)\b)(.+?){_IS} {words}", clause):
            return role, found[1].replace(" and ", " or ") if " are " in clause else found[1]
    return "", ""


def _unquoted(text: str) -> str:
    return re.sub(r"^[\"'“\u2018](.+?)[,.]?[\"'”\u2019]$", r"\1", text.strip())
