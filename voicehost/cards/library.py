"""Find decks and turn them into the cards of one game."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from voicehost.cards.formats import DeckFormat, Formats
from voicehost.cards.grouping import make_cards, only
from voicehost.cards.media import fault_of_sound
from voicehost.cards.problems import Severity
from voicehost.cards.reading import DeckFile, peek_format, read_deck, without_full_collections
from voicehost.cards.rows import Row
from voicehost.cards.shelf import BUILT_IN, built_in_decks, deck_name, deck_paths, installed_decks
from voicehost.cards.sticks import stick_decks
from voicehost.core.cards import Card, Level, Question
from voicehost.core.errors import HostError
from voicehost.english.wording import counted

GROWN_UP = (Level.ANY, Level.EASY, Level.HARD)
ALL_FOR_CHILDREN = "Every question in this deck is for children. Ask for children's cards, or give --level child."
ALL_SOUNDS = (
    "Every question in this deck needs a sound that I cannot play now. "
    "Play aloud with sound questions on, and see what 'voicehost decks check' says."
)
NONE_FOR_CHILDREN = (
    'No question in this deck has the level "child". Play without that level, or add the built-in cards.'
)


@dataclass(frozen=True)
class Loaded:
    cards: tuple[Card, ...]
    notes: tuple[str, ...]  # to be said aloud
    written: Sequence[Question] = ()  # in the order of the files, which cards need not keep
    titles: tuple[str, ...] = ()


@dataclass(frozen=True)
class OfferedDeck:
    name: str  # plain words, unlike any other on offer
    source: str
    on_stick: bool


@without_full_collections()
def load_cards(
    form: DeckFormat,
    formats: Formats,
    sources: Sequence[str],
    *,
    adult: bool,
    levels: Collection[Level] = GROWN_UP,
    skip_bad_rows: bool = False,
    sounds: bool = True,
) -> Loaded:
    """A source is "builtin", a file or an installed deck's name. No sources means the built-in cards."""
    files: list[Sequence[Row]] = []
    notes: list[str] = []
    titles: list[str] = []
    built_in, is_all_sounds = built_in_decks(), True
    for path in _paths(form, sources or [BUILT_IN]):
        deck = read_deck(path, formats, form)
        deck = deck.without_spoilt_rows() if skip_bad_rows else deck
        deck.refuse_errors()
        if not sounds or path not in built_in:
            deck = _without_sounds(deck, unless_playable=sounds)
        is_all_sounds &= not deck.rows
        files.append(only(deck.rows, lambda row: adult or not row.question.adult))
        if path not in built_in:
            notes += _notes(form, deck, hidden=len(deck.rows) - len(files[-1]))
            titles += filter(None, [deck.title])
    if not files:
        raise HostError("The built-in cards are missing. Install voicehost again, or name a deck with --deck.")
    if is_all_sounds:
        raise HostError(ALL_SOUNDS)
    if not any(files):
        raise HostError("Every question in this deck is rated adult. Play with --adult, or choose another deck.")
    files = [only(rows, lambda row: row.question.level in levels) for rows in files]
    if not any(files):
        raise HostError(NONE_FOR_CHILDREN if Level.CHILD in levels else ALL_FOR_CHILDREN)
    written = [row.question for rows in files for row in rows]
    return Loaded(make_cards(form, files), tuple(notes), written, tuple(titles))


def offered_decks(form: DeckFormat, formats: Formats) -> tuple[OfferedDeck, ...]:
    """The installed decks for a game, then those on a USB stick."""
    offers = {
        name: OfferedDeck(name, str(path), on_stick=False)
        for name, path in installed_decks().items()
        if _is_for(form, peek_format(path, formats))
    }
    for path, its_form in stick_decks(formats):
        if _is_for(form, its_form):
            name = wanted = deck_name(path) or "untitled"
            copies = count(2)
            while name in offers:
                name = f"{wanted} {next(copies)}"
            offers[name] = OfferedDeck(name, str(path), on_stick=True)
    return tuple(offers.values())


def _without_sounds(deck: DeckFile, *, unless_playable: bool) -> DeckFile:
    files = {row.question.sound for row in deck.rows} - {""}
    unplayed = {file for file in files if not unless_playable or fault_of_sound(Path(file), quickly=True)}
    rows = only(deck.rows, lambda row: row.question.sound not in unplayed)
    return replace(deck, rows=rows, silenced=deck.silenced + len(deck.rows) - len(rows))


def _is_for(form: DeckFormat, found: DeckFormat | None) -> bool:
    return found is not None and found.has_answers == form.has_answers


def _paths(form: DeckFormat, sources: Sequence[str]) -> list[Path]:
    paths = (
        path
        for source in sources
        for path in deck_paths(source)
        if source != BUILT_IN or any(map(path.match, form.built_in))
    )
    return list({path.absolute(): path for path in paths}.values())


def _notes(form: DeckFormat, deck: DeckFile, hidden: int) -> list[str]:
    title = f"The deck {deck_name(deck.path)}".strip()
    notes = []
    if not _is_for(form, deck.form):
        notes.append(
            f"{title} has answers. {form.title.replace('&', 'and')} ignores them, since the answers are your own."
        )
    if hidden:
        notes.append(f"{title} has {counted(hidden, 'adult question')}, which I have left out.")
    if deck.silenced:
        notes.append(f"{title} has {counted(deck.silenced, 'sound question')} that I cannot play, and have left out.")
    left_out = {problem.spot for problem in deck.problems if problem.severity is Severity.LEFT_OUT}
    for noun, number in (("row", sum(s.row > 0 for s in left_out)), ("sheet", sum(s.row == 0 for s in left_out))):
        if number:
            notes.append(f"{title} has {counted(number, noun)} that I did not take for questions and have left out.")
    return notes
