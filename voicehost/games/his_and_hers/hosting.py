"""Hosting His and Hers."""

from functools import partial

from voicehost.cards.dealer import Dealer, Supply
from voicehost.core.cards import Card, Question
from voicehost.core.setup import everyone
from voicehost.core.stage import Chime
from voicehost.core.wishes import Wish
from voicehost.dialogue.card_match import CardMatch
from voicehost.dialogue.commands import DONT_KNOW, SKIP
from voicehost.dialogue.prompt import Offer, Prompt
from voicehost.engine.happenings import Happenings
from voicehost.engine.moves import Answer, Move, Ref, Ruling
from voicehost.engine.needs import Asked, Need, NeedReply, NeedRuling
from voicehost.english.wording import counted, listed
from voicehost.games.his_and_hers import commentary
from voicehost.games.his_and_hers.commands import NOMINATE, OWN
from voicehost.games.his_and_hers.joining import joining_offers
from voicehost.games.his_and_hers.moves import (
    Advanced,
    EnteredZone,
    NeedAnswer,
    Nominate,
    NoSteal,
    Role,
    TeamJudged,
    Unanswered,
)
from voicehost.games.his_and_hers.rules import COLOURS, Hand, HisAndHers


class TriviaMatch(CardMatch[HisAndHers]):
    card_size = len(COLOURS)
    # What the table has just heard, so that nothing is read twice running or left unread.
    _card_introduced: tuple[int, int] | None = None
    _subject_introduced: tuple[str, ...] | None = None
    _last_read: tuple[Ref, Role] | None = None

    @property
    def hand(self) -> Hand:
        assert self.state.hand is not None
        return self.state.hand

    def board(self) -> dict[str, object]:
        state = self.state
        return {
            team.name: [{"colour": space.colour.value, "deck": state.oval(team, space).value} for space in state.track]
            for team in state.teams
        }

    def position(self) -> dict[str, object]:
        return {"place": self.state.place}

    def card_details(self, asked: Asked) -> dict[str, object]:
        return {"colour": COLOURS[self.hand.position].value, "deck": self.hand.deal.pile, **super().card_details(asked)}

    def spare_question(self, asked: Asked) -> tuple[Question, Supply]:
        return self._dealer().spare(self.hand.deal.pile, self.hand.position, instead_of=asked.question)

    def next_card(self, pile: str) -> tuple[Card, Supply]:
        card, supply = self._dealer().card(pile)
        self.tell_if_short(max(card.questions, key=self.taste.misfit))
        return card, supply

    def set_topics(self, wishes: tuple[Wish, ...]) -> None:
        super().set_topics(wishes)
        hand = self.state.hand
        if hand and any(map(self.taste.avoids, hand.deal.card.questions[hand.position :])):
            self.script.say("from the next card")

    def _dealer(self) -> Dealer:
        dealer, taste = self.dealing.dealer(), self.taste
        return dealer.keeping_to(lambda question: not taste.avoids(question)) if taste.avoided else dealer

    def introduce(self) -> None:
        blue, pink = self.state.teams
        spaces = counted(self.state.zone, "space")
        self.script.say("line up", blue=blue.name, pink=pink.name, spaces=spaces, first=self.state.playing.name)
        if self.table.spoken and not self.setup.quick_answers:
            self.script.explain("marker")

    def tell_turn(self) -> None:
        need = self.state.need
        if not isinstance(need, NeedAnswer) or need.team == self.whose_turn:
            super().tell_turn()
        elif need.role is Role.STEAL:
            self.script.say("whose steal", who=need.team, other=self.whose_turn)
        else:
            self.script.say("whose turn", side=need.team)

    def score(self) -> None:
        commentary.score(self.script, self.state)

    def announce_changes(self, before: HisAndHers) -> None:
        commentary.changes(self.script, before, self.state)

    def announce_end(self, winners: tuple[str, ...]) -> None:
        commentary.recap(self.script, self.state, self.history.happenings)

    def offers(self) -> list[Offer]:
        return [*super().offers(), *joining_offers(self), Offer(OWN["who can we nominate"], self._list_nominees)]

    def pass_over_spoiled(self, need: NeedReply, *, after_undo: bool) -> None:
        if isinstance(need, NeedAnswer) and need.role is Role.STEAL and not after_undo:
            self.play(NoSteal(need.asked.ref), partial(self.script.say, "no steal"))
        else:
            super().pass_over_spoiled(need, after_undo=after_undo)

    def _list_nominees(self) -> None:
        if refusal := self.state.why_not_nominate():
            self.script.say(refusal.name)
        elif self.state.nominees:
            self.script.say("help nominate", names=listed(self.state.nominees, "or"))
        else:
            self.script.say("nobody to nominate")

    def confirm_skip(self) -> None:
        super().confirm_skip()
        self.script.say("skips left", skips=counted(self.state.batting.skips, "skip").capitalize())

    def likely_moves(self, need: Need) -> list[Move]:
        if isinstance(need, NeedAnswer):
            return [Answer(need.asked.ref, need.team, right) for right in (True, False)]
        if isinstance(need, NeedRuling):
            return [Ruling(need.answer.ref, need.answer.by, right) for right in (True, False)]
        return []

    def ask(self, need: Need) -> None:
        if isinstance(need, NeedRuling):
            self.script.explain("referee")
            self.ask_referee(need, self.hand.nominee or need.answer.by)
            return
        assert isinstance(need, NeedAnswer)
        just_heard = self._last_read == (need.asked.ref, Role.FIRST) and need.role is not Role.FIRST
        self._last_read = (need.asked.ref, need.role)
        if not just_heard:
            self._read_question(need)
        if need.role is Role.STEAL:
            self._offer_steal(need)
        elif need.role is Role.NOMINEE:
            self.script.explain("nominee")
            self.script.say("nominee", who=need.who)
        marked = need.role is not Role.NOMINEE and not self.setup.quick_answers
        prompt = self._answer_prompt(need, needs_a_marker=marked and self.table.spoken)
        self.listen_for_answer(prompt, need.asked, need.team, marked=marked)

    def announce(self, happenings: Happenings, *, after_ruling: bool) -> None:
        for happening in happenings:
            match happening:
                case TeamJudged(right=bool()):
                    self._announce_verdict(happening, after_ruling=after_ruling)
                case Unanswered(asked):
                    if not self.history.is_read_out(asked.ref):
                        self.script.say("it was", answer=self.shows.read_out(asked, asked.question.answer))
                    self.say_note(asked.ref)
                case Advanced() | EnteredZone():
                    commentary.progress(self.script, self.state, happening, self.history.happenings)

    def _read_question(self, need: NeedAnswer) -> None:
        script, hand, question = self.script, self.hand, need.asked.question
        colour, card = COLOURS[hand.position], (hand.deal.turn, hand.deal.draw)
        self.shows.question(need.asked, need.who)
        new_card = card != self._card_introduced
        if new_card:
            script.say("card", team=self.state.playing.name, deck=hand.deal.pile)
            if self.state.nominees:
                script.explain("nominating")
        subject = (question.theme, question.description, question.sound)
        if new_card or subject != self._subject_introduced:
            script.speak(*(self.subject_lines(need.asked) or ([] if new_card else [script.line("pot luck")])))
        self._card_introduced, self._subject_introduced = card, subject
        if need.role is Role.HANDED:
            script.say("handed", who=need.who, colour=colour)
        elif need.role is Role.STEAL:
            script.say("question for the steal", colour=colour)
        elif new_card or need.role is not Role.FIRST:
            script.say("question, same team", Colour=colour.capitalize())
        else:
            script.say("question", who=need.who, colour=colour)
        if self._could_win(need):
            script.say("for the win")
        script.speak(*self.question_lines(need.asked))

    def _could_win(self, need: NeedAnswer) -> bool:
        return bool(self.state.apply(Answer(need.asked.ref, need.team, right=True))[0].winner)

    def _offer_steal(self, need: NeedAnswer) -> None:
        if self.hand.attempts[0].answer.right is None:
            self.script.say("other answer", who=need.who)
        else:
            self.script.explain("steal")
            self.script.speak(self.script.lesson("steal", who=need.who))

    def _answer_prompt(self, need: NeedAnswer, *, needs_a_marker: bool) -> Prompt:
        script, state, colour = self.script, self.state, COLOURS[self.hand.position]
        offers = []
        for nominating in NOMINATE.naming(everyone(state.sides)):
            label = f"Nominate {nominating.value}" if nominating.value in state.nominees else ""
            nominate = partial(self.play, Nominate(need.asked.ref, nominating.value))
            offers.append(Offer(nominating, nominate, label, makes_sense=bool(label)))
        offers.append(Offer(NOMINATE, self._list_nominees, makes_sense=bool(state.nominees)))
        if not needs_a_marker:
            offers.append(Offer(DONT_KNOW, partial(script.remind, "you may pass")))
        help = [script.line("help marked" if needs_a_marker else "help quick")]
        if state.nominees:
            help.append(script.line("help nominate", names=listed(state.nominees, "or")))
        if need.role is Role.FIRST and state.batting.skips and state.batting.place != state.zone:
            help.append(script.line("help skip", skips=counted(state.batting.skips, "skip")))
            offers.append(Offer(SKIP, self.skip, "Skip"))
        return Prompt(
            "answer",
            need.who,
            script.line("your answer", who=need.who),
            " ".join(help),
            tuple(offers),
            again=(script.line("question", who=need.who, colour=colour), *self.question_lines(need.asked)),
            players=(need.who,) if need.role is Role.NOMINEE else state.team(need.team).players,
            fields={
                "question": need.asked.question.text,
                "colour": colour.value,
                "deck": self.hand.deal.pile,
                "nominees": list(state.nominees),
            },
        )

    def _announce_verdict(self, verdict: TeamJudged, *, after_ruling: bool) -> None:
        stolen = verdict.right and verdict.role is Role.STEAL
        self.shows.verdict(verdict, Chime.STEAL if stolen else None)
        self.announce_call(verdict, "stolen" if stolen else "right", after_ruling=after_ruling)
        if verdict.right:
            self.say_note(verdict.ref)
