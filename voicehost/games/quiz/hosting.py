"""Hosting the quiz."""

from dataclasses import replace
from functools import partial
from itertools import islice

from voicehost.cards.dealer import Supply, family_cards
from voicehost.cards.topics import Taste
from voicehost.core.cards import Card, Level, Question
from voicehost.core.readings import Given
from voicehost.core.setup import Setup
from voicehost.core.wishes import Wish
from voicehost.dialogue.card_match import CardMatch
from voicehost.dialogue.commands import DONT_KNOW, HINT
from voicehost.dialogue.prompt import Offer, Piece, Prompt
from voicehost.dialogue.records import Performances
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import Table
from voicehost.engine.happenings import Happenings, Judged
from voicehost.engine.moves import Answer, Move, Ruling
from voicehost.engine.needs import Asked, Need, NeedCard, NeedReply, NeedRuling
from voicehost.engine.record import GameRecord
from voicehost.english.topics import topic_in_words
from voicehost.english.wording import counted, listed, unstopped
from voicehost.games.quiz import commentary
from voicehost.games.quiz.hints import has_a_hint, hint_choices, hint_line
from voicehost.games.quiz.levels import level_line, level_offers
from voicehost.games.quiz.performances import performances_in
from voicehost.games.quiz.questions import (
    ALL_ADULT,
    draw,
    is_in_order,
    is_played_through,
    left_over,
    opening_of,
    undrawn,
)
from voicehost.games.quiz.rules import POINTS, CutShort, Hint, OneMore, Quiz, SetLevel
from voicehost.judge.card.picks import option_picked
from voicehost.judge.evidence import Call, PartnerKey, Verdict

_BEST_CALL_FIRST = (Call.RIGHT, Call.UNSURE, Call.WRONG)


class QuizMatch(CardMatch[Quiz]):
    keeps_to_topics = True

    def __init__(self, record: GameRecord, table: Table, script: Script, after: tuple[Offer, ...]) -> None:
        super().__init__(record, opening_of(record), table, script, after)
        self._round_told = self.state.round
        self._is_played_through = is_played_through(record.setup, record.cards)
        self._is_in_order = is_in_order(record.setup, record.cards)
        self._has_own_rounds = self._is_in_order and any(card.questions[0].topics for card in record.cards)
        self._topic_told = ""

    @property
    def setup(self) -> Setup:
        setup = super().setup
        own = tuple((name, level) for name, level in self.state.levels.items() if level is not setup.level)
        return replace(setup, levels=own)

    @property
    def allows_adult(self) -> bool:
        return self.setup.adult and Level.CHILD not in self._levels_in_play

    @property
    def taste(self) -> Taste:
        return Taste.of(self.setup.topics) if self.state.is_for_everybody else super().taste

    def advance(self, *, after_undo: bool = False) -> None:
        state, script = self.state, self.script
        if isinstance(state.need, NeedCard) and state.round > 1 and state.opens_a_round and not self.has_a_round_left:
            self.record(CutShort(state.turn))
            script.say("cut short")
        if self.is_over and self._is_played_through and (cards := self._left_over()):
            if not any(isinstance(entry, OneMore) for entry in self.history.entries):
                script.say("left over", questions=counted(len(cards), "question"))
            self.record(OneMore(self.state.turn))
        script.do(self.performances())
        super().advance(after_undo=after_undo)

    def tell_turn(self) -> None:
        self.script.say("whose turn", side=self.state.answering)

    def board(self) -> dict[str, object]:
        return {name: [{"round": n} for n in range(1, self.state.rounds + 1)] for name in self.state.points}

    def position(self) -> dict[str, object]:
        return {"place": dict(self.state.points)}

    def card_details(self, asked: Asked) -> dict[str, object]:
        is_spelled = self.state.has_hint and not self.options(asked)
        hint = {"hint": hint_line(self.script, asked.question, self.setup.seed)} if is_spelled else {}
        return {"round": self.state.round, **super().card_details(asked), **hint}

    def next_card(self, pile: str) -> tuple[Card, Supply]:
        card, supply = self.best_card(Level(pile))
        self.tell_if_short(card.questions[0])
        return card, supply

    def tell_if_short(self, best: Question) -> bool:
        if not super().tell_if_short(best):
            return False
        childrens = (card for card in undrawn(self.dealing.dealer(), [Level.CHILD]) if card.pile == Level.CHILD)
        if self.taste.wanted and not all(self.taste.misfit(card.questions[0]) for card in childrens):
            self.script.say("more for children")
        return True

    def set_topics(self, wishes: tuple[Wish, ...]) -> None:
        """An open question is swapped too, if another would suit better."""
        super().set_topics(wishes)
        need, misfit = self.state.need, self.taste.misfit
        if self.is_between_questions or not isinstance(need, NeedReply) or not misfit(need.asked.question):
            return
        best = self.best_card(self.state.levels[self.whose_turn])[0].questions[0]
        if misfit(best) >= misfit(need.asked.question):
            self.tell_if_short(best)
        elif self.has_a_spare and not self.state.has_hint:
            self.swap(need.asked, self.advance)
        else:
            self.script.say("from the next card")

    def spare_question(self, asked: Asked) -> tuple[Question, Supply]:
        card, supply = self.next_card(self.state.levels[self.whose_turn])
        return card.questions[0], supply

    def introduce(self) -> None:
        script, setup = self.script, self.setup
        script.say(
            "quiz line up", questions=counted(self.state.rounds, "question"), each=" each" * (len(setup.sides) > 1)
        )
        first, *others = {self._about(card.questions[0]) for card in self.dealing.dealer().cards}
        if first and not others:
            script.say("quiz about", name=first)
        script.explain("hints")
        if self._is_marked and self.table.spoken:
            script.explain("marker")

    def offers(self) -> list[Offer]:
        levels = {name: self.state.levels[name] for name in self.state.points}
        return [
            *super().offers(),
            Offer(HINT, self._hint),
            *level_offers(self.script, self.whose_turn, levels, self._set_level),
        ]

    def likely_moves(self, need: Need) -> list[Move]:
        if isinstance(need, NeedReply):
            return [Answer(need.asked.ref, self.state.answering, right) for right in (True, False)]
        if isinstance(need, NeedRuling):
            return [Ruling(need.answer.ref, need.answer.by, right) for right in (True, False)]
        return []

    def skip(self) -> None:
        if self.has_a_spare:
            super().skip()
        else:
            self.script.say("no spare")

    def pass_over_spoiled(self, need: NeedReply, *, after_undo: bool) -> None:
        if self.has_a_spare:
            super().pass_over_spoiled(need, after_undo=after_undo)
        else:
            self.script.say("same again")
            self.ask(need)

    def ask(self, need: Need) -> None:
        if isinstance(need, NeedRuling):
            self.ask_referee(need, need.answer.by)
            return
        assert isinstance(need, NeedReply)
        state = self.state
        if state.round > self._round_told:
            self.announce_round()
        self._round_told = state.round
        self._tell_topic(need.asked.question)
        self.shows.question(need.asked, state.answering)
        prompt = self._answer_prompt(need.asked)
        self.script.speak(*prompt.again)
        self.listen_for_answer(prompt, need.asked, state.answering, marked=self._is_marked)

    def announce(self, happenings: Happenings, *, after_ruling: bool) -> None:
        for verdict in happenings:
            if isinstance(verdict, Judged) and verdict.right is not None:
                self.shows.verdict(verdict)
                self.announce_call(verdict, "right", after_ruling=after_ruling)
                self._give_answer(verdict)
                self.say_note(verdict.ref)

    def announce_round(self) -> None:
        commentary.new_round(self.script, self.state, numbered=not self._has_own_rounds)

    def performances(self) -> Performances:
        return performances_in(self.setup, self.history)

    def announce_changes(self, before: Quiz) -> None:
        for name, points in self.state.points.items():
            if points != before.points.get(name, points):
                self.script.say("has points", name=name, points=counted(points, "point"))

    def announce_end(self, winners: tuple[str, ...]) -> None:
        if len(self.state.seats) == 1:
            before = self.table.box.record_of(self.whose_turn, before_this_game=True)
            commentary.lone_result(self.script, self.state, before.best_of(POINTS * self.state.rounds))
        else:
            commentary.result(self.script, self.state)

    def score(self) -> None:
        commentary.lead(self.script, self.state)
        if len(self.state.leaders) < len(self.state.points):
            commentary.standings(self.script, self.state)
        if not self.is_over:
            self.script.say("round of", number=self.state.round, rounds=self.state.rounds)

    def answer_line(self, asked: Asked) -> str:
        if not (about := self._about(asked.question)):
            return super().answer_line(asked)
        return self.script.line("they said", name=about, answer=self.shows.read_out(asked, asked.question.answer))

    def options(self, asked: Asked) -> tuple[str, ...]:
        return tuple(hint_choices(asked.question, self.setup.seed)) if self.state.has_hint else super().options(asked)

    def verdict_on(self, asked: Asked, given: Given) -> Verdict:
        question, about = asked.question, self._about(asked.question)
        if not about:
            return super().verdict_on(asked, given)
        given = Given(option) if (option := option_picked(self.key_of(asked), given.text)) else given
        keys = (
            PartnerKey(question.text, Given(own), about, self.whose_turn) for own in (question.answer, *question.also)
        )
        best = min((self.table.judge.partner(key, given) for key in keys), key=lambda v: _BEST_CALL_FIRST.index(v.call))
        return Verdict(best.call, best.reason)  # with no retries, as between partners

    @property
    def _is_marked(self) -> bool:
        return self.setup.marker_asked and not self.setup.quick_answers

    @property
    def has_a_spare(self) -> bool:
        """A question that the rounds to come will not need."""
        if self.state.is_for_everybody:
            return bool(self._left_over())
        state, dealer = self.state, self.dealing.dealer()
        levels = [state.levels[name] for name in (self.whose_turn, *state.to_come)]
        grown_ups = sum(level is not Level.CHILD for level in levels)
        dealt_ahead = sum(self.history.displaced_deal(level) is not None for level in set(levels[1:]))
        enough = len(undrawn(dealer, levels)) + dealt_ahead >= len(levels)
        return (
            enough
            and len(undrawn(dealer, [Level.ANY])) + dealt_ahead >= grown_ups
            and bool(undrawn(dealer, levels[:1]))
        )

    @property
    def _levels_in_play(self) -> list[Level]:
        state = self.state
        return [state.levels[name] for name in (state.points if state.is_for_everybody else [self.whose_turn])]

    @property
    def has_a_round_left(self) -> bool:
        """The table may have ruled some questions out since the rounds were counted."""
        levels, avoided = [self.state.levels[name] for name in self.state.points], Taste.of(self.setup.topics).avoids
        cards = undrawn(self.dealing.dealer(), levels)
        dealt_ahead = sum(self.history.displaced_deal(level) is not None for level in set(levels))
        usable = (card for card in cards if not avoided(card.questions[0]))
        return len([*islice(usable, len(levels))]) + dealt_ahead >= len(levels)

    def _about(self, question: Question) -> str:
        return question.own_answer_of or self.setup.about

    def _left_over(self) -> list[Card]:
        levels = [self.state.levels[name] for name in self.state.points]
        return left_over(self.dealing.dealer(), levels, Taste.of(self.setup.topics))

    def best_card(self, level: Level) -> tuple[Card, Supply]:
        state = self.state
        if state.is_for_everybody and (cards := self._left_over()):
            return cards[0], Supply.FRESH
        level = Level.CHILD if Level.CHILD in self._levels_in_play else level
        children = sum(state.levels[name] is Level.CHILD for name in state.to_come)
        return draw(self.dealing.dealer(), level, self.taste, state.round, children, in_order=self._is_in_order)

    def _tell_topic(self, question: Question) -> None:
        topic = listed(map(topic_in_words, question.topics))
        if self._has_own_rounds and topic and topic != self._topic_told:
            self.script.say("next topic" if self.history.happenings else "first topic", topic=unstopped(topic))
        self._topic_told = topic

    def _answer_prompt(self, asked: Asked) -> Prompt:
        script, state, question, who = self.script, self.state, asked.question, self.state.answering
        offers = [Offer(HINT, self._hint, "" if state.has_hint else "Hint")]
        is_marked = self._is_marked and self.table.spoken
        if not is_marked:
            offers.append(
                Offer(DONT_KNOW, partial(script.remind, "you may pass" if state.has_hint else "hint or pass"))
            )
        lines: list[Piece] = [script.line("to player", who=who)] * (len(state.seats) > 1)
        lines += [*self.subject_lines(asked), *self.question_lines(asked)[: 1 if state.has_hint else None]]
        lines += [hint_line(script, question, self.setup.seed)] * state.has_hint
        return Prompt(
            "answer",
            who,
            script.line("your answer", who=who),
            f"{script.line('help marked' if is_marked else 'help quick')} {script.line('help hint')}",
            tuple(offers),
            again=tuple(lines),
            players=() if state.is_for_everybody else (who,),
            fields={"question": question.text, "round": state.round, "hinted": state.has_hint},
        )

    def _hint(self) -> None:
        need = self.state.need
        if not isinstance(need, NeedReply):
            self.script.say("OUT_OF_TURN")
            return
        if not has_a_hint(need.asked.question, self.setup.seed):
            self.script.say("too few for a hint")
            return
        if not self.state.has_hint:
            self.record(Hint(need.asked.ref))
            if not self.state.is_for_everybody:
                self.script.say("for one point")
        self.script.speak(hint_line(self.script, need.asked.question, self.setup.seed))
        prompt = self._answer_prompt(need.asked)
        self.listen_for_answer(prompt, need.asked, self.state.answering, marked=self._is_marked)

    def _set_level(self, player: str, level: Level) -> None:
        """An open question is swapped too, if it was dealt for another level."""
        need, before = self.state.need, self.state.levels[self.whose_turn]
        if level is Level.CHILD and not family_cards(self.dealing.dealer().cards):
            self.script.speak(ALL_ADULT)
            return
        self.script.speak(level_line(self.script, player, level))
        for name in [player] if player else list(self.state.points):
            self.record(SetLevel(name, level))
        is_unfit = self.state.levels[self.whose_turn] is not before and not self.state.has_hint
        if not isinstance(need, NeedReply):
            return
        is_too_rude = need.asked.question.adult and not self.allows_adult
        if is_too_rude or (is_unfit and self.has_a_spare):
            self.swap(need.asked, self.advance)

    def _give_answer(self, verdict: Judged) -> None:
        asked = self.history.asked(verdict.ref)
        if asked is None or self.history.is_read_out(asked.ref):
            return
        if self._about(asked.question):
            self.script.speak(self.answer_line(asked))
        elif not verdict.right:
            self.script.say("it was", answer=self.shows.read_out(asked, asked.question.answer))
