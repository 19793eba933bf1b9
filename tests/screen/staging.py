"""Events as the host sends them, for putting the screen in any state without playing up to it."""

from dataclasses import replace
from pathlib import Path
from random import Random

from voicehost.core.events import (
    AnswerOut,
    AnswerTaken,
    Button,
    GameEnded,
    GameStarted,
    HostSaid,
    PieceMoved,
    QuestionAsked,
    SidesChanged,
    VerdictGiven,
    Waiting,
)

TEAMS = {"Guys": ["Al", "Bo"], "Girls": ["Cy", "Di"]}
COUPLES = [["Ann", "Bob"], ["Cat", "Dev"], ["Eve", "Finn"], ["Gita", "Alexandra"]]
COLOURS = ["blue", "green", "pink", "orange"]
CATEGORIES = ["love", "home", "past-and-future", "money-and-work"]
PICTURE = Path(__file__).parents[2] / "decks/pictures/blue-004.svg"
QUESTION = "What is the highest score that three darts can make?"
PARTNER_QUESTION = "What would you rescue first if the house were on fire?"


BLANKS = {
    "start": GameStarted("", 0, {}, (), "reveal", False, {}),
    "question": QuestionAsked("", "", "", {}),
    "say": HostSaid(""),
    "heard": AnswerTaken("", False),
    "verdict": VerdictGiven("", "", "", False),
    "answer": AnswerOut(""),
    "move": PieceMoved({}),
    "sides": SidesChanged(()),
    "wait": Waiting("", None, 0),
    "end": GameEnded(0),
}


def event(kind, picture="", **fields):
    """Fields that its class lacks are the game's own."""
    own = {name: fields.pop(name) for name in vars(BLANKS[kind]) if name in fields}
    extras = {"details": fields, "picture": str(picture)}
    return replace(BLANKS[kind], **own, **{name: value for name, value in extras.items() if value})


def say(text):
    return event("say", text=text)


def replies(*labels):
    return [Button(label, label.lower(), label.lower()) for label in labels]


def wait(purpose, who, prompt, **fields):
    return event("wait", purpose=purpose, who=who, prompt=prompt, **fields)


def team_start(spaces=24, teams=TEAMS, place=(0, 0)):
    chance = Random(1)
    colours = COLOURS + [colour for _ in range(spaces // 4 - 1) for colour in chance.sample(COLOURS, 4)]
    own = [chance.random() < 0.5 for _ in colours]
    board = {
        team: [{"colour": colour, "deck": decks[mine]} for colour, mine in zip(colours, own, strict=True)]
        for team, decks in zip(teams, [("pink", "blue"), ("blue", "pink")], strict=True)
    }
    sides = [{"name": name, "players": players} for name, players in teams.items()]
    return event(
        "start", game="his-and-hers", seed=1, board=board, sides=sides, place=dict(zip(teams, place, strict=True))
    )


def team_question(prompt=1, picture="", question=QUESTION, **fields):
    card = {"question": question, "colour": "green", "deck": "blue", "side": "Guys"}
    return [
        event("question", picture, who="Guys", **card, **fields),
        say(f"Guys, your green question. {question}"),
        wait(
            "answer", "Guys", prompt, **card, players=TEAMS["Guys"], typing=True, replies=replies("Pass", "Nominate Cy")
        ),
    ]


def couples_start(couples=2, columns=3, secret="phone", place=None):
    chance = Random(1)
    half = [
        [
            {"category": category, "joker": column > 0 and row == column % 4}
            for row, category in enumerate(chance.sample(CATEGORIES, 4))
        ]
        for column in range(columns)
    ]
    players = [player for couple in COUPLES[:couples] for player in couple]
    return event(
        "start",
        game="he-and-she",
        board=dict.fromkeys(players, half),
        sides=[{"name": " and ".join(couple), "players": couple} for couple in COUPLES[:couples]],
        secret=secret,
        place={player: (place or {}).get(player, [0, 0]) for player in players},
        roses=dict.fromkeys(players, 0),
    )


def secret_question(prompt=1, **fields):
    card = {"question": PARTNER_QUESTION, "category": "home", "side": "Ann and Bob"}
    return [
        event("question", who="Bob", **card, **fields),
        say(f"Bob, type your answer on your phone. {PARTNER_QUESTION}"),
        wait("secret", "Bob", prompt, **card, players=["Bob"], typing=True),
    ]


def square_choice(prompt=1):
    half = couples_start().board["Ann"]
    names = [square["category"].replace("-", " ").capitalize() for square in half[1][:3]]
    offered = [Button(name, f"row {row}", f"row {row}") for row, name in enumerate(names, 1)]
    return wait("square", "Ann", prompt, side="Ann and Bob", players=["Ann"], column=2, rows=[1, 2, 3], replies=offered)


def setup_question(prompt=1):
    return [
        say("Good evening! I can host two games."),
        say("Which shall we play: His and Hers, or He and She?"),
        wait("setup", None, prompt, place={}, typing=True, replies=replies("His and Hers", "He and She")),
    ]
