"""The demo's own model-written questions, so that it spoils none of the real ones, and what its players say."""

from voicehost.core.cards import Card, Level, Question
from voicehost.core.events import GameStarted, Waiting
from voicehost.core.setup import Side
from voicehost.games.quiz.rules import NAME

# A question, its answer, and anything else that is said.
_QUESTIONS = (
    ("What do you sleep under to keep warm?", "blanket"),
    ("What month starts the year?", "January"),
    ("Who flies an aeroplane?", "pilot"),
    ("What country has Lisbon as its capital?", "Portugal", "Germany"),
    ("What do you call a doctor who performs operations?", "surgeon"),
    ("What instrument measures how hot it is?", "thermometer", "hint"),
    ("Where do trains stop for passengers?", "station"),
    ("What do you call frozen rain that bounces?", "hail", "pass"),
    ("What day comes before Thursday?", "Wednesday"),
    ("What do you add up big numbers on?", "calculator"),
    ("What do you carry your clothes in on a journey?", "suitcase"),
    ("What part of a house is under the ground?", "basement"),
    ("What is printed each morning with the headlines?", "newspaper"),
    ("What do you call your mother's mother?", "grandmother"),
    ("What has two wheels and pedals?", "bicycle"),
)
_SAID = {question: (answer, *other) for question, answer, *other in _QUESTIONS}


class DemoContestants:
    sides: tuple[Side, ...] = tuple(Side.of([name]) for name in ("Ann", "Bob", "Kim"))
    cards = tuple(Card(NAME, Level.EASY, "demo", (Question(text, answer),)) for text, answer, *_ in _QUESTIONS)

    def reply(self, start: GameStarted, wait: Waiting) -> tuple[str, bool | None] | None:
        if wait.purpose != "answer":
            return None
        answer, *other = _SAID[wait.details["question"]]
        words = other[0] if other and not wait.details["hinted"] else answer
        return ("give me a clue", None) if words == "hint" else (words, words == answer)
