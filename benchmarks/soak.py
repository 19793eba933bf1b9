"""Many spoken games in one process, on Linux: python -m benchmarks.soak [GAMES]

The demo's players speak to the real recogniser and judge, the host's lines are rendered by the built-in voice, and
every game is saved. There is no sound card, so the games run as fast as they can. The row after the first few games is
the baseline for the rest.
"""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path

from benchmarks.tables import print_table
from tests.room.processes import descendants
from voicehost.core.setup import Length, Setup
from voicehost.core.stage import Manner
from voicehost.demo.studio import Studio
from voicehost.dialogue.host import Host
from voicehost.dialogue.table import OpenedGame, Table
from voicehost.games.registry import GAMES
from voicehost.judge.judge import Judge
from voicehost.running.box import GameBox
from voicehost.running.inbox import Inbox
from voicehost.running.memory import give_freed_memory_back
from voicehost.running.runner import Runner
from voicehost.store.models.needed import chosen_ears
from voicehost.understanding.speech.ears import open_ears
from voicehost.voice.players import player_voices
from voicehost.voice.voice import open_voice


def status(pid: int, field: str) -> int:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field))


def held(home: Path) -> list[object]:
    family = [os.getpid(), *descendants(os.getpid())]
    memory = sum(status(pid, "VmRSS") for pid in family) / 1024
    threads = sum(status(pid, "Threads") for pid in family)
    files = sum(len(list(Path(f"/proc/{pid}/fd").iterdir())) for pid in family)
    kept = [path.stat().st_size for path in home.rglob("*") if path.is_file()]
    return [round(memory), threads, files, f"{sum(kept) / 1e6:.1f}"]


def rows(games: int, home: Path) -> Iterator[list[object]]:
    give_freed_memory_back()
    box, inbox = GameBox(home, GAMES), Inbox()
    # Piper says a line differently each time, and a cached one that is misheard would be misheard for ever.
    cast = [replace(voice, speak=cache(voice.speak)) for voice in player_voices() if voice.name != "piper"]
    voice = open_voice(lean=True, manner=Manner())
    host = Host(GAMES, Table(box, Judge(), Setup("he-and-she", ()), spoken=True), box.memory, Manner())
    with closing(Studio(inbox.post, open_ears(chosen_ears("")), cast, voice, lambda line: None)) as studio:
        for number in range(1, games + 1):
            game = list(GAMES)[number % len(GAMES)]
            # The save holds the built-in cards, for its true size. The players know only the demo's.
            record = box.open_game(Setup(game, GAMES[game].demo().sides, number, Length.SHORT)).record
            opening = host.begin(OpenedGame(replace(record, cards=GAMES[game].demo().cards)), resumed=False)
            Runner(host, box, inbox, studio, [studio]).run(opening)
            assert studio.finished, f"game {number} did not end"
            studio.clips.clear()
            if number in (6, games) or number % 20 == 0:
                yield [number, *held(home)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["VOICEHOST_HOME"] = folder
        print_table(
            ("Games", "Summed RSS (MB)", "Threads", "Open files", "On disk (MB)"),
            rows(int(sys.argv[1]) if sys.argv[1:] else 60, Path(folder)),
        )
