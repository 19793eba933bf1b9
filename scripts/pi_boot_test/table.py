"""The player, who hears the host through its events and talks to it through the sound card."""

import json
import time
from typing import Any

from scripts.pi_boot_test.machine import Failure, Machine
from voicehost.voice.players import flite_speech

Event = dict[str, Any]
_STARTED = time.monotonic()


def note(text: str) -> None:
    minutes, seconds = divmod(int(time.monotonic() - _STARTED), 60)
    print(f"{minutes:3}:{seconds:02} {text}", flush=True)


def check(claim: str, found: object, expected: object) -> None:
    if found != expected:
        raise Failure(f"{claim}: expected {expected!r}, but found {found!r}")
    note(f"ok: {claim}")


class Table:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def hear(self, words: str) -> list[Event]:
        """All that the host does before it next listens, in which it must say these words."""
        events = self._until("wait")
        if not any(words in event["text"] for event in events if event["event"] == "say"):
            raise Failure(f"the host did not say {words!r}")
        return events

    def say(self, words: str) -> None:
        note(f"    Player: {words}")
        self._machine.speak(flite_speech("rms", words).samples.tobytes())

    def reply(self, words: str, response: str) -> list[Event]:
        self.say(words)
        return self.hear(response)

    def _until(self, kind: str) -> list[Event]:
        events: list[Event] = []
        while not events or events[-1]["event"] != kind:
            events.append(event := json.loads(self._machine.events.read()))
            if event["event"] in ("say", "heard"):
                note(f"    {'Host' if event['event'] == 'say' else 'Heard'}: {event['text']}")
        return events
