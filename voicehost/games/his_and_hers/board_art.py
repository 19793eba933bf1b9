"""The tracks, for a terminal."""

from voicehost.core.events import Details, GameStarted
from voicehost.dialogue.game import Paint


def draw_tracks(start: GameStarted, position: Details, width: int, paint: Paint) -> list[str]:
    """Each space is its colour's initial, and @ is the piece. A long track shows the part round the piece."""
    board, place = start.board, position["place"]
    names = max(map(len, board))
    room = max(width - names - len("   START  ZONE  Winning Zone"), 12)
    lines = []
    for team, track in board.items():
        here, zone = place[team], len(track) + 1
        first = min(max(here - room // 2, 0), max(len(track) - room, 0))
        spaces = "".join(
            paint("@", "bold") if number == here else paint(space["colour"][0], space["colour"])
            for number, space in enumerate(track[first : first + room], first + 1)
        )
        status = {0: "at START", zone: "Winning Zone"}.get(here, f"{here} of {len(track)}")
        lines.append(
            f"  {team:{names}} [{'@' if here == 0 else ' '}]{spaces}[{'@' if here == zone else ' '}]  {status}"
        )
    return lines
