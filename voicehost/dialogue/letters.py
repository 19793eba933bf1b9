"""Whether what a page has sent counts. Each letter's fate is decided once, however often it arrives."""

from voicehost.core.commands import Command, Cost, Heeded
from voicehost.core.events import Fate, Settled
from voicehost.core.inputs import Letter, Tapped, Typed
from voicehost.core.readings import Request
from voicehost.dialogue.askings import Askings, game_at, stage_at
from voicehost.dialogue.commands import RESUME
from voicehost.dialogue.evening import Evening
from voicehost.dialogue.replying import Replying
from voicehost.dialogue.script import Script
from voicehost.dialogue.waits import CONTROLS, RULINGS, askers, buttons_of

FATES_KEPT = 5000


class Letters:
    def __init__(self, script: Script, evening: Evening, replying: Replying, askings: Askings) -> None:
        self._script, self._evening, self._replying, self._askings = script, evening, replying, askings
        self._settled: dict[str, Settled] = {}
        self._games_known = {game_at(askings.moment)}  # whose every receipt it has seen

    def follow_the_game(self) -> None:
        game, match = game_at(self._askings.moment), self._evening.match
        if match and game not in self._games_known:
            self._games_known.add(game)
            for receipt in match.saved_receipts:
                self.settle(receipt, Fate.COUNTED)

    def settled(self, letter: Letter) -> Settled | None:
        return self._settled.get(letter.receipt)

    def settle(self, receipt: str, fate: Fate, newcomer: str = "") -> Settled:
        if len(self._settled) >= FATES_KEPT:
            del self._settled[next(iter(self._settled))]
        self._settled[receipt] = Settled(receipt, fate, newcomer)
        return self._settled[receipt]

    def fate_of(self, letter: Letter) -> Fate | None:
        """None while its asking is put by, and may come back. The page then keeps it."""
        content = letter.content
        if game_at(letter.moment) not in self._games_known:
            may_resume = not self._evening.match and any(
                offer.command == RESUME for offer in self._script.open.main.offers
            )
            return None if may_resume else Fate.UNKNOWN
        if content is None:
            return Fate.WITHDRAWN
        if isinstance(content, Typed):
            return self._of_a_request(letter, content) if content.is_request else self._of_words(letter)
        if content.command in CONTROLS:
            return self._of_a_control(letter, CONTROLS[content.command])
        return self._of_a_reply(letter, content)

    def speaker_of(self, letter: Letter) -> str | None:
        """The table view speaks for whoever is asked."""
        return next(iter(self._askers), None) if letter.from_the_table else letter.player

    @property
    def _askers(self) -> tuple[str, ...]:
        return askers(self._script.open, self._evening.players)

    def _of_words(self, letter: Letter) -> Fate | None:
        prompt = self._script.open
        if letter.asking != self._askings.of_answers:
            return self._out_of_turn(letter)
        if prompt.answering is None:
            return Fate.UNASKED
        if letter.from_the_table and prompt.is_secret and self._askers:
            return Fate.NOT_YOURS
        return self._by_its_sender(letter)

    def _of_a_reply(self, letter: Letter, tap: Tapped) -> Fate | None:
        askings, prompt = self._askings, self._script.open
        if letter.asking not in (askings.open, askings.of_answers):
            return self._out_of_turn(letter)
        offered = buttons_of(prompt if letter.asking == askings.open else prompt.main)
        return self._by_its_sender(letter) if tap.command in (each.command for each in offered) else Fate.UNASKED

    def _of_a_control(self, letter: Letter, control: Command) -> Fate | None:
        """Anybody's. One that would change the game must find it as the page showed it."""
        if self._gives_a_ruling(control):
            return Fate.COUNTED if letter.asking == self._askings.open else Fate.LATE
        is_current = control.cost is not Cost.A_TURN or letter.moment == self._askings.moment
        return Fate.COUNTED if letter.interrupts and is_current else Fate.LATE

    def _of_a_request(self, letter: Letter, request: Typed) -> Fate:
        """Anybody's, and good until the game moves, unless it would reply to what its sender has not been asked."""
        if stage_at(letter.moment) != self._askings.stage:
            return Fate.LATE
        if letter.asking == self._askings.open:
            return Fate.COUNTED
        meant = self._replying.read(request.text, typed=True)
        if isinstance(meant, Request) and (
            meant.command.heeded is Heeded.WHERE_ASKED or self._gives_a_ruling(meant.command)
        ):
            return Fate.LATE
        return Fate.COUNTED

    def _gives_a_ruling(self, command: Command) -> bool:
        match = self._evening.match
        return command.name in RULINGS and match is not None and match.awaited_verdict() is not None

    def _out_of_turn(self, letter: Letter) -> Fate | None:
        return None if letter.asking == self._askings.main else Fate.LATE

    def _by_its_sender(self, letter: Letter) -> Fate:
        return Fate.COUNTED if not self._askers or self.speaker_of(letter) in self._askers else Fate.NOT_YOURS
