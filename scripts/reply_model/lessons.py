"""Turns the examples into what the network is shown, and what it should say."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from random import Random

import examples
from examples import Block, Line
from names import Names

from voicehost.understanding.model.encoding import ANSWER, NO_STANCE, OTHER_NAME, SPEAKER_NAME, TALK
from voicehost.understanding.spans import spoken_words

MATCH, RIGHT = 0, 1  # the two ways in which answers can agree
_YES_OR_NO = (
    *("Does that count?", "Is that a match?", "Is that final?", "Is that your answer?", "Shall we start?"),
    *("Would you like to hear how to play?", "Quit now? Yes or no.", "Shall we carry on?", "Same as last time?"),
)
_CHOOSING = (
    *("Where next: Love, Home, or Past and Future?", "Stay on Home, or move to Money and Work with a Joker?"),
    *("Pick a category: Love, Home, Past and Future, or Money and Work?", "Whose answer: Guys or Girls?"),
    "Which game: His and Hers, the team quiz, or He & She, for couples?",
)
_PICKING = {
    "Where next?": ("love", "home", "past and future", "money and work"),
    "Which game?": ("his and hers", "he and she", "quiz"),
}
_OTHER_PROMPTS = ("Say ready when you have an answer.", "Say play again, new game, or quit.", "Who else? Or say done.")
_NAMING = ("Who is playing?", "Who else?", "Who else? Or say done.")
_SETTING_UP = (*_NAMING, "Shall we start?", "Which game?")
_OF_NAMES = ("change name", "team name", "pronounce", "leave", "add a player")
_OF_SET_UP = ("done", "who is playing", "start again", "what games", "how long", "age", "level child")
_OF_LENGTH = ("short game", "normal game", "long game")
_PLAINLY_A_NEW_NAME = re.compile(r"\b(change|name|call|called|rename|swap|spelt|down as)\b")
_COSTLY, _SHARE_IN_POLISHING = ("that was right", "that was wrong", "pass"), 0.25
_MOST_BARE_ANSWERS = 4  # to one question, each time round
_DECKS = examples.FOLDER.parents[1] / "decks"
_PAIRS_A_QUESTION = 5  # that match, and as many that do not


@dataclass(frozen=True)
class Lesson:
    question: str
    reply: Line
    choices: tuple[str, ...] = ()
    intent: str | None = None
    stance: str | None = None
    choice: int | None = None
    expected: str = ""
    agreement: tuple[int, bool] | None = None
    roles: tuple[int, ...] = ()


class Lessons:
    """Each call of `draw` gives other names, prompts, pairs and mishearings."""

    def __init__(self, *, held_out: bool, seed: int = 0) -> None:
        self._chance = Random(seed)
        self.blocks = [block for block in examples.blocks() if examples.is_held_out(block.question) == held_out]
        self._requests = [each for each in examples.requests() if examples.is_held_out(each[1].text) == held_out]
        decks = (
            csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()) for path in sorted(_DECKS.glob("*.csv"))
        )
        cards = (row for deck in decks for row in deck if spoken_words(row.get("answer", "")))
        self._cards = [row for row in cards if examples.is_held_out(row["question"]) == held_out]
        answers = (spoken_words(row["answer"]) for row in self._cards)
        self._names = Names(self._chance, [words for words in answers if len(words) < 3])
        self._misheard = dict(line.split("\t") for line in examples.MISHEARD.read_text(encoding="utf-8").splitlines())

    def draw(self) -> list[Lesson]:
        lessons = [lesson for block in self.blocks for lesson in (*self._readings(block), *self._comparisons(block))]
        return [*lessons, *(self._request(intent, line) for intent, line in self._requests), *self._wild_answers()]

    def draw_for_polishing(self) -> list[Lesson]:
        """Every request that can cost a turn, since a slip between those is the dearest, among some of the rest."""
        costly = [self._request(intent, line) for intent, line in self._requests if intent in _COSTLY]
        return [*costly, *(lesson for lesson in self.draw() if self._chance.random() < _SHARE_IN_POLISHING)]

    def _wild_answers(self) -> Iterator[Lesson]:
        """An answer is one however wrong or misheard it is, so these are put to questions that they do not fit."""
        chance = self._chance
        for row in chance.sample(self._cards, min(len(self._cards), len(self.blocks) // 2)):
            ways = (way for column in ("answer", "not", "sounds_like") for way in row[column].split("|"))
            words = spoken_words(chance.choice([way for way in ways if spoken_words(way)]))
            words = tuple(words[0]) if len(words) == 1 and chance.random() < 0.1 else words  # spelled out
            question = row["question"] if chance.random() < 0.5 else chance.choice(self.blocks).question
            yield Lesson(question, Line(words, range(len(words))), intent=ANSWER)

    def _readings(self, block: Block) -> Iterator[Lesson]:
        for line in block.talk:
            yield Lesson(block.question, self._as_heard(line), tuple(block.choices), TALK)
        groups = list(dict.fromkeys(group for group, _, _ in block.replies))
        is_open = not (block.is_trivia or block.choices or {"partner", "yes"} & set(groups))
        bare = [each for each in block.replies if len(each[2].span) == len(each[2].words)]
        easy = self._chance.sample(bare, max(0, len(bare) - _MOST_BARE_ANSWERS))
        for group, mark, line in (each for each in block.replies if each not in easy):
            # An open question's groups serve as choices too.
            choices = groups[:] if is_open and self._chance.random() < 0.15 else block.choices[:]
            self._chance.shuffle(choices)
            own, other = ("PARTNER", "GUESSER") if mark == "s" else ("GUESSER", "PARTNER")
            stance = {own.lower(): "speaker", other.lower(): "other"}.get(group, group)
            is_stance = not block.choices and stance in ("speaker", "other", "both", "neither", "yes", "no")
            has_name = own in line.text or other in line.text
            names = {own: SPEAKER_NAME, other: OTHER_NAME} if self._chance.random() < 0.7 else {}
            yield Lesson(
                block.question,
                self._as_heard(line, names),
                tuple(choices),
                ANSWER,
                None if has_name and not names else stance if is_stance else NO_STANCE,
                choices.index(group) if group in choices else None,
            )

    def _comparisons(self, block: Block) -> Iterator[Lesson]:
        if block.is_trivia:
            for _, mark, line in self._chance.sample(block.replies, min(4, len(block.replies))):
                is_plain = line.answer == block.extras[0].lower()
                reply = self._as_heard(line) if is_plain or self._chance.random() < 0.5 else _bare(line)
                yield Lesson(block.question, reply, expected=block.extras[0], agreement=(RIGHT, mark == "+"))
            return
        if any(group in ("partner", "yes") for group, _, _ in block.replies):
            return
        secrets, guesses = ([each for each in block.replies if each[1] == mark] for mark in "sg")
        for matches in (True, False):
            pairs = [
                (secret[0], secret[2], guess[2])
                for secret in secrets
                for guess in guesses
                if (secret[0] == guess[0]) == matches
            ]
            for group, secret, guess in self._chance.sample(pairs, min(_PAIRS_A_QUESTION, len(pairs))):
                if self._chance.random() < 0.3:
                    secret, guess = _bare(secret), _bare(guess)
                names_it = block.choices and self._chance.random() < 0.4
                expected = group if names_it else self._as_heard(secret).text
                yield Lesson(block.question, self._as_heard(guess), expected=expected, agreement=(MATCH, matches))

    def _request(self, intent: str, line: Line) -> Lesson:
        chance, block = self._chance, self._chance.choice(self.blocks)
        if intent == "choose":
            return Lesson(chance.choice(_CHOOSING), self._as_heard(line), intent=ANSWER)
        if intent.startswith("choose "):
            pick = intent.removeprefix("choose ")
            question, choices = next(each for each in _PICKING.items() if pick in each[1])
            return Lesson(question, self._as_heard(line), choices, ANSWER, choice=choices.index(pick))
        if intent in ("names", "talk in set-up"):
            return self._about_names(chance.choice(_NAMING), ANSWER if intent == "names" else TALK, line)
        # Beside a card, "it's Tom, not John" and "I'm seven" are answers.
        could_answer = (intent == "change name" and not _PLAINLY_A_NEW_NAME.search(line.text)) or (
            intent == "age" and "NAME" not in line.text
        )
        if intent in (*_OF_NAMES, *_OF_SET_UP, *_OF_LENGTH) and (could_answer or chance.random() < 0.6):
            return self._about_names(chance.choice(_SETTING_UP), intent, line)
        if intent in _OF_NAMES:
            return self._about_names(block.question, intent, line)
        if chance.random() < (0.8 if intent in ("yes", "no") else 0.25):
            prompts = _YES_OR_NO if intent in ("yes", "no") else (*_YES_OR_NO, *_CHOOSING, *_OTHER_PROMPTS)
            return Lesson(chance.choice(prompts), self._as_heard(line), intent=intent)
        while intent in ("yes", "no") and any(group == "yes" for group, _, _ in block.replies):
            block = chance.choice(self.blocks)
        return Lesson(block.question, self._as_heard(line), tuple(block.choices), intent)

    def _about_names(self, question: str, intent: str, line: Line) -> Lesson:
        if intent == "leave":
            line = replace(line, words=tuple(word.replace("NAME", "OLD") for word in line.words))
        reply, roles = self._names.filled(line, {}, odd=True)
        return Lesson(question, reply, intent=intent, roles=roles)

    def _as_heard(self, line: Line, names: dict[str, str] | None = None) -> Line:
        if line.text in self._misheard and self._chance.random() < 0.7:
            return _misheard(line, self._misheard[line.text].split())
        return self._names.filled(line, names or {}, odd=False)[0]


def _bare(line: Line) -> Line:
    return Line(line.words[line.span.start : line.span.stop] or line.words, range(0))


def _misheard(line: Line, heard: list[str]) -> Line:
    """The line as it was heard, unless too little of it is left to tell what was meant."""
    matcher = SequenceMatcher(None, line.words, heard, autojunk=False)
    if SequenceMatcher(None, line.text, " ".join(heard)).ratio() < 0.8:
        return line
    places = [
        at
        for kind, start, stop, first, last in matcher.get_opcodes()
        for at in range(first, last)
        if stop > start and start + (at - first) * (stop - start) // (last - first) in line.span and kind != "insert"
    ]
    return Line(tuple(heard), range(places[0], places[-1] + 1) if places else range(0))
