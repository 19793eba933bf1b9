"""Hosting He & She for one couple: the categories, the score and the result."""

from functools import partial

from voicehost.core.setup import Side
from voicehost.dialogue.prompt import Offer, Prompt
from voicehost.engine.needs import Need
from voicehost.english.wording import counted, listed
from voicehost.games.he_and_she.commands import category_command
from voicehost.games.he_and_she.hosting.brisk import least_lately
from voicehost.games.he_and_she.hosting.exchange import ExchangeMatch
from voicehost.games.he_and_she.rules.moves import NeedCategory, Pick
from voicehost.games.he_and_she.rules.one_couple import TURNS, OneCouple
from voicehost.games.he_and_she.terms import CATEGORY_NAMES, WHERE_NEXT, Category

MATCHES_BETWEEN_SCORES = 3


class OneCoupleMatch(ExchangeMatch[OneCouple]):
    def steps_left(self, player: str) -> int:
        return len(self.state.columns) + 1 - self.state.place[player][0]

    def introduce(self) -> None:
        self.script.say("line up alone, one category" if self.state.only else "line up alone")

    def ask(self, need: Need) -> None:
        if not isinstance(need, NeedCategory):
            super().ask(need)
            return
        if self.is_brisk or self.state.only:
            if not self.state.only:
                self.script.explain("brisk")
            self.play(Pick(need.turn, least_lately(need.categories, self.history.entries), silent=True))
            return
        script, who = self.script, self.state.guesser
        self.last_read = None
        names = listed((CATEGORY_NAMES[category] for category in need.categories), "or")
        offers = tuple(
            Offer(
                category_command(category),
                partial(self.play, Pick(need.turn, category)),
                CATEGORY_NAMES[category] if category in need.categories else "",
                is_pick=category in need.categories,
            )
            for category in Category
        )
        script.put(
            Prompt(
                "category",
                who,
                script.lesson("category", who=who, categories=names),
                script.line("help square", squares=names),
                offers,
                question=WHERE_NEXT,
                players=(who,),
                fields={"categories": [category.value for category in need.categories]},
            )
        )

    def say_stakes(self) -> None:
        if phrase := {TURNS // 2: "halfway", TURNS - 2: "last round", TURNS - 1: "last guess"}.get(self.state.turn):
            self.script.say(phrase)

    def say_progress(self, couple: Side) -> None:
        state = self.state
        if state.gap == 1:
            self.script.say("one from meeting")
        elif len(state.matched) % MATCHES_BETWEEN_SCORES == 0:
            self._say_lead()

    def score(self) -> None:
        self._say_lead()
        self._say_tally(tuple(sorted(self.state.matches, key=self.state.matches.__getitem__, reverse=True)))

    def _say_lead(self) -> None:
        (_, fewer), (ahead, more) = sorted(self.state.matches.items(), key=lambda item: item[1])
        if more == fewer:
            self.script.say("players level")
        else:
            self.script.say("player leads", player=ahead, matches=counted(more - fewer, "match"))

    def announce_end(self, winners: tuple[str, ...]) -> None:
        others = tuple(player for player in self.state.playing.players if player not in winners)
        if others:
            self.script.say("knows better", winner=winners[0], other=others[0])
        else:
            self.script.say("both win")
        self._say_tally(winners + others)

    def _say_tally(self, players: tuple[str, ...]) -> None:
        state = self.state
        for player in players:
            matches, roses = counted(state.matches[player], "match"), counted(state.roses[player], "rose")
            self.script.say("player score", player=player, matches=matches, roses=roses)
        self.script.say("gap" if state.gap else "no gap", steps=counted(state.gap, "step"))
