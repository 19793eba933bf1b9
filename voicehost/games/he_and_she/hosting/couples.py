"""Hosting He & She for two to four couples: the squares, the score and the result."""

import re
from functools import partial

from voicehost.core.setup import Side
from voicehost.dialogue.prompt import NUDGE, Offer, Prompt, Silence
from voicehost.engine.happenings import Happenings
from voicehost.engine.moves import Move
from voicehost.engine.needs import Need
from voicehost.english.wording import counted, listed
from voicehost.games.he_and_she.commands import OWN, category_command, row_command
from voicehost.games.he_and_she.hosting.brisk import least_lately
from voicehost.games.he_and_she.hosting.exchange import ExchangeMatch
from voicehost.games.he_and_she.rules.board import ROWS
from voicehost.games.he_and_she.rules.couples import HeAndShe
from voicehost.games.he_and_she.rules.moves import Finished, NeedSquare, Square, Step
from voicehost.games.he_and_she.terms import CATEGORY_NAMES, WHERE_NEXT

NEARLY_HOME = 3  # matches
SILENCE_MEANS_STAY = 5.0  # seconds
_SECOND_HALF = re.compile(r" and \w+")  # "Past" will do, once the table knows the categories


class BoardMatch(ExchangeMatch[HeAndShe]):
    def steps_left(self, player: str) -> int:
        return self.state.finish[0] - max(self.state.place[player][0], 1)

    def introduce(self) -> None:
        self.script.say("line up couples", count=len(self.state.columns))

    def ask(self, need: Need) -> None:
        if not isinstance(need, NeedSquare):
            super().ask(need)
        elif self.state.couples_home and need.step is not Step.FIRST:  # the piece has had its last question
            self.play(Square(need.turn, need.piece, need.column, self.state.place[need.piece][1], silent=True))
        elif self.is_brisk or self.state.only:
            self._choose_briskly(need)
        else:
            self._ask_square(need)

    def say_stakes(self) -> None:
        state = self.state
        if state.couples_home and state.playing == state.sides[-1]:
            self.script.say("last guess")
        if state.steps_left(state.playing) == 1:
            self.script.say("for home")
        if state.on_joker:
            self.script.say("for a rose")

    def say_progress(self, couple: Side) -> None:
        left = {side: self.state.steps_left(side) for side in self.state.sides}
        own = left.pop(couple, 0)
        if own == 1:
            self.script.say("one from home", couple=couple.name)
        elif own and left and own == min(left.values()) - 1:
            self.script.say("couple in front", count=own)
        elif own and (own <= NEARLY_HOME or own % 2 == 0):
            self.script.say("couple to go", count=own)

    def likely_moves(self, need: Need) -> list[Move]:
        if isinstance(need, NeedSquare):
            return [Square(need.turn, need.piece, need.column, row) for row in need.rows]
        return super().likely_moves(need)

    def announce(self, happenings: Happenings, *, after_ruling: bool) -> None:
        super().announce(happenings, after_ruling=after_ruling)
        for happening in happenings:
            if isinstance(happening, Finished) and not self.is_over:
                if any(happening.piece in couple.players for couple in self.state.couples_home):
                    self.script.say("last turns")
                else:
                    self.script.explain("partner home")

    def score(self) -> None:
        state, script = self.state, self.script
        first, *others = couples = sorted(state.sides, key=state.steps_left)
        if others and (lead := state.steps_left(others[0]) - state.steps_left(first)):
            script.say("couple leads", couple=first.name, steps=counted(lead, "step"))
        elif others:
            script.say("couples level")
        for couple in couples:
            left, roses = state.steps_left(couple), counted(state.roses_of(couple), "rose")
            script.say(
                "couple score" if left else "couple home", couple=couple.name, steps=counted(left, "step"), roses=roses
            )

    def announce_end(self, winners: tuple[str, ...]) -> None:
        state, script = self.state, self.script
        names = [couple.name for couple in state.sides if couple.players[0] in winners]
        if len(names) > 1:
            script.say("couples share", couples=listed(names))
        else:
            script.say("couple wins", couple=names[0])
        if len(state.couples_home) > len(names):
            script.say("won on roses")
        elif any(state.steps_left(couple) == 1 for couple in state.sides):
            script.say("won close")
        for couple in sorted(state.sides, key=lambda couple: couple.name not in names):
            calls, roses = self.verdicts_of(couple.players), counted(state.roses_of(couple), "rose")
            script.say("couple recap", couple=couple.name, matched=sum(calls), asked=len(calls), roses=roses)

    def _choose_briskly(self, need: NeedSquare) -> None:
        column = self.state.columns[need.column - 1]
        rows = {column.categories[row - 1]: row for row in need.rows}
        only = self.state.only
        category = only if only and only in rows else least_lately(rows, self.history.entries)
        row = column.joker if column.joker in need.rows else rows[category]
        self.script.explain("one category" if only else "brisk")
        if row == column.joker:
            self.script.explain("joker")
        self.play(Square(need.turn, need.piece, need.column, row, silent=True))

    def _ask_square(self, need: NeedSquare) -> None:
        script, column = self.script, self.state.columns[need.column - 1]
        self.last_read = None
        here = self.state.place[need.piece][1] if need.step is Step.SIDEWAYS else None
        names = [self._square_name(need, row) for row in need.rows if row != here]
        squares, briefly = listed(names, "or"), [_SECOND_HALF.sub("", name) for name in names]
        if column.joker in need.rows:
            script.explain("joker")
        offers = []
        for row in range(1, ROWS + 1):
            choose, is_named = partial(self._choose, need, row), row in need.rows and row != here
            command = category_command(column.categories[row - 1], joker=column.joker == row)
            offers += [
                Offer(command, choose, self._square_name(need, row) * is_named, is_pick=is_named),
                Offer(row_command(row), choose),
            ]
        help = script.line("help square", squares=squares)
        if here:
            if self.table.spoken:
                script.explain("staying")
            name = self._square_name(need, here)
            choices = listed([script.line("stay"), *briefly], "or")
            question = script.lesson("sideways", who=need.piece, here=name, squares=squares, choices=choices)
            offers.insert(0, Offer(OWN["stay"], partial(self._choose, need, here), f"Stay on {name}", is_pick=True))
            help = f"{help} {script.line('help stay')}"
        elif need.step is Step.FIRST:
            question = script.line("first square", who=need.piece, squares=squares)
        else:
            question = script.lesson("forward", who=need.piece, squares=squares, choices=listed(briefly, "or"))
        patience = SILENCE_MEANS_STAY * (3 if self.table.phones else 1)  # reading and tapping take longer
        script.put(
            Prompt(
                "square",
                need.piece,
                question,
                help,
                tuple(offers),
                question=WHERE_NEXT,
                players=self.state.playing.players,
                fields={"rows": list(need.rows), "column": need.column},
                silence=Silence(patience, partial(self._choose, need, here, silent=True)) if here else NUDGE,
            )
        )

    def _square_name(self, need: NeedSquare, row: int) -> str:
        name = CATEGORY_NAMES[self.state.category_at(need.column, row)]
        joker = self.state.columns[need.column - 1].joker == row
        return self.script.line("joker square", category=name) if joker else name

    def _choose(self, need: NeedSquare, row: int, *, silent: bool = False) -> None:
        staying = self.state.place[need.piece] == (need.column, row)
        name = CATEGORY_NAMES[self.state.category_at(need.column, row)].split()[0]
        # A first square needs no confirming: its question follows at once, with the category's name.
        confirm = (
            None
            if need.step is Step.FIRST
            else partial(self.script.say, "staying" if staying else "chosen", category=name)
        )
        self.play(Square(need.turn, need.piece, need.column, row, silent), confirm)
