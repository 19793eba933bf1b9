"""What hosting involves in any game whose cards have answers: hearing one, and asking the table about it."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from voicehost.cards.asking import lettered, options_of
from voicehost.cards.dealer import Supply
from voicehost.cards.topics import Taste, topics_of
from voicehost.core.cards import Question
from voicehost.core.commands import Command
from voicehost.core.readings import Answers, Given
from voicehost.core.wishes import Wish
from voicehost.dialogue.commands import COMMANDS, PASS, PLAY_IT_AGAIN
from voicehost.dialogue.match import Match
from voicehost.dialogue.prompt import Answering, Offer, Piece, PlaySound, Prompt
from voicehost.dialogue.sitting import S
from voicehost.dialogue.topics import TopicTaker
from voicehost.engine.happenings import Judged
from voicehost.engine.moves import Answer, Ref, Swap
from voicehost.engine.needs import Asked, NeedReply, NeedRuling
from voicehost.english.topics import topic_in_words
from voicehost.english.wording import listed, unstopped
from voicehost.judge.evidence import Call, CardKey, Doubt, Verdict
from voicehost.judge.judge import expected_answers

LONGEST_ECHO = 3  # words
RETRIES = {Doubt.HEARING: "once more", Doubt.VAGUE: "say more"}


class CardMatch(Match[S]):
    keeps_to_topics: ClassVar[bool] = False
    _loosely_right: Asked | None = None
    _shortages_told: frozenset[Taste] = frozenset()

    def offers(self) -> list[Offer]:
        topics = TopicTaker(
            self.script, self.setup, self.dealing.topics(), self.set_topics, self.whose_turn, self.keeps_to_topics
        ).offers()
        if self.is_between_questions:
            return topics
        need = self.state.need
        asked = need.asked if isinstance(need, NeedReply | NeedRuling) else None
        return [
            Offer(COMMANDS["describe the picture"], self._describe),
            Offer(COMMANDS["choices"], self._read_options),
            *topics,
            *([self._play_again(asked)] if asked and asked.question.sound else []),
        ]

    def offer_of(self, option: Command) -> Offer:
        offer = super().offer_of(option)
        return offer if self.table.spoken or "sounds" not in option.listing.sets else replace(offer, makes_sense=False)

    def take_option(self, option: Command) -> None:
        wanted = option.listing.sets.get("sounds")
        if wanted is False and all(each.sound for card in self.dealing.dealer().cards for each in card.questions):
            self.script.say("all sounds")
        elif wanted and not (self.table.spoken and self.dealing.has_sounds):
            self.script.say("no sounds here")
        else:
            super().take_option(option)

    def may_ask(self, question: Question) -> bool:
        return super().may_ask(question) and self._may_play(question)

    def advance(self, *, after_undo: bool = False) -> None:
        """A question whose sound will not be played gives way to another, if there is one."""
        need = self.state.need
        if isinstance(need, NeedReply) and not (self.is_between_questions or self._may_play(need.asked.question)):
            spare, supply = self.spare_question(need.asked)
            if supply is not Supply.RECYCLED and self._may_play(spare):
                if self.setup.sounds:
                    self.script.say("sound gone")
                self.play(Swap(need.asked.ref, self.history.next_draw(), spare))
                return
        super().advance(after_undo=after_undo)

    @property
    def taste(self) -> Taste:
        """Of whoever's turn it is."""
        return Taste.of(self.setup.topics, self.state.playing.players)

    def set_topics(self, wishes: tuple[Wish, ...]) -> None:
        self.change(topics=wishes)
        self._shortages_told = frozenset()

    def tell_if_short(self, best: Question) -> bool:
        """Once, where even the best question that is left does not suit."""
        taste = self.taste
        if not taste.misfit(best) or taste in self._shortages_told:
            return False
        self._shortages_told |= {taste}
        whom = f" for {self.whose_turn}" * (len(self.state.sides) > 1)
        phrase = "only avoided left" if taste.avoids(best) else "topic run out"
        self.script.say(phrase, topics=listed(map(topic_in_words, sorted(taste.wanted)), "or"), whom=whom)
        return True

    def explain(self, verdict: Judged) -> None:
        script, need = self.script, self.state.need
        if verdict.heard == PASS.id:
            script.say("why passed", who=verdict.who)
        else:
            script.say("why heard", who=verdict.who, heard=unstopped(verdict.heard))
        if isinstance(need, NeedReply | NeedRuling) and need.asked.ref == verdict.ref:
            script.say("why later")
        elif asked := self.history.asked(verdict.ref):
            script.speak(self.answer_line(asked))

    def recall(self, asked: Asked, verdict: Judged) -> None:
        question = asked.question
        self.script.say(
            "missed", question=self.script.aloud(question), answer=self.shows.read_out(asked, question.answer)
        )

    def card_details(self, asked: Asked) -> dict[str, object]:
        question = asked.question
        details = {"theme": question.theme, "description": question.description, "choices": list(self.options(asked))}
        optional = {"topics": topics_of(question), "sound": bool(question.sound)}
        return {**details, **{name: value for name, value in optional.items() if value}}

    def answer_to(self, asked: Asked) -> str:
        return asked.question.answer

    def answer_line(self, asked: Asked) -> str:
        return self.script.line("the card says", answer=self.shows.read_out(asked, asked.question.answer))

    def sound_lines(self, asked: Asked) -> list[Piece]:
        question, script = asked.question, self.script
        if not question.sound:
            return []
        if not self.dealing.can_play(question):
            return [script.line("no sound for this")]
        return [script.line("listen"), PlaySound(question.sound)]

    def subject_lines(self, asked: Asked) -> list[Piece]:
        """Its picture, theme and sound."""
        theme, description = asked.question.theme, asked.question.description
        phrase = "picture" if self.table.phones else "picture, unseen"
        lines = [self.script.line(phrase, description=description)] if description else []
        lines += [self.script.line("theme", theme=unstopped(theme))] if theme else []
        return [*lines, *self.sound_lines(asked)]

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
        text = self.script.aloud(question)
        if question.own_answer_of:  # it is put as "you"
            text = f"{self.script.line('i asked', name=question.own_answer_of)} {text}"
        return list(filter(None, (text, lettered(options_of(question, self.setup.seed)))))

    def say_note(self, ref: Ref) -> None:
        """Once the question is closed. It may give the answer away, so that counts as read out."""
        asked = self.history.asked(ref)
        if asked and asked.question.note:
            self.shows.read_out(asked, asked.question.answer)
            self.script.speak(asked.question.note)

    def listen_for_answer(self, prompt: Prompt, asked: Asked, by: str, *, marked: bool) -> None:
        """In doubt, the host asks once to hear it again, and once for more."""

        def judge(doubted: tuple[Doubt, ...], vague: Given | None, given: Given) -> None:
            verdict = self._joined_verdict(asked, given, vague)
            if verdict.call is Call.UNSURE and verdict.doubt in RETRIES and verdict.doubt not in doubted:
                retry = partial(judge, (*doubted, verdict.doubt), given if verdict.doubt is Doubt.VAGUE else vague)
                request = self.script.line(RETRIES[verdict.doubt])
                self.script.speak(request)
                self.script.ask(
                    replace(prompt, brief=request, answering=replace(answering, take=retry, by_ear=Answers.QUICK))
                )
                return
            right = None if verdict.call is Call.UNSURE else verdict.call is Call.RIGHT
            self._loosely_right = asked if right and verdict.loose else None
            self.play(Answer(asked.ref, by, right, given.text))

        key, give_up = self.key_of(asked), partial(self.play, Answer(asked.ref, by, False, PASS.id))
        answering = Answering(
            partial(judge, (), None),
            Answers.MARKED if marked else Answers.QUICK,
            choices=key.choices,
            likely=expected_answers(key),
            rehearse=partial(self.table.judge.card, key),
            give_up=give_up,
            subject=(self.setup.seed, asked.ref),
        )
        offers = (Offer(PASS, give_up, "Pass"), *prompt.offers)
        offers += (self._play_again(asked),) if asked.question.sound else ()
        prompt = replace(prompt, offers=offers, question=asked.question.text)
        self.script.ask(replace(prompt, answering=answering))

    def announce_call(self, verdict: Judged, cheer: str, *, after_ruling: bool) -> None:
        script = self.script
        if after_ruling:
            script.say("ruled right" if verdict.right else "ruled wrong", who=verdict.who)
        elif verdict.right:
            script.say(cheer)
            if (asked := self._loosely_right) and asked.ref == verdict.ref:
                script.say("card says", answer=self.shows.read_out(asked, asked.question.answer))
        elif verdict.heard == PASS.id:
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
        help, offers, again = script.line("help ruling"), self.ruling_offers(), (card_says, question)
        script.put(Prompt("ruling", need.referee, question, help, offers, again=again, question="Does that count?"))

    def _may_play(self, question: Question) -> bool:
        return not question.sound or (self.setup.sounds and self.dealing.can_play(question))

    def _play_again(self, asked: Asked) -> Offer:
        return Offer(PLAY_IT_AGAIN, lambda: self.script.speak(*self.sound_lines(asked)[-1:]), "Play it again")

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
