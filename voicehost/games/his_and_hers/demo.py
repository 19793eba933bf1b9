"""The demo's own model-written cards, so that it spoils none of the real ones, and what its players say."""

from voicehost.core.cards import Card, Question
from voicehost.core.events import GameStarted, Waiting
from voicehost.core.setup import Side
from voicehost.games.his_and_hers.terms import NAME, Deck

# A question, its answer, and what is said if not the right answer: first by the playing team, then for the steal.
_TRIVIA = (
    ("Which month comes straight after October?", "November"),
    ("Which instrument has four strings and is tucked under the chin?", "violin", "guitar"),
    ("Which animal is called the ship of the desert?", "camel", "a dromedary"),
    ("Buenos Aires is the capital of which country?", "Argentina"),
    ("Which day follows Friday?", "Saturday"),
    ("Who checks your teeth for cavities?", "dentist"),
    ("Ottawa is the capital of which country?", "Canada", "Norway", "pass"),
    ("Which book lists words with their meanings?", "dictionary"),
    ("What do you open to keep the rain off?", "umbrella"),
    ("Which vessel looks about with a periscope?", "submarine"),
    ("Where do you borrow books?", "library"),
    ("Sacramento is the capital of which state?", "California"),
    ("Which animal has a trunk and tusks?", "elephant"),
    ("Which document do you show at a border?", "passport"),
    ("Which red fruit wears its seeds on the outside?", "strawberry", "watermelon"),
    ("Cocoa beans are made into which sweet?", "chocolate"),
    ("What do you seal a letter in?", "envelope"),
    ("What do astronomers look through?", "telescope"),
    ("Which force makes apples fall?", "gravity"),
    ("Where does an ambulance take its patients?", "hospital"),
    ("Which chart shows the days, weeks and months?", "calendar"),
    ("What does a singer hold to be heard at the back?", "microphone"),
    ("Ketchup is mostly made of which fruit?", "tomato"),
    ("Which piece of jewellery hangs round the throat?", "necklace"),
    ("Which month has the fewest days?", "February"),
    ("What do you call a shape with three sides?", "triangle"),
    ("Which tool knocks nails in?", "hammer"),
    ("Which ocean lies between Europe and America?", "Atlantic"),
    ("Which season comes between spring and autumn?", "summer"),
    ("Which room is the oven in?", "kitchen"),
    ("What do you call a hundred years?", "century"),
    ("Which meal is eaten first in the day?", "breakfast"),
)
# Right, though the card does not list it: the table has to overrule the host.
_RIGHT_ALL_THE_SAME = ("a dromedary",)

_ANSWERS = {question: answer for question, answer, *_ in _TRIVIA}
_MISTAKES = {question: said for question, _, *said in _TRIVIA}
_QUESTIONS = tuple(Question(text, answer) for text, answer in _ANSWERS.items())


class DemoTeams:
    sides: tuple[Side, ...] = (Side("Guys", ("Al", "Bo")), Side("Girls", ("Cy", "Di")))
    # Every pile holds every card, so they come in this order whichever pile is drawn from.
    cards = tuple(
        Card(NAME, deck.value, "demo", _QUESTIONS[n : n + 4]) for n in range(0, len(_QUESTIONS), 4) for deck in Deck
    )

    def __init__(self) -> None:
        self._tries: dict[str, list[str | None]] = {}  # the teams that have answered each question

    def reply(self, start: GameStarted, wait: Waiting) -> tuple[str, bool | None] | None:
        if wait.purpose != "answer":
            return None
        question = wait.details["question"]
        tries = self._tries.setdefault(question, [])
        if wait.who not in tries:
            tries.append(wait.who)
        words = [*_MISTAKES[question], *[_ANSWERS[question]] * 2][tries.index(wait.who)]
        return words if words == "pass" else f"final answer, {words}", words in (
            _ANSWERS[question],
            *_RIGHT_ALL_THE_SAME,
        )
