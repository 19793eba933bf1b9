"""Changing what a player or a team is called, and how a name is said. It works alike in set-up and in play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from voicehost.core.readings import Answers, Given, Request
from voicehost.core.setup import everyone
from voicehost.dialogue import commands
from voicehost.dialogue.lineup import Sides, accept_name, as_name, as_team_name, is_taken
from voicehost.dialogue.prompt import Prompt, Reply, Topic
from voicehost.dialogue.script import Script
from voicehost.english.wording import listed


@dataclass(frozen=True)
class Naming:
    script: Script
    sides: Sides
    taken: Sequence[str]
    rename: Callable[[str, str], object]  # from, to
    own_team: str = ""  # that "us" would mean
    latest: str = ""  # the player whom "it" would mean

    def replies(self) -> list[Reply]:
        return [
            Reply(commands.TEAM_NAME, partial(self._name_a_team, ""), with_names=self._take_team_name),
            Reply(commands.CHANGE_NAME, lambda: None, with_names=self._take_change, topic=Topic.PLAYERS),
            Reply(commands.PRONOUNCE, lambda: None, with_names=self._take_sound, topic=Topic.PLAYERS),
        ]

    def change(self, old: str, wanted: str) -> None:
        if not wanted:
            self._ask_words(self.script.line("new name", name=old), partial(self.change, old))
            return
        new = as_team_name(wanted) if old in self._teams else as_name(wanted)
        if accept_name(self.script, new, [name for name in self.taken if name != old]):
            memory = self.script.memory
            if old in memory.patient:
                self.script.remember(replace(memory, patient=(*memory.patient, new)))
            self.script.say("team renamed" if old in self._teams else "renamed", old=old, new=new)
            self.script.to_spell = new
            self.rename(old, new)

    @property
    def _teams(self) -> list[str]:
        return [side.name for side in self.sides if side.has_own_name]

    def _take_change(self, request: Request, _typed: bool) -> None:
        self.change(request.old, request.name)

    def _take_team_name(self, request: Request, _typed: bool) -> None:
        if request.old and (request.old in self._teams or not self._teams):
            self.change(request.old, request.name)
        else:
            self._name_a_team(request.name)

    def _name_a_team(self, name: str) -> None:
        if not self._teams:
            self.script.say("no team names")
        elif name and self.own_team in self._teams:
            self.change(self.own_team, name)
        else:
            self._ask_which("which team", self._teams, lambda team: self.change(team, name))

    def _take_sound(self, request: Request, _typed: bool) -> None:
        if owner := request.old or self.latest:
            self._pronounce(owner, request.name)
        else:
            players = list(everyone(self.sides))
            self._ask_which("whose name", players, lambda player: self._pronounce(player, request.name))

    def _pronounce(self, name: str, words: str) -> None:
        script, sound = self.script, as_name(words)
        if not sound:
            self._ask_words(script.line("how to say", name=name), partial(self._pronounce, name))
        elif accept_name(script, sound, [other for other in self.taken if other != name]):
            others = tuple(pair for pair in script.memory.pronounced if pair[0] != name)
            sounds = others if is_taken(sound, [name]) else (*others, (name, sound))
            script.remember(replace(script.memory, pronounced=sounds))
            script.say("pronounced", sound=sound)

    def _ask_which(self, phrase: str, names: list[str], then: Callable[[str], object]) -> None:
        if not names:
            self.script.say("nobody so far")
            return
        if len(names) == 1:
            then(names[0])
            return
        question, carry_on = self.script.line(phrase, names=listed(names, "or")), self._then_back(then)
        replies = [Reply(each, partial(carry_on, each.value), each.value) for each in commands.SIDE.naming(names)]
        self.script.put(Prompt("confirm", None, question, question, replies=(*replies, self._never_mind())))

    def _ask_words(self, question: str, then: Callable[[str], object]) -> None:
        carry_on, help = self._then_back(then), self.script.line("help new name")

        def take(given: Given) -> None:
            carry_on(given.text)

        prompt = Prompt("setup", None, question, help, replies=(self._never_mind(),), on_answer=take)
        self.script.put(replace(prompt, by_ear=Answers.NAMES, single_name=True))

    def _never_mind(self) -> Reply:
        return Reply(commands.NEVER_MIND, partial(self._then_back(self.script.say), "left alone"), "Never mind")

    def _then_back(self, action: Callable[[str], object]) -> Callable[[str], None]:
        """The action, with the prompt that is open now open again."""
        prompt = self.script.prompt

        def act(words: str) -> None:
            self.script.prompt = prompt
            action(words)

        return act
