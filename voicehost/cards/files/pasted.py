"""A pub quiz pasted into a text file: each answer on its question's line, on the next, or in a list further down."""

import re
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from voicehost.cards.problems import Problem, Severity, Spot, UnreadableDeck, quoted
from voicehost.cards.sheet import MAX_QUESTIONS, TOO_LONG, Sheet, named_sheet, tidy
from voicehost.english.markup import without_markup

_QUESTION_MARK = re.compile(r"(?:#Q |(?:Q|Question) ?(\d*) ?[:.)-] ?|Q(\d+) |\(?(\d{1,5}) ?[.):-] (?:Q[:.] )?)", re.I)
_ANSWER_MARK = re.compile(
    r"(?:\^|=|-?>|\u2192|A\d* ?[:=]|A\d+[.)]|A [-\u2013]|(?:correct )?(?:answer|ans)(?: ?\d*) ?[:.=\u2013-]) ?", re.I
)
_OPTION = re.compile(r"(\*?)(?:\(?([A-Ha-h])[.):]|([A-H])) (.+?)( ?\*| \(correct\)| [\u2713\u2714\u2705])?")
_OPTIONS_IN_A_LINE = re.compile(r"(?:^|[ ,;]+(?:or )?)\(?[A-Ha-h][.)] ")
_ANSWER_IN_A_LINE = re.compile(r"(?i)[ (\[]+(?:(?:correct )?answer|ans|(?-i:A)) ?[:=] ?|`")
_AFTER_A_STATEMENT = re.compile(r" (?:[-=\u2013\u2014]+|[-=]>) |(?<=[a-z._])\*(?=\w)| (?=[(\[][^()\[\]]+[)\]]$)")
_ANSWERS_HEADING = re.compile(
    r"(?i)(?!.*\?)(?:[\w' :-]{0,40} )?(?:answers|answer key|answer sheet|solutions)\b[\w ]{0,20}(?::(.*))?"
)
_HEADING = re.compile(r"(?i)(?!.*\?)(?:round|part|section|category|questions)\b.*|[-=_*~ ]{3,}|```\w*")
_BULLET = re.compile(r"^(?:[-*\u2022]|#+) +")
_PERSONAL = re.compile(r"(?i)\b(?:you|your|partner)\b")
_LONGEST_BARE_ANSWER = 8  # words, on a line with no mark


@dataclass(frozen=True)
class Pasted:
    sheet: Sheet
    answered: float  # the share of its questions
    is_personal: bool  # most are put to "you", and no answer is marked as one


@dataclass
class _Item:
    line: int
    question: str
    is_marked: bool
    answer: str = ""
    options: list[str] = field(default_factory=list)
    whole_line: str = ""  # kept while only its place on that line says that the answer is one

    def give_way_to(self, labelled: str) -> None:
        """A labelled answer shows that the line's end, such as "Name both", was part of the question."""
        if self.whole_line:
            if not _gives_away(self.answer.casefold(), labelled.casefold()):
                self.question = self.whole_line
            self.answer = self.whole_line = ""

    @property
    def record(self) -> dict[str, str]:
        """A lone "A." is the answer, and not an option."""
        if len(self.options) == 1 and not self.answer:
            return {"question": self.question, "answer": self.options[0], "choices": ""}
        return {"question": self.question, "answer": self.answer, "choices": "|".join(self.options)}


def read_pasted(spot: Spot, lines: Sequence[str]) -> Pasted:
    reader = _Reader(spot)
    for number, line in enumerate(lines, 1):
        if text := _BULLET.sub("", tidy(line)) if line else "":
            reader.take(number, without_markup(text), is_heading=line.startswith(("# ", "##")) and "?" not in line)
        if len(reader.items) + len(reader.left_out) > MAX_QUESTIONS:
            raise UnreadableDeck(spot, TOO_LONG)
    records = [(item.line, item.record) for item in reader.items]
    count = max(len(records), 1)
    is_personal = sum(bool(_PERSONAL.search(item.question)) for item in reader.items) * 2 > count
    is_personal = is_personal and not reader.has_marked_answers
    asides = (".", "!") if is_personal else ()  # such as "Be honest."
    answers = [record["answer"] for _, record in records if record["answer"] and not record["answer"].endswith(asides)]
    return Pasted(
        replace(named_sheet(spot, "a pasted quiz", records), remarks=reader.left_out),
        len(answers) / max(count, len(reader.left_out)),
        is_personal,
    )


class _Reader:
    def __init__(self, spot: Spot) -> None:
        self._spot = spot
        self.items: list[_Item] = []
        self.left_out: list[Problem] = []
        self.has_marked_answers = False
        self._waiting: defaultdict[str, deque[_Item]] = defaultdict(deque)  # for their answers, by number
        self._in_answers = False

    def take(self, line: int, text: str, *, is_heading: bool) -> None:
        mark = _QUESTION_MARK.match(text)
        if mark:
            self._take_numbered(line, "".join(filter(None, mark.groups())), text[mark.end() :])
        elif answers := _ANSWERS_HEADING.fullmatch(text):
            self._in_answers = True
            for number, answer in re.findall(r"(\d+)[.)] (.+?)(?=[,;]? \d+[.)] |$)", answers[1] or ""):
                self._take_numbered(line, number, answer)
        elif not (is_heading or _HEADING.fullmatch(text) or (self.items and self._adds_to(self.items[-1], text))):
            self._take_unmarked(line, text)

    def _take_numbered(self, line: int, number: str, text: str) -> None:
        item, waiting = self._split(line, text, is_marked=True), self._waiting[number]
        while waiting and (waiting[0].answer or len(waiting[0].options) == 1):
            waiting.popleft()
        if number and waiting and item.answer and item.question == waiting[0].question:
            waiting.popleft().answer = item.answer
        elif number and waiting and "?" not in text and (self._in_answers or _is_short(text)):
            waiting.popleft().answer, self.has_marked_answers = text, True
        elif self._in_answers and "?" not in text and _is_short(text):
            self._leave_out(line, text, "answers no question")
        else:
            self._in_answers = False
            self.items.append(item)
            waiting.append(item)

    def _adds_to(self, item: _Item, text: str) -> bool:
        option = _OPTION.fullmatch(text)
        is_next = option and (option[2] or option[3]).lower() == chr(ord("a") + len(item.options))
        if option and option[0][1] == ":" and item.options and is_next:
            item.options.append(option[4])
        elif mark := _ANSWER_MARK.match(text):
            if text[0].isalpha():  # an arrow may as well lead to a remark
                item.give_way_to(text[mark.end() :])
            if item.answer or (option and is_next and not item.options and text[1] == ":"):
                item.options += [] if item.answer else [text[mark.end() :]]  # the answer, unless a "B:" follows
                self.has_marked_answers = True
                return not item.answer
            item.answer, self.has_marked_answers = text[mark.end() :], True
        elif option and is_next and (option[2] or item.answer or item.options):
            in_a_line = _OPTIONS_IN_A_LINE.split(text)[1:]
            item.options += in_a_line if len(in_a_line) > 1 else [option[4]]
            if option[1] or option[5]:
                item.give_way_to(option[4])
                item.answer = option[4]
        elif item.answer or item.options or self._in_answers:
            return False
        elif "?" not in text and _is_short(text) and ("?" in item.question or item.is_marked):
            item.answer = _unwrapped(text)
        elif item.is_marked and "?" not in item.question and "?" in text:  # it was wrapped
            whole = self._split(item.line, f"{item.question} {text}", is_marked=True)
            item.question, item.answer, item.whole_line = whole.question, whole.answer, whole.whole_line
        else:
            return False
        return True

    def _take_unmarked(self, line: int, text: str) -> None:
        item = self._split(line, text, is_marked=False)
        if (
            "?" in text
            or text.endswith((".", "\u2026"))
            or (item.answer and (self.items or " - " in text or "`" in text))
        ):
            self.items.append(item)
        else:
            self._leave_out(line, text, "is neither a question nor its answer")

    def _split(self, line: int, text: str, *, is_marked: bool) -> _Item:
        question, answer, options = text, "", list[str]()
        if marked := _ANSWER_IN_A_LINE.search(text, max(text.rfind("?"), 1)):
            question, answer, self.has_marked_answers = text[: marked.start()], text[marked.end() :], True
            answer = answer[:-1] if answer.endswith((")", "]")) and marked[0].strip()[0] in "([" else answer
        asked, asks, rest = question.rpartition("?")
        quotes = re.match(r"""["')]*""", rest)
        if asks and quotes and rest[quotes.end() :].strip(" .!"):
            question, rest = asked + asks + quotes[0], rest[quotes.end() :].strip()
            if len(in_a_line := _OPTIONS_IN_A_LINE.split(rest)[1:]) > 1:
                options = in_a_line
            elif answer:
                question = f"{question} {rest}"
            else:
                answer = _unwrapped(rest)
        elif not (asks or answer) and (breaks := list(_AFTER_A_STATEMENT.finditer(text))):
            question, answer = text[: breaks[0].start()], _unwrapped(text[breaks[0].end() :])
        whole_line = text if answer and not marked else ""
        return _Item(line, question.strip(), is_marked, answer.strip(), options, whole_line)

    def _leave_out(self, line: int, text: str, reason: str) -> None:
        message = f"I left out {quoted(text)}, which {reason}. If it is a question, number it."
        self.left_out.append(
            Problem(self._spot.at(line), message, Severity.LEFT_OUT if self.items else Severity.WARNING)
        )


def _gives_away(ending: str, answer: str) -> bool:
    """The line's end is the same answer, in more words or fewer, and no choice such as "Mars or Venus"."""
    return ending in answer or (ending.endswith(answer) and " or " not in ending)


def _is_short(text: str) -> bool:
    """Enough to be an answer, and no instruction such as "Name a song."."""
    return len(text.split()) <= (3 if text.endswith(".") else _LONGEST_BARE_ANSWER)


def _unwrapped(answer: str) -> str:
    answer = re.sub(r"^(?:[-=\u2013\u2014:*|>]+ |[=\u2013\u2014:*|\u2192])\s*", "", answer)
    wrapped = re.fullmatch(r"[(\[]([^()\[\]]*)[)\]]\.?", answer)
    return wrapped[1] if wrapped else answer
