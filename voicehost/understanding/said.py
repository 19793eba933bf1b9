"""Some words that a player said or typed, and what their spelling alone shows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from voicehost.core.commands import Command
from voicehost.core.readings import Given, Menu
from voicehost.english.names import first_names, is_titled
from voicehost.english.plain import as_written, plain_words
from voicehost.english.talk import is_filler, talk_words
from voicehost.understanding.wordings import is_likely, listed_command


@dataclass(frozen=True)
class Said:
    words: Sequence[str]  # plain
    text: str  # as typed or read
    menu: Menu

    @cached_property
    def listed(self) -> Command | None:
        return listed_command(self.words, self.menu)

    @property
    def command(self) -> Command | None:
        """One that was given in its listed words."""
        return self.listed

    @property
    def doubtful_command(self) -> Command | None:
        """One that it sounds like, but not enough to obey."""
        return None

    @property
    def is_likely(self) -> bool:
        """Whether it is an answer that the menu expects."""
        return is_likely(self.words, self.menu)

    @property
    def may_be_likely(self) -> bool:
        return self.is_likely or is_likely(self.words, self.menu, wrapped=True)

    @property
    def is_filler(self) -> bool:
        if not self.words:
            return not self.text.strip(".?! ")
        return is_filler(self.words) and not self.is_likely

    @property
    def may_be_misread(self) -> bool:
        """Whether a voice may well have said something else."""
        return False

    @property
    def is_brief(self) -> bool:
        """Whether it could be a team's answer that only lacks its marker."""
        return True

    def as_answer(self) -> Given:
        return Given(self.text)

    def as_names(self) -> Given:
        return Given(self.text)

    @property
    def is_only_names(self) -> bool:
        """Whether its spelling shows where each name begins and ends, and that no other words are round them."""
        parts = [part for part in re.split(r",|&| and ", self.text) if part.strip()]
        if self.menu.typed and (":" in self.text or all(map(is_titled, parts))):
            return True
        words = [plain_words(part) for part in parts]
        if any(len(each) > 1 for each in words):
            return False
        singles = {word for each in words for word in each}
        is_a_list = self.menu.typed and "," in self.text
        return singles <= {*first_names()} or (
            is_a_list and talk_words("fillers").isdisjoint(w for w in singles if w[1:])
        )

    def part(self, span: range) -> "Said":
        return Said(self.words[span.start : span.stop], as_written(self.text, self.words, span), self.menu)

    def has_a_break_at(self, at: int) -> bool:
        """Whether punctuation comes before that word."""
        return any(len(plain_words(self.text[: mark.start()])) == at for mark in re.finditer("[,.;!]", self.text))

    def name_at(self, span: range) -> str:
        return as_written(self.text, self.words, span).removesuffix("'s").removesuffix("\u2019s")
