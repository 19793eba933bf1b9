"""The mix of lessons for one time round."""

import csv
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TypeVar

import answer_lessons
import examples
from lesson import Lesson
from mouths import Mouths
from names import Names
from people_lessons import PeopleLessons
from request_lessons import RequestLessons

from voicehost.understanding.model.encoding import ANSWER, TALK
from voicehost.understanding.spans import spoken_words

T = TypeVar("T")

_DECKS = examples.FOLDER.parents[1] / "decks"
_SHARE_OF_PARTNERS, _SHARE_OF_TRIVIA, _SHARE_OF_COMPARISONS = 0.45, 0.6, 0.4
_MOST_UNDER_A_HEADING, _MOST_TALK = 330, 1500
_PAIRS, _ASIDES = 0.12, 0.14  # made up, for each request
_CHECKS = ("Is that your answer?", "Is that final?")


class Lessons:
    """Each call of `draw` gives other names, prompts, pairs and mishearings."""

    def __init__(self, people: Path, *, held_out: bool, seed: int = 0) -> None:
        def blocks(*patterns: str) -> list[examples.Block]:
            return [each for each in examples.blocks(*patterns) if examples.is_held_out(each.question) == held_out]

        def worded(*patterns: str) -> list[examples.Worded]:
            return [each for each in examples.worded(*patterns) if examples.is_held_out(each.line.text) == held_out]

        chance = self._chance = Random(seed)
        self._blocks, self._picks = blocks("partners-*.txt", "trivia-*.txt"), blocks("picks.txt")
        self._worded, self._doubles = worded("requests-*.txt", "prompts-*.txt"), worded("two-things*.txt")
        self._remarks = [replace(each, heading="talk") for each in worded("remarks.txt")]
        decks = (
            csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()) for path in sorted(_DECKS.glob("*.csv"))
        )
        rows = [row for deck in decks for row in deck if examples.is_held_out(row["question"]) == held_out]
        self._cards = [row for row in rows if spoken_words(row.get("answer", ""))]
        self._questions = [*(block.question for block in self._blocks), *(row["question"] for row in rows[::3])]
        answers = (spoken_words(row["answer"]) for row in self._cards)
        self._mouths = Mouths(chance, Names(chance, [words for words in answers if len(words) < 3]))
        self._requests = RequestLessons(self._worded, self._blocks, self._mouths, chance)
        self._people = PeopleLessons(people, self._mouths, chance, held_out=held_out)

    @property
    def purposes(self) -> list[str]:
        return sorted({each.heading for each in self._worded})

    def draw(self) -> list[Lesson]:
        answers, requests = self._answers(), [self._requests.single(each) for each in self._some_requests()]
        firsts = [*requests, *self._chance.sample(answers, len(requests) // 5)]
        return [
            *answers,
            *requests,
            *self._requests.with_asides(requests, round(_ASIDES * len(requests))),
            *self._requests.made_up_pairs(firsts, round(_PAIRS * len(requests))),
            *map(self._requests.doubled, 2 * self._doubles),
            *self._people.draw(self._questions, self._requests.prompts),
            *self._comparisons(),
        ]

    def _some_requests(self) -> list[examples.Worded]:
        """All that are tied to a question, and no more of any other heading than leaves room for the rarer ones."""
        chosen = [*self._remarks, *self._remarks, *(each for each in self._worded if each.questions)]
        chosen += 2 * [each for each in self._worded if "TOPIC" in each.line.words]  # with another topic each time
        for heading in self.purposes:
            lines = [each for each in self._worded if each.heading == heading and not each.questions]
            most = _MOST_TALK if heading in ("talk", "names") else _MOST_UNDER_A_HEADING
            chosen += self._chance.sample(lines, min(most, len(lines)))
        return chosen

    def _answers(self) -> list[Lesson]:
        chance, mouths = self._chance, self._mouths
        lessons = [lesson for block in self._picks for lesson in answer_lessons.readings(block, mouths, chance)]
        for block in self._blocks:
            share = _SHARE_OF_TRIVIA if block.is_trivia else _SHARE_OF_PARTNERS
            read = answer_lessons.readings(block, mouths, chance)
            lessons += [each for each in read if chance.random() < (1.5 * share if each.kind == TALK else share)]
        for card in chance.sample(self._cards, min(len(self._cards), len(self._blocks) // 2)):
            lessons.append(answer_lessons.wild_answer(card, chance.choice(self._questions), chance))
        # Asked whether that was their answer, people also give another.
        plain = [each for each in lessons if each.kind == ANSWER and each.stance not in ("yes", "no")]
        checks = self._some(plain, 0.02)
        return lessons + [Lesson(chance.choice(_CHECKS), each.reply, kind=ANSWER) for each in checks]

    def _comparisons(self) -> list[Lesson]:
        pairs = (answer_lessons.comparisons(block, self._mouths, self._chance) for block in self._blocks)
        return self._some([lesson for each in pairs for lesson in each], _SHARE_OF_COMPARISONS)

    def _some(self, items: list[T], share: float) -> list[T]:
        return self._chance.sample(items, round(share * len(items)))
