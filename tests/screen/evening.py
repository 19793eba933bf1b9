"""A real `voicehost play --text` process, with a table view and two phones watching it."""

import json
import subprocess
import sys
import threading
from collections import Counter
from queue import Queue

from tests.screen.visitors import PATIENCE, PHONE, TABLET


class Evening:
    def __init__(self, stack, visit, arguments, players):
        command = [sys.executable, "-m", "voicehost", *arguments, "--text", "--json", "--screen", "--lean"]
        self.host = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        stack.enter_context(self.host)
        stack.callback(self.host.kill)
        self.events = []
        self._lines = Queue()
        threading.Thread(target=self._read, daemon=True).start()
        url = self._next("screen")["url"]
        self.table = visit(url, TABLET)
        self.phones = {player: visit(url + "phone", PHONE).sit_as(player) for player in players}
        self.visitors = [self.table, *self.phones.values()]
        self._frames_read, self._words = Counter(), set()

    def _read(self):
        for line in self.host.stdout:
            self._lines.put(line)

    def _next(self, *kinds):
        while True:
            self.events.append(json.loads(self._lines.get(timeout=PATIENCE)))
            if self.events[-1]["event"] in kinds:
                return self.events[-1]

    def next_wait(self):
        """The next wait or end, once every browser has been sent it."""
        wait = self._next("wait", "end")
        for visitor in self.visitors:
            visitor.wait_until_shown(wait)
        return wait

    def type_at_keyboard(self, line):
        print(line, file=self.host.stdin, flush=True)

    def words_sent(self, pattern):
        """The words that fit a pattern in every frame, address, header and body that any browser has had so far."""
        for visitor in self.visitors:
            traffic = visitor.frames[self._frames_read[visitor] :]
            self._frames_read[visitor] += len(traffic)
            while visitor.responses:
                response = visitor.responses.pop()
                traffic.append(f"{response.url} {response.all_headers()} {response.body()}")
            self._words.update(pattern.findall(" ".join(traffic).lower()))
        return self._words

    def leave(self):
        self.host.stdin.close()
        return self.host.wait(PATIENCE)
