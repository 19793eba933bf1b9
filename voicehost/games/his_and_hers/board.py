"""The toss and the track, from one seed."""

from dataclasses import dataclass
from random import Random

from voicehost.core.setup import Length, Setup
from voicehost.games.his_and_hers.terms import Colour

SPACES = {Length.SHORT: 24, Length.NORMAL: 40, Length.LONG: 72}


@dataclass(frozen=True)
class Space:
    colour: Colour
    own_deck: bool


@dataclass(frozen=True)
class Track:
    """Both teams' spaces have the same colours."""

    track: tuple[Space, ...]
    toss: int = 0


def lay_track(setup: Setup) -> Track:
    chance = Random(f"board {setup.seed}")
    toss = chance.randrange(2)
    return Track(_track(SPACES[setup.length], chance), toss)


def _track(spaces: int, chance: Random) -> tuple[Space, ...]:
    track: list[Space] = []
    while len(track) < spaces:
        colours = chance.sample(list(Colour), 4) if track else list(Colour)
        track += map(Space, colours, chance.sample([True, True, False, False], 4))
    return tuple(track)
