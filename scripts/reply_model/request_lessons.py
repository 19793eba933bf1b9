"""Lessons in requests and names, each beside a question at which it might be said."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from examples import Block, Worded
from lesson import Lesson
from mouths import Mouths, joined

from voicehost.english.questions import could_be_yes_or_no
from voicehost.understanding.model.encoding import ANSWER, REQUEST, TALK

_NAMING = ("Who is playing?", "Who else?")
_SETTING_UP = (*_NAMING, "Shall we start?", "Shall we start?", "Which game?")
_SQUARES = (
    "Where next: Love, Home, Past and Future, or Money and Work?",
    "Pick a category: Love, Home, Past and Future, or Money and Work?",
)
_IDLE = "When you want a game, say: let's play."
_YES_OR_NO = (
    *("Does that count?", "Is that a match?", "Is that final?", "Is that your answer?", "Shall we start?"),
    *("Would you like to hear how to play?", "Quit now? Yes or no.", "Shall we carry on?", "Same as last time?"),
)
# Anywhere else, these could be answers.
_ONLY_AT = {
    **dict.fromkeys(("love", "home", "past and future", "money and work"), _SQUARES),
    **dict.fromkeys(("his and hers", "he and she", "quiz"), ("Which game?", "Which game?", _IDLE)),
    **dict.fromkeys(("names", "talk in set-up", "nickname"), _NAMING),
    "party": (*_SETTING_UP, _IDLE),
    "play it again": ("Which song was that?", "Name that tune.", "Who composed that?", "What made that sound?"),
    "you pick": (*_SQUARES, "Which game?", "Which team?"),
}
_OF_PLAYERS = ("leave", "nominate", "more time", "age", "level child", "level easy", "level hard", "level usual")
_OF_NAMES = (
    *("change name", "team name", "pronounce", "add a player", "interview", "names", "talk in set-up"),
    *_OF_PLAYERS,
)
_OF_SET_UP = re.compile(
    r"done|who is playing|start again|what games|how long|age|level|brisk|by the book|timer|leave|add a"
    r"|change (name|players)|team name|pronounce|.* (game|cards|answers|secrets)$|strict|usual rules|options|decks"
    r"|rename|interview"
)
_PLAINLY_A_NEW_NAME = re.compile(r"\b(change|name|call|called|rename|swap|spelt|down as)\b")
_KINDS = {"names": ANSWER, "talk": TALK, "talk in set-up": TALK}
_SECONDS = re.compile(  # what may follow something else in one breath
    r"score|repeat|louder|quieter|slower|faster|pause|rules|whose turn|timer o|(short|long) game|.* (cards|secrets)$"
    r"|level|brisk|hint|skip|what we missed|how long|wait for me|(no )?topic$"
)
_JOINERS = ("and", "and", "and", "oh and", "but", "also", "and also", "and then", "", "", "but first")


class RequestLessons:
    def __init__(self, lines: Sequence[Worded], blocks: Sequence[Block], mouths: Mouths, chance: Random) -> None:
        self._blocks, self._mouths, self._chance = blocks, mouths, chance
        self._lines = lines
        asked = {question for each in lines for question in each.questions}
        self.prompts = sorted({*asked, *_YES_OR_NO, *_SETTING_UP, *_SQUARES} - {"What's the name of the team?"})

    def single(self, worded: Worded) -> Lesson:
        heading, line, kind = worded.heading, worded.line, _KINDS.get(worded.heading, REQUEST)
        question, choices = self._context(worded)
        purpose = heading if kind == REQUEST else None
        if heading not in _OF_NAMES:
            reply = self._mouths.stumbling(self._mouths.as_heard(line), 0.08)
            return Lesson(question, replace(reply, span=range(0)), choices, kind, purpose)
        if heading in _OF_PLAYERS:
            line = replace(line, words=tuple(word.replace("NAME", "OLD") for word in line.words))
        reply, roles = self._mouths.names.filled(line, {}, odd=heading not in _OF_PLAYERS or question in _SETTING_UP)
        return Lesson(question, replace(reply, span=range(0)), (), kind, purpose, roles=roles)

    def doubled(self, worded: Worded) -> Lesson:
        return Lesson(self._context(worded)[0], self._mouths.names.filled(worded.line, {}, odd=False)[0])

    def with_asides(self, lessons: Sequence[Lesson], count: int) -> Iterator[Lesson]:
        """People give reasons, so a remark beside a request or another remark changes nothing."""
        chance = self._chance
        short = [each for each in lessons if each.kind != ANSWER and not each.roles and len(each.reply.words) < 9]
        remarks = [each for each in short if each.kind == TALK and len(each.reply.words) > 2]
        for lesson in chance.choices(short, k=count):
            pair = (lesson.reply, chance.choice(remarks).reply)
            first, second = pair if chance.random() < 0.75 else pair[::-1]
            yield replace(lesson, reply=joined(first, "", second, as_two=False))

    def made_up_pairs(self, firsts: Sequence[Lesson], count: int) -> Iterator[Lesson]:
        """Two things in one breath, and a third as many that only say one thing twice."""
        chance, alike = self._chance, defaultdict(list)
        firsts = [each for each in firsts if each.kind in (ANSWER, REQUEST) and len(each.reply.words) < 10]
        for each in firsts:
            alike[each.purpose, each.purpose in ("yes", "no") and each.question].append(each)
        seconds = [each for each in self._lines if _SECONDS.match(each.heading) and len(each.line.words) < 10]
        endings = [each for each in self._lines if each.heading == "done" and not each.questions]
        starts = alike["yes", "Shall we start?"]
        for first in chance.choices(firsts, k=count):
            is_naming = first.question in _NAMING and first.kind == ANSWER
            then = self.single(chance.choice(endings if is_naming and chance.random() < 0.7 else seconds))
            if first.question == "Shall we start?" and first.purpose not in ("yes", "no") and chance.random() < 0.5:
                then = chance.choice(starts)
            if then.purpose != first.purpose:
                pair = (then, first) if chance.random() < 0.15 else (first, then)
                reply = joined(pair[0].reply, chance.choice(_JOINERS), pair[1].reply, as_two=True)
                yield Lesson(first.question, reply, first.choices)
            if first.purpose and not first.roles and first.purpose != "cannot" and chance.random() < 0.5:
                again = chance.choice(alike[first.purpose, first.purpose in ("yes", "no") and first.question])
                yield replace(first, reply=joined(first.reply, chance.choice(("", "and")), again.reply, as_two=False))

    def _context(self, worded: Worded) -> tuple[str, tuple[str, ...]]:
        chance, heading, text = self._chance, worded.heading, worded.line.text
        if questions := worded.questions or _ONLY_AT.get(heading):
            is_plain = heading not in ("yes", "no", "done", *_KINDS, "")
            return "" if is_plain and chance.random() < 0.1 else chance.choice(questions).replace("NAME", "Kim"), ()
        if heading != "talk" and chance.random() < 0.08:
            return "", ()  # as a command's own examples are read
        # Beside a card, "it's Tom, not John" and "I'm seven" are answers.
        could_answer = (heading == "change name" and not _PLAINLY_A_NEW_NAME.search(text)) or (
            heading == "age" and not re.search("NAME|OLD|<", text)
        )
        if _OF_SET_UP.match(heading) and (could_answer or chance.random() < 0.6):
            return chance.choice(_SETTING_UP), ()
        is_a_reply = heading in ("yes", "no")
        if chance.random() < (0.8 if is_a_reply else 0.3):
            return chance.choice(_YES_OR_NO if is_a_reply else self.prompts).replace("NAME", "Kim"), ()
        block = chance.choice(self._blocks)
        while is_a_reply and could_be_yes_or_no(block.question, block.choices):
            block = chance.choice(self._blocks)
        return block.question, tuple(block.choices)
