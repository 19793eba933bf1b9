"""Words that are spelled alike and said differently, respelled where espeak-ng would choose the wrong one."""

import re
from dataclasses import dataclass

_DETERMINER = r"(?:a|an|the|this|that|his|her|its|their|my|your|our|which|what|each|some|no)"
_BEFORE_A_NOUN = rf"\b(?:{_DETERMINER}|of|many|nine|two|three|other|people's|past|real|private) $"


@dataclass(frozen=True)
class Sense:
    respelling: str
    before: str = ""  # a pattern for the words that end just before it
    after: str = ""
    anywhere: str = ""  # in the same line

    def fits(self, line: str, start: int, end: int) -> bool:
        tests = (
            (self.before, line[max(0, start - 40) : start]),
            (self.after, line[end : end + 40]),
            (self.anywhere, line),
        )
        return not any(pattern for pattern, _ in tests) or any(p and re.search(p, text, re.I) for p, text in tests)


_METAL = (
    r"\b(?:metals?|elements?|tin|zinc|copper|gold|iron|silver|mercury|nickel|alloy|pewter|solder|pencils?|petrol|gasoline"
    r"|heav\w+|dense\w*|symbol|Pb|atomic|poison\w*|toxic|alchem\w+|plumb\w*|melt\w*)\b"
)
_ON_STAGE = Sense(
    "lyve",
    before=r"\b(?:night|go|goes|went|gone|broadcast|aired|shown|streamed|see|saw|seen|play(?:ed|s)?"
    r"|perform(?:ed|s)?|sang|sung|recorded|first|a|an|the|was|is|give|gives|on) $",
    after=r"^ (?:aid|album|music|show|tv|television|action|broadcast|concert|band|wire|young|performance|stream)\b",
)
# The first sense that fits is taken. Where none does, the word is left alone.
_SENSES = {
    "live": (_ON_STAGE, Sense("liv")),
    "lives": (
        Sense("lyves", before=_BEFORE_A_NOUN.replace("|that", ""), after="^ (?:of|were|are|does|do)\\b"),
        Sense("livz"),
    ),
    "lead": (
        Sense(
            "leed",
            before=r"\b(?:to|the|a|in|will|did|does|dog's) $(?<!into )(?<!turn to )",
            after=r"^ (?:singer|role|vocal|guitar|actor|by|with|to)",
        ),
        Sense(
            "led",
            before=r"(?:^|[:,] |\b(?:of|or|was|it's|is it|into) )$",
            after=r"^ (?:pipe|piping|balloon|paint|weight)",
            anywhere=_METAL,
        ),
    ),
    "bow": (
        Sense("boe", after=r"^[ -](?:tie|and arrow|string|legged|street|bells)"),
        Sense(
            "bough",
            before=r"\b(?:take|takes|took|taking) a $|\b(?:to|you|they|people) $",
            after="^ (?:down|to|out|of a|of the (?:ship|boat))\\b",
            anywhere=r"\b(?:ship|boat|stern|vessel|curtsy|curtsey|yacht)\b",
        ),
        Sense("boe"),
    ),
    "bass": (
        Sense("bas", before=r"\b(?:sea|striped|largemouth) $", anywhere=r"\b(?:fish|angler|ale|trout|cod)\b"),
        Sense("base"),
    ),
    "wind": (Sense("wined", before=r"\b(?:to|you|they|we|must|would) $", after=r"^ (?:up|down|back|round)\b"),),
    "winds": (Sense("wineds", after=r"^ (?:up|down|back|round|through|towards?|its|around|along|past)\b"),),
    "wound": (Sense("wownd", after=r"^ (?:up|down|round|around|tight)"),),
    "tear": (
        Sense("teer", before=r"\b(?:shed|sheds|single) (?:a )?$", after=r"^[ -](?:gas|duct|drop|gland|jerker|shaped)"),
        Sense("tare", before=r"\b(?:to|and|you|they|can|will) $", after=r"^ (?:up|down|off|apart|open)\b"),
    ),
    "desert": (Sense("dezzert", before=r"(?<!\bto )(?<!\byou )(?<!\bthey )(?<!\bwould )(?<!\bdid )$"),),
    "dove": (Sense("dohv", after=r"^ (?:into|off|down|under|from|deep)\b"), Sense("duv")),
    "sow": (Sense("sau", before=r"\b(?:a|the) $", anywhere=r"\b(?:pigs?|boar|piglets?|female)\b"), Sense("sew")),
    "row": (Sense("rau", before=r"\b(?:had|have|having|blazing|big|last|worst|first) (?:a )?$(?<!first )"),),
    "read": (Sense("red", before=r"\b(?:have|has|had|'ve|ever|last|been|was|were|well|widely|most)[ -]$"),),
    "minute": (Sense("my-newt", after=r"^ (?:creature|organism|particle|amount|detail|quantit)"),),
    "polish": (
        Sense(
            "Poe-lish", after=r"^ (?:city|capital|composer|scientist|pope|astronomer|currency|word|born|dumpling|flag)"
        ),
    ),
}
_ANY = re.compile(rf"(?<![\w'-])(?:{'|'.join(_SENSES)})(?![\w'])", re.IGNORECASE)


def with_homographs_settled(line: str) -> str:
    def respelled(word: re.Match[str]) -> str:
        senses = _SENSES[word[0].lower()]
        return next((sense.respelling for sense in senses if sense.fits(line, *word.span())), word[0])

    return _ANY.sub(respelled, line)
