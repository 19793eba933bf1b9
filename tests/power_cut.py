"""Kill a game at random moments, and check what resuming gives. The benchmark uses this too."""

import shutil
import time
from pathlib import Path

from tests.program import COUPLES, TEAMS, Program, answer_to, last_wait, write_deck
from tests.table import Evening
from voicehost.store.folders import home_folder

SECRET = "zanzibar"


def next_line(wait, chance):
    match wait["for"]:
        case "answer":
            return chance.choice([answer_to(wait), "zebra", "pass"])
        case "secret":
            return SECRET
        case "guess":
            return chance.choice([SECRET, "pass"])
    return chance.choice(wait["replies"])["text"]


def position(wait):
    place = {piece: str(list(at) if isinstance(at, tuple) else at) for piece, at in wait["place"].items()}
    return wait.get("for"), wait.get("who"), wait.get("question"), place


def cut_the_power(times, folder: Path, chance):
    """Each resumed game must stand where it was last announced, or one unannounced step later. Returns the faults."""
    deck, faults = write_deck(folder / "lockers.csv"), []
    openings = [[*TEAMS, "--deck", deck, "--length", "long"], [*COUPLES, "--secret", "whisper", "--length", "long"]]
    openings.insert(0, ["play", "quiz", "--player", "Ann", "--player", "Bob", "--deck", deck, "--length", "long"])
    expected = None
    for cut in range(times):
        arguments = openings[cut // 5 % len(openings)] if expected is None else ["play", "--resume"]
        with Program(*arguments, "--text", "--lean", "--seed", cut) as game:
            wait = game.next()
            if expected and (position(wait) not in expected or SECRET in str(game.events)):
                faults.append((cut, position(wait), expected))
            for _ in range(chance.randrange(4)):
                wait = game.reply(next_line(wait, chance))
            line = next_line(wait, chance)
            after = rehearse(line, folder / f"rehearsal-{cut}")
            seen = len(game.events)
            game.type(line)
            time.sleep(chance.random() ** 2 * 0.02)
        announced = any(event["event"] != "heard" for event in game.events[seen:])
        expected = [after] if announced else [position(last_wait(game.events)), after]
        if cut % 5 == 4 or cut == times - 1:
            with Program("play", "--resume", "--text", "--lean") as game:
                if position(game.next()) not in expected:
                    faults.append((cut, position(last_wait(game.events)), expected))
            expected = None
    return faults


def rehearse(line, copy):
    """Where the line leads, played on a copy of the saves."""
    shutil.copytree(home_folder(), copy)
    evening = Evening.opened(copy)
    evening.say(line)
    shutil.rmtree(copy)
    return position(evening.wait)
