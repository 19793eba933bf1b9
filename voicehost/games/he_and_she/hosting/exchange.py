"""Hosting one question of He & She, from the secret to the verdict."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import TypeVar

from voicehost.core.cards import Question
from voicehost.core.commands import Command
from voicehost.core.readings import Answers, Given
from voicehost.core.setup import Secrecy
from voicehost.core.stage import Chime
from voicehost.dialogue import commands
from voicehost.dialogue.effects import PlayBack, Say
from voicehost.dialogue.match import Match
from voicehost.dialogue.prompt import Action, Prompt, Reply, ruling
from voicehost.engine.happenings import Happenings, Judged
from voicehost.engine.history import Undo
from voicehost.engine.moves import Answer, Move, Ref, Ruling
from voicehost.engine.needs import Asked, Need, NeedRuling
from voicehost.english.plain import plain_words
from voicehost.english.questions import could_be_yes_or_no
from voicehost.english.wording import counted, listed, unstopped
from voicehost.games.he_and_she.commands import SCRATCH
from voicehost.games.he_and_she.rules.couples import HeAndShe
from voicehost.games.he_and_she.rules.exchange import Exchange
from voicehost.games.he_and_she.rules.moves import Finished, Guess, NeedGuess, NeedReveal, NeedSecret, Secret, WonRose
from voicehost.games.he_and_she.rules.one_couple import OneCouple
from voicehost.games.he_and_she.terms import CATEGORY_NAMES
from voicehost.judge.evidence import Call, PartnerKey
from voicehost.judge.partners.choices import choices_in

C = TypeVar("C", HeAndShe, OneCouple)
STREAKS = (3, 5)
LONGEST_ECHO = 4  # words, for the guess and the answer together


class CouplesMatch(Match[C]):
    _last_read: Ref | None = None
    # The secret and guess in play, with their sound. The journal has only their words.
    _given: Mapping[tuple[Ref, str], Given] = MappingProxyType({})

    @property
    def exchange(self) -> Exchange:
        assert self.state.exchange is not None
        return self.state.exchange

    @property
    def secrecy(self) -> Secrecy:
        return self.setup.secrecy

    def board(self) -> dict[str, object]:
        columns = [
            [{"category": c.value, "joker": row == column.joker} for row, c in enumerate(column.categories, 1)]
            for column in self.state.columns
        ]
        return dict.fromkeys(self.state.place, columns)

    def position(self) -> dict[str, object]:
        return {"place": self.state.place, "roses": self.state.roses}

    def pile_and_position(self) -> tuple[str, int]:
        return self.exchange.category.value, 0

    def commands(self) -> dict[Command, Action]:
        return super().commands() | {
            commands.ADD_PLAYER: partial(self.script.say, "no joining"),
            commands.CHOICES: self._read_choices,
        }

    @property
    def has_verdict_to_come(self) -> bool:
        return isinstance(self.state.need, NeedReveal)

    def introduce(self) -> None:
        """The first prompt says all that is needed."""

    def likely_moves(self, need: Need) -> list[Move]:
        match need:
            case NeedSecret():
                return [Secret(need.asked.ref, "" if self.secrecy is Secrecy.REVEAL else "?")]
            case NeedGuess(secret=""):
                return [Guess(need.asked.ref, "?")]
            case NeedGuess() | NeedReveal():
                return [Answer(need.asked.ref, self.exchange.guesser, right) for right in (True, False)]
            case NeedRuling():
                return [Ruling(need.answer.ref, need.answer.by, right) for right in (True, False)]
        return []

    def settle_open_verdict(self, right: bool) -> bool:
        need = self.state.need
        if not isinstance(need, NeedReveal):
            return super().settle_open_verdict(right)
        self.play(Answer(need.asked.ref, self.exchange.guesser, right, need.guess))
        return True

    def ask(self, need: Need) -> None:
        match need:
            case NeedSecret():
                self._ask_secret(need)
            case NeedGuess():
                self._ask_guess(need)
            case NeedReveal():
                self._ask_reveal(need)
            case NeedRuling():
                self._ask_table(need)

    def announce(self, happenings: Happenings, *, after_ruling: bool) -> None:
        for happening in happenings:
            match happening:
                case Judged(right=bool()):
                    self._announce_verdict(happening, after_ruling=after_ruling)
                case WonRose(player):
                    self.script.do(Chime.ROSE)
                    self.script.say("rose", player=player)
                case Finished(piece):
                    self.script.say("finished", player=piece)

    def announce_changes(self, before: C) -> None:
        for player, place in self.state.place.items():
            if self._is_a_step(before.place[player][0], place[0]):
                self.say_place(player)
            if gained := self.state.roses[player] - before.roses[player]:
                self.script.say("rose" if gained > 0 else "rose taken back", player=player)

    def explain(self, verdict: Judged) -> None:
        answer = next(e for e in reversed(self.history.entries) if isinstance(e, Answer) and e.ref == verdict.ref)
        self.script.say("said", player=verdict.by, text=unstopped(answer.heard))
        if answer.revealed:
            self.script.say("said", player=self._partner_of(verdict.by), text=unstopped(answer.revealed))

    @abstractmethod
    def steps_left(self, player: str) -> int: ...

    def _is_a_step(self, column: int, other: int) -> bool:
        """Choosing a first square is not one."""
        return column != other and (isinstance(self.state, OneCouple) or max(column, other) > 1)

    def say_place(self, player: str) -> None:
        steps = self.steps_left(player)
        self.script.say("step" if steps else "at finish", player=player, steps=counted(steps, "step"))

    def verdicts_of(self, players: tuple[str, ...]) -> list[bool]:
        story = self.history.happenings
        return [h.right for h in story if isinstance(h, Judged) and h.by in players and h.right is not None]

    def _question_lines(self, question: Question) -> tuple[str, ...]:
        text, asked = question.say or question.text, " ".join(plain_words(question.text))
        if all(f" {' '.join(plain_words(choice))} " in f" {asked} " for choice in question.choices):
            return (text,)
        return text, self._choices_line(question.choices)

    def _choices_line(self, choices: Sequence[str]) -> str:
        line = listed(choices, "or")
        return self.script.line("choices", choices=line[0].upper() + line[1:])

    def _read_choices(self) -> None:
        """Those of the question in play, or else of the square."""
        exchange, prompt = self.state.exchange, self.script.prompt
        if exchange is None:
            self.script.speak(prompt.help if prompt else "")
        elif choices := exchange.need.asked.question.choices or choices_in(exchange.need.asked.question.text):
            self.script.speak(self._choices_line(choices))
        else:
            self.script.say("no choices")

    def _partner_of(self, player: str) -> str:
        return next(
            other for side in self.setup.sides if player in side.players for other in side.players if other != player
        )

    def _show(self, asked: Asked) -> None:
        self._last_read = asked.ref
        self.show_question(
            asked.question,
            self.exchange.partner,
            wants_secret=True,
            category=self.exchange.category.value,
            joker=self.state.on_joker,
            choices=list(asked.question.choices),
        )

    def _prompt(self, kind: str, who: str, brief: str, help: str, opening: str) -> Prompt:
        question: Question = self.exchange.need.asked.question
        return Prompt(
            kind,
            who,
            brief,
            help,
            again=(opening, *self._question_lines(question), brief),
            by_ear=Answers.QUICK,
            question=question.text,
            choices=question.choices,
            likely=question.choices,
            players=(who,),
            fields={"question": question.text, "category": self.exchange.category.value},
        )

    def _ask_secret(self, need: NeedSecret) -> None:
        script, exchange, ref = self.script, self.exchange, need.asked.ref
        names = {"guesser": exchange.guesser, "partner": exchange.partner}
        opening = script.line("to partner", **names)
        if self._last_read == ref:
            script.say(f"secret {self.secrecy}", **names)
        else:
            self._show(need.asked)
            script.speak(script.lesson("turn", category=CATEGORY_NAMES[exchange.category], **names))
            if self.state.on_joker:
                script.say("for a rose")
            script.speak(opening, *self._question_lines(need.asked.question))
            script.speak(script.lesson(f"secret {self.secrecy}", **names))
        brief, help = script.line(f"brief {self.secrecy}", **names), script.line(f"help {self.secrecy}")
        whispered = self.secrecy is Secrecy.WHISPER
        # While a whisper is awaited, "ready" is the guesser saying that their ears are covered.
        ready = (
            Reply(commands.READY, lambda: None)
            if whispered
            else Reply(commands.READY.meaning("ready", "done", "resume"), partial(self.play, Secret(ref)), "Ready")
        )
        script.ask(
            replace(
                self._prompt("secret", exchange.partner, brief, help, opening),
                replies=(ready, Reply(commands.SKIP, self.skip, "Skip"), Reply(commands.PASS, self.skip)),
                on_answer=None if self.secrecy is Secrecy.REVEAL else partial(self._take_secret, ref),
                by_ear=Answers.QUICK if whispered else Answers.NONE,
                secret=True,
            )
        )

    def _take_secret(self, ref: Ref, given: Given) -> None:
        def confirm() -> None:
            self.script.do(Chime.NOTED)
            if self.secrecy is Secrecy.WHISPER:
                self.script.do(Say(self.script.line("call back", guesser=self.exchange.guesser), loudly=True))

        self._given = {(ref, "secret"): given}
        self.play(Secret(ref, given.text), confirm)

    def _scratch(self) -> None:
        number = self.history.latest_undoable(answers_only=True)
        if number is not None and isinstance(self.history.entries[number], Secret):
            self.record(Undo(number))
            self.script.say("scratched")
            self.advance()

    def _ask_guess(self, need: NeedGuess) -> None:
        script, exchange = self.script, self.exchange
        names = {"guesser": exchange.guesser, "partner": exchange.partner}
        give_up = partial(self._settle, need.asked, False, Given(commands.PASS.id), need.secret)
        brief, help = script.lesson("guess", **names), script.line("help guess", **names)
        prompt = replace(
            self._prompt("guess", exchange.guesser, brief, help, script.line("guess again", **names)),
            replies=(Reply(commands.PASS, give_up, "Pass"), Reply(SCRATCH, self._scratch), self.reminder()),
            on_answer=partial(self._take_guess, need),
            on_time_up=give_up,
        )
        just_called = script.effects and isinstance(script.effects[-1], Say) and script.effects[-1].loudly
        self._put(prompt, need.asked, script.line("guess after calling") if just_called else brief)

    def _put(self, prompt: Prompt, asked: Asked, brief: str) -> None:
        """Read the question again too, if the table has heard another since, or none."""
        if self._last_read == asked.ref:
            self.script.speak(brief)
            self.script.ask(prompt)
        else:
            self._show(asked)
            self.script.put(prompt)

    def _take_guess(self, need: NeedGuess, guess: Given) -> None:
        ref = need.asked.ref
        if need.secret:
            self._judge(need.asked, guess, self._given.get((ref, "secret"), Given(need.secret)))
        else:
            self._given = {(ref, "guess"): guess}
            self.play(Guess(ref, guess.text))

    def _ask_reveal(self, need: NeedReveal) -> None:
        script, exchange = self.script, self.exchange
        guess = self._given.get((need.asked.ref, "guess"), Given(need.guess))
        brief = script.lesson("reveal", partner=exchange.partner)
        opening = script.line("to partner", partner=exchange.partner)
        prompt: Prompt = self._prompt("reveal", exchange.partner, brief, script.line("help revealing"), opening)
        recap = script.line("reveal again", guesser=exchange.guesser, guess=unstopped(need.guess))
        matched, missed = (partial(self.settle_open_verdict, right) for right in (True, False))
        replies = [Reply(commands.MATCHED, matched, "We match"), Reply(commands.MISSED, missed, "No match")]
        question, guessed_one = need.asked.question, plain_words(need.guess) in (["yes"], ["no"])
        if not could_be_yes_or_no(question.text, question.choices) and (question.choices or not guessed_one):
            replies += [Reply(commands.YES, matched), Reply(commands.NO, missed)]
        prompt = replace(
            prompt,
            again=(*prompt.again[:-1], recap, brief),
            replies=tuple(replies),
            on_answer=partial(self._judge, need.asked, guess),
            likely=(*prompt.likely, need.guess),
        )
        self._put(prompt, need.asked, brief)

    def _judge(self, asked: Asked, guess: Given, secret: Given) -> None:
        exchange, question = self.exchange, asked.question
        key = PartnerKey(question.text, secret, exchange.partner, exchange.guesser, question.choices)
        call = self.table.judge.partner(key, guess).call
        self._settle(asked, None if call is Call.UNSURE else call is Call.RIGHT, guess, secret.text)

    def _settle(self, asked: Asked, right: bool | None, guess: Given, secret: str) -> None:
        def reveal() -> None:
            if secret:
                self.read_out(asked, secret)

        self.play(Answer(asked.ref, self.exchange.guesser, right, guess.text, secret), reveal)

    def _announce_verdict(self, verdict: Judged, *, after_ruling: bool) -> None:
        script = self.script
        couple = next(side for side in self.setup.sides if verdict.by in side.players)
        self.show_verdict(verdict)
        script.say("match" if verdict.right else "no match")
        if not after_ruling:
            self._say_secret(verdict, partner=self._partner_of(verdict.by))
        calls = self.verdicts_of(couple.players)
        streak = calls[::-1].index(False) if False in calls else len(calls)
        if streak in STREAKS:
            script.say("couple streak", count=streak)

    def _say_secret(self, verdict: Judged, partner: str) -> None:
        entries = [entry for entry in self.history.entries if getattr(entry, "ref", None) == verdict.ref]
        secret = next(entry.revealed for entry in reversed(entries) if isinstance(entry, Answer))
        kept_by_host = next(entry.text for entry in reversed(entries) if isinstance(entry, Secret))
        worth_echoing = (
            self.table.spoken and not verdict.right and len(f"{verdict.heard} {secret}".split()) <= LONGEST_ECHO
        )
        if verdict.right and plain_words(secret) == plain_words(verdict.heard):
            return
        if secret and kept_by_host:
            self.script.say("said", player=partner, text=unstopped(secret))
        elif secret and worth_echoing:
            self.script.say("i heard both", guess=unstopped(verdict.heard), secret=unstopped(secret))

    def _ask_table(self, need: NeedRuling) -> None:
        script, exchange, answer = self.script, self.exchange, need.answer
        guessed = script.line("said", player=exchange.guesser, text=unstopped(answer.heard))
        answered = script.line("said", player=exchange.partner, text=unstopped(answer.revealed))
        question = script.line("is it a match")
        script.speak(guessed)
        whisper = self._given.get((answer.ref, "secret"))
        if whisper and whisper.recording:
            script.say("said, played", player=exchange.partner)
            script.do(PlayBack(whisper))
        else:
            script.speak(answered)
        script.speak(question)
        prompt = ruling(need.referee, question, script.line("help match"), self.settle_open_verdict)
        script.ask(replace(prompt, again=(guessed, answered, question)))
