"""Making a deck by talking: one person answers questions about themselves, for others to guess later."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voicehost.cards.rows import MAX_CELL_LENGTH
from voicehost.cards.sheet import tidy
from voicehost.core.cards import Card, Question
from voicehost.core.errors import HostError
from voicehost.core.events import QuestionAsked
from voicehost.core.readings import Given, Request
from voicehost.dialogue.commands import COMMANDS, DONT_KNOW, MATCHED, NO, PASS, SKIP, UNDO, WAS_WRONG, YES
from voicehost.dialogue.lineup import accept_name, as_name
from voicehost.dialogue.lobby.commands import SET_UP
from voicehost.dialogue.prompt import Action, Answering, Offer, Prompt, Taking, yes_or_no
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import Table
from voicehost.english.questions import could_be_yes_or_no, names_its_choices
from voicehost.english.wording import capitalised, counted, listed, unstopped
from voicehost.judge.evidence import PartnerKey

USUAL_QUESTIONS, MOST_QUESTIONS = 10, 60


class Interview:
    """Each answer is on disk before it is said back. Making one raises HostError if its deck cannot be used."""

    def __init__(
        self, table: Table, script: Script, person: str, *, adult: bool, play: Callable[[str], object], leave: Action
    ) -> None:
        self._table, self._script, self._play, self._leave = table, script, play, leave
        self.person, self._adult, self._wanted = person, adult, USUAL_QUESTIONS
        self._deck, self._cards = table.box.own_answers(person), table.box.personal_cards(table.defaults.seed)
        self._answered: list[tuple[Card, Question]] = []
        self._passed_over: set[Card] = set()
        self._adult_first = False
        self.is_saved = True

    def open(self, questions: int = 0) -> None:
        script = self._script
        self._wanted = min(questions or USUAL_QUESTIONS, MOST_QUESTIONS)
        script.say("interview", name=self.person, questions=counted(self._wanted, "question"))
        if earlier := self._deck.earlier:
            script.say("interviewed before", answers=counted(len(earlier), "answer"))
        if self._adult:
            script.say("adult on")
        self._ask_next()

    def offers(self) -> list[Offer]:
        """At any of its prompts."""
        undoing = (UNDO, WAS_WRONG, COMMANDS["not my answer"], SET_UP["take back"])
        cards = (("adult cards", True, False), ("family cards", False, False), ("spicy interview", True, True))
        return [
            *(Offer(each, self._take_back, makes_sense=bool(self._answered)) for each in undoing),
            Offer(SET_UP["so many questions"], Taking(self._set_length)),
            *(Offer(SET_UP[name], partial(self._set_adult, adult, first)) for name, adult, first in cards),
            Offer(COMMANDS["change name"], Taking(self._rename)),
            *(Offer(COMMANDS[name], self._tell_progress) for name in ("score", "how long")),
            Offer(COMMANDS["rules"], partial(self._script.say, "help interview")),
        ]

    def _ask_next(self) -> None:
        done = {question.text for question in (*self._deck.earlier, *(question for _, question in self._answered))}
        cards = [
            card
            for card in self._cards
            if card not in self._passed_over and card.questions[0].text not in done
            if self._adult or not card.questions[0].adult
        ]
        if cards and len(self._answered) < self._wanted:
            self._ask(max(cards, key=lambda card: self._adult_first and card.questions[0].adult))
        else:
            self._finish()

    def _ask(self, card: Card) -> None:
        script, (question,), person = self._script, card.questions, self.person
        skip = partial(self._skip, card)
        offers = [
            Offer(SKIP, skip, "Skip"),
            *(Offer(each, skip) for each in (PASS, DONT_KNOW, SET_UP["rather not say"])),
            Offer(SET_UP["take back"], self._take_back, "Change the last answer" * bool(self._answered)),
            Offer(SET_UP["enough"], self._finish, "That's enough"),
            *self._about_the_last(could_answer=could_be_yes_or_no(question.text, question.choices)),
        ]
        choices = _choices(question)
        fields = {"question": question.text, "category": card.pile}
        details = {"category": card.pile, "choices": list(question.choices)}
        script.do(QuestionAsked(question.text, person, person, details))
        script.put(
            Prompt(
                "secret",
                person,
                question.text + choices,
                script.line("help interview"),
                tuple(offers),
                Answering(partial(self._take, card), choices=question.choices, likely=question.choices),
                again=(script.aloud(question) + choices,),
                question=question.text,
                players=(person,),
                fields=fields,
                is_said_back=True,
            )
        )

    def _about_the_last(self, *, could_answer: bool) -> list[Offer]:
        """A yes or a no is about the answer that has just been said back, unless it could be the next one."""
        if not self._answered:
            return []
        correcting = SET_UP["correct answer"]
        if could_answer:
            return [Offer(correcting.unmistakable, Taking(self._correct))]
        agreeing = (Offer(replace(each, meanings=()), lambda: None) for each in (YES, MATCHED))
        return [Offer(correcting, Taking(self._correct)), Offer(replace(NO, meanings=()), self._take_back), *agreeing]

    def _take(self, card: Card, given: Given) -> None:
        script, (question,), answer = self._script, card.questions, tidy(given.text)
        if not answer or len(answer) > MAX_CELL_LENGTH:
            script.say("shorter answer")
            return
        if question.choices:
            short = self._table.judge.short_answer(PartnerKey(question.text, given, self.person, "", question.choices))
            picked = {each.casefold(): each for each in question.choices}.get(short.casefold())
            if picked:
                answer = picked
            else:  # as one more option it would stand out, so they are only read
                question = replace(question, say=(question.say or question.text) + _choices(question), choices=())
        self._answered.append((card, replace(question, answer=answer)))
        self._save()
        script.last_heard = script.to_spell = answer
        script.say("answer noted", answer=unstopped(answer))
        self._ask_next()

    def _save(self) -> None:
        """A disk that refuses is tried again with each answer."""
        try:
            self._deck.keep([replace(question, own_answer_of=self.person) for _, question in self._answered])
        except HostError as error:
            self._script.speak(str(error) * self.is_saved)
            self.is_saved = False
        else:
            self.is_saved = True

    def _skip(self, card: Card) -> None:
        self._passed_over.add(card)
        self._script.say("skipped")
        self._ask_next()

    def _take_back(self) -> None:
        if not self._answered:
            self._script.say("nothing to undo")
            return
        card, _ = self._answered.pop()
        self._save()
        self._script.say("answer again")
        self._ask(card)

    def _correct(self, request: Request) -> None:
        self._take(self._answered.pop()[0], Given(request.name))

    def _set_length(self, request: Request) -> None:
        self._wanted = min(max(request.number or 0, 1), MOST_QUESTIONS)
        self._script.say("so many questions", questions=capitalised(counted(self._wanted, "question")))
        self._ask_next()

    def _set_adult(self, adult: bool, first: bool) -> None:
        self._adult, self._adult_first = adult, first
        self._script.speak(SET_UP["adult cards" if adult else "family cards"].listing.says)
        self._ask_next()

    def _rename(self, request: Request) -> None:
        script, old, new = self._script, self._deck, as_name(request.name)
        if not accept_name(script, new, [self.person]):
            return
        try:
            self._deck, self.person = self._table.box.own_answers(new), new
            self._save()
            if self.is_saved:
                old.keep([])
        except HostError as error:
            script.speak(str(error))
        script.say("got names", names=self.person)
        self._ask_next()

    def _tell_progress(self) -> None:
        self._script.say("interview so far", count=len(self._answered), wanted=self._wanted)

    def _finish(self) -> None:
        script, count = self._script, len(self._answered) + len(self._deck.earlier)
        if not self.is_saved:
            self._save()
        if not count:
            script.say("no answers")
            self._leave()
            return
        again, fix = script.line("help yes or no"), self._about_the_last(could_answer=True)
        if not self.is_saved:
            offers = yes_or_no(self._finish, self._leave)
            script.put(Prompt("confirm", None, script.line("interview unsaved"), again, (*offers, *fix)))
            return
        script.say("interview over", name=self.person, answers=counted(count, "answer"))
        offers = yes_or_no(partial(self._play, self.person), self._leave)
        script.put(Prompt("confirm", None, script.line("play it now"), again, (*offers, *fix), silence=None))


def _choices(question: Question) -> str:
    if names_its_choices(question.text, question.choices):
        return ""
    return f" {capitalised(listed(question.choices, 'or'))}?"
