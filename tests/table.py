"""A table that types to the real dialogue, judge and journal, in this process."""

import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

from voicehost.core.cards import Card, Question
from voicehost.core.events import ForTheScreen
from voicehost.core.inputs import Heard, TimeUp, Typed
from voicehost.core.setup import Length, Setup, Side
from voicehost.core.stage import Manner
from voicehost.dialogue.effects import Alarm, Listen, SetAlarms
from voicehost.dialogue.host import Host
from voicehost.dialogue.table import OpenedGame, Table
from voicehost.engine.record import GameRecord
from voicehost.games.he_and_she.terms import Category
from voicehost.games.his_and_hers.terms import Deck
from voicehost.games.registry import GAMES
from voicehost.judge.judge import Judge
from voicehost.running.box import GameBox
from voicehost.running.copier import Copier
from voicehost.running.inbox import Inbox
from voicehost.running.runner import Runner
from voicehost.understanding.understand import understand

TEAMS = (Side("Guys", ("Al", "Bo")), Side("Girls", ("Cy", "Di")))
COUPLES = tuple(map(Side.of, [("Ann", "Bob"), ("Kim", "Lee"), ("Max", "Ned"), ("Pat", "Ros")]))
WRONG = "zebra"


def trivia_cards(count=60, first_answer=5000):
    """Lockers with a number inside each: every answer is different, and exact."""
    return tuple(
        Card(
            "his-and-hers",
            list(Deck)[n % 2].value,
            f"card {n}",
            tuple(Question(f"What is inside locker {k}?", str(first_answer + k)) for k in range(4 * n, 4 * n + 4)),
        )
        for n in range(count)
    )


def couples_cards(count=200, text="What do you keep in drawer {}?"):
    return tuple(
        Card("he-and-she", list(Category)[n % 4].value, f"card {n}", (Question(text.format(n)),)) for n in range(count)
    )


def trivia_setup(seed=0, **options):
    return Setup("his-and-hers", options.pop("sides", TEAMS), seed, options.pop("length", Length.SHORT), **options)


def couples_setup(couples=2, seed=0, **options):
    return Setup("he-and-she", COUPLES[:couples], seed, options.pop("length", Length.SHORT), **options)


def quiz_setup(players=3, seed=0, **options):
    sides = tuple(Side.of([name]) for name in ("Ann", "Bob", "Max", "Lily")[:players])
    return Setup("quiz", options.pop("sides", sides), seed, options.pop("length", Length.SHORT), **options)


def lay_board(setup):
    return GAMES[setup.game].rules.lay_board(setup)


class UnsavedBox(GameBox):
    """Keeps the table's memory off the disk, which is too slow for thousands of games."""

    def write_up(self):
        pass

    def save(self, step):
        pass


class Evening:
    """`say` types a line, `speak` stands for hearing one, and both return what the host said in reply."""

    def __init__(self, home=None, *, spoken=False, defaults=None, **table):
        folder = home or Path(tempfile.gettempdir(), "voicehost-unsaved-home")
        self.box = (GameBox if home else UnsavedBox)(folder, GAMES, has_a_speaker=spoken)
        table.setdefault("copies", Copier(self.box) if home else None)
        table = Table(
            self.box, table.pop("judge", Judge(lean=True)), defaults or trivia_setup(sides=()), spoken, **table
        )
        self.host = Host(GAMES, table, self.box.memory, Manner())
        self.events, self.effects, self.alarms = [], [], {}
        self.shown, self.screens = [], []
        self._runner = Runner(self.host, self.box, Inbox(), None, [self])

    @classmethod
    def playing(cls, setup, cards=None, *, board=None, **options):
        evening = cls(**options)
        cards = cards or (trivia_cards() if GAMES[setup.game].deck.has_answers else couples_cards())
        dealt = GAMES[setup.game].as_dealt(setup, cards)
        record = GameRecord(setup, board or lay_board(setup), dealt.cards)
        evening.carry_out(evening.host.begin(OpenedGame(record, dealt.notes), resumed=False))
        return evening

    @classmethod
    def greeted(cls, home, **options):
        evening = cls(home, **options)
        evening.carry_out(evening.host.greet(()))
        return evening

    @classmethod
    def opened(cls, home, setup=None, **options):
        """A game from real deck files, or with no `setup` the one that was left unfinished."""
        evening = cls(home, **options)
        opened = evening.box.open_game(setup) if setup else evening.box.resume()
        evening.carry_out(evening.host.begin(opened, resumed=setup is None))
        return evening

    def show(self, event):
        self.shown.append(event)
        if not isinstance(event, ForTheScreen):
            self.events.append(event.as_json())
        for screen in self.screens:
            screen(event)

    def shown_on(self, screen):
        """It is given every event, so far and from now on."""
        for event in self.shown:
            screen(event)
        self.screens.append(screen)
        return self

    def carry_out(self, effects):
        before, self.effects = len(self.events), effects
        self._runner.carry_out(effects)
        for effect in effects:
            if isinstance(effect, SetAlarms):
                self.alarms = dict(effect.alarms)
            elif isinstance(effect, Listen):
                self.menu = effect.menu
        self.news = self.events[before:]
        self.said = " ".join(event["text"] for event in self.news if event["event"] == "say")
        return self.said

    def take(self, arrived):
        return self.carry_out(self.host.handle(arrived))

    def say(self, *lines):
        return " ".join([self.take(Typed(line)) for line in lines])

    def speak(self, words):
        reading = understand(words, self.menu).reading
        return self.take(Heard(reading, self.wait["prompt"]))

    def keep_quiet(self):
        """Let the earliest alarm ring."""
        return self.take(TimeUp(Alarm(min(self.alarms, key=self.alarms.get)))) if self.alarms else ""

    @property
    def wait(self):
        return next(event for event in reversed(self.events) if event["event"] in ("wait", "end"))

    @property
    def asking(self):
        return self.wait.get("for", "end"), self.wait.get("who")

    @property
    def place(self):
        return self.wait["place"]

    @property
    def match(self):
        return self.host.evening.match

    @property
    def verdicts(self):
        return [(event["who"], event["verdict"]) for event in self.events if event["event"] == "verdict"]

    @property
    def answer(self):
        return self.match.state.need.asked.question.answer

    def right(self, times=1):
        return " ".join([self.say(self.answer) for _ in range(times)])

    def nobody_knows(self, times=1):
        return self.say(*["pass"] * 2 * times)

    def guess(self, *, match):
        """One question of He & She with `reveal` secrets, choosing whatever must be chosen before it."""
        while self.asking[0] in ("square", "category"):
            self.say(self.wait["replies"][0]["text"])
        return self.say("ready", "cat", "cat" if match else "that was wrong")

    def any_line(self, chance: Random):
        """Something that moves the game on."""
        wait = self.wait
        match wait.get("for"):
            case "answer" if wait.get("hinted") is False and chance.random() < 0.2:
                return "hint"
            case "answer" if wait.get("nominees") and chance.random() < 0.2:
                return f"nominate {chance.choice(wait['nominees'])}"
            case "answer":
                return chance.choices([self.answer, WRONG, "pass"], [6, 3, 1])[0]
            case "secret":
                return "17" if wait["typing"] else "ready"
            case "guess":
                return chance.choices(["17", "94", "pass"], [6, 3, 1])[0]
            case "reveal":
                return "17"
        return chance.choice(wait["replies"])["text"]


def guys_first(setup):
    return replace(lay_board(setup), toss=0)


def trivia(cards=None, *, spoken=False, board=None, lean=True, phones=False, **options):
    """A short game of His and Hers in which the Guys start."""
    setup = trivia_setup(**options)
    return Evening.playing(
        setup, cards, board=board or guys_first(setup), spoken=spoken, judge=Judge(lean=lean), phones=phones
    )


def couples(count=2, cards=None, *, spoken=False, board=None, lean=True, phones=False, **options):
    return Evening.playing(
        couples_setup(count, **options), cards, board=board, spoken=spoken, judge=Judge(lean=lean), phones=phones
    )


def quiz(players=3, cards=None, *, spoken=False, lean=True, phones=False, **options):
    return Evening.playing(quiz_setup(players, **options), cards, spoken=spoken, judge=Judge(lean=lean), phones=phones)
