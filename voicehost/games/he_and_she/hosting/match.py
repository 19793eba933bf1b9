"""What hosting He & She involves, however many couples play."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import TypeVar

from voicehost.cards.dealer import Dealer, Supply
from voicehost.core.cards import Card, Question
from voicehost.core.commands import Command
from voicehost.core.errors import HostError
from voicehost.core.readings import Given
from voicehost.core.setup import Pace, Setup, Side
from voicehost.core.view import ShownVerdict
from voicehost.dialogue.asides import confirm
from voicehost.dialogue.commands import COMMANDS
from voicehost.dialogue.lobby.commands import SET_UP
from voicehost.dialogue.match import Match
from voicehost.dialogue.prompt import Offer
from voicehost.engine.history import TopUp
from voicehost.engine.moves import Answer, Ref
from voicehost.engine.needs import Asked
from voicehost.english.questions import names_its_choices
from voicehost.english.wording import capitalised, counted, listed
from voicehost.games.he_and_she.rules.couples import HeAndShe
from voicehost.games.he_and_she.rules.exchange import Exchange
from voicehost.games.he_and_she.rules.moves import KeepTo, NeedReveal
from voicehost.games.he_and_she.rules.one_couple import OneCouple
from voicehost.games.he_and_she.terms import CATEGORY_NAMES, Category
from voicehost.judge.evidence import PartnerKey
from voicehost.judge.partners.choices import choices_in

C = TypeVar("C", HeAndShe, OneCouple)


class CouplesMatch(Match[C]):
    last_read: Ref | None = None
    # The secret and guess in play, with their sound. The journal has only their words.
    given: Mapping[tuple[Ref, str], Given] = MappingProxyType({})
    _adult_used_up: frozenset[str] = frozenset()

    @property
    def setup(self) -> Setup:
        return replace(super().setup, category=self.state.only.value if self.state.only else "")

    @property
    def exchange(self) -> Exchange:
        assert self.state.exchange is not None
        return self.state.exchange

    @property
    def is_brisk(self) -> bool:
        return self.setup.pace is Pace.BRISK

    @property
    def whose_turn(self) -> str:
        return self.state.guesser

    @property
    def piece_in_play(self) -> str:
        return self.state.piece if isinstance(self.state, HeAndShe) else self.state.guesser

    @property
    def has_verdict_to_come(self) -> bool:
        return isinstance(self.state.need, NeedReveal)

    @abstractmethod
    def steps_left(self, player: str) -> int: ...

    @abstractmethod
    def say_stakes(self) -> None:
        """Before a question, what hangs on it."""

    @abstractmethod
    def say_progress(self, couple: Side) -> None:
        """After their match."""

    def board(self) -> dict[str, object]:
        columns = [
            [{"category": c.value, "joker": row == column.joker} for row, c in enumerate(column.categories, 1)]
            for column in self.state.columns
        ]
        return dict.fromkeys(self.state.place, columns)

    def position(self) -> dict[str, object]:
        return {"place": self.state.place, "roses": self.state.roses}

    def card_details(self, asked: Asked) -> dict[str, object]:
        category, choices = self.exchange.category.value, list(asked.question.choices)
        return {"category": category, "joker": self.state.on_joker, "choices": choices}

    def answer_to(self, asked: Asked) -> str:
        return self.answer_behind(asked.ref).revealed

    def spare_question(self, asked: Asked) -> tuple[Question, Supply]:
        pile = self.exchange.category.value
        return self._dealer(pile).spare(pile, 0, instead_of=asked.question)

    def next_card(self, pile: str) -> tuple[Card, Supply]:
        return self._dealer(pile).card(pile)

    def offers(self) -> list[Offer]:
        return [Offer(COMMANDS["choices"], self._read_choices)]

    def offer_of(self, option: Command) -> Offer:
        return super().offer_of(option.also(SET_UP["adult cards"]) if option.listing.sets.get("adult") else option)

    def take_option(self, option: Command) -> None:
        sets = option.listing.sets
        if sets.get("adult") and not self.setup.adult:
            self._offer_adult_cards(option)
            return
        if "category" in sets:  # the rules go by it, so it is a move
            self.record(KeepTo(self.state.turn, Category(sets["category"]) if sets["category"] else None))
            self.script.speak(option.listing.says)
        else:
            super().take_option(option)
        if self.state.exchange and ("category" in sets or sets.get("adult_first")):
            self.script.say("from the next card")
        elif not self.is_over and ("category" in sets or "pace" in sets):
            self.advance()

    def awaited_verdict(self) -> ShownVerdict | None:
        need = self.state.need
        if isinstance(need, NeedReveal):
            return ShownVerdict(self.exchange.guesser, need.guess, "open")
        return super().awaited_verdict()

    def settle_open_verdict(self, right: bool) -> bool:
        need = self.state.need
        if not isinstance(need, NeedReveal):
            return super().settle_open_verdict(right)
        self.play(Answer(need.asked.ref, self.exchange.guesser, right, need.guess))
        return True

    def announce_changes(self, before: C) -> None:
        for player in (name for name in self.state.place if name in before.place):
            if self._is_a_step(before.place[player][0], self.state.place[player][0]):
                steps = self.steps_left(player)
                self.script.say("step" if steps else "at finish", player=player, steps=counted(steps, "step"))
            if gained := self.state.roses[player] - before.roses[player]:
                self.script.say("rose" if gained > 0 else "rose taken back", player=player)

    def verdicts_of(self, players: tuple[str, ...]) -> list[bool]:
        return [bool(verdict.right) for verdict in self.history.settled_verdicts() if verdict.by in players]

    def couple_of(self, player: str) -> Side:
        return next(side for side in self.history.opening.sides if player in side.players)

    def partner_of(self, player: str) -> str:
        return next(other for other in self.couple_of(player).players if other != player)

    def in_short(self, question: Question, speaker: str, text: str) -> str:
        key = PartnerKey(question.text, Given(text), speaker, self.partner_of(speaker), question.choices)
        return self.table.judge.short_answer(key) if text else ""

    def answer_behind(self, ref: Ref) -> Answer:
        return next(e for e in reversed(self.history.entries) if isinstance(e, Answer) and e.ref == ref)

    def question_lines(self, question: Question) -> tuple[str, ...]:
        text = self.script.aloud(question)
        if names_its_choices(question.text, question.choices):
            return (text,)
        return text, self._choices_line(question.choices)

    def _is_a_step(self, column: int, other: int) -> bool:
        """Choosing a first square is not one."""
        return column != other and (isinstance(self.state, OneCouple) or max(column, other) > 1)

    def _dealer(self, pile: str) -> Dealer:
        dealer, setup = self.dealing.dealer(), self.setup
        if not (setup.adult and setup.adult_first):
            return dealer
        own = replace(dealer, cards=[card for card in dealer.cards if card.pile == pile])
        if (adult := own.keeping_to(lambda question: question.adult)) is not own:
            return adult
        if pile not in self._adult_used_up and any(card.questions[0].adult for card in own.cards):
            self._adult_used_up |= {pile}
            self.script.say("no adult left", category=CATEGORY_NAMES[Category(pile)])
        return dealer

    def _offer_adult_cards(self, option: Command) -> None:
        """Nobody agreed to them before the start, so one voice is not enough."""
        script, held = self.script, set(self.dealing.cards)
        try:
            cards = () if self.table.family_only else self.table.box.adult_cards(self.setup)
        except HostError as error:
            script.speak(str(error))
            return

        def add() -> None:
            if new := tuple(card for card in cards if card not in held):
                self.record(TopUp(new))
            self.change(adult=True)
            self.take_option(option)

        if cards:
            confirm(script, script.line("add adult cards"), add)
        else:
            script.say("family game" if self.table.family_only else "no adult cards")

    def _choices_line(self, choices: Sequence[str]) -> str:
        return self.script.line("choices", choices=capitalised(listed(choices, "or")))

    def _read_choices(self) -> None:
        """Those of the question in play, or else of the square."""
        exchange = self.state.exchange
        if exchange is None:
            self.script.speak(self.script.open.help)
        elif choices := exchange.need.asked.question.choices or choices_in(exchange.need.asked.question.text):
            self.script.speak(self._choices_line(choices))
        else:
            self.script.say("no choices")
