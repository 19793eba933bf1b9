"""Acting on what was meant. This is the one place where what was heard goes out, and a secret never does."""

from dataclasses import replace
from functools import partial

from voicehost.core.commands import NAME, NUMBER, OLD, TOPIC, Cost, Heeded
from voicehost.core.events import AnswerTaken, RequestTaken
from voicehost.core.readings import Answers, Given, Reading, Remark, Request
from voicehost.dialogue.asides import check_answer, check_request
from voicehost.dialogue.commands import REPEAT, SKIP
from voicehost.dialogue.effects import takes_no_reply
from voicehost.dialogue.evening import Evening
from voicehost.dialogue.insisting import Insistence, is_the_same
from voicehost.dialogue.offering import Offering
from voicehost.dialogue.prompt import AsideKind, Offer, Prompt, Taking
from voicehost.dialogue.script import Script
from voicehost.english.topics import topic_in_words
from voicehost.english.wording import listed
from voicehost.understanding.understand import understand


class Replying:
    def __init__(self, script: Script, evening: Evening, offering: Offering) -> None:
        self._script, self._evening, self._offering = script, evening, offering
        self._insistence = Insistence()
        self._explained: Prompt | None = None
        self._checking: tuple[Prompt, Given] | None = None

    def read(self, text: str, *, typed: bool) -> Reading:
        return self.screened(understand(text, self._offering.menu(self._offering.offers(), typed=typed)).reading)

    def screened(self, reading: Reading) -> Reading:
        """The host asks about talk that is said again, but never about a request that would make no sense."""
        if isinstance(reading, Request) and reading.doubtful:
            offer = self._offer_for(reading)
            return reading if offer and offer.makes_sense else Remark(reading.text)
        if self._checking and self._checking[0] is self._script.open and not isinstance(reading, Request):
            asked_about = self._checking[1]
            if is_the_same(reading.text, asked_about.text):
                return replace(reading if isinstance(reading, Given) else asked_about, doubtful=False)
        given = reading.passed_over if isinstance(reading, Remark) else None
        if given and self._insistence.is_said_again(given, self._script.open.main):
            return replace(given, doubtful=True)
        return reading

    def take(self, reading: Reading, *, typed: bool) -> None:
        if isinstance(reading, Remark):
            self._take_remark(reading)
        elif isinstance(reading, Request):
            self._take_request(replace(reading, typed=typed))
        else:
            self._take_answer(reading, typed=typed)

    def take_tap(self, id: str) -> None:
        tapped = next((offer.command for offer in self._offering.offers() if offer.command.id == id), None)
        self.take(Request(tapped) if tapped else Remark(id), typed=True)

    def take_from_a_menu(self, text: str, player: str | None) -> None:
        """Anybody may use a page's menu, though not to reply for somebody else."""
        prompt, menu = self._script.open, self._offering.menu(self._offering.offers(), typed=True)
        reading = self.screened(understand(text, replace(menu, answers=Answers.NONE, likely=())).reading)
        replies = {offer.command for offer in (*prompt.offers, *prompt.main.offers)} - {SKIP}
        if isinstance(reading, Remark):
            self._script.say("beyond me")
        elif prompt.players and player not in prompt.players:
            if isinstance(reading, Request) and reading.command in replies:
                self._script.say("not yours", names=listed(prompt.players, "or"))
            else:
                self.take(replace(reading, rest=""), typed=True)
        else:
            self.take(reading, typed=True)

    def _take_rest(self, rest: str, before: Prompt, *, typed: bool) -> None:
        """A second thing is read once the first is done, since it may be meant for the prompt that follows."""
        script = self._script
        if rest and not takes_no_reply(script.effects):
            second = _as_a_second(self.read(rest, typed=typed), before, script.open, typed)
            is_done = isinstance(second, Request) and second.command == REPEAT and script.has_read_it_all
            if second and not is_done:
                script.hold_back_question()
                self.take(second, typed=typed)

    def _setting_to_come_first(self, request: Request) -> Request | None:
        """ "Yes, and make it short" must not start the game too soon."""
        if not request.rest or request.command.heeded is not Heeded.WHERE_ASKED or self._script.open.aside:
            return None
        second = self.read(request.rest, typed=request.typed)
        offer = self._offer_for(second) if isinstance(second, Request) else None
        return second if isinstance(second, Request) and offer and offer.chosen is not None else None

    def _offer_for(self, request: Request) -> Offer | None:
        return next((offer for offer in self._offering.offers() if offer.command == request.command), None)

    def _take_request(self, request: Request) -> None:
        script, command, offer = self._script, request.command, self._offer_for(request)
        if request.doubtful and offer:
            check_request(script, self._doubt_about(request), partial(self._obey, offer, request))
        elif setting := self._setting_to_come_first(request):
            self.take(replace(setting, rest=request.text), typed=request.typed)
        elif offer:
            self._obey(offer, request)
        elif command.is_everywhere:
            script.do(RequestTaken(command.worded("", "", None), request.typed, command.name))
            self._refuse(request)
            self._take_rest(request.rest, script.open, typed=request.typed)

    def _obey(self, offer: Offer, request: Request) -> None:
        script, command, prompt = self._script, offer.command, self._script.open
        words = command.worded(request.name, request.old, request.number)
        has_details = (request.name and NAME in command.wordings[0]) or command.wordings[0].startswith(NUMBER)
        script.do(RequestTaken(words, request.typed, words if has_details else command.id))
        wants_the_main_one = command == REPEAT and not prompt.is_aside(AsideKind.QUESTION)
        if wants_the_main_one or not command.listing.keeps_question:
            script.prompt, script.last_request = prompt.main, command.name
        if isinstance(offer.action, Taking):
            offer.action.take(request)
        else:
            offer.action()
        self._take_rest(request.rest, prompt, typed=request.typed)

    def _refuse(self, request: Request) -> None:
        script, command = self._script, request.command
        is_for_others = any(offer.command.name == command.name for offer in self._offering.offers())
        if script.open.exclusive:
            return
        if is_for_others:
            script.say("no such name")
        elif command.listing.unmet:
            script.speak(command.listing.unmet)
        elif OLD in command.wordings[0] and not self._evening.players:
            script.say("nobody so far")
        else:
            script.say("OUT_OF_TURN" if self._evening.match else "no game yet")

    def _doubt_about(self, request: Request) -> str:
        command = request.command
        doubt = command.listing.doubt.replace(TOPIC, topic_in_words(command.value))
        doubt = doubt.replace(OLD, command.value or request.old or self._script.line("somebody"))
        return doubt or self._script.line(
            "did you mean", words=command.worded(request.name, request.old, request.number)
        )

    def _take_answer(self, given: Given, *, typed: bool) -> None:
        script, prompt = self._script, self._script.open
        is_for_main = given.marked and prompt.main.answering is not None
        answering = prompt.main.answering if is_for_main else prompt.answering or prompt.main.answering
        if answering is None:
            return
        if given.doubtful:
            check_answer(script, "is that your answer", partial(self.take, replace(given, doubtful=False), typed=typed))
            self._checking = script.open, given
            return
        if prompt.main.kind != "secret":
            script.do(AnswerTaken(given.text, typed))
            script.last_heard = script.to_spell = given.text
        script.prompt = prompt.main
        answering.take(given)
        self._take_rest(given.rest, prompt, typed=typed)

    def _take_remark(self, remark: Remark) -> None:
        script, prompt = self._script, self._script.open
        answering = None if prompt.is_aside(AsideKind.CHECK) else prompt.answering
        if remark.asks_too_much:
            script.say("beyond me")
        elif not remark.text or (prompt.exclusive and not prompt.aside):
            return
        elif answering:
            if answering.by_ear is Answers.NAMES:
                script.say("no name caught")
        elif prompt.aside and self._explained is prompt:
            script.say("left alone")
            script.prompt = prompt.main
        else:
            self._explained = prompt
            script.speak(prompt.help)
            script.ask(prompt)


def _as_a_second(reading: Reading, before: Prompt, now: Prompt, typed: bool) -> Reading | None:
    """Nobody can have meant to answer a question of the game's, or a side question, that they have not yet heard."""
    if isinstance(reading, Remark) or (now.aside and now is not before):
        return None
    if now.kind == "setup":
        return reading
    if now.main is before.main:  # a spoken answer has lost its sound by now, so it is asked about
        return reading if typed or isinstance(reading, Request) else replace(reading, doubtful=True)
    if isinstance(reading, Given) or (now.kind == "ruling" and not reading.command.is_everywhere):
        return None
    return replace(reading, doubtful=True) if reading.command.cost is Cost.A_TURN else reading
