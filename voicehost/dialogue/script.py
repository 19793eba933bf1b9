"""The host's next lines and actions, as they are being decided."""

from collections import Counter
from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from random import Random
from typing import Self

from voicehost.core.cards import Question
from voicehost.dialogue.effects import Effect, Say
from voicehost.dialogue.prompt import Piece, Prompt
from voicehost.dialogue.table import TableMemory
from voicehost.engine.history import Entry

TIMES_IN_FULL = 2


class Script:
    def __init__(self, memory: TableMemory, phrases: Mapping[str, str], *, spoken: bool) -> None:
        self.memory = memory
        self._phrases = phrases
        self.spoken = spoken
        self.effects: list[Effect] = []
        self.entries: list[Entry] = []
        self.prompt: Prompt | None = None
        self.asked = False  # whether this step has ended on a question
        self.last_heard = ""
        self.last_request = ""
        self.to_spell = ""
        self.former_names: dict[str, str] = {}  # each with the present one
        self.greeted: frozenset[str] = frozenset()
        self.waits_for_next = False  # between questions
        self._uses: Counter[str] = Counter()
        self._respelled: dict[str, str] = {}

    @property
    def open(self) -> Prompt:
        """The prompt, once there has been one."""
        assert self.prompt is not None
        return self.prompt

    def fork(self) -> Self:
        """A blank script that would choose the same words as this one."""
        fork = copy(self)
        fork.effects, fork.entries, fork._uses = [], [], self._uses.copy()
        return fork

    def take(self) -> tuple[list[Effect], tuple[Entry, ...]]:
        effects, entries = self.effects, tuple(self.entries)
        self.effects, self.entries = [], []
        return effects, entries

    def line(self, key: str, **values: object) -> str:
        """A phrase's variants take turns, so that none comes twice running."""
        variants = self._phrases[key].split("|")
        self._uses[key] += 1
        return variants[(self._uses[key] - 1) % len(variants)].format(**values)

    def fresh(self, key: str, seed: int, **values: object) -> str:
        """The same, in an order of each game's own, so that no two evenings sound alike."""
        variants = self._phrases[key].split("|")
        Random(f"{key} {seed}").shuffle(variants)
        self._uses[key] += 1
        return variants[(self._uses[key] - 1) % len(variants)].format(**values)

    def lesson(self, key: str, **values: object) -> str:
        """A prompt in full at first, and in short once the table has learnt it."""
        return self.line(key if self._uses[key] < TIMES_IN_FULL else f"{key}, short", **values)

    def say(self, key: str, **values: object) -> None:
        self.speak(self.line(key, **values))

    def speak(self, *lines: Piece) -> None:
        for line in filter(None, lines):
            self.do(Say(line, written=self._as_written(line)) if isinstance(line, str) else line)

    def aloud(self, question: Question) -> str:
        """Its words for the voice. Captions will show them as they are on the card."""
        if question.say:
            self._respelled[question.say] = question.text
        return question.say or question.text

    def _as_written(self, line: str) -> str:
        return next((line.replace(said, text) for said, text in self._respelled.items() if said in line), "")

    def explain(self, topic: str, **values: object) -> None:
        """Say a rule, unless this table has heard it."""
        if topic not in self.memory.explained:
            self.mark_explained(topic)
            self.say(f"explain {topic}", **values)

    def mark_explained(self, topic: str) -> None:
        self.remember(replace(self.memory, explained=tuple(dict.fromkeys((*self.memory.explained, topic)))))

    def note_renaming(self, old: str, new: str) -> None:
        self.former_names = {was: new if now == old else now for was, now in self.former_names.items()} | {old: new}

    def remember(self, memory: TableMemory) -> None:
        self.memory = memory
        self.effects.append(memory)

    def do(self, effect: Effect) -> None:
        self.effects.append(effect)

    def ask(self, prompt: Prompt) -> None:
        """Listen for a reply to what has just been said."""
        self.prompt, self.asked = prompt, True

    def hold_back_question(self) -> None:
        """It may be about to be answered, and is said after all if it is not."""
        self.asked = False
        if self.effects and isinstance(last := self.effects[-1], Say) and last.text == self.open.brief:
            self.effects.pop()

    @property
    def has_read_it_all(self) -> bool:
        """Whether the open prompt has just been said in full."""
        said = " ".join(effect.text for effect in self.effects if isinstance(effect, Say))
        return said.endswith(" ".join(line for line in self.open.again or (self.open.brief,) if isinstance(line, str)))

    def keep_asking(self) -> None:
        """What has just been said will do for the open prompt."""
        self.asked = True

    def remind(self, key: str) -> None:
        self.say(key)
        self.keep_asking()

    def put(self, prompt: Prompt) -> None:
        """Say the prompt in full, and listen."""
        self.speak(*(prompt.again or (prompt.brief,)))
        self.ask(prompt)
