"""Whole games from several phones, through cuts, double taps, lost receipts, withdrawals and restarts.

The phones run the pages' own outbox in Chromium. The test is the network, so each seed gives the same evening.
"""

import json
from collections import Counter, deque
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

import pytest

from tests.screen.visitors import PHONE
from tests.screen.wiring import Wiring
from tests.table import Evening, couples_setup, quiz_setup, trivia_setup
from voicehost.core.setup import Secrecy, everyone
from voicehost.dialogue.effects import Listen, Save
from voicehost.dialogue.prompt import AsideKind
from voicehost.dialogue.waits import CONTROLS
from voicehost.engine.history import Overrule, ReadOut
from voicehost.engine.moves import LastingMove

OUTBOXES = Path(__file__).with_name("outboxes.js").read_text()
SETUPS = [
    *(trivia_setup(seed) for seed in range(3)),
    couples_setup(1, 3, secrecy=Secrecy.PHONE),
    couples_setup(2, 4),
    quiz_setup(3, 5),
]
RIGHT, PART = "polar bear", "bear"
ROUNDS, MISHAPS_A_ROUND = 12, 70


class Phone:
    """One line to the host, whose messages in both directions wait until the test lets them through."""

    def __init__(self, night, player):
        self.night, self.player = night, player
        self.browser, self.state, self.meant = None, None, None
        self.outgoing, self.incoming = deque(), deque()
        self.outbox("load")

    def outbox(self, *call):
        reply = self.night.page.evaluate("call => callOutbox(call)", [self.player, *call])
        self.outgoing += reply["sent"]
        self.waiting = reply["waiting"]
        return reply.get("result")

    def connect(self):
        self.cut()
        self.browser = self.night.hub.join()
        self.outbox("lineIsNew")
        self.outgoing.append({"do": "hello", "key": self.player, "player": self.player})

    def cut(self):
        if self.browser:
            self.night.hub.leave(self.browser)
        self.browser = None
        self.outgoing.clear()
        self.incoming.clear()

    def reload(self):
        self.outbox("load")
        self.connect()

    def send_one(self):
        if self.outgoing:
            self.night.hub.take(self.browser, json.dumps(self.outgoing.popleft()))

    def be_written_to(self):
        if self.browser and self.browser.key:
            self.incoming.append((json.loads(json.dumps(self.night.hub.state_for(self.browser))), self.night.asking))

    def receive_one(self):
        if self.incoming:
            self.state, self.meant = self.incoming.popleft()
            for settled in self.outbox("settle", self.state["fates"]) if self.state["fates"] else ():
                self.night.reports[settled["letter"]["id"]] = settled["fate"], settled["report"]
            self.deliver()

    def deliver(self):
        if self.browser and self.state:
            self.outbox("deliver", self.state["moment"])

    def tap(self, kind, text):
        wait, receipt = self.state["wait"] or {}, f"letter {next(self.night.numbers)}"
        letter = {
            **{"id": receipt, "do": kind, "text": text, "label": text, "moment": self.state["moment"]},
            "asking": wait.get("answer_id" if kind == "type" else "id", ""),
            "isSecret": kind == "type" and wait["is_secret"],
        }
        if kind == "type" or (kind == "tap" and text not in CONTROLS):
            self.night.meant[receipt] = self.meant
        self.outbox("post", letter)
        self.deliver()
        return receipt

    @property
    def replies(self):
        wait = self.state and self.state["wait"]
        if not wait or wait["for"] == "end" or (wait["askers"] and self.player not in wait["askers"]):
            return []
        if wait["for"] == "setup":
            return [("tap", "yes")]
        typed = [("type", words) for words in (RIGHT, PART, PART, PART, "zebra") if wait["typing"]]
        return typed + [("tap", reply["command"]) for reply in wait["replies"]]

    def take_back(self):
        if self.waiting:
            self.outbox("withdraw", self.waiting[0]["id"])
            self.deliver()


class Night:
    def __init__(self, page, home, setup):
        self.page, self.home, self.chance, self.numbers = page, home, Random(setup.seed), count()
        self.counted, self.meant, self.reports, self.restarts = Counter(), {}, {}, 0
        self.open(Evening.opened(home, setup, phones=True))
        self.phones = [Phone(self, player) for player in everyone(setup.sides)]

    def open(self, game):
        wiring = Wiring(game)
        self.game, self.hub, self.inbox, self.unspoken = game, wiring.hub, wiring.inbox, []

    @property
    def asking(self):
        """What is being asked, told without the host's own name for it."""
        prompt, match = self.game.host._script.open, self.game.match
        if match is None or prompt.kind == "paused" or prompt.is_aside(AsideKind.QUESTION):
            return prompt.brief, self.restarts
        replies = [each for each in match.history.entries if not isinstance(each, LastingMove | ReadOut | Overrule)]
        is_a_follow_up = prompt.kind == "answer" and "your answer" not in prompt.brief
        return match.state.need, len(replies), is_a_follow_up, prompt.fields.get("hinted")

    def take_a_letter(self):
        letter, asking = self.inbox.get(timeout=0), self.asking
        effects = self.game.host.handle(letter)
        if any(isinstance(effect, Listen) for effect in effects):
            self.counted[letter.receipt] += 1
            assert self.counted[letter.receipt] == 1
            assert self.meant.get(letter.receipt, asking) == asking
        return effects

    def host_goes_on(self):
        """It says what it has to say, and only later listens."""
        if self.unspoken:
            effects, self.unspoken = self.unspoken, []
        elif not self.inbox.is_empty:
            effects = self.take_a_letter()
            at = next((at for at, effect in enumerate(effects) if isinstance(effect, Listen)), len(effects))
            effects, self.unspoken = effects[:at], effects[at:]
        else:
            return
        self.game.carry_out(effects)

    def restart(self):
        """Perhaps between saving a step and telling anybody of it."""
        if not self.unspoken and not self.inbox.is_empty and self.game.match:
            self.game.carry_out([effect for effect in self.take_a_letter() if isinstance(effect, Save)])
        self.game.box.write_up()
        if self.game.match and self.game.match.is_over:
            self.game.say("undo")  # or there would be nothing to resume
        for phone in self.phones:
            phone.cut()
        self.restarts += 1
        self.open(self.chance.choice([Evening.greeted, Evening.opened])(self.home, phones=True))

    def use(self, phone):
        chance = self.chance
        if phone.replies and chance.random() < 0.85:
            reply = chance.choice(phone.replies)
        elif phone.state:
            reply = chance.choice([("request", "score"), *(("tap", control) for control in phone.state["controls"])])
        else:
            return
        mates = [other for other in self.phones if reply in other.replies and chance.random() < 0.5]
        for each in (phone, *mates):
            each.tap(*reply)
            each.send_one()

    def mishap(self):
        phone = self.chance.choice(self.phones)
        events = {
            lambda: self.use(phone): 14,
            self.host_goes_on: 30,
            phone.send_one: 15,
            lambda: [(each.be_written_to(), each.receive_one()) for each in self.phones]: 15,
            phone.be_written_to: 5,
            phone.cut: 4,
            phone.connect: 6,
            phone.reload: 1,
            phone.take_back: 2,
            self.restart: 1,
        }
        self.chance.choices(list(events), events.values())[0]()

    def calm(self):
        """Every line is mended, and everything on its way arrives."""
        for phone in self.phones:
            if not phone.browser:
                phone.connect()
        while True:
            for phone in self.phones:
                phone.be_written_to()
                while phone.incoming:
                    phone.receive_one()
            if not (self.unspoken or not self.inbox.is_empty or any(phone.outgoing for phone in self.phones)):
                return
            for phone in self.phones:
                while phone.outgoing:
                    phone.send_one()
            self.host_goes_on()

    def move_on(self):
        """Some phone must be able to."""
        self.calm()
        if self.game.asking[0] == "end":
            phone, reply = self.phones[0], ("tap", "undo")
        else:
            phone = next(phone for phone in self.phones if phone.replies)
            reply = phone.replies[0]
        receipt = phone.tap(*reply)
        self.calm()
        assert self.reports[receipt] == ("counted", "")


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: f"{setup.game}-{setup.seed}")
def test_each_letter_counts_at_most_once_for_its_own_asking_and_no_phone_is_stuck(setup, serve, visit, home, tmp_path):
    rows = "".join(f"What is in cage {number}?,{RIGHT},{PART}\n" for number in range(400))
    (tmp_path / "deck.csv").write_text("question,answer,vague\n" + rows)
    page = visit(serve().url + "phone", PHONE).page
    page.evaluate(OUTBOXES)
    night = Night(page, home, replace(setup, decks=(str(tmp_path / "deck.csv"),)))

    for _ in range(ROUNDS):
        night.move_on()
        for _ in range(MISHAPS_A_ROUND):
            night.mishap()
    while night.move_on() or night.game.asking[0] in ("setup", "paused", "confirm"):
        pass

    assert [letter for phone in night.phones for letter in phone.waiting] == []
    for receipt, (fate, report) in night.reports.items():
        if fate != "unknown":
            assert (fate == "counted") == (receipt in night.counted), receipt
        assert not ("did not count" in report and receipt in night.counted), receipt
    assert night.restarts
    assert {"counted", "late", "withdrawn"} <= {fate for fate, _ in night.reports.values()}
