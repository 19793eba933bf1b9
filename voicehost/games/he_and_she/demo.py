"""The demo's own model-written cards, so that it spoils none of the real ones, and what its players say."""

from voicehost.core.cards import Card, Question
from voicehost.core.events import GameStarted, Waiting
from voicehost.core.setup import Side
from voicehost.games.he_and_she.terms import CATEGORY_NAMES, NAME, Category

# A question, the guess, and the partner's answer.
_COUPLES = (
    ("Which room would you hide a present in?", "the bedroom", "the bedroom"),
    ("Which day of the week suits you best?", "Saturday", "Wednesday"),
    ("What would you grab for a midnight snack?", "a sandwich", "a sandwich"),
    ("Where would you spend a surprise day off?", "on the sofa", "watching television"),
    ("Which animal would you keep if you had the room?", "an elephant", "an elephant"),
    ("Which country would you move to for a year?", "Australia", "Australia"),
    ("Which fruit would you never give up?", "strawberries", "bananas"),
    ("Which instrument would you busk with?", "the piano", "the piano"),
    ("Which month would you cancel?", "January", "January"),
    ("Which city would you open a shop in?", "Chicago", "London"),
    ("Which colour would you paint the front door?", "yellow", "yellow"),
    ("Which sport would you coach?", "basketball", "basketball"),
    ("What would you rescue from the fridge first?", "the chocolate", "the chocolate"),
    ("Which language would you like to wake up speaking?", "Italian", "Italian"),
    ("Which vegetable would you ban?", "broccoli", "broccoli"),
    ("Which gadget would you take to a lighthouse?", "a radio", "a radio"),
)
_MATCH_ALL_THE_SAME = ("on the sofa",)

_GUESSES = {question: guess for question, guess, _ in _COUPLES}
_SECRETS = {question: secret for question, _, secret in _COUPLES}


class DemoCouples:
    sides: tuple[Side, ...] = (Side.of(("Ann", "Bob")), Side.of(("Kim", "Lee")))
    # Every pile holds every card, so they come in this order whichever pile is drawn from.
    cards = tuple(Card(NAME, category.value, "demo", (Question(text),)) for text in _GUESSES for category in Category)

    def reply(self, start: GameStarted, wait: Waiting) -> tuple[str, bool | None] | None:
        question = wait.details.get("question", "")
        match wait.purpose:
            case "secret":
                return "ready", None
            case "guess":
                return _GUESSES[question], _GUESSES[question] in (_SECRETS[question], *_MATCH_ALL_THE_SAME)
            case "reveal":
                return _SECRETS[question], None
            case "square":
                column = start.board[wait.who or ""][wait.details["column"] - 1]
                row = max(wait.details["rows"], key=lambda row: column[row - 1]["joker"])
                return CATEGORY_NAMES[column[row - 1]["category"]], None
        return None
