"""What hosting involves in any game whose cards have answers: hearing one, and asking the table about it."""

from dataclasses import replace
from functools import partial

from voicehost.cards.asking import lettered, options_of
from voicehost.core.commands import Command
from voicehost.core.readings import Answers, Given
from voicehost.dialogue import commands
from voicehost.dialogue.match import Match, S
from voicehost.dialogue.prompt import Action, Prompt, ruling
from voicehost.engine.happenings import Judged
from voicehost.engine.moves import Answer, Ref
from voicehost.engine.needs import Asked, NeedReply, NeedRuling
from voicehost.english.wording import unstopped
from voicehost.judge.evidence import Call, CardKey, Doubt, Verdict

LONGEST_ECHO = 3  # words
RETRIES = {Doubt.HEARING: "once more", Doubt.VAGUE: "say more"}


class CardMatch(Match[S]):
    _loosely_right: Asked | None = None

    def commands(self) -> dict[Command, Action]:
        return super().commands() | {commands.DESCRIBE: self._describe, commands.CHOICES: self._read_options}

    def explain(self, verdict: Judged) -> None:
        script, need = self.script, self.state.need
        if verdict.heard == commands.PASS.id:
            script.say("why passed", who=verdict.who)
        else:
            script.say("why heard", who=verdict.who, heard=unstopped(verdict.heard))
        if isinstance(need, NeedReply | NeedRuling) and need.asked.ref == verdict.ref:
            script.say("why later")
        elif asked := self.history.asked(verdict.ref):
            script.speak(self.answer_line(asked))

    def recall(self, asked: Asked, verdict: Judged) -> None:
        question = asked.question
        self.script.say("missed", question=self.script.aloud(question), answer=self.read_out(asked, question.answer))

    def card_details(self, asked: Asked) -> dict[str, object]:
        question = asked.question
        return {"theme": question.theme, "description": question.description, "choices": list(self.options(asked))}

    def answer_to(self, asked: Asked) -> str:
        return asked.question.answer

    def answer_line(self, asked: Asked) -> str:
        return self.script.line("the card says", answer=self.read_out(asked, asked.question.answer))

    def subject_lines(self, asked: Asked) -> list[str]:
        theme, description = asked.question.theme, asked.question.description
        lines = [self.script.line("picture", description=description)] if description else []
        return [*lines, self.script.line("theme", theme=unstopped(theme))] if theme else lines

    def verdict_on(self, asked: Asked, given: Given) -> Verdict:
        return self.table.judge.card(self.key_of(asked), given)

    def options(self, asked: Asked) -> tuple[str, ...]:
        return options_of(asked.question, self.setup.seed)

    def key_of(self, asked: Asked) -> CardKey:
        question = asked.question
        answers = (question.answer, *question.also)
        return CardKey(
            question.text, answers, question.vague, question.wrong, question.sounds_like, self.options(asked)
        )

    def question_lines(self, asked: Asked) -> list[str]:
        question = asked.question
        return list(filter(None, (self.script.aloud(question), lettered(options_of(question, self.setup.seed)))))

    def say_note(self, ref: Ref) -> None:
        """Once the question is closed. It may give the answer away, so that counts as read out."""
        asked = self.history.asked(ref)
        if asked and asked.question.note:
            self.read_out(asked, asked.question.answer)
            self.script.speak(asked.question.note)

    def listen_for_answer(self, prompt: Prompt, asked: Asked, by: str) -> None:
        """In doubt, the host asks once to hear it again, and once for more."""
        prompt = replace(
            prompt, choices=self.options(asked), rehearse=partial(self.table.judge.card, self.key_of(asked))
        )

        def judge(doubted: tuple[Doubt, ...], vague: Given | None, given: Given) -> None:
            verdict = self._joined_verdict(asked, given, vague)
            if verdict.call is Call.UNSURE and verdict.doubt in RETRIES and verdict.doubt not in doubted:
                retry = partial(judge, (*doubted, verdict.doubt), given if verdict.doubt is Doubt.VAGUE else vague)
                request = self.script.line(RETRIES[verdict.doubt])
                self.script.speak(request)
                self.script.ask(replace(prompt, brief=request, on_answer=retry, by_ear=Answers.QUICK))
                return
            right = None if verdict.call is Call.UNSURE else verdict.call is Call.RIGHT
            self._loosely_right = asked if right and verdict.loose else None
            self.play(Answer(asked.ref, by, right, given.text))

        self.script.ask(replace(prompt, on_answer=partial(judge, (), None)))

    def announce_call(self, verdict: Judged, cheer: str, *, after_ruling: bool) -> None:
        script = self.script
        if after_ruling:
            script.say("ruled right" if verdict.right else "ruled wrong", who=verdict.who)
        elif verdict.right:
            script.say(cheer)
            if (asked := self._loosely_right) and asked.ref == verdict.ref:
                script.say("card says", answer=self.read_out(asked, asked.question.answer))
        elif verdict.heard == commands.PASS.id:
            script.say("passed")
        else:
            script.say("wrong")
            # By ear, this is how the table notices that a right answer was misheard.
            if self.table.spoken and 0 < len(verdict.heard.split()) <= LONGEST_ECHO:
                script.say("i heard", heard=unstopped(verdict.heard))

    def ask_referee(self, need: NeedRuling, who: str) -> None:
        script, card_says = self.script, self.answer_line(need.asked)
        key = "own ruling" if who == need.referee else "ruling"
        question = script.line(key, referee=need.referee, who=who, heard=unstopped(need.answer.heard))
        prompt = ruling(need.referee, question, script.line("help ruling"), self.settle_open_verdict)
        script.put(replace(prompt, again=(card_says, question)))

    def _read_options(self) -> None:
        need = self.state.need
        if isinstance(need, NeedReply) and (options := self.options(need.asked)):
            self.script.speak(lettered(options))
        else:
            self.script.say("no choices")

    def _describe(self) -> None:
        need = self.state.need
        if isinstance(need, NeedReply | NeedRuling) and (lines := self.subject_lines(need.asked)):
            self.script.speak(*lines)
        else:
            self.script.say("no picture")

    def _joined_verdict(self, asked: Asked, given: Given, vague: Given | None) -> Verdict:
        verdict = self.verdict_on(asked, given)
        if vague and verdict.call is not Call.RIGHT:
            # Asked for more, people often give only the missing part.
            for whole in (f"{given.text} {vague.text}", f"{vague.text} {given.text}"):
                joined = self.verdict_on(asked, Given(whole))
                if joined.call is Call.RIGHT:
                    return joined
        return verdict
