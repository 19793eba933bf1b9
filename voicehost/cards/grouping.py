"""Put rows together into cards, and share them out between decks or categories."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, cycle

from voicehost.cards.formats import DeckFormat
from voicehost.cards.problems import Problem, quoted
from voicehost.cards.rows import Row
from voicehost.core.cards import Card, Question
from voicehost.english.numerals import cardinal
from voicehost.english.wording import counted


def complete_cards(rows: Sequence[Row], form: DeckFormat) -> tuple[list[Row], list[Problem]]:
    """Check the cards that a file names, and give all four rows what was written on only one."""
    completed = {id(row): row for row in rows}  # one line may hold several
    problems = []
    for card in _named_cards(rows, form):
        about = f"The card {quoted(card[0].card)}"
        if len(card) != form.card_size:
            size = cardinal(form.card_size)
            cure = f'Write its name on exactly {size} rows, or empty the "card" cells to have them dealt as Pot Luck.'
            problems.append(Problem(card[0].spot, f"{about} has {counted(len(card), 'row')}. {cure}"))
        elif len({row.pile for row in card} - {""}) > 1:
            piles = " and partly ".join(form.piles)
            problems.append(Problem(card[0].spot, f"{about} is partly {piles}. Give it one {form.pile_column}."))
        else:
            completed.update(zip(map(id, card), _sharing_details(card), strict=True))
    problems += [
        Problem(row.spot, 'This picture has no "description". Write one, for the host to read aloud.')
        for row in completed.values()
        if row.question.picture and not row.question.description
    ]
    return list(completed.values()), problems


def only(rows: Sequence[Row], wanted: Callable[[Row], bool]) -> list[Row]:
    """What is left of a card that loses a row is dealt afresh."""
    broken = {_card_key(row) for row in rows if not wanted(row)}
    if not broken:
        return list(rows)
    return [replace(row, card="") if _card_key(row) in broken else row for row in rows if wanted(row)]


def make_cards(form: DeckFormat, files: Iterable[Sequence[Row]]) -> tuple[Card, ...]:
    placer = RowPlacer()
    rows = [row for file in files for row in placer.place(form, file)]
    if form.card_size == 1:
        return tuple(Card(form.game, row.pile, f"{row.pile}-{n}", (row.question,)) for n, row in enumerate(rows, 1))
    cards: dict[tuple[str, str], list[Question]] = {}
    for row in rows:
        cards.setdefault((row.pile, row.card), []).append(row.question)
    return tuple(Card(form.game, pile, name, tuple(questions)) for (pile, name), questions in cards.items())


class RowPlacer:
    """Gives every row a pile and, where a card has several, a card whose name no other file uses."""

    def __init__(self) -> None:
        self._piles: dict[DeckFormat, Iterator[str]] = {}
        self._pot_luck_names = (f"pot-luck-{number}" for number in count(1))
        self._names: set[str] = set()

    def place(self, form: DeckFormat, rows: Sequence[Row]) -> list[Row]:
        piles = self._piles.setdefault(form, cycle(map(str, form.piles)))
        if form.card_size == 1:
            return [row if row.pile else replace(row, pile=next(piles)) for row in rows]
        cards: dict[tuple[str, str, str], tuple[str, str]] = {}
        loose_rows = dict.fromkeys(("", *form.piles), 0)
        placed = []
        for row in rows:
            key = _card_key(row)
            if key not in cards or (not row.card and loose_rows[row.pile] % form.card_size == 0):
                cards[key] = (row.pile or next(piles), self._unused(row.card or next(self._pot_luck_names)))
            loose_rows[row.pile] += not row.card
            placed.append(Row(row.spot, row.question, *cards[key]))
        return placed

    def _unused(self, wanted: str) -> str:
        name, copies = wanted, count(2)
        while name in self._names:
            name = f"{wanted} ({next(copies)})"
        self._names.add(name)
        return name


def _card_key(row: Row) -> tuple[str, str, str]:
    """Each sheet may number its cards from 1, but Pot Luck cards run on from sheet to sheet."""
    return row.card and row.spot.sheet, row.pile, row.card


def _named_cards(rows: Sequence[Row], form: DeckFormat) -> list[list[Row]]:
    named: dict[tuple[str, str], list[Row]] = {}
    for row in rows:
        if row.card:
            named.setdefault((row.spot.sheet, row.card.casefold()), []).append(row)
    cards: list[list[Row]] = []
    for card in named.values():
        if len(card) > form.card_size and all(row.pile for row in card):  # each deck may count its cards from 1
            cards += filter(None, ([row for row in card if row.pile == deck] for deck in form.piles))
        else:
            cards.append(card)
    return cards


def _sharing_details(card: Sequence[Row]) -> list[Row]:
    pile = max(row.pile for row in card)
    questions = [row.question for row in card]
    for detail in ("theme", "picture", "description", "sound"):
        values = {getattr(question, detail) for question in questions}
        if len(values) == 2 and "" in values:
            questions = [replace(question, **{detail: max(values)}) for question in questions]
    return [Row(row.spot, question, pile, card[0].card) for row, question in zip(card, questions, strict=True)]
