"""Requests, answers and talk in people's own words, by the reply model."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING

from voicehost.core.commands import NAME, NUMBER, OLD, PICK, Command, Cost, Heeded
from voicehost.core.readings import Answers, Remark, Request
from voicehost.english.plain import plain_words
from voicehost.english.questions import could_be_yes_or_no
from voicehost.english.tokens import number_in, tokens_of
from voicehost.understanding.model.encoding import ANSWER, OTHER_NAME, TALK
from voicehost.understanding.said import Said
from voicehost.understanding.spans import LONGEST_BARE_ANSWER, spoken_words
from voicehost.understanding.wordings import name_in_use, named_among

if TYPE_CHECKING:
    from voicehost.understanding.model.replies import Gist, ReplyModel


@dataclass(frozen=True)
class Bars:
    """The chance that a request needs, by what obeying it by mistake would cost."""

    a_moment: float
    a_detour: float
    a_turn: float

    def of(self, command: Command) -> float:
        if command.heeded is Heeded.WHERE_ASKED:
            return self.a_moment
        return {Cost.A_MOMENT: self.a_moment, Cost.A_DETOUR: self.a_detour, Cost.A_TURN: self.a_turn}[command.cost]


_FOR_THE_HOST = Bars(0.35, 0.5, 0.6)  # typed, or said to "host"
_ALOUD = Bars(0.5, 0.65, 0.75)
_AMONG_NAMES = Bars(0.9, 0.9, 0.95)
_CONFERRING = Bars(0.95, math.inf, math.inf)
_SURELY, _NEGLIGIBLE = 0.9, 0.01
_TAKEN_AT_ONCE, _WORTH_ASKING = 0.7, 0.015  # the chance that it is an answer
_BARE_TAKEN_AT_ONCE, _BARE_WORTH_ASKING = 0.4, 0.005
_SHORTEST_REQUEST_AMONG_NAMES = 2  # words
_YOUNGEST = 4  # years. Below that it is "the little one" or "us two".


class Standing(Enum):
    ANSWER = auto()
    DOUBTFUL = auto()
    TALK = auto()


class OwnWords:
    def __init__(self, said: Said, model: "ReplyModel") -> None:
        self._said, self._menu, self._model = said, said.menu, model
        written = {spoken_words(sound): spoken_words(name) for sound, name in said.menu.names}
        self._words = tuple(word for heard in spoken_words(said.text) for word in written.get((heard,), (heard,)))
        self._is_addressed = said.menu.typed or "host" in (*self._words[:2], *self._words[-1:])

    def request(self) -> Request | Remark | None:
        menu, text = self._menu, self._said.text
        if not self._words or (menu.answers is Answers.NAMES and len(self._words) < _SHORTEST_REQUEST_AMONG_NAMES):
            return None
        if menu.check:
            asked = [each for each in menu.commands if each.heeded is Heeded.WHERE_ASKED]
            command, chance = self._likeliest(asked, self._model.read(menu.check, self._words, ()))
            if command and chance > max(self._bars.of(command), self._gist.intents[ANSWER]):
                return Request(command, text)
        if command := self._about_somebody():
            return Request(command, text)
        command, chance = self._likeliest(menu.commands, self._gist)
        if command and chance > self._bars.of(command):
            return self._with_names(command)
        if command and self._is_worth_a_reminder(command, chance):
            return Remark(text, almost=command)
        if self._gist.intents["cannot"] > (
            self._bars.a_moment if self._is_addressed else max(_SURELY, self._bars.a_detour)
        ):
            return Remark(text, asks_too_much=True)
        return None

    def standing(self, *, is_bare: bool) -> Standing:
        """A few bare words may be a name that the model has never met, or a mishearing of one."""
        intents = self._gist.intents
        chance = intents[ANSWER]
        if could_be_yes_or_no(self._menu.question, self._menu.choices):
            chance += intents["yes"] + intents["no"]
        is_a_number = all(token.number for token in tokens_of(self._words))
        if is_a_number or chance > (_BARE_TAKEN_AT_ONCE if is_bare else _TAKEN_AT_ONCE):
            return Standing.ANSWER
        if self._words in (("yes",), ("no",)):
            return Standing.DOUBTFUL  # the question may take one after all
        if intents["nominate"] > _ALOUD.a_moment:
            return Standing.TALK  # with nobody to nominate, it is urging somebody on
        return Standing.DOUBTFUL if chance > (_BARE_WORTH_ASKING if is_bare else _WORTH_ASKING) else Standing.TALK

    def names_given(self) -> list[str]:
        """Each with any age that follows it, as "Lily (7)"."""
        said, gist = self._said, self._gist_of_names
        if sum(gist.intents[intent] for intent in (ANSWER, "add a player", "age")) < gist.intents[TALK]:
            return []
        spans = [span for span in gist.new_names if number_in(said.words[span.start : span.stop], alone=True) is None]
        ends = (*(span.start for span in spans[1:]), len(said.words))
        ages = (number_in(said.words[span.stop : end]) for span, end in zip(spans, ends, strict=False))
        return [
            said.name_at(span) + (f" ({age})" if age and age >= _YOUNGEST else "")
            for span, age in zip(spans, ages, strict=True)
        ]

    @property
    def is_surely_talk(self) -> bool:
        return self._gist.intents[TALK] > _SURELY

    def _with_names(self, command: Command) -> Request | None:
        """None where it needs a number or a name that is in use, and has none."""
        said, usual = self._said, command.wordings[0]
        if not (command.open_wordings or command.may_name):
            return Request(command, said.text)
        gist, number = self._gist_of_names, number_in(said.words)
        takes_a_new_name = command.may_name or NAME in usual
        spans = gist.old_names if takes_a_new_name else [range(at, at + 1) for at in range(len(said.words))]
        known = (
            name_in_use(said.words[span.start : span.stop], self._menu, surely=not takes_a_new_name) for span in spans
        )
        old = next(filter(None, known), "")
        if (OLD in usual and not old) or (NUMBER in usual and number is None):
            return None
        return Request(command, said.text, said.name_at(gist.new_names[-1]) if gist.new_names else "", old, number)

    @cached_property
    def _gist_of_names(self) -> "Gist":
        """Of the words just as they came, so that a name can be given as it was written."""
        return self._model.read(self._menu.question, tuple(self._said.words), self._menu.choices)

    def _about_somebody(self) -> Command | None:
        """The model may not know that "Di" is a name, so it is shown one that it does know."""
        menu = self._menu
        named = [each for each in menu.commands if each.heeded is not Heeded.WHERE_ASKED and each.value]
        names = {word for each in named for word in plain_words(each.value)}.intersection(self._words)
        if not names or len(self._words) == 1:
            return None
        words = tuple(OTHER_NAME if word in names else word for word in self._words)
        command, chance = self._likeliest(named, self._model.read(menu.question, words, menu.choices))
        return command if command and chance > max(self._bars.of(command), _ALOUD.a_turn) else None

    def _is_worth_a_reminder(self, command: Command, chance: float) -> bool:
        """Of the listed words, for a request that is not sure enough to obey."""
        if self._bars is _CONFERRING:
            is_a_protest = command.heeded is Heeded.OVER_THE_HOST and command.cost is Cost.A_TURN
            return is_a_protest and chance > _ALOUD.a_detour and len(self._words) > LONGEST_BARE_ANSWER
        return self._bars is not _AMONG_NAMES and chance > max(self._bars.a_moment, self._gist.intents[ANSWER] + 0.3)

    @cached_property
    def _gist(self) -> "Gist":
        menu = self._menu
        return self._model.read(menu.question, self._words, () if menu.answers is Answers.NONE else menu.choices)

    @property
    def _bars(self) -> Bars:
        if self._menu.answers is Answers.NAMES and (self._menu.single_name or self._said.is_only_names):
            return _AMONG_NAMES
        if self._is_addressed:
            return _FOR_THE_HOST
        return _CONFERRING if self._menu.answers is Answers.MARKED else _ALOUD

    def _likeliest(self, commands: Sequence[Command], gist: "Gist") -> tuple[Command | None, float]:
        """An intent belongs to the first commands that claim it, so the prompt's own win."""
        chances: defaultdict[Command, float] = defaultdict(float)
        for intent, chance in gist.intents.items():
            claiming = [each for each in commands if intent in (each.intents or (each.name,))]
            if claiming and chance > _NEGLIGIBLE and (command := self._which(claiming, gist)):
                chances[command] += chance
        if not chances:
            return None, 0.0
        best = max(chances, key=chances.__getitem__)
        # A no must never be taken for a yes, so a reply to a question counts only by its lead over the others.
        rivals = [chance for each, chance in chances.items() if each != best and each.heeded is best.heeded]
        return best, chances[best] - max(rivals, default=0.0) * (best.heeded is Heeded.WHERE_ASKED)

    def _which(self, claiming: list[Command], gist: "Gist") -> Command | None:
        if not claiming[0].value:
            return claiming[0]
        named = [each for each in claiming if each.value]
        span = gist.spans[0][0] if gist.spans else range(0)
        found = named_among(named, self._words[span.start : span.stop]) or named_among(named, self._words)
        return found or self._picked(named) or next((each for each in claiming if not each.value), None)

    def _picked(self, offered: list[Command]) -> Command | None:
        """The choice that the words describe without naming it, as "the house one" does."""
        menu = self._menu
        if menu.answers is not Answers.NONE or not menu.choices or not any(PICK in each.intents for each in offered):
            return None
        chances = self._model.read(menu.question, self._words, menu.choices).choices
        best = max(chances, default=0.0)
        return named_among(offered, menu.choices[chances.index(best)].split()) if best > _SURELY else None
