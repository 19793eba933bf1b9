"""Whether unmarked words are a request, an answer or talk."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.core.commands import Command, Cost, Heeded
from voicehost.core.readings import Answers, Reading, Remark, Request
from voicehost.english.talk import Words, talk_words
from voicehost.english.wrappers import settled, unwrapped
from voicehost.understanding.introductions import introduced
from voicehost.understanding.model.loading import reply_model
from voicehost.understanding.own_words import OwnWords, Standing
from voicehost.understanding.said import Said
from voicehost.understanding.spans import LONGEST_BARE_ANSWER, size_of
from voicehost.understanding.wordings import in_open_wording, requested_command


def meaning_of(said: Said) -> Reading:
    menu = said.menu
    if request := _in_listed_words(said):
        return request
    if menu.answers is Answers.NAMES and menu.typed and len(said.words) == 1:
        return said.as_names()
    if said.is_filler and not said.words:
        return Remark(said.text)
    model = None if menu.lean else reply_model()
    own = OwnWords(said, model) if model and said.words else None
    if own and not said.is_likely and (reading := own.request()):
        return reading
    if menu.answers is Answers.NONE or said.is_filler:
        return Remark(said.text)
    if menu.answers is Answers.MARKED:
        return Remark(said.text, said.as_answer() if said.is_brief else None)
    if menu.answers is Answers.NAMES:
        return introduced(said, own)
    if menu.choices and said.is_likely:
        return said.as_answer()
    is_bare = _looks_bare(tuple(said.words))
    standing = own.standing(is_bare=is_bare) if own else Standing.ANSWER if is_bare else Standing.DOUBTFUL
    # Whether the host asks owes nothing to the card. But it never passes over the card's own answer in silence.
    if standing is Standing.TALK and not said.may_be_likely:
        return Remark(said.text, passed_over=said.as_answer())
    return replace(said.as_answer(), doubtful=standing is Standing.DOUBTFUL)


def _in_listed_words(said: Said) -> Request | None:
    words, menu = said.words, said.menu
    if said.command:
        return Request(said.command, said.text)
    if said.is_likely:
        return None
    command = requested_command(words, menu)
    if command and (menu.answers is not Answers.MARKED or _is_safe_while_conferring(command, words)):
        return Request(command, said.text)
    if found := in_open_wording(words, menu):
        request, name = found
        if menu.answers is not Answers.MARKED or request.command.cost is not Cost.A_TURN:
            return replace(request, text=said.text, name=said.name_at(name) if name else "")
    return None


def _is_safe_while_conferring(command: Command, words: Sequence[str]) -> bool:
    """ "Let's pass" and "can we undo" are for a team-mate, but "no, that was right" is for the host."""
    is_a_protest = command.heeded is Heeded.OVER_THE_HOST and len(command.id.split()) > 1
    return command.cost is Cost.A_MOMENT or is_a_protest or "host" in words[:2]


def _looks_bare(words: Words) -> bool:
    bare = unwrapped(settled(words)) if words else ()
    return size_of(bare) <= LONGEST_BARE_ANSWER and (len(bare) < 2 or talk_words("sentence").isdisjoint(bare))
