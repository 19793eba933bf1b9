"""Reasons to come back: a player's record, practice on their misses, and a word about last time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from voicehost.core.setup import Side
from voicehost.dialogue.asides import ask_name, ask_which
from voicehost.dialogue.commands import COMMANDS
from voicehost.dialogue.lineup import names_in
from voicehost.dialogue.prompt import Offer
from voicehost.dialogue.records import PlayerRecord, Tally
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import Box
from voicehost.english.topics import topic_in_words
from voicehost.english.wording import counted


@dataclass(frozen=True)
class Returning:
    script: Script
    box: Box
    players: Sequence[str]  # at the table, or else last time's
    speaker: str  # whom "my" would mean, if anybody
    practise: Callable[[Sequence[str]], object] | None

    def offers(self) -> list[Offer]:
        return [
            Offer(COMMANDS["my record"], self._tell_mine),
            *(Offer(each, partial(self._tell, each.value)) for each in COMMANDS["record for"].naming(self.players)),
            *([Offer(COMMANDS["practice"], partial(self._ask_who, self.practise))] if self.practise else ()),
        ]

    def _ask_who(self, then: Callable[[Sequence[str]], object]) -> None:
        def take(text: str) -> None:
            then([name for name, _ in names_in(text)])

        if self.players:
            then(self.players)
        else:
            ask_name(self.script, self.script.line("your name"), take)

    def _tell_mine(self) -> None:
        if self.speaker:
            self._tell(self.speaker)
        elif len(self.players) > 1:
            ask_which(self.script, "whose record", [Side.of([name]) for name in self.players], self._tell)
        else:
            self._ask_who(self._tell_each)

    def _tell_each(self, names: Sequence[str]) -> None:
        for name in names:
            self._tell(name)

    def _tell(self, name: str) -> None:
        script, record = self.script, self.box.record_of(name)
        if record == PlayerRecord(record.name):
            script.say("no record", name=name)
            return
        script.say("record games", name=name, games=counted(record.games, "game"))
        if best := max(record.bests, key=lambda score: (score.points, -score.most), default=None):
            script.say("record best", points=best.points, most=best.most)
        ranked = sorted(record.topics, key=lambda pair: _strength(pair[1]))
        strongest = [pair for pair in ranked[-1:] if pair[1].right]
        weakest = [pair for pair in ranked[:1] if pair[1].right < pair[1].asked and pair not in strongest]
        for phrase, found in (("strongest", strongest), ("weakest", weakest)):
            for topic, tally in found:
                script.say(phrase, topic=topic_in_words(topic), right=tally.right, asked=tally.asked)
        if record.missed:
            script.say("to practise", questions=counted(len(record.missed), "question"))


def greet_if_alone(script: Script, box: Box, players: Sequence[str]) -> None:
    """Once an evening."""
    is_alone, is_new = len(players) == 1, not script.greeted.issuperset(players)
    script.greeted |= {*players}
    if not (is_alone and is_new):
        return
    name, record = players[0], box.record_of(players[0])
    if score := record.last_score:
        script.say("last score", name=name, points=score.points, most=score.most)
    elif record.last_tally.asked:
        script.say("last tally", name=name, right=record.last_tally.right, asked=record.last_tally.asked)
    elif best := max(record.bests, key=lambda score: score.points, default=None):
        script.say("best before", name=name, points=best.points, most=best.most)
    if record.missed:
        script.say("to practise", questions=counted(len(record.missed), "question"))


def _strength(tally: Tally) -> float:
    """Nine out of ten is stronger than one out of one."""
    return (tally.right + 1) / (tally.asked + 2)
