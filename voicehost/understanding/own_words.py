"""Requests, answers and talk in people's own words, by the reply model."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from voicehost.core.commands import Command, Cost, Examples, Heeded
from voicehost.core.readings import Answers, Remark, Request
from voicehost.english.names import first_names
from voicehost.english.plain import plain_words
from voicehost.english.questions import could_be_yes_or_no
from voicehost.english.tokens import tokens_of
from voicehost.understanding import costs
from voicehost.understanding.costs import Standing
from voicehost.understanding.details import with_details
from voicehost.understanding.model.encoding import ANSWER, OTHER_NAME, REQUEST, TALK
from voicehost.understanding.picks import picked
from voicehost.understanding.said import Said
from voicehost.understanding.spans import spoken_words

if TYPE_CHECKING:
    from voicehost.understanding.model.replies import Gist, ReplyModel

# Handicaps, in the log of the odds. People mostly reply to the question, and next most ask for what is on offer.
_ASKED_FOR, _UNMET, _OUT_OF_PLACE = -1.0, 1.5, 3.0
_SURELY = 0.85
_NEGLIGIBLE = 0.02
_IN_PLACE_OF_THE_CARD = "Does that count?"  # what a yes or a no replies to, where either settles a guess


class OwnWords:
    def __init__(self, said: Said, model: "ReplyModel") -> None:
        self.said, self._menu, self._model = said, said.menu, model
        # The model has only ever seen numbers in words. Each of its words keeps its place among those that were said.
        placed = [
            (at, part)
            for at, word in enumerate(said.words)
            for part in (spoken_words(word) if any(map(str.isdigit, word)) else (word,))
        ]
        self._places = [*(at for at, _ in placed), len(said.words)]
        has_digits = len(placed) != len(said.words) or any(word != said.words[at] for at, word in placed)
        self._words = tuple(word for _, word in placed)
        self._as_an_answer = spoken_words(said.text) if has_digits else self._words
        self.is_addressed = said.menu.typed or "host" in (*said.words[:2], *said.words[-1:])

    @cached_property
    def gist(self) -> "Gist":
        """Beside whatever the host asked last."""
        return self._read(self._words)

    def as_if(self, words: tuple[str, ...]) -> "Gist":
        """Had these been said instead."""
        return self._read(words)

    def likeness(self, words: tuple[str, ...], command: Command) -> float:
        """Of those words to its examples."""
        return float(self._model.senses.of(command.meanings[0]) @ self._read(words).sense)

    def among_words(self, span: range) -> range:
        """From the model's words to those that were said."""
        return range(self._places[span.start], self._places[span.stop - 1] + 1)

    @property
    def second(self) -> int:
        """Where a second thing begins, if one does."""
        at, chance = self.gist.second
        return self._places[at] if chance > costs.A_SECOND_THING else 0

    def request(self) -> Request | Remark | None:
        menu, text = self._menu, self.said.text
        request, chance, beyond = max(map(self._likeliest, self._gists()), key=lambda found: found[1])
        if menu.picks and (pick := self._pick(request, chance)):
            return pick
        is_answerable = menu.answers is Answers.QUICK and not menu.aside
        if is_answerable and self.gist.kinds[ANSWER] > costs.AN_ANSWER_BESIDE_A_REQUEST:
            return None
        if request is not None:
            may_be_names = menu.answers is Answers.NAMES and self.said.is_only_names
            bars = costs.bars_for(request.command, menu, is_addressed=self.is_addressed, may_be_names=may_be_names)
            standing = bars.standing(chance)
            if standing is Standing.TAKEN:
                return request
            if standing is Standing.DOUBTFUL and chance > self.gist.kinds[ANSWER]:
                if request.command.heeded is Heeded.WHERE_ASKED and not request.command.value:
                    return Remark(text, is_unclear=True)
                if request.command in menu.commands:
                    return replace(request, doubtful=True)
        is_overheard = menu.idle or menu.answers is Answers.MARKED
        if beyond > costs.BEYOND_THE_HOST[self.is_addressed] and (self.is_addressed or not is_overheard):
            return Remark(text, asks_too_much=True)
        return None

    def standing(self, *, is_bare: bool) -> Standing:
        """As an answer to the card, which it is judged to be with no knowledge of the card's answer."""
        menu, words = self._menu, self._words
        if words in (("yes",), ("no",)):
            return Standing.TAKEN if could_be_yes_or_no(menu.question, menu.choices) else Standing.DOUBTFUL
        if all(token.number for token in tokens_of(words)):
            return Standing.TAKEN
        chance = self._model.read(menu.question, self._as_an_answer or words, menu.choices).kinds[ANSWER]
        if menu.is_check:
            return costs.A_NEW_ANSWER.standing(min(chance, self.gist.kinds[ANSWER] + self.gist.kinds[TALK] / 2))
        return (costs.A_BARE_ANSWER if is_bare else costs.AN_ANSWER).standing(chance)

    def _read(self, words: tuple[str, ...]) -> "Gist":
        menu = self._menu
        sides = tuple(each.value for each in menu.picks if not each.meanings)
        choices = sides or (() if menu.aside or menu.answers is Answers.NONE else menu.choices)
        return self._model.read(menu.aside or menu.question, words, choices)

    def _gists(self) -> list["Gist"]:
        """The model may not know that "Di" is a name, so it is also shown one that it does know."""
        odd = {word for way, _ in self._menu.names for word in plain_words(way)[:1]} - {*first_names()}
        gists, menu = [self.gist], self._menu
        if len(self._words) > 1 and not odd.isdisjoint(self._words) and not menu.picks:
            gists.append(self._read(tuple(OTHER_NAME if word in odd else word for word in self._words)))
        may_settle = menu.answers is Answers.QUICK and not menu.aside and any(c.name == "yes" for c in menu.commands)
        if may_settle and self.gist.kinds[TALK] > _SURELY:
            gists.append(self._model.read(_IN_PLACE_OF_THE_CARD, self._words, ()))
        return gists

    def _likeliest(self, gist: "Gist") -> tuple[Request | None, float, float]:
        """With its chance, and the chance of a request that the host can do nothing with."""
        menu = self._menu
        asked = gist.kinds[REQUEST] + gist.kinds[ANSWER] * (menu.answers is Answers.NONE and not gist.choices)
        if asked < _NEGLIGIBLE:
            return None, 0.0, 0.0
        # A meaning belongs to the first commands that claim it, so the prompt's own win.
        claims: defaultdict[Examples, list[Command]] = defaultdict(list)
        handicaps: dict[Examples, float] = {}
        offered = (
            (each, _OUT_OF_PLACE if each in menu.needless else _ASKED_FOR * (not each.is_everywhere))
            for each in menu.commands
        )
        unmet = ((each, _UNMET if each.is_everywhere else _OUT_OF_PLACE) for each in menu.unmet)
        for command, handicap in (*offered, *unmet):
            for meaning in command.meanings:
                claims[meaning].append(command)
                handicaps.setdefault(meaning, handicap)
        likeness = self._model.senses.chances(gist.sense, handicaps)
        chances: defaultdict[Request, float] = defaultdict(float)
        on_offer = set(menu.commands)
        for meaning, chance in (each for each in likeness.items() if each[1] > _NEGLIGIBLE):
            heeded = [each for each in claims[meaning] if each in on_offer or (each.is_everywhere and not menu.idle)]
            if request := with_details(heeded, self.said, self._names(gist)):
                chances[request] += asked * chance
        beyond = asked * (1 - sum(likeness.values()))
        if not chances:
            return None, 0.0, beyond
        best = max(chances, key=chances.__getitem__)
        # A no must never be taken for a yes, so a reply to a question counts only by its lead over the others.
        rivals = (chance for each, chance in chances.items() if each != best and each.command.name in ("yes", "no"))
        return best, chances[best] - max(rivals, default=0.0) * (best.command.name in ("yes", "no")), beyond

    def _names(self, gist: "Gist") -> tuple[list[range], list[range]]:
        return [*map(self.among_words, gist.new_names)], [*map(self.among_words, gist.old_names)]

    def _pick(self, request: Request | None, chance: float) -> Request | None:
        """By its name or its place, unless the words plainly ask for something else. Or else by a description."""
        menu, gist, text = self._menu, self.gist, self.said.text
        is_plain = request is not None and chance > _SURELY
        if request and is_plain and request.command.name != menu.aside_is_about and request.command not in menu.picks:
            return None
        if pick := picked(self.said.words, menu):
            is_talk = gist.kinds[TALK] > _SURELY
            return None if is_talk and not self.is_addressed else Request(pick, text, doubtful=is_talk)
        best = max(gist.choices, default=0.0)
        if is_plain or len(gist.choices) != len(menu.picks) or best * gist.kinds[ANSWER] < _SURELY:
            return None
        pick = menu.picks[gist.choices.index(best)]
        return Request(pick, text, doubtful=pick.cost is Cost.A_TURN)
