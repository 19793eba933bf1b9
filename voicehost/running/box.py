"""The game box: decks, saved games and the table's memory, as the dialogue and the runner use them."""

import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voicehost.cards.dealer import family_cards, fingerprint, in_order, shuffled
from voicehost.cards.formats import format_of
from voicehost.cards.library import Loaded, OfferedDeck, load_cards, offered_decks
from voicehost.cards.media import fault_of_sound
from voicehost.cards.own_answers import OwnAnswers, deck_about, people_with_decks
from voicehost.cards.shelf import BUILT_IN, installed_decks
from voicehost.cards.topics import topics_in, wishes_met
from voicehost.core.cards import Card, Level, Question
from voicehost.core.errors import HostError
from voicehost.core.setup import Setup, Side
from voicehost.dialogue.effects import Save
from voicehost.dialogue.game import Game
from voicehost.dialogue.records import Performances, PlayerRecord, Records, Score, first_records
from voicehost.dialogue.table import NothingMissed, OpenedGame, TableMemory
from voicehost.engine.record import GameRecord
from voicehost.english.topics import usual_topics
from voicehost.english.wording import unstopped
from voicehost.running.rereading import reread
from voicehost.store.memory import Remembered
from voicehost.store.saves import OpenSave, Saves

QUESTIONS_REMEMBERED = 60_000
_ROOM_FOR_A_GAME = 2_000_000  # bytes
_CARD_IS_FULL = (
    "My card is full, so I may not be able to save a game. Make some room. "
    "Or plug in a USB stick, say: copy to the stick, and then move to a larger card."
)
_POINTS_A_ROUND = 2  # in the games that `TableMemory.bests` is about


class GameBox:
    def __init__(self, home: Path, games: Mapping[str, Game], *, has_a_speaker: bool = True) -> None:
        self.home, self._has_a_speaker = home, has_a_speaker
        self.games, self._formats = games, [game.deck for game in games.values()]
        self.saves = Saves(home / "games", {name: game.rules for name, game in games.items()})
        self._save: OpenSave | None = None
        self._topics: dict[tuple[str, ...], tuple[str, ...]] = {}
        self.heard = Remembered(home / "history.json", "heard", tuple[str, ...], ())
        self.table = Remembered(home / "table.json", "table", TableMemory, TableMemory())
        self.players = Remembered(home / "players.json", "records", Records, Records())
        self.saves.notes += [file.note for file in (self.heard, self.table, self.players) if file.note]

    @property
    def memory(self) -> TableMemory:
        return self.table.value

    def take_notes(self) -> tuple[str, ...]:
        notes, self.saves.notes = self.saves.notes, []
        return tuple(notes)

    def open_game(self, setup: Setup) -> OpenedGame:
        game = self.games[setup.game]
        setup, loaded = self._load(setup)
        record = GameRecord(setup, game.rules.lay_board(setup), loaded.cards)
        if game.performances:
            self.records()  # before the oldest save makes way
        self._save = self.saves.create(record)
        self.players.value = self.players.value.with_name_freed(self._save.name)
        return OpenedGame(record, (*self.take_notes(), *loaded.notes))

    def unfinished(self) -> GameRecord | None:
        return self.saves.interrupted()

    def resume(self, *, family_only: bool = False) -> OpenedGame:
        latest = self.saves.latest_unfinished()
        if latest is None:
            raise HostError(
                " ".join((*self.take_notes(), "There is no unfinished game. Run `voicehost` to start one."))
            )
        record, self._save = latest
        if family_only:
            if all(question.adult for card in record.cards for question in card.questions):
                raise HostError("Every question in the unfinished game is rated adult. Go on without --no-adult.")
            record = record.without_adult_cards()
        return OpenedGame(reread(record), self.take_notes())

    def builtin_cards(self, setup: Setup) -> tuple[Card, ...]:
        return self._load(replace(setup, decks=(), about=""))[1].cards

    def adult_cards(self, setup: Setup) -> tuple[Card, ...]:
        return tuple(card for card in self._load(replace(setup, adult=True))[1].cards if not family_cards([card]))

    def topics(self, setup: Setup) -> tuple[str, ...]:
        """The built-in cards need not be read for theirs, which would hold up the greeting."""
        own = tuple(source for source in setup.decks if source != BUILT_IN)
        if own and own not in self._topics:
            form, self._topics[own] = next(form for form in self._formats if form.has_answers), ()
            with suppress(HostError):  # the table is told when the game starts
                loaded = load_cards(
                    form,
                    self._formats,
                    own,
                    adult=True,
                    levels=tuple(Level),
                    skip_bad_rows=True,
                    sounds=self._has_a_speaker,
                )
                self._topics[own] = topics_in(family_cards(loaded.cards))
        usual = () if own and own == setup.decks else usual_topics()
        return tuple(dict.fromkeys((*self._topics.get(own, ()), *usual)))

    def _load(self, setup: Setup) -> tuple[Setup, Loaded]:
        """With the set-up as far as the cards allow it."""
        game = self.games[setup.game]
        if setup.practice:
            return self._missed(setup)
        if setup.about and not setup.decks and deck_about(setup.about) in installed_decks():
            setup = replace(setup, decks=(deck_about(setup.about),))
        is_for_children = {setup.level, *dict(setup.levels).values()} == {Level.CHILD}
        loaded = load_cards(
            game.deck,
            self._formats,
            setup.decks,
            adult=setup.adult and not is_for_children,
            levels=game.levels(setup),
            skip_bad_rows=setup.skip_bad_rows,
            sounds=setup.sounds and self._has_a_speaker,
        )
        wishes = setup.topics_at_the_table
        if not game.deck.has_answers:  # a player's own are for other games
            wishes = tuple(each for each in wishes if not each.player)
        topics, unmet = wishes_met(wishes, loaded.cards, can_keep_to_one=game.keeps_to_topics)
        setup = replace(setup, topics=topics)
        dealt = game.as_dealt(setup, loaded.cards)
        notes = (*loaded.notes, *unmet, *dealt.notes)
        if not game.is_in_order(setup, dealt.cards):
            return setup, Loaded(shuffled(dealt.cards, setup.seed, self.heard.value), notes)
        titles = (f"This is: {unstopped(title)}." for title in loaded.titles)
        return setup, Loaded(in_order(dealt.cards, loaded.written), (*titles, *notes))

    def record_of(self, player: str, *, before_this_game: bool = False) -> PlayerRecord:
        return self.records().of(player, without=self._game_name if before_this_game else None)

    def note(self, played: Performances) -> None:
        self.players.value = self.records().with_game(replace(played, game=self._game_name))

    @property
    def _game_name(self) -> str:
        return self._save.name if self._save else ""

    def records(self) -> Records:
        if not self.players.value.has_earlier_games:
            keeping = {name: game.performances for name, game in self.games.items() if game.performances}
            saved = self.saves.of_games(keeping)
            games = (replace(keeping[record.setup.game](record), game=name) for name, record in saved)
            bests = ((name, Score(points, _POINTS_A_ROUND * rounds)) for name, rounds, points in self.memory.bests)
            self.players.value = first_records(bests, games)
        return self.players.value

    def _missed(self, setup: Setup) -> tuple[Setup, Loaded]:
        """A card for each player who has anything to practise, with all of it."""
        cards, taken = [], set[Question]()
        for side in setup.sides:
            may_be_adult = setup.adult and dict(setup.levels).get(side.name, setup.level) is not Level.CHILD
            missed = [
                question
                for question in self.record_of(side.name).missed
                if question not in taken and (may_be_adult or not question.adult)
                if not question.sound or (setup.sounds and self.can_play(question.sound))
            ]
            taken.update(missed)
            cards += [Card(setup.game, "", side.name, tuple(missed))] * bool(missed)
        if not cards:
            raise NothingMissed
        setup = replace(setup, sides=tuple(Side.of([card.name]) for card in cards), topics=(), about="", decks=())
        return setup, self.games[setup.game].as_dealt(setup, tuple(cards))

    def own_answers(self, person: str) -> OwnAnswers:
        return OwnAnswers(person, self._formats)

    def interviewed(self) -> Mapping[str, str]:
        return people_with_decks()

    def personal_cards(self, seed: int) -> tuple[Card, ...]:
        cards = load_cards(format_of((), self._formats), self._formats, (), adult=True).cards
        return shuffled(cards, seed, self.heard.value)

    def can_play(self, sound: str) -> bool:
        return self._has_a_speaker and not fault_of_sound(Path(sound))

    def decks(self, game: str) -> Sequence[OfferedDeck]:
        return offered_decks(self.games[game].deck, self._formats)

    def save(self, step: Save) -> None:
        """Raises OSError, as `write_up` does."""
        if self._save:
            self._save.append(step.entries, over=step.over, receipt=step.receipt)

    def remember(self, memory: TableMemory) -> None:
        self.table.value = memory

    def mark_heard(self, question: Question) -> None:
        mark = fingerprint(question)
        self.heard.value = (*(old for old in self.heard.value[-QUESTIONS_REMEMBERED:] if old != mark), mark)

    def lack_of_room(self) -> str:
        """What to tell the table before it begins, if anything."""
        with suppress(OSError):
            if shutil.disk_usage(self.home).free < _ROOM_FOR_A_GAME:
                return _CARD_IS_FULL
        return ""

    def close_game(self) -> None:
        self._save = None

    def memories(self) -> tuple[object, ...]:
        return self.heard.value, self.table.value, self.records()

    def unsaved(self) -> dict[str, bytes]:
        """The files that the disk has refused, by their places in the data folder."""
        behind = (file.unsaved() for file in (self._save, self.heard, self.table, self.players) if file)
        return {path.relative_to(self.home).as_posix(): content for each in behind for path, content in each.items()}

    def write_up(self) -> None:
        """Write what did not have to be on disk before the host spoke."""
        if self._save:
            self._save.flush()
        self.heard.save()
        self.table.save()
        self.players.save(private=True)
