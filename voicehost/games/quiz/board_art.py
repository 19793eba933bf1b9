"""The standings, for a terminal."""

from voicehost.core.events import Details, GameStarted
from voicehost.dialogue.game import Paint
from voicehost.games.quiz.rules import POINTS


def draw_standings(start: GameStarted, position: Details, width: int, paint: Paint) -> list[str]:
    """The leader first, each with a bar out of the most points that could be won."""
    place = position["place"]
    names, most = max(map(len, place)), POINTS * len(next(iter(start.board.values())))
    room = max(min(most, width - names - len("    [] 120")), 1)
    lines = []
    for name, points in sorted(place.items(), key=lambda pair: -pair[1]):
        filled = points * room // most
        lines.append(f"  {name:{names}} [{paint('#' * filled, 'bold')}{'.' * (room - filled)}] {points}")
    return lines
