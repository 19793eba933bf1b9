"""Where a game's cards come from, and what the host says when they run out."""

from collections.abc import Iterable
from copy import copy
from functools import partial
from typing import Any

from voicehost.cards.dealer import Dealer, Supply, family_cards, without
from voicehost.cards.shelf import BUILT_IN
from voicehost.cards.topics import topics_in
from voicehost.core.cards import Card, Question
from voicehost.dialogue.prompt import Action, Prompt, yes_or_no
from voicehost.dialogue.sitting import Sitting
from voicehost.engine.history import Change, TopUp
from voicehost.engine.moves import Deal, Swap


class Dealing:
    def __init__(self, game: Sitting[Any], cards: tuple[Card, ...], card_size: int) -> None:
        self._game, self._cards, self._card_size = game, cards, card_size
        self._shortages_told: frozenset[Supply] = frozenset()
        self._unplayable: frozenset[str] = frozenset()
        self._topics: dict[int, tuple[str, ...]] = {}

    def for_rehearsal(self, game: Sitting[Any]) -> "Dealing":
        rehearsal = copy(self)
        rehearsal._game = game
        return rehearsal

    @property
    def cards(self) -> list[Card]:
        """With any that have been added since the start."""
        added = (card for entry in self._game.history.entries if isinstance(entry, TopUp) for card in entry.cards)
        return [*self._cards, *added]

    def dealer(self) -> Dealer:
        cards, drawn = self.cards, list[Question]()
        for entry in self._game.history.entries:
            match entry:
                case Deal():
                    drawn += entry.card.questions
                case Swap():
                    drawn.append(entry.question)
        setup, is_spoken = self._game.setup, self._game.table.spoken
        cards = cards if setup.adult else family_cards(cards)
        if self._unplayable or not (setup.sounds and is_spoken):
            unplayed = self._unplayable if setup.sounds and is_spoken else self._sounds(cards)
            cards = (unplayed and without(cards, lambda question: question.sound in unplayed)) or cards
        return Dealer(cards, drawn, self._card_size)

    @property
    def has_sounds(self) -> bool:
        return bool(self._sounds(self._cards))

    def can_play(self, question: Question) -> bool:
        """Where one sound has gone since the game began, a whole stick may have."""
        box = self._game.table.box
        if question.sound not in self._unplayable and not box.can_play(question.sound):
            gone = (sound for sound in self._sounds(self.dealer().cards) if not box.can_play(sound))
            self._unplayable |= {question.sound, *gone}
        return question.sound not in self._unplayable

    @staticmethod
    def _sounds(cards: Iterable[Card]) -> frozenset[str]:
        return frozenset(question.sound for card in cards for question in card.questions if question.sound)

    def topics(self) -> tuple[str, ...]:
        """Of the cards that may be dealt. They are on offer at every reply, so they are worked out once."""
        changes = sum(isinstance(entry, TopUp | Change) for entry in self._game.history.entries)
        if changes not in self._topics:
            self._topics[changes] = topics_in(self.dealer().cards)
        return self._topics[changes]

    def accept(self, supply: Supply, retry: Action) -> bool:
        """Say when cards run out. False if the table has first been asked about topping up."""
        if supply is Supply.FRESH or supply in self._shortages_told:
            return True
        if supply is Supply.BORROWED and not self._game.history.happenings:
            return True  # a small deck's pile may start empty, and then nothing has run out
        if supply is Supply.RECYCLED and self._can_top_up():
            self._offer_top_up(retry)
            return False
        self._shortages_told |= {supply}
        self._game.script.say("borrowing" if supply is Supply.BORROWED else "recycling")
        return True

    def _can_top_up(self) -> bool:
        game = self._game
        own_decks_only = bool(game.setup.decks) and BUILT_IN not in game.setup.decks
        top_ups = (entry.cards for entry in game.history.entries if isinstance(entry, TopUp))
        answered = any(not cards or family_cards(cards) for cards in top_ups)  # adult cards alone are added unoffered
        return game.table.spoken and own_decks_only and not answered

    def _offer_top_up(self, retry: Action) -> None:
        game, script = self._game, self._game.script

        def reply(wanted: bool) -> None:
            # An empty top-up records the refusal, so that a resumed game does not ask again.
            game.record(TopUp(game.table.box.builtin_cards(game.setup) if wanted else ()))
            if wanted:
                script.say("topped up")
            retry()

        offers = yes_or_no(partial(reply, True), partial(reply, False))
        script.put(Prompt("confirm", None, script.line("offer top up"), script.line("help yes or no"), offers))
