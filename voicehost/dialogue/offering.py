"""Everything that may be said now: the one list that ears, buttons, help and understanding all read."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from voicehost.core.commands import Command, Heeded
from voicehost.core.readings import Answers, Menu
from voicehost.dialogue.commands import YOU_PICK
from voicehost.dialogue.evening import Evening
from voicehost.dialogue.prompt import Action, Answering, AsideKind, Offer, Prompt
from voicehost.dialogue.script import Script

_NO_ANSWERING = Answering(lambda given: None, Answers.NONE)


class Offering:
    def __init__(
        self,
        script: Script,
        evening: Evening,
        of_the_host: Callable[[], Iterable[Offer]],
        catalogue: Sequence[Command],
        *,
        lean: bool,
    ) -> None:
        self._script, self._evening, self._of_the_host = script, evening, of_the_host
        self._catalogue, self._lean = catalogue, lean

    @property
    def is_patient(self) -> bool:
        return bool(set(self._script.open.players or self._evening.players) & set(self._script.memory.patient))

    def offers(self) -> list[Offer]:
        """The prompt's own come first, and win."""
        prompt = self._script.open
        offers = [*prompt.offers, *self._left_to_the_host(prompt)]
        if prompt.aside:
            # Under a side question, a yes or a ready cannot be meant for the main one.
            is_open = not prompt.is_aside(AsideKind.QUESTION)
            main = (each for each in prompt.main.offers if is_open or each.command.value or not _is_a_reply(each))
            offers += [replace(each, is_pick=False) for each in main]
        if not prompt.exclusive:
            offers += self._evening.offers()
        offers += self._of_the_host()
        ways = [(way, name) for way, name in self._ways_to_name() if way != name]
        return [_also_called(offer, ways) for offer in offers] if ways else offers

    def menu(self, offers: Sequence[Offer], *, typed: bool) -> Menu:
        prompt, commands = self._script.open, dict.fromkeys(offer.command for offer in offers)
        answering = prompt.answering or prompt.main.answering or _NO_ANSWERING
        names = {command.name for command in commands if not command.value}
        is_asking = prompt.is_aside(AsideKind.QUESTION, AsideKind.CHECK)
        return Menu(
            tuple(commands),
            _answers_taken(prompt, answering.by_ear, typed=typed),
            picks=tuple(offer.command for offer in offers if offer.is_pick),
            unmet=tuple(each for each in self._catalogue if each.name not in names),
            needless=tuple(offer.command for offer in offers if offer.chosen and not offer.makes_sense),
            likely=answering.likely,
            patient=self.is_patient,
            secret=prompt.is_confided,
            typed=typed,
            idle=prompt.exclusive and not prompt.aside,
            question=prompt.main.question or prompt.main.brief,
            choices=answering.choices,
            couple=answering.couple,
            aside=prompt.brief * is_asking,
            aside_is_about=self._script.last_request * is_asking,
            is_check=prompt.is_aside(AsideKind.CHECK),
            names=self._ways_to_name(),
            single_name=answering.single_name,
            lean=self._lean,
            rehearse=answering.rehearse,
        )

    def _ways_to_name(self) -> tuple[tuple[str, str], ...]:
        script, names = self._script, self._evening.names
        former = ((old, new) for old, new in script.former_names.items() if new in names and old not in names)
        return (*dict.fromkeys((way, name) for name in names for way in (name, script.memory.as_said(name))), *former)

    def _left_to_the_host(self, prompt: Prompt) -> list[Offer]:
        asked = prompt.main if prompt.is_aside(AsideKind.CHECK) else prompt
        actions = [offer.action for offer in asked.offers if offer.is_pick and callable(offer.action)]
        return [Offer(YOU_PICK, partial(self._pick, actions))] if actions else []

    def _pick(self, actions: Sequence[Action]) -> None:
        match = self._evening.match
        Random(f"pick {self._evening.setup.seed} {len(match.history.entries) if match else 0}").choice(actions)()


def _is_a_reply(offer: Offer) -> bool:
    return offer.command.heeded is Heeded.WHERE_ASKED


def _also_called(offer: Offer, ways: Sequence[tuple[str, str]]) -> Offer:
    for way, name in ways:
        if offer.command.value == name:
            offer = replace(offer, command=offer.command.also_naming(way))
    return offer


def _answers_taken(prompt: Prompt, by_ear: Answers, *, typed: bool) -> Answers:
    """Under a side question of the host's, a spoken answer needs its marker."""
    if not (prompt.answering or prompt.main.answering):
        return Answers.NONE
    if by_ear is Answers.NAMES:
        return by_ear if prompt.answering else Answers.NONE
    if typed:
        return Answers.QUICK
    return by_ear if prompt.answering or by_ear is Answers.NONE else Answers.MARKED
