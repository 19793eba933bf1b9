"""Taking the players' names, in a way that never dead-ends."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from voicehost.core.commands import command
from voicehost.core.readings import Answers, Given
from voicehost.core.setup import Side
from voicehost.dialogue import commands
from voicehost.dialogue.game import Game
from voicehost.dialogue.lineup import Lineup, accept_name, as_name, names_in, names_in_use, nickname
from voicehost.dialogue.lobby.draft import Draft
from voicehost.dialogue.prompt import Action, Prompt, Reply
from voicehost.dialogue.script import Script
from voicehost.english.wording import listed

DONE = command(
    "done", "done|we're done|that's all|that's everyone|that's it|nobody|nobody else|no one else|no more|finished"
)
MISSES_BEFORE_NICKNAME = 3


class NameTaker:
    """Fills the draft's sides. Names go into the last side, which may be incomplete."""

    def __init__(self, script: Script, draft: Draft, games: Mapping[str, Game], done: Action) -> None:
        self._games = games
        self._script, self._draft, self._done = script, draft, done
        self._misses = 0
        self._asking: Prompt | None = None
        self._just_corrected = False

    @property
    def _lineup(self) -> Lineup:
        return self._games[self._draft.setup.game].lineup

    @property
    def _sides(self) -> tuple[Side, ...]:
        return self._draft.setup.sides or self._lineup.opening

    def ask(self, question: str = "") -> None:
        script = self._script
        replies = (
            Reply(DONE, self._finish_side, "Done" if self._lineup.may_finish(self._sides) else ""),
            Reply(commands.READY, self._finish_side),
            Reply(commands.YES, lambda: None),
            Reply(commands.NO, self.take_back),
            Reply(commands.NICKNAME, self._give_nickname, "Nickname"),
        )
        self._asking = Prompt(
            "setup",
            None,
            self._lineup.question(script, self._sides),
            script.line("help names"),
            replies=replies,
            on_answer=self._take,
            by_ear=Answers.NAMES,
        )
        script.speak(question or self._asking.brief)
        script.ask(self._asking)

    def take_back(self) -> bool:
        """Drop the latest name, if names are being taken."""
        if self._script.prompt is not self._asking or not (sides := self._sides) or not sides[-1].players:
            return False
        last, kept = sides[-1], self._lineup.without_last(sides)
        self._misses += 1
        self._just_corrected = True
        if self._misses >= MISSES_BEFORE_NICKNAME:
            self._draft.setup = replace(self._draft.setup, sides=kept)
            self._give_nickname()
        else:
            self._draft.go(partial(self.ask, self._script.line("name again", name=last.players[-1])), sides=kept)
        return True

    def _finish_side(self) -> None:
        sides = self._sides
        if not self._lineup.may_finish(self._sides):
            self._script.say("need more players")
        elif following := self._lineup.next_side(sides):
            self._draft.go(self.ask, sides=(*sides, following))
        else:
            self._draft.go(self._done)

    def _give_nickname(self) -> None:
        name = nickname(names_in_use(self._sides))
        self._misses = 0
        self._script.say("nickname", name=name)
        self._add(self._sides, [name])

    def _take(self, given: Given) -> None:
        sides, (label, colon, text) = self._sides, given.text.rpartition(":")
        if colon:
            sides = self._lineup.labelled(self._script, sides, as_name(label))
        names = names_in(text)
        if not names or not all(
            accept_name(self._script, name, [*names_in_use(sides), *names[:n]]) for n, name in enumerate(names)
        ):
            return
        if not self._just_corrected:
            self._misses = 0
        self._just_corrected = False
        self._script.say("got names", names=listed(names))
        self._script.to_spell = names[-1]
        if self._script.spoken:
            self._script.explain("correcting")
        self._add(sides, names)

    def _add(self, sides: tuple[Side, ...], names: list[str]) -> None:
        if seated := self._lineup.seated(self._script, sides, names):
            self._draft.go(self.ask, sides=seated)
