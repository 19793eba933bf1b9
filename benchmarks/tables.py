"""Every benchmark prints Markdown."""

from collections.abc import Iterable


def print_table(header: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    titles = list(header)
    print(_row(titles))
    print("|---" * len(titles) + "|")
    for row in rows:
        print(_row(row), flush=True)
    print()


def shares(*counts: tuple[int, int]) -> str:
    """Each is a part and its whole."""
    return " / ".join(f"{part / whole:.1%}" if whole else "-" for part, whole in counts)


def _row(cells: Iterable[object]) -> str:
    return f"| {' | '.join(map(str, cells))} |"
