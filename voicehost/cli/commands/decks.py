"""`voicehost decks`: check, export, start, install and list decks."""

import argparse
import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from voicehost.cards import checks
from voicehost.cards.asking import lettered, options_of
from voicehost.cards.grouping import RowPlacer
from voicehost.cards.media import PICTURE, SOUND, fault_of_sound
from voicehost.cards.problems import Problem, quoted, skipping_offer
from voicehost.cards.reading import DeckFile, read_deck
from voicehost.cards.sheet import Layout
from voicehost.cards.shelf import (
    BUILT_IN,
    built_in_decks,
    deck_name,
    deck_paths,
    install_deck,
    installed_decks,
    sayable_name,
)
from voicehost.cards.sticks import stick_decks
from voicehost.cards.writing import row_record, write_template
from voicehost.core.errors import HostError, printable
from voicehost.core.readings import Menu
from voicehost.dialogue.commands import EVERYWHERE
from voicehost.english.plain import plain_words
from voicehost.english.wording import counted, listed, unstopped
from voicehost.english.wrappers import without_article
from voicehost.games.registry import DECK_FORMATS, DEFAULT_GAME, GAMES
from voicehost.screen.pictures import UnshowablePicture, clean_picture
from voicehost.understanding.wordings import listed_command

_FILES_HELP = "a quiz's file, an installed deck's name, or 'builtin' (the default)"
CARDS_SHOWN, TOPICS_SHOWN = 3, 12
_COMMANDS = Menu(EVERYWHERE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    check = actions.add_parser("check", help="report a deck's problems")
    check.add_argument("files", nargs="*", metavar="FILE", help=_FILES_HELP)
    check.set_defaults(deck_action=_check)

    export = actions.add_parser("export", help="print decks as JSON Lines, a question to a line")
    export.add_argument("files", nargs="*", metavar="FILE", help=_FILES_HELP)
    export.set_defaults(deck_action=_export)

    new = actions.add_parser("new", help="write a template to fill in")
    new.add_argument("file", nargs="?", default="my-deck.csv", metavar="FILE", help=".csv, .tsv or .xlsx")
    new.add_argument("--game", choices=list(GAMES), default=DEFAULT_GAME)
    new.set_defaults(deck_action=_new)

    add = actions.add_parser("add", help="install a deck, so that it can be picked by voice")
    add.add_argument("file", metavar="FILE", help="a spreadsheet, a Word document, or a quiz as text")
    add.add_argument("--name", help="what to call it aloud (default: the file's name)")
    add.add_argument("--replace", action="store_true", help="replace an installed deck of the same name")
    add.set_defaults(deck_action=_add)

    for action in (check, export, add):
        action.add_argument(
            "--layout", type=Layout, choices=list(Layout), help="for a file that could be read two ways"
        )
        action.add_argument("--skip-bad-rows", action="store_true", help="go on without a few spoilt rows")

    actions.add_parser("list", help="show the built-in, installed and USB decks").set_defaults(deck_action=_list)


def run(args: argparse.Namespace) -> int:
    status: int = args.deck_action(args)
    return status


def _check(args: argparse.Namespace) -> int:
    decks = _read(args)
    for deck, problems in zip(decks, _all_problems(decks), strict=True):
        _report(problems)
        errors = sum(problem.is_error for problem in problems)
        tally = f"{counted(errors, 'error', zero='0')}, {counted(len(problems) - errors, 'warning', zero='0')}"
        _preview(deck)
        print(f"{printable(deck.path)}: {_contents(deck)}; {tally}.")
        if deck.spoilt:
            print(skipping_offer(len(deck.spoilt)))
    return int(any(problem.is_error for deck in decks for problem in deck.problems))


def _export(args: argparse.Namespace) -> int:
    decks = _read(args)
    for deck in decks:
        deck.refuse_errors()
    placer = RowPlacer()
    for deck in decks:
        assert deck.form is not None
        for problem in deck.problems:
            print(problem, file=sys.stderr)
        folder = deck.folder
        for row in placer.place(deck.form, deck.rows):
            print(json.dumps(row_record(deck.form, row, folder)))
    return 0


def _new(args: argparse.Namespace) -> int:
    game = GAMES[args.game]
    write_template(Path(args.file), game.deck)
    print(
        f"Wrote {printable(args.file)}, a template for {game.title}. Put your own questions in place of the examples."
    )
    print("Then try it with 'voicehost decks check', and install it with 'voicehost decks add'.")
    return 0


def _add(args: argparse.Namespace) -> int:
    deck = _read_one(Path(args.file), args)
    name = deck_name(deck.path) if args.name is None else sayable_name(args.name)
    install_deck(deck, name, overwrite=args.replace)
    _report(_all_problems([deck])[0])
    _preview(deck)
    print(f'Installed "{name}": {_contents(deck)}.')
    print(f'Pick it by name when the host sets a game up, or play with --deck "{name}".')
    return 0


def _list(args: argparse.Namespace) -> int:
    entries = [(BUILT_IN, path) for path in deck_paths(BUILT_IN)]
    entries += installed_decks().items()
    entries += [(f"{deck_name(path)} (USB)", path) for path, _ in stick_decks(DECK_FORMATS)]
    width = max((len(name) for name, _ in entries), default=0)
    for name, path in entries:
        deck = read_deck(path, DECK_FORMATS)
        flaw = ", with errors" if deck.form and any(problem.is_error for problem in deck.problems) else ""
        print(f"{name:{width}}  {_contents(deck)}{flaw}  {printable(path)}")
    return 0


def _read(args: argparse.Namespace) -> list[DeckFile]:
    paths = dict.fromkeys(path for source in args.files or [BUILT_IN] for path in deck_paths(source))
    return [_read_one(path, args) for path in paths]


def _read_one(path: Path, args: argparse.Namespace) -> DeckFile:
    deck = read_deck(path, DECK_FORMATS, layout=args.layout)
    return deck.without_spoilt_rows() if args.skip_bad_rows else deck


def _preview(deck: DeckFile) -> None:
    """So that a misreading shows. The built-in cards are left unspoilt."""
    if not deck.rows or deck.path in built_in_decks():
        return
    topics = [quoted(topic) for topic in dict.fromkeys(topic for row in deck.rows for topic in row.question.topics)]
    if len(topics) > TOPICS_SHOWN:
        topics[TOPICS_SHOWN - 1 :] = [f"{len(topics) - TOPICS_SHOWN + 1} more"]
    title = f" Its title is {quoted(deck.title)}." if deck.title else ""
    about = f" It is about {listed(topics)}." if topics else ""
    print(f"I read {printable(deck.path)} as {deck.layout}.{title}{about} It begins:")
    for row in deck.rows[:CARDS_SHOWN]:
        question = row.question
        options = options_of(question, 0)
        asked = options and (lettered(options) if question.answer else f"{listed(options, 'or')}?")
        print(f"  {question.say or question.text} {asked or ''}".rstrip())
        if question.answer:
            also = f" (also {listed(question.also, 'or')})" if question.also else ""
            print(f"    Answer: {unstopped(question.answer)}{also}. {question.note}".rstrip())


def _all_problems(decks: Sequence[DeckFile]) -> list[list[Problem]]:
    """Each deck's errors and warnings, in the order of its rows."""
    rows = [row for deck in decks for row in deck.rows]
    found = [problem for deck in decks for problem in (*deck.problems, *checks.giveaways(deck.rows))]
    found += [*checks.duplicates(rows), *checks.contradictions(rows)]
    found += [*checks.unusable(rows, PICTURE, _fault_of), *checks.unusable(rows, SOUND, fault_of_sound)]
    found += [*checks.mistakable(rows, _is_a_command), *checks.unclear_answers(rows)]
    try:
        found += checks.unhearable(rows, _can_hear)
    except HostError as error:
        print(f"I have not checked whether the answers can be heard. {error}")
    found.sort(key=lambda problem: (problem.spot.sheet, problem.spot.row))
    return [[problem for problem in found if problem.spot.path == deck.path] for deck in decks]


def _can_hear(text: str) -> bool:
    from voicehost.hearing.vosk.vocabulary import can_hear

    return can_hear(text)


def _is_a_command(answer: str) -> bool:
    words = plain_words(answer)
    return len(words) < 5 and listed_command(without_article(tuple(words)), _COMMANDS) is not None


def _fault_of(picture: Path) -> str:
    try:
        clean_picture(picture)
    except UnshowablePicture as error:
        return str(error)
    return ""


def _report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(problem)


def _contents(deck: DeckFile) -> str:
    if deck.form is None:
        return "unreadable"
    adult = sum(row.question.adult for row in deck.rows)
    forms = [each for each in DECK_FORMATS if each.has_answers == deck.form.has_answers]
    if deck.path in built_in_decks():
        forms = [each for each in forms if any(map(deck.path.match, each.built_in))]
    games = listed((each.title for each in forms), "or")
    return f"{counted(len(deck.rows), 'question')} for {games}" + (f" ({adult} adult)" if adult else "")
