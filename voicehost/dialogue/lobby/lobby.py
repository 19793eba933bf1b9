"""From the greeting to the first card."""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from functools import partial

from voicehost.cards.shelf import sayable_name
from voicehost.core.commands import Listing
from voicehost.core.errors import HostError
from voicehost.core.setup import Setup, everyone
from voicehost.core.view import SetUpSoFar
from voicehost.dialogue.commands import COMMANDS, NEW_GAME, NO, RESUME, SKIP, YES
from voicehost.dialogue.game import Game
from voicehost.dialogue.lineup import as_name
from voicehost.dialogue.lobby.commands import SET_UP
from voicehost.dialogue.lobby.decks import DeckTaker
from voicehost.dialogue.lobby.draft import Draft
from voicehost.dialogue.lobby.names import NameTaker
from voicehost.dialogue.lobby.options import option_offers, options_in_words
from voicehost.dialogue.lobby.team_names import ask_team_names
from voicehost.dialogue.prompt import Action, Offer, Prompt, yes_or_no
from voicehost.dialogue.returning import greet_if_alone
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import Table
from voicehost.dialogue.timer import timer_offers
from voicehost.dialogue.topics import TopicTaker, wishes_in_words
from voicehost.english.wording import listed

_MOST_MENTIONED = 3
_TIMERS = (10, 15, 20, 30, 45, 60)  # seconds, for a page's buttons


class Lobby:
    def __init__(
        self, games: Mapping[str, Game], table: Table, script: Script, start: Callable[[Setup], object], resume: Action
    ) -> None:
        self._games, self._table, self._script, self._start, self._resume = games, table, script, start, resume
        self.draft = Draft(table.defaults, self._after_a_change)
        self._names = NameTaker(script, self.draft, games, done=self._summarise)
        self._decks = DeckTaker(table.box, script, self.draft)
        self._starting: Prompt | None = None
        self._interviewed = table.box.interviewed()

    @property
    def _game(self) -> Game:
        return self._games[self.draft.setup.game]

    @property
    def is_game_chosen(self) -> bool:
        return self._names.is_asking or bool(self.draft.setup.sides)

    def open(self, *, afresh: bool) -> None:
        if people := [*map(as_name, self._interviewed)][:_MOST_MENTIONED]:
            self._script.say("decks about", names=listed(people, "or"), name=people[0])
        self.draft.go(self._ask_game if afresh else self._offer_resume)

    def choose(self, game: Game) -> None:
        self._script.say("game chosen", game=game.title)
        is_same = game.deck.has_answers == self._game.deck.has_answers
        decks = self.draft.setup.decks if is_same else self._table.defaults.decks
        self.draft.go(self._names.ask, game=game.name, sides=(), levels=(), decks=decks)

    def choose_deck_about(self, person: str) -> None:
        """In the game for anybody, with whoever has been named for it."""
        game, setup = next(game for game in self._games.values() if game.for_anybody), self.draft.setup
        self._interviewed = self._table.box.interviewed()
        self._script.say("deck about", name=person)
        sides = setup.sides if setup.game == game.name else ()
        step = self._summarise if sides and not self._names.is_asking else self._names.ask
        decks = (self._interviewed.get(sayable_name(person), person),)
        self.draft.go(step, game=game.name, sides=sides, decks=decks, about="")

    def so_far(self) -> SetUpSoFar:
        picks = {offer.command for offer in self._script.open.offers if offer.is_pick}
        if choices := {game.name: game.pick.id for game in self._games.values() if game.pick in picks}:
            return SetUpSoFar(choices=choices)
        return SetUpSoFar(self._game.name, self.draft.setup.sides) if self.is_game_chosen else SetUpSoFar()

    def offers(self) -> list[Offer]:
        """At any of its prompts."""
        actions: dict[str, Action] = {
            "undo": self._undo,
            "rules": self._teach,
            "how long": self._tell_how_long,
            "choices": partial(self._script.speak, self._script.open.help),
        }
        corrections = (replace(COMMANDS[name], listing=Listing()) for name in ("that was wrong", "not my answer"))
        offers = [
            *(
                Offer(each, partial(self.choose_deck_about, each.value))
                for each in SET_UP["deck about"].naming(map(as_name, self._interviewed))
            ),
            *self._settings(),
            *self._topic_offers(),
            Offer(SET_UP["options"].unmistakable, self._tell_options),
            *(Offer(COMMANDS[name], action) for name, action in actions.items()),
            *(Offer(each, self._correct) for each in corrections),
        ]
        if self.is_game_chosen:
            change_game = Offer(SET_UP["change game"], partial(self.draft.go, self._ask_game, sides=()))
            return [*offers, *self._names.amendments(), change_game]
        return [*offers, *(Offer(game.pick, partial(self.choose, game)) for game in self._games.values())]

    def ask_to_start(self) -> None:
        script, draft, setup = self._script, self.draft, self.draft.setup
        begin = partial(draft.go, self._offer_tutorial)
        offers = [
            Offer(YES.also(SET_UP["start"]), begin, "Start"),
            Offer(SET_UP["start"], begin),
            Offer(SET_UP["options"], self._tell_options, "Options"),
            Offer(NO, self._tell_options),
            Offer(SET_UP["change players"], partial(draft.go, self._names.ask, sides=()), "Change the players"),
            Offer(SET_UP["change game"], partial(draft.go, self._ask_game, sides=()), "Change the game"),
            *self._decks.offers(),
        ]
        if any(side.has_own_name for side in setup.sides):
            rename = partial(draft.go, partial(ask_team_names, script, draft, self._summarise))
            offers.append(Offer(COMMANDS["rename the teams"], rename, "Rename the teams"))
        question, help = script.line(self._game.starting(setup)), script.line("help start")
        again = (self._summary(), question)
        self._starting = Prompt("setup", None, question, help, tuple(offers), again=again, question="Shall we start?")
        script.speak(question)
        script.ask(self._starting)

    def _settings(self) -> list[Offer]:
        script, draft = self._script, self.draft
        games = [self._game] if self.is_game_chosen else list(self._games.values())
        is_ready = script.open.main is self._starting
        options = option_offers(self._table, script, draft, games, self._game.one_length(draft.setup) * is_ready)
        if not is_ready:  # where names are wanted, "Long" could be one
            options = [replace(offer, command=offer.command.unmistakable) for offer in options]
        return [
            *options,
            *(self._game.set_up(script, draft) if self.is_game_chosen else ()),
            *timer_offers(script, draft.setup.timer, lambda seconds: draft.change(timer=seconds), choices=_TIMERS),
        ]

    def _topic_offers(self) -> list[Offer]:
        draft, setup, is_chosen = self.draft, self.draft.setup, self.is_game_chosen
        if is_chosen and not self._game.deck.has_answers:
            return []
        return TopicTaker(
            self._script,
            setup,
            self._table.box.topics(setup),
            lambda wishes: draft.change(topics=wishes),
            speaker=next(reversed([*everyone(setup.sides)]), ""),
            can_keep_to_one=self._game.keeps_to_topics or not is_chosen,
            expects_names=self._names.is_asking or not is_chosen,
        ).offers()

    def _after_a_change(self) -> None:
        if self._script.open is self._starting:
            self.ask_to_start()

    def _tell_options(self) -> None:
        settings = self._settings()
        if self._game.one_length(self.draft.setup):
            settings = [each for each in settings if "length" not in each.command.listing.sets]
        self._script.say("options", options=options_in_words(settings))

    def _undo(self) -> None:
        if not self.draft.back():
            self._script.say("nothing to undo")

    def _correct(self) -> None:
        if not self._names.take_back():
            self._undo()

    def _teach(self) -> None:
        if self.is_game_chosen:
            self._script.say(self._game.tutorial(self.draft.setup))
        else:
            self._script.speak(*self._of_each_game("about"))

    def _tell_how_long(self) -> None:
        if self.is_game_chosen:
            self._script.say(f"takes {self._game.name}")
        else:
            self._script.speak(*self._of_each_game("takes"))

    def _ask(self, question: str, read_as: str, *offers: Offer) -> None:
        self._script.put(Prompt("setup", None, question, self._script.line("help yes or no"), offers, question=read_as))

    def _describe(self, phrase: str, setup: Setup) -> str:
        return self._script.line(phrase, game=self._games[setup.game].title, sides=listed(everyone(setup.sides)))

    def _offer_resume(self) -> None:
        try:
            unfinished = self._table.box.unfinished()
        except HostError as error:
            self._script.speak(str(error))
            unfinished = None
        self._script.speak(*self._table.box.take_notes())
        if unfinished is None:
            self._offer_same()
            return
        game = self._games[unfinished.setup.game].host(unfinished, self._table, self._script.fork(), ())
        if game.setup.adult and not self._table.family_only:
            question = self._describe("offer resume, adult", game.setup)
        else:
            question = self._describe("offer resume", game.setup)
        offers = yes_or_no(self._resume, partial(self.draft.go, self._offer_same))
        afresh = Offer(NEW_GAME.also(SET_UP["start again"]), partial(self.draft.go, self._offer_same))
        self._ask(question, "Shall we carry on?", *offers, Offer(RESUME, self._resume), afresh)

    def _offer_same(self) -> None:
        last = self._script.memory.last
        if last is None or last.game not in self._games:
            self._ask_game()
            return
        if self._games[last.game].performances:
            greet_if_alone(self._script, self._table.box, [*everyone(last.sides)])
        same, other = partial(self._repeat, last), partial(self.draft.go, self._ask_game)
        offers = (*yes_or_no(same, other), Offer(SET_UP["same"], same), Offer(SET_UP["change game"], other))
        self._ask(self._describe("offer same", last), "Same as last time?", *offers)

    def _repeat(self, last: Setup) -> None:
        """Whatever was asked for tonight wins. And whoever asked for adult cards last time may not be here."""
        setup, defaults = self.draft.setup, self._table.defaults
        asked = (each.name for each in fields(setup) if getattr(setup, each.name) != getattr(defaults, each.name))
        names = ("seed", "adult", "adult_first", *self._table.flagged, *asked)
        tonight = {name: getattr(setup, name) for name in names}
        tonight.setdefault("topics", (*(each for each in last.topics if not each.player), *setup.topics))
        if setup.adult:
            self._script.say("adult on")
        self.draft.go(self.ask_to_start, replace(last, **tonight))

    def _of_each_game(self, phrase: str) -> list[str]:
        return [self._script.line(f"{phrase} {name}") for name in self._games]

    def _ask_game(self) -> None:
        script = self._script
        picks = (
            Offer(game.pick, partial(self.choose, game), game.title, is_pick=True) for game in self._games.values()
        )
        question = script.line("which game", games=", or ".join(self._of_each_game("pitch")))
        help = script.line("help game", games=", or ".join(self._of_each_game("hint")))
        script.put(Prompt("setup", None, question, help, tuple(picks), question="Which game?"))

    def _summary(self) -> str:
        script, setup, game = self._script, self.draft.setup, self._game
        phrase = "summary, one length" if game.one_length(setup) else "summary"
        summary = script.line(phrase, game=game.title, length=setup.length, sides=game.lineup.summary(script, setup))
        wishes = (each for each in setup.topics_at_the_table if game.keeps_to_topics or not each.wanted)
        topics = wishes_in_words(script, wishes if game.deck.has_answers else ())
        return " ".join((summary, *topics, *[script.line("adult on")] * setup.adult, *game.line_up(script, setup)))

    def _summarise(self) -> None:
        self._script.speak(self._summary())
        if {side.name for side in self.draft.setup.sides} & {side.name for side in self._game.lineup.opening}:
            self._script.explain("team names")
        self.ask_to_start()

    def _offer_tutorial(self) -> None:
        script, draft = self._script, self.draft
        lesson, last = self._game.tutorial(draft.setup), script.memory.last
        if lesson in script.memory.explained and last and set(everyone(draft.setup.sides)) <= set(everyone(last.sides)):
            self._start(draft.setup)
            return

        def reply(wanted: bool) -> None:
            if wanted:
                script.say(lesson)
            self._start(draft.setup)
            script.mark_explained(lesson)

        teach, skip = partial(reply, True), partial(reply, False)
        offers = yes_or_no(teach, skip, agreeing=YES.also(COMMANDS["rules"]), refusing=NO.also(SKIP, SET_UP["start"]))
        self._ask(script.line("offer tutorial"), "", *offers, Offer(SKIP, skip))
