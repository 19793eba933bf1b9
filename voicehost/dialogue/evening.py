"""The shape of an evening: set-up, a game, a rematch, and which offers belong to which."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from voicehost.cards.problems import SpoiltRows
from voicehost.core.errors import HostError
from voicehost.core.setup import Secrecy, Setup, Side, everyone
from voicehost.core.view import View
from voicehost.dialogue.asides import confirm
from voicehost.dialogue.commands import COMMANDS, NEW_GAME, REMATCH, WAKE
from voicehost.dialogue.effects import Exit
from voicehost.dialogue.game import Game
from voicehost.dialogue.in_play import offers_in_play
from voicehost.dialogue.interview import Interview
from voicehost.dialogue.interviewee import interview_offers
from voicehost.dialogue.lobby.commands import SET_UP
from voicehost.dialogue.lobby.lobby import Lobby
from voicehost.dialogue.match import Match
from voicehost.dialogue.prompt import Offer, Prompt, yes_or_no
from voicehost.dialogue.returning import Returning, greet_if_alone
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import NothingMissed, OpenedGame, Table
from voicehost.dialogue.timer import USUAL_TIMER
from voicehost.dialogue.topics import wishes_in_words
from voicehost.dialogue.viewing import view_of
from voicehost.engine.renaming import Rename
from voicehost.english.wording import counted


class Evening:
    def __init__(self, games: Mapping[str, Game], table: Table, script: Script) -> None:
        self._games, self._table, self._script = games, table, script
        self.match: Match[Any] | None = None
        self._lobby: Lobby | None = None
        self._interview: Interview | None = None
        self._seed = table.defaults.seed
        self._usual_timer = USUAL_TIMER
        self._is_resumed = False
        self._before_practice: Setup | None = None  # with any players who had nothing to practise
        self.can_save = True

    @property
    def setup(self) -> Setup:
        if self.match:
            return self.match.setup
        return self._lobby.draft.setup if self._lobby else self._table.defaults

    @property
    def sides(self) -> tuple[Side, ...]:
        if self._interview:
            return (Side.of([self._interview.person]),)
        return self.match.state.sides if self.match else self.setup.sides

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(everyone(self.sides))

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.players, *(side.name for side in self.sides if side.has_own_name))

    @property
    def is_playing(self) -> bool:
        return self.match is not None and not self.match.is_over

    @property
    def is_asleep(self) -> bool:
        return self.match is None and self._lobby is None and self._interview is None

    def view(self) -> View:
        if self.match:
            return view_of(self.match)
        if self._interview:
            return View(sides=self.sides)
        return View(draft=self._lobby.so_far()) if self._lobby else View()

    def open(self) -> None:
        """An appliance starts asleep, unless a power cut may have interrupted a game."""
        with suppress(HostError):  # the lobby will tell the table
            if self._table.appliance and not self._table.box.unfinished():
                self.sleep()
                return
        self._enter_lobby().open(afresh=False)

    def sleep(self) -> None:
        self.match = self._lobby = self._interview = None
        line = self._script.line("asleep")
        wake = Offer(WAKE.also(REMATCH, NEW_GAME), self._wake, "Let's play")
        games = (Offer(game.pick.unmistakable, partial(self._wake_for, game)) for game in self._games.values())
        offers = (wake, *games, Offer(COMMANDS["what games"], self._wake_to_describe))
        self._script.put(Prompt("setup", None, line, line, offers, silence=None, exclusive=True))

    def begin(self, opened: OpenedGame, *, resumed: bool) -> None:
        script, record, game = self._script, opened.record, self._games[opened.record.setup.game]
        if record.setup.secrecy is Secrecy.PHONE and self._table.spoken and not self._table.phones:
            record = replace(record, setup=replace(record.setup, secrecy=Secrecy.REVEAL))
            script.say("no phones today")
        setup = record.setup
        if not (resumed or setup.practice):
            memory = script.memory
            known = set(everyone(memory.last.sides)) if memory.last else set()
            newcomers = not set(everyone(setup.sides)) <= known
            script.remember(replace(memory, last=setup, explained=() if newcomers else memory.explained))
        for entry in record.entries:
            if isinstance(entry, Rename):
                script.note_renaming(entry.old, entry.new)
        self._is_resumed = resumed
        self._usual_timer = setup.timer or USUAL_TIMER
        self._seed = Random(f"next game {setup.seed}").randrange(10**6)
        after = (
            Offer(REMATCH.also(SET_UP["start again"], WAKE), self._rematch, "Play again"),
            Offer(NEW_GAME.also(SET_UP["change players"]), self._wake, "New game"),
        )
        match = self.match = game.host(record, self._table, script, after)
        self._lobby = self._interview = None
        match.shows.start(resumed=resumed)
        script.say("welcome back" if resumed else "welcome", game=game.title)
        if not (resumed or setup.practice) and game.performances:
            greet_if_alone(script, self._table.box, self.players)
        script.greeted |= {*self.players}
        script.speak(*opened.notes)
        if match.setup.adult and any(question.adult for card in match.dealing.cards for question in card.questions):
            script.say("adult on")
        script.speak(*wishes_in_words(script, match.setup.topics_at_the_table), *game.line_up(script, match.setup))
        if resumed:
            match.score()
        else:
            match.introduce()
        match.advance()

    def interview(self, person: str, questions: int) -> None:
        """Whatever was going on is taken up again afterwards. Raises HostError where nothing was."""
        script, match, lobby, prompt = self._script, self.match, self._lobby, self._script.prompt

        def go_back() -> None:
            self.match, self._lobby, self._interview = match, lobby, None
            if match:
                match.shows.start(resumed=True)
            if prompt:
                script.put(prompt.main)
            else:
                self._wake()

        def play(person: str) -> None:
            self._lobby, self._interview = lobby, None
            (lobby or self._enter_lobby()).choose_deck_about(person)

        table = replace(self._table, defaults=replace(self._table.defaults, seed=self._seed))
        adult = lobby.draft.setup.adult if lobby else table.defaults.adult
        try:
            interview = Interview(table, script, person, adult=adult, play=play, leave=go_back)
        except HostError as error:
            if prompt is None:
                raise
            script.speak(str(error))
        else:
            self.match, self._lobby, self._interview = None, None, interview
            interview.open(questions)

    def leave(self, *, for_good: bool = False) -> None:
        """An appliance has nothing to exit to, so it sleeps unless it is being shut down."""
        if self._interview and self._interview.is_saved:
            self._script.say("answers kept")
        self._script.say("goodbye saved" if self.is_playing and self.can_save else "goodbye")
        if self._table.appliance and not for_good:
            self.sleep()
        else:
            self._script.do(Exit())

    def offers(self) -> list[Offer]:
        script, match = self._script, self.match
        if self._interview:
            return self._interview.offers()
        anywhere = [
            Offer(COMMANDS["who is playing"], self._tell_players),
            Offer(COMMANDS["what games"], self._describe_games),
            *interview_offers(script, self.players, self.interview, is_playing=self.is_playing),
            *self._returning().offers(),
        ]
        if match is None:
            return [*self._lobby.offers(), *anywhere] if self._lobby else []
        game = self._games[match.setup.game]
        return [
            *offers_in_play(game, match, self._usual_timer),
            Offer(COMMANDS["rules"], partial(script.say, game.tutorial(match.setup))),
            *anywhere,
            Offer(NEW_GAME, self._ask_to_abandon),
        ]

    @property
    def _adult_again(self) -> bool:
        """In the next game: only if they are still in, and this run or this set-up asked."""
        return self.setup.adult and (self._table.defaults.adult or not (self.match and self._is_resumed))

    def _describe_games(self) -> None:
        self._script.speak(*(self._script.line(f"about {name}") for name in self._games))

    def _wake_to_describe(self) -> None:
        self._describe_games()
        self._wake()

    def _enter_lobby(self) -> Lobby:
        script = self._script
        defaults = script.memory.recalled(replace(self._table.defaults, seed=self._seed))

        def start(setup: Setup) -> None:
            script.remember(script.memory.with_topics(defaults.topics, setup.topics))
            self._start(setup)

        table = replace(self._table, defaults=defaults)
        self.match, self._lobby = None, Lobby(self._games, table, script, start, self._resume)
        return self._lobby

    def _wake(self) -> None:
        self._enter_lobby().open(afresh=False)

    def _wake_for(self, game: Game) -> None:
        self._enter_lobby().choose(game)

    def _ask_to_abandon(self) -> None:
        confirm(self._script, self._script.line("really abandon"), lambda: self._enter_lobby().open(afresh=True))

    def _start(self, setup: Setup) -> None:
        script = self._script
        try:
            opened = self._table.box.open_game(setup)
        except NothingMissed:
            script.say("nothing to practise")
        except SpoiltRows as error:
            question = script.line("offer skipping", rows=counted(error.count, "row"))
            go_on = partial(self._start, replace(setup, skip_bad_rows=True))
            offers = yes_or_no(go_on, self._lobby.ask_to_start if self._lobby else self._wake)
            script.put(Prompt("setup", None, question, script.line("help yes or no"), offers))
        except HostError as error:
            script.say("cannot start", problem=error)
            if self._lobby:
                self._lobby.ask_to_start()
        else:
            self.begin(opened, resumed=False)

    def _resume(self) -> None:
        try:
            opened = self._table.box.resume(family_only=self._table.family_only)
        except HostError as error:
            self._script.say("cannot start", problem=error)
        else:
            self.begin(opened, resumed=True)

    def _rematch(self) -> None:
        if match := self.match:
            setup = (self._before_practice or match.setup) if match.setup.practice else match.setup
            self._start(replace(setup, seed=self._seed, adult=self._adult_again, practice=False))

    def _returning(self) -> Returning:
        match, last = self.match, self._script.memory.last
        is_as_before = self._lobby is not None and not self._lobby.is_game_chosen
        players = self.players or ([*everyone(last.sides)] if last and is_as_before else [])
        in_a_quiz = match is not None and self._games[match.setup.game].performances is not None
        speaker = match.whose_turn if match and in_a_quiz and self.is_playing else ""
        practise = self._practise if in_a_quiz or not self.is_playing else None
        return Returning(self._script, self._table.box, players, speaker, practise)

    def _practise(self, players: Sequence[str]) -> None:
        game, script, match = next(game for game in self._games.values() if game.performances), self._script, self.match
        sides = tuple(Side.of([name]) for name in players)
        setup = replace(
            self.setup, game=game.name, sides=sides, seed=self._seed, adult=self._adult_again, practice=True
        )
        if not (self.players or (last := script.memory.last) is None):
            setup = replace(setup, level=last.level, levels=last.levels)

        def start() -> None:
            if not (match and match.setup.practice):
                self._before_practice = setup if self.setup.game == game.name else replace(setup, decks=())
            self._start(setup)

        is_under_way = match and self.is_playing and match.history.happenings
        if is_under_way and any(self._table.box.record_of(name).missed for name in players):
            confirm(script, script.line("really practise"), start)
        else:
            start()

    def _tell_players(self) -> None:
        sides = self._games[self.setup.game].lineup.summary(self._script, self.setup)
        self._script.say("so far" if self.players else "nobody so far", sides=sides)
