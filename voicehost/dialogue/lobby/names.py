"""Taking the players' names, in a way that never dead-ends."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from voicehost.core.readings import Answers, Given, Request
from voicehost.core.setup import everyone
from voicehost.dialogue.commands import COMMANDS, NICKNAME, NO, READY, REMATCH, YES, YOU_PICK
from voicehost.dialogue.game import Game
from voicehost.dialogue.lineup import (
    Lineup,
    Sides,
    accept_name,
    as_team_name,
    names_in,
    names_in_use,
    nickname,
)
from voicehost.dialogue.lobby.commands import SET_UP
from voicehost.dialogue.lobby.draft import Draft
from voicehost.dialogue.naming import Naming
from voicehost.dialogue.prompt import Action, Answering, Offer, Prompt, Taking, yes_or_no
from voicehost.dialogue.script import Script
from voicehost.english.wording import listed

MISSES_BEFORE_NICKNAME = 3


class NameTaker:
    """Fills the draft's sides, and mends them until the game starts."""

    def __init__(self, script: Script, draft: Draft, games: Mapping[str, Game], done: Action) -> None:
        self._games = games
        self._script, self._draft, self._done = script, draft, done
        self._misses = 0
        self._asking: Prompt | None = None
        self._just_corrected = False
        self._newest = ""

    @property
    def _lineup(self) -> Lineup:
        return self._games[self._draft.setup.game].lineup

    @property
    def _sides(self) -> Sides:
        return self._draft.setup.sides or self._lineup.opening

    @property
    def is_asking(self) -> bool:
        return self._script.prompt is not None and self._script.prompt.main is self._asking

    @property
    def _latest(self) -> str:
        """The name that was given last, while names are being taken."""
        players = list(everyone(self._sides)) if self.is_asking else []
        return self._newest if self._newest in players else next(reversed(players), "")

    def ask(self, question: str = "") -> None:
        script = self._script
        offers = (
            Offer(SET_UP["done"], self._finish_side, "Done" if self._lineup.may_finish(self._sides) else ""),
            Offer(READY, self._finish_side),
            Offer(YES, lambda: None),
            Offer(NO, self.take_back),
            Offer(NICKNAME, self._give_nickname, "Nickname"),
            Offer(YOU_PICK, self._give_nickname),
            Offer(SET_UP["start again"].also(REMATCH, SET_UP["change players"]), self._start_again),
        )
        self._asking = Prompt(
            "setup",
            None,
            self._lineup.question(script, self._sides),
            script.line("help names"),
            offers,
            Answering(self._take, Answers.NAMES),
            question="Who else?" if any(everyone(self._sides)) else "Who is playing?",
        )
        script.speak(question or self._asking.brief)
        script.ask(self._asking)

    def amendments(self) -> list[Offer]:
        """What may be said about the names, both while they are being taken and after."""
        sides = self._sides
        own_team = sides[-1].name if self.is_asking and sides else ""
        naming = Naming(self._script, sides, names_in_use(sides), self._rename, own_team, self._latest)
        return [
            Offer(SET_UP["correct name"], Taking(naming.take_change)),
            *naming.offers(),
            *(Offer(each, partial(self._remove, each.value)) for each in COMMANDS["leave"].naming(everyone(sides))),
            Offer(COMMANDS["add a player"], Taking(self._add_late)),
        ]

    def take_back(self) -> bool:
        """Drop the latest name, if names are being taken."""
        if not (name := self._latest):
            return False
        kept = self._lineup.without(self._sides, name)
        self._misses += 1
        self._just_corrected = True
        if self._misses >= MISSES_BEFORE_NICKNAME:
            self._draft.setup = replace(self._draft.setup, sides=kept)
            self._give_nickname()
        else:
            self._draft.go(partial(self.ask, self._script.line("name again", name=name)), sides=kept)
        return True

    def _start_again(self) -> None:
        self._script.say("names wiped")
        self._draft.go(self.ask, sides=())

    def _carry_on(self, sides: Sides, **changes: Any) -> None:
        is_complete = not self.is_asking and self._lineup.may_finish(sides)
        self._draft.go(self._done if is_complete else self.ask, sides=sides, **changes)

    def _rename(self, old: str, new: str) -> None:
        self._newest = new if self._newest == old else self._newest
        renamed = replace(self._draft.setup, sides=self._sides).renamed(old, new)
        self._carry_on(renamed.sides, levels=renamed.levels, topics=renamed.topics)

    def _remove(self, player: str) -> None:
        self._script.say("name removed", name=player)
        self._carry_on(self._lineup.without(self._sides, player))

    def _add_late(self, request: Request) -> None:
        if request.name:
            self._take(Given(request.name), request.old)
        else:
            self._draft.go(self.ask)

    def _finish_side(self) -> None:
        sides = self._sides
        if not self._lineup.may_finish(self._sides):
            self._script.say("need more players" if any(everyone(sides)) else "need a player")
            self._offer_another_game(list(everyone(sides)))
        elif following := self._lineup.next_side(sides):
            self._draft.go(self.ask, sides=(*sides, following))
        else:
            self._draft.go(self._done)

    def _give_nickname(self) -> None:
        name = nickname(names_in_use(self._sides))
        self._misses = 0
        self._script.say("nickname", name=name)
        self._add(self._sides, [name])

    def _take(self, given: Given, beside: str = "") -> None:
        sides, (label, _, text) = self._sides, given.text.rpartition(":")
        team = as_team_name(label)  # as in "Tigers: Al and Bo"
        if team and sides and sides[-1].has_own_name and accept_name(self._script, team, names_in_use(sides[:-1])):
            sides = (*sides[:-1], replace(sides[-1], name=team))
        people = names_in(text)
        names = [name for name, _ in people]
        if not names or not all(
            accept_name(self._script, name, [*names_in_use(sides), *names[:n]]) for n, name in enumerate(names)
        ):
            return
        if not self._just_corrected:
            self._misses = 0
        self._just_corrected = False
        self._script.say("got names", names=listed(names))
        self._script.to_spell = names[-1]
        for name, age in people:
            if age:
                setup = self._draft.setup
                self._draft.setup = self._games[setup.game].aged(self._script, setup, name, age)
        if self._script.spoken:
            self._script.explain("correcting")
        self._add(sides, names, beside)

    def _add(self, sides: Sides, names: list[str], beside: str = "") -> None:
        if seated := self._lineup.seated(self._script, sides, names, beside):
            self._newest = names[-1]
            self._carry_on(seated)
        else:
            self._offer_another_game([*everyone(sides), *names])

    def _offer_another_game(self, players: list[str]) -> None:
        """To people who do not fit this one."""
        game = next((game for game in self._games.values() if game.for_anybody), None)
        if game is None or game.lineup is self._lineup or not 0 < len(players) <= game.lineup.most:
            return
        script, asking = self._script, self._script.prompt

        def accept() -> None:
            decks = self._draft.setup.decks if self._games[self._draft.setup.game].deck.has_answers else ()
            self._draft.go(self._done, game=game.name, sides=game.lineup.seated(script, (), players, ""), decks=decks)

        def take_more(given: Given) -> None:
            script.prompt = asking
            self._take(given)

        question = script.line(f"offer {game.name}", names=listed(players))
        help, offers, more = (
            script.line("help yes or no"),
            yes_or_no(accept, self.ask),
            Answering(take_more, Answers.NAMES),
        )
        script.put(Prompt("setup", None, question, help, offers, more, question="Shall we start?"))
