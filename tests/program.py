"""The installed command, driven from outside as a player or a program would."""

import json
import subprocess
import sys
import threading
from queue import Queue

VOICEHOST = [sys.executable, "-m", "voicehost"]
TEAMS = ["play", "his-and-hers", "--team", "Guys:Al,Bo", "--team", "Girls:Cy,Di", "--seed", "1", "--length", "short"]
COUPLES = ["play", "he-and-she", "--couple", "Ann,Bob", "--couple", "Kim,Lee", "--seed", "1", "--length", "short"]
PATIENCE = 120  # seconds; only a failing test waits this long


def run(*arguments, typed="", **options):
    return subprocess.run(
        [*VOICEHOST, *map(str, arguments)], input=typed, capture_output=True, text=True, timeout=300, **options
    )


def events_of(result):
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def last_wait(events):
    """Without its number, which starts again on resuming."""
    wait = next(event for event in reversed(events) if event["event"] in ("wait", "end"))
    return {key: value for key, value in wait.items() if key != "prompt"}


def write_deck(path, rows=200):
    """The answer to each question is 5000 more than its locker's number."""
    path.write_text("question,answer\n" + "".join(f"What is inside locker {n}?,{5000 + n}\n" for n in range(rows)))
    return path


def answer_to(wait):
    return str(5000 + int(wait["question"].split()[-1].rstrip("?")))


class Program:
    def __init__(self, *arguments, stdin=subprocess.PIPE, before=(), **options):
        command = [*before, *VOICEHOST, *map(str, arguments), "--json"]
        self.process = subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, text=True, **options)
        self.events = []
        self._arriving = Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def _read(self):
        for line in self.process.stdout:
            if line.endswith("\n"):
                self.events.append(json.loads(line))
                self._arriving.put(self.events[-1])
        self._arriving.put(None)

    def next(self, *kinds):
        while event := self._arriving.get(timeout=PATIENCE):
            if event["event"] in (kinds or ("wait", "end")):
                return event
        raise AssertionError(f"the program ended with status {self.process.wait()} after {self.events[-3:]}")

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def reply(self, line):
        self.type(line)
        return self.next()

    def kill(self):
        self.process.kill()
        self._reader.join()
        with self.process:
            pass

    @property
    def verdicts(self):
        return [(event["who"], event["verdict"]) for event in self.events if event["event"] == "verdict"]
