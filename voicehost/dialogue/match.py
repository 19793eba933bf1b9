"""Moving any game on: a move is played and announced, and the next is asked for."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial
from typing import ClassVar

from voicehost.cards.dealer import Supply, family_cards
from voicehost.core.cards import Card, Question
from voicehost.core.commands import Command
from voicehost.core.stage import Chime
from voicehost.dialogue.commands import COUNTS, DOES_NOT_COUNT, NEXT
from voicehost.dialogue.dealing import Dealing
from voicehost.dialogue.effects import Lull, Say
from voicehost.dialogue.options import changes_by, is_in_force, with_option
from voicehost.dialogue.prompt import Action, Offer, Prompt, yes_or_no
from voicehost.dialogue.script import Script
from voicehost.dialogue.showing import Showing
from voicehost.dialogue.sitting import S, Sitting
from voicehost.dialogue.table import Table
from voicehost.engine.happenings import Happenings, Judged
from voicehost.engine.moves import Deal, Move, Ref, Ruling, Swap
from voicehost.engine.needs import Asked, Need, NeedCard, NeedReply, NeedRuling, Over
from voicehost.engine.record import GameRecord
from voicehost.engine.rules import IllegalMove


class Match(Sitting[S]):
    card_size: ClassVar[int] = 1

    def __init__(self, record: GameRecord, opening: S, table: Table, script: Script, after: tuple[Offer, ...]) -> None:
        """`after` is what it offers once it is over."""
        super().__init__(record, opening, table, script)
        self.shows, self.dealing = Showing(self), Dealing(self, record.cards, self.card_size)
        self._after = after
        self.is_between_questions = False  # and waiting for "next"
        self.misses_told: frozenset[Ref] = frozenset()

    @abstractmethod
    def introduce(self) -> None: ...

    @abstractmethod
    def ask(self, need: Need) -> None: ...

    @abstractmethod
    def announce(self, happenings: Happenings, *, after_ruling: bool) -> None: ...

    @abstractmethod
    def announce_changes(self, before: S) -> None:
        """Say where the pieces are now that an overruling or an undo has moved them."""

    @abstractmethod
    def announce_end(self, winners: tuple[str, ...]) -> None: ...

    @abstractmethod
    def score(self) -> None: ...

    @abstractmethod
    def explain(self, verdict: Judged) -> None:
        """Say what lay behind a verdict, but nothing that could spoil a question that is still open."""

    @abstractmethod
    def recall(self, asked: Asked, verdict: Judged) -> None:
        """Go over a question that was missed, and is closed."""

    @abstractmethod
    def spare_question(self, asked: Asked) -> tuple[Question, Supply]: ...

    @abstractmethod
    def likely_moves(self, need: Need) -> list[Move]: ...

    @abstractmethod
    def offers(self) -> list[Offer]:
        """What only this game offers, at any of its prompts."""

    @property
    def allows_adult(self) -> bool:
        """In the question that is open."""
        return self.setup.adult

    @property
    def has_verdict_to_come(self) -> bool:
        """Whether an answer is in, but has not been judged."""
        return False

    @property
    def can_skip(self) -> bool:
        need = self.state.need
        with suppress(IllegalMove):
            return isinstance(need, NeedReply) and bool(self.state.apply(_skipping(need.asked)))
        return False

    def offer_of(self, option: Command) -> Offer:
        """Where an answer is awaited, "spicy" may be it."""
        command = option.unmistakable if self.script.open.main.answering else option
        is_chosen = is_in_force(self.setup, option)
        return Offer(command, partial(self.take_option, option), chosen=is_chosen, makes_sense=not is_chosen)

    def take_option(self, option: Command) -> None:
        """One whose entry says that it may be chosen in play."""
        if not (with_option(self.setup, option).adult or family_cards(self.dealing.cards)):
            self.script.say("all adult")
            return
        self.change(**changes_by(option, self.setup))
        self.script.speak(option.listing.says)
        need = self.state.need
        if isinstance(need, NeedReply) and not (self.is_between_questions or self.may_ask(need.asked.question)):
            self.advance()

    def may_ask(self, question: Question) -> bool:
        return self.allows_adult or not question.adult

    def tell_turn(self) -> None:
        self.script.say("whose turn", side=self.whose_turn)

    def next_card(self, pile: str) -> tuple[Card, Supply]:
        return self.dealing.dealer().card(pile)

    def confirm_skip(self) -> None:
        self.script.say("skipped")

    def pass_over_spoiled(self, need: NeedReply, *, after_undo: bool) -> None:
        """The answer to the open question has been read out."""
        self.swap(need.asked, partial(self.advance, after_undo=after_undo), partial(self.script.say, "fresh question"))

    def settle_open_verdict(self, right: bool) -> bool:
        """Let "that was right" decide a verdict that the host is waiting for."""
        need = self.state.need
        if isinstance(need, NeedRuling):
            self.play(Ruling(need.answer.ref, need.answer.by, right))
        return isinstance(need, NeedRuling)

    def ruling_offers(self) -> tuple[Offer, ...]:
        yes, no = (partial(self.settle_open_verdict, right) for right in (True, False))
        return yes_or_no(yes, no, agreeing=COUNTS, refusing=DOES_NOT_COUNT)

    def allows(self, move: Move) -> bool:
        """Whether the rules allow a move. If not, the host says why."""
        try:
            self.state.apply(move)
        except IllegalMove as illegal:
            self.script.say(illegal.refusal.name)
            return False
        return True

    def play(self, move: Move, confirm: Action | None = None) -> None:
        if not self.allows(move):
            return
        expected = self.state.apply(move)[0]
        happenings = self.record(move)
        if confirm:
            confirm()
        self.announce(happenings, after_ruling=isinstance(move, Ruling))
        # Moves that an overruling had put on hold may have followed this one.
        self.announce_changes(expected)
        if self._closes_a_question(happenings):
            self.is_between_questions = self.script.waits_for_next
            if not self.is_between_questions:
                self.script.do(Lull())
        self.advance()

    def advance(self, *, after_undo: bool = False) -> None:
        """Make the moves that need no player, then ask for the next one."""
        self.shows.position()
        need, script = self.state.need, self.script
        self.is_between_questions &= not (after_undo or isinstance(need, Over))
        if self.is_between_questions:
            line, offers = script.line("say next"), (Offer(NEXT, self.go_on, "Next"),)
            script.put(
                Prompt("confirm", None, line, line, offers, question="Say next when you are ready.", silence=None)
            )
        elif isinstance(need, NeedCard):
            self._deal(need)
        elif isinstance(need, NeedReply) and self.history.is_spoiled(need.asked.ref):
            self.pass_over_spoiled(need, after_undo=after_undo)
        elif isinstance(need, NeedReply) and need.asked.question.adult and not self.allows_adult:
            self.swap(need.asked, self.advance)
        elif isinstance(need, Over):
            self._end(need.winners)
        else:
            self.ask(need)

    def go_on(self) -> None:
        self.is_between_questions = False
        self.advance()

    def skip(self) -> None:
        need = self.state.need
        if self.is_between_questions or not isinstance(need, NeedReply):
            self.script.say("OUT_OF_TURN")
        elif self.allows(_skipping(need.asked)):
            self.swap(need.asked, self.skip, self.confirm_skip, skipped=True)

    def swap(self, asked: Asked, retry: Action, confirm: Action | None = None, *, skipped: bool = False) -> None:
        question, supply = self.spare_question(asked)
        if self.dealing.accept(supply, retry):
            self.play(Swap(asked.ref, self.history.next_draw(), question, skipped), confirm)

    def forecast(self) -> Iterator[str]:
        """What the host would say after each likely move, so that it can be rendered while the players think."""
        for move in self.likely_moves(self.state.need):
            rehearsal = copy(self)
            rehearsal.history, rehearsal.script = self.history.fork(), self.script.fork()
            rehearsal.shows, rehearsal.dealing = Showing(rehearsal), self.dealing.for_rehearsal(rehearsal)
            rehearsal.play(move)
            yield from (effect.text for effect in rehearsal.script.effects if isinstance(effect, Say))

    def _closes_a_question(self, happenings: Happenings) -> bool:
        need, judged = self.state.need, {each.ref for each in happenings if isinstance(each, Judged)}
        is_still_open = isinstance(need, NeedReply | NeedRuling) and need.asked.ref in judged
        return bool(judged) and not (is_still_open or isinstance(need, NeedRuling | Over))

    def _deal(self, need: NeedCard) -> None:
        if displaced := self.history.displaced_deal(need.pile):
            self.play(replace(displaced, turn=need.turn))
            return
        card, supply = self.next_card(need.pile)
        if self.dealing.accept(supply, retry=self.advance):
            self.play(Deal(need.turn, need.pile, self.history.next_draw(), card))

    def _end(self, winners: tuple[str, ...]) -> None:
        script = self.script
        script.do(Chime.WIN)
        self.announce_end(winners)
        script.explain("looking back")
        fields = {"winners": list(winners), "roses": self.position().get("roses", {})}
        line, help = script.line("after the end"), script.line("help end")
        script.put(Prompt("end", None, line, help, self._after, fields=fields, silence=None))


def _skipping(asked: Asked) -> Swap:
    """For trying the rules on."""
    return Swap(asked.ref, 0, asked.question, skipped=True)
