"""The squares, for a terminal."""

from voicehost.core.events import Details, GameStarted
from voicehost.dialogue.game import Paint

_SQUARES = {"love": "Love", "home": "Home", "past-and-future": "Past", "money-and-work": "Money"}
_CELL = 8


def draw_squares(start: GameStarted, position: Details, width: int, paint: Paint) -> list[str]:
    """The squares, with * for a Joker, then each piece under its column."""
    columns, couples = next(iter(start.board.values())), len(start.sides)
    place, roses = position["place"], position["roses"]
    names = max(map(len, place))
    lines = [
        f"  {'':{names}}  {'':{_CELL}}"
        + "".join(f"{_SQUARES[square['category']] + '*' * square['joker']:{_CELL}}" for square in row).rstrip()
        for row in (zip(*columns, strict=True) if couples > 1 else ())
    ]
    for player, (column, row) in place.items():
        name = "Start" if not column else "Finish" if not row else ""
        if couples > 1 and not name:
            name = _SQUARES[columns[column - 1][row - 1]["category"]]
        cells = (
            paint(f"{'@' + name:{_CELL}}", "bold") if n == column else f"{'.':{_CELL}}" for n in range(len(columns) + 2)
        )
        lines.append(
            f"  {player:{names}}  {''.join(cells)}{f'roses: {roses[player]}' if roses[player] else ''}".rstrip()
        )
    return lines
