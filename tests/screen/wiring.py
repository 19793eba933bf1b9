"""A real hub, queue and host with no sockets or threads, so that a test decides what arrives when."""

import json
from uuid import uuid4

from voicehost.dialogue.effects import Listen
from voicehost.running.inbox import Inbox
from voicehost.screen.addresses import Address
from voicehost.screen.hub import Hub
from voicehost.store.folders import home_folder
from voicehost.store.link import LinkFile


class Wiring:
    def __init__(self, game):
        self.inbox, self.hushes = Inbox(), []
        self.inbox.hush = lambda: self.hushes.append("hush")
        self.hub = Hub(self.inbox.post, Address(LinkFile(home_folder())))
        self.game = game.shown_on(self.hub.show)
        self._unspoken = []

    def page(self, player="", *, key=None, table=False):
        return Page(self, key or player or uuid4().hex, player, table)

    def host_begins(self):
        """It takes the next letter, and is slow to say what came of it."""
        effects = self.game.host.handle(self.inbox.get(timeout=0))
        at = next((at for at, effect in enumerate(effects) if isinstance(effect, Listen)), len(effects))
        self.game.carry_out(effects[:at])
        self._unspoken = effects[at:]

    def host_catches_up(self):
        self.game.carry_out(self._unspoken)
        self._unspoken = []
        while not self.inbox.is_empty:
            self.game.take(self.inbox.get(timeout=0))


class Page:
    def __init__(self, wiring, key, player, table):
        self._wiring, self.browser, self._fates = wiring, wiring.hub.join(), {}
        self.post({"do": "hello", "key": key, "player": player, "table": table})

    @property
    def state(self):
        state = json.loads(json.dumps(self._wiring.hub.state_for(self.browser)))
        self._fates |= state["fates"]
        return state

    def writes(self, kind, text):
        """A letter for what the page now shows, as yet unsent."""
        state = self.state
        asking = state["wait"]["answer_id" if kind == "type" else "id"] if state["wait"] else ""
        return {"id": uuid4().hex, "do": kind, "text": text, "asking": asking, "moment": state["moment"]}

    def post(self, message):
        self._wiring.hub.take(self.browser, json.dumps(message))
        return message

    def fate_of(self, letter):
        return self._fates.get(letter["id"]) if self.state else None

    def delivers(self, letter):
        """Its fate, or None if it must be kept."""
        self.fate_of(letter)
        self._fates.pop(letter["id"], None)
        self.post(letter)
        self._wiring.host_catches_up()
        return self.fate_of(letter)

    def sends(self, kind, text):
        return self.delivers(self.writes(kind, text))

    def goes_offline(self):
        self._wiring.hub.leave(self.browser)
