"""Spoken words, which may have been misread: their sound can show a command or an expected answer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from voicehost.core.commands import Command, Cost, Heeded
from voicehost.core.readings import Answers, Given, Menu
from voicehost.core.recording import Claim, Word
from voicehost.english.names import first_names
from voicehost.english.talk import is_filler, is_hesitation
from voicehost.hearing.excerpt import Excerpt
from voicehost.understanding.said import Said
from voicehost.understanding.speech.misread import UNREAD
from voicehost.understanding.speech.names import name_in, names_in, spelled_name
from voicehost.understanding.speech.unfinished import dangles, is_spelling, is_unfinished_command, openings_of
from voicehost.understanding.stakes import Action, Stake
from voicehost.understanding.wordings import is_likely, ways_to_say

SHORT_WORDS, _SHORT_SECONDS = 8, 4.0  # a remark that could be an answer
_STANDS_ALONE = 1.2  # seconds of quiet before a misread command, without which it is more likely a scrap of the talk
_LONGEST_REPLY = 12  # words
_A_BREATH = 0.15  # seconds


@dataclass(frozen=True)
class SpokenWords(Said):
    timed: Sequence[Word]
    recording: Excerpt
    quiet_before: float  # seconds

    @property
    def command(self) -> Command | None:
        is_misread_answer = self.listed and self.is_likely and not is_likely(self.words, self.menu)
        return None if is_misread_answer else self.listed or self._misread_command.get(Action.ACCEPT)

    @property
    def doubtful_command(self) -> Command | None:
        is_overheard = self.menu.idle or self.menu.is_conferring
        return None if is_overheard else self._misread_command.get(Action.ASK_AGAIN)

    @property
    def is_likely(self) -> bool:
        return super().is_likely or Stake.AN_ANSWER.accepts(self._chance_of_likely)

    @property
    def may_be_likely(self) -> bool:
        return super().may_be_likely or not Stake.AN_ANSWER.refuses(self._chance_of_likely)

    @property
    def is_surely_likely(self) -> bool:
        return super().is_likely or Stake.ENDING_THE_TURN.accepts(self._chance_of_likely)

    @property
    def is_filler(self) -> bool:
        """In noise, a short answer is often read as "the" or "so"."""
        may_be_misread = len(self.words) == 1 and not is_hesitation(self.words)
        return super().is_filler and not (may_be_misread and self.may_be_likely)

    @property
    def may_be_misread(self) -> bool:
        is_a_hum = is_hesitation(self.words) and self.words != (UNREAD,)
        is_stalling = is_filler(self.words) and (len(self.words) > 1 or not self.recording.is_voiced)
        if is_a_hum or is_stalling or len(self.words) > _LONGEST_REPLY:
            return False
        is_first = self.quiet_before == math.inf
        return not (Stake.PASSING_OVER_FIRST_WORDS if is_first else Stake.PASSING_OVER).accepts(self.recording.trust)

    @property
    def is_brief(self) -> bool:
        return len(self.timed) <= SHORT_WORDS and seconds_spoken(self.timed, self.menu) <= _SHORT_SECONDS

    @property
    def is_unfinished(self) -> bool:
        """Whether more is probably coming, as after "nineteen", "the", or the first half of an expected answer."""
        if self.text in openings_of(likely_phrases(self.menu)) and not is_likely(self.words, self.menu):
            return True
        return (dangles(self.words) or is_unfinished_command(self.words, self.menu)) and not self.is_surely_likely

    def as_answer(self) -> Given:
        return Given(self.text, self.recording, faint=self.words == (UNREAD,))

    def part(self, span: range) -> "SpokenWords":
        words, timed = self.words[span.start : span.stop], self.timed[span.start : span.stop]
        return SpokenWords(words, " ".join(words), self.menu, timed, self.recording.part(span), self.quiet_before)

    def has_a_break_at(self, at: int) -> bool:
        return self.timed[at].start - self.timed[at - 1].end > _A_BREATH

    def as_names(self) -> Given:
        return Given(names_in(self.recording), self.recording)

    @cached_property
    def is_only_names(self) -> bool:
        is_a_list = {*self.words} <= {"and", *first_names()}  # pauses will show where each ends
        return is_a_list or is_spelling(self.words) or bool(spelled_name(self.recording))

    def name_at(self, span: range) -> str:
        return name_in(self.recording.part(span)).removesuffix("'s")

    @cached_property
    def _misread_command(self) -> dict[Action, Command]:
        """The one that it sounds most like, by what to do about it."""
        words, menu = self.words, self.menu
        # One that is not on offer is only worth a guess where it might be judged as a one-word answer.
        offered = [(way, each) for each in menu.refused for way in each.fixed_wordings[:1] if " " not in way]
        offered += [(way, each) for each in reversed(menu.commands) for way in each.fixed_wordings]
        commands = {said: each for way, each in offered for said in ways_to_say(way)[:1]}
        is_talk = len(words) > SHORT_WORDS or self.quiet_before < _STANDS_ALONE or (words[1:] and is_filler(words))
        if not commands or is_talk or self.listed or self.is_likely:
            return {}
        bare = self.recording.part(range(len(words) - (len(words) > 1 and words[-1] == "please")))
        claim = bare.claim([*commands, *(f"host {way}" for way in commands if bare.words[1:] and " " not in way)])
        command = commands.get(claim.phrase) or commands[claim.phrase.removeprefix("host ")]
        return {self._stake_in(command).cheapest(claim.chance_beside(self._likely)): command}

    def _stake_in(self, command: Command) -> Stake:
        if command.heeded is Heeded.WHERE_ASKED and self.menu.expects_a_command:
            return Stake.A_REPLY_ASKED_FOR
        if command.cost is Cost.A_TURN:
            return Stake.A_COSTLY_COMMAND
        is_one_word = len(self.words) == 1 and " " not in command.wordings[0] and not is_filler(self.words)
        would_be_wrong = is_one_word and self.menu.answers is Answers.QUICK and not self.may_be_likely
        return Stake.A_HARMLESS_COMMAND if would_be_wrong else Stake.A_COMMAND

    @cached_property
    def _likely(self) -> Claim:
        return self.recording.claim(likely_phrases(self.menu), anywhere=True)

    @property
    def _chance_of_likely(self) -> float:
        """With nothing round it but "I think it's" and its like."""
        return self._likely.chance if is_likely(self._likely.words, self.menu, wrapped=True) else 0.0


def likely_phrases(menu: Menu) -> list[str]:
    return [way for answer in menu.likely for way in ways_to_say(answer)]


def seconds_spoken(words: Sequence[Word], menu: Menu) -> float:
    return sum(word.end - word.start for word in words) if menu.patient else words[-1].end - words[0].start
