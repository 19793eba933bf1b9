"""Names for the examples' placeholders. Many are odd, since real ones are, and more so once misheard."""

from collections.abc import Mapping, Sequence
from random import Random

from examples import Line

from voicehost.english.names import first_names
from voicehost.english.topics import usual_topics
from voicehost.understanding.model.encoding import NEW_NAME, NOT_A_NAME, OLD_NAME, REST_OF_A_NAME
from voicehost.understanding.spans import spoken_words

_ROLES = {"NAME": NEW_NAME, "TEAM": NEW_NAME, "SOUND": NEW_NAME, "OLD": OLD_NAME}
_WRITTEN_OUT = {"{": NEW_NAME, "<": OLD_NAME}
_TEAMS = ("guys", "girls", "boys", "lads", "ladies", "blue team", "kids", "oldies", "dream team", "know it alls")
_EPITHETS = ("big", "little", "uncle", "auntie", "grandma", "doctor")
_DECADES = ("the fifties", "the sixties", "the seventies", "the eighties", "the nineties")


class Names:
    def __init__(self, chance: Random, phrases: Sequence[tuple[str, ...]]) -> None:
        """`phrases` are any short ones, to stand for nicknames and teams."""
        self._chance, self._phrases = chance, phrases
        self._first = first_names()
        topics = [ways for name, others in usual_topics().items() if name[0].isalpha() for ways in ([name], others)]
        self._topics = [ways for ways in (*topics, _DECADES) if ways]
        self._short = [name for name in self._first if len(name) < 4]

    def filled(self, line: Line, given: Mapping[str, str], *, odd: bool) -> tuple[Line, tuple[int, ...]]:
        """The line with names in it, and each word's role."""
        words: list[str] = []
        roles: list[int] = []
        starts = []
        is_about_a_team = "TEAM" in line.words
        for word in line.words:
            head, mark, tail = (word, "", "") if word[-1] in "}>" else word.partition("'")
            role = _ROLES.get(head) or _WRITTEN_OUT.get(head[:1], NOT_A_NAME)
            slots = head.strip("{}<>").split() or [""]
            name = [part for slot in slots for part in self._name(slot, given, odd, is_about_a_team).split()] or [""]
            starts.append(len(words))
            words += [*name[:-1], name[-1] + mark + tail]
            roles += [role, *[REST_OF_A_NAME if role == NEW_NAME else role] * (len(name) - 1)]
        starts.append(len(words))
        span = range(starts[line.span.start], starts[line.span.stop])
        return Line(tuple(words), span, starts[line.second]), tuple(roles)

    def _name(self, slot: str, given: Mapping[str, str], odd: bool, is_about_a_team: bool) -> str:
        chance = self._chance
        if slot == "TOPIC":  # a table's own may be called anything
            is_usual = chance.random() < 0.85
            return " ".join(spoken_words(chance.choice(chance.choice(self._topics))) if is_usual else self._phrase())
        if slot in given or slot not in (*_ROLES, "PARTNER", "GUESSER"):
            return given.get(slot, slot).lower()
        if slot == "TEAM" or (slot == "OLD" and is_about_a_team):
            phrase = " ".join(self._phrase())
            return chance.choice([phrase, f"{phrase.removesuffix('s')}s", chance.choice(_TEAMS)])
        first, made_up = chance.choice(self._first), self._made_up()
        if slot == "SOUND":
            return chance.choice([first, made_up, f"{made_up} {self._made_up()}", chance.choice(self._phrases)[-1]])
        kinds = {first: 12, chance.choice(self._short): 2, made_up: 2}
        if odd:
            kinds[chance.choice(self._phrases)[-1]] = 3
            kinds[chance.choice([f"{chance.choice(_EPITHETS)} {first}", f"{first} {chance.choice('bcdhjmpstw')}"])] = 1
        return chance.choices(list(kinds), list(kinds.values()))[0]

    def _phrase(self) -> tuple[str, ...]:
        return self._chance.choice(self._phrases)

    def _made_up(self) -> str:
        return self._chance.choice(self._first)[:3] + self._chance.choice(self._first)[-3:]
