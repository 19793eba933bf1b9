"""Whether unmarked words are a request, an answer or talk."""

from dataclasses import replace

from voicehost.core.commands import Cost
from voicehost.core.readings import Answers, Given, Reading, Remark, Request
from voicehost.english.places import place_named
from voicehost.english.talk import Words, talk_words
from voicehost.english.wrappers import settled, unwrapped
from voicehost.understanding import costs
from voicehost.understanding.costs import Standing
from voicehost.understanding.introductions import introduced
from voicehost.understanding.listed import in_listed_words, listed_pair, roughly_listed, without_joiner
from voicehost.understanding.model.encoding import ANSWER, REQUEST
from voicehost.understanding.model.loading import reply_model
from voicehost.understanding.own_words import OwnWords
from voicehost.understanding.said import Said
from voicehost.understanding.spans import LONGEST_BARE_ANSWER, size_of
from voicehost.understanding.topics import plainly_wished, unless_correcting, wished_in_own_words, wished_in_vain
from voicehost.understanding.wordings import is_likely


def meaning_of(said: Said) -> Reading:
    """Whether the host asks owes nothing to the card. But it never mistakes the card's own answer for anything else."""
    said = unless_correcting(said)
    if said.command:
        return Request(said.command, said.text)
    if said.doubtful_command:
        return Request(said.doubtful_command, said.text, doubtful=True)
    own = _own_words(said)
    reading = _as_a_correction(said) or _as_two_things(said, own) or _as_one_thing(said, own)
    if said.menu.answers is not Answers.QUICK or (not isinstance(reading, Remark) and reading.doubtful):
        return reading
    if said.menu.aside and not said.menu.is_check:
        return reading
    if _may_hide_the_answer(said, reading):
        return replace(said.as_answer(), doubtful=True)
    is_passed_over = not (isinstance(reading, Given) or said.is_filler or in_listed_words(said))
    return said.as_answer() if said.is_likely or (is_passed_over and said.may_be_likely) else reading


def _may_hide_the_answer(said: Said, reading: Reading) -> bool:
    """Misread words seldom seem like an answer. They pass for talk, or if they are few for almost any request."""
    is_a_guess = isinstance(reading, Request) and len(said.words) < LONGEST_BARE_ANSWER and not in_listed_words(said)
    return (is_a_guess or isinstance(reading, Remark)) and not said.menu.aside and said.may_be_misread


def _own_words(said: Said) -> OwnWords | None:
    model = None if said.menu.lean or not said.words else reply_model()
    return OwnWords(said, model) if model else None


def _as_a_correction(said: Said) -> Given | None:
    """ "No, Paris", in reply to "Is that your answer?". The rest must be plainly an answer to the card."""
    opening = said.part(range(1)).listed if said.menu.is_check and len(said.words) > 1 else None
    if opening is None or opening.name != "no" or said.listed or said.menu.answers is not Answers.QUICK:
        return None
    rest = said.part(without_joiner(said.words, 1))
    own = _own_words(replace(rest, menu=replace(said.menu, aside="", is_check=False)))
    is_an_answer = own and own.standing(is_bare=_looks_bare(tuple(rest.words))) is Standing.TAKEN
    return rest.as_answer() if is_an_answer else None


def _as_two_things(said: Said, own: OwnWords | None) -> Request | Given | None:
    """The dialogue reads the second once it has done the first."""
    menu = said.menu
    if in_listed_words(said) or plainly_wished(said):
        return None
    at = listed_pair(said)
    if not at and own and (own.is_addressed or menu.answers is not Answers.MARKED or menu.aside):
        at = own.second
    if not at:
        return None
    head, rest = said.part(range(at)), said.part(without_joiner(said.words, at))
    first = Request(head.command, head.text) if head.command else _as_one_thing(head, _own_words(head))
    if isinstance(first, Remark) or not rest.words:
        return None
    # Or else it may be all one answer, or "pass the crisps".
    is_harmless = isinstance(first, Request) and first.command.cost is not Cost.A_TURN
    other = _own_words(rest)
    if is_harmless or in_listed_words(rest) or (other and other.gist.kinds[REQUEST] > costs.A_SECOND_REQUEST):
        return replace(first, rest=rest.text)
    return None


def _as_one_thing(said: Said, own: OwnWords | None) -> Reading:
    menu = said.menu
    if wish := plainly_wished(said):
        return wish
    if request := in_listed_words(said):
        is_a_long_shot = request.is_about_a_stranger or (request.command not in menu.commands and request.name != "")
        could_answer = menu.answers is Answers.QUICK and is_a_long_shot and own and own.gist.kinds[ANSWER] > 0.5
        if not could_answer:
            return request
    is_one_name = menu.answers is Answers.NAMES and len(said.words) == 1
    if is_one_name and menu.typed:
        return said.as_names()
    if not said.words and said.is_filler:
        return Remark(said.text)
    reading = roughly_listed(said) if own is None else None if is_one_name else own.request()
    other = reading if isinstance(reading, Request) else None
    reading = (own and wished_in_own_words(said, own, other)) or wished_in_vain(said, other) or reading
    if isinstance(reading, Remark) and menu.answers is Answers.QUICK and not menu.aside:
        return replace(reading, passed_over=said.as_answer())
    return reading or _as_an_answer(said, own)


def _as_an_answer(said: Said, own: OwnWords | None) -> Reading:
    menu = said.menu
    if menu.answers is Answers.NONE or said.is_filler:
        return Remark(said.text)
    if menu.answers is Answers.MARKED:
        return Remark(said.text, said.as_answer() if said.is_brief else None)
    if menu.answers is Answers.NAMES:
        return introduced(said, own)
    is_bare = _looks_bare(tuple(said.words))
    if _picks_a_choice(said):
        standing = Standing.TAKEN
    else:
        standing = own.standing(is_bare=is_bare) if own else Standing.TAKEN if is_bare else Standing.DOUBTFUL
    if menu.aside and not menu.is_check:  # only a plain answer sets a side question aside
        return replace(said.as_answer(), doubtful=True) if standing is Standing.TAKEN else Remark(said.text)
    if standing is Standing.PASSED_OVER:
        return Remark(said.text, passed_over=None if menu.aside else said.as_answer())
    return replace(said.as_answer(), doubtful=standing is Standing.DOUBTFUL)


def _picks_a_choice(said: Said) -> bool:
    """By its words, its letter or its place, all of which the table has heard."""
    choices, words = said.menu.choices, unwrapped(settled(tuple(said.words))) if said.words else ()
    letters = tuple("abcdefgh"[: len(choices)])
    is_placed = bool(choices) and place_named(words, len(choices)) is not None
    return is_placed or is_likely(words, replace(said.menu, likely=(*choices, *letters)))


def _looks_bare(words: Words) -> bool:
    bare = unwrapped(settled(words)) if words else ()
    return size_of(bare) <= LONGEST_BARE_ANSWER and (len(bare) < 2 or talk_words("sentence").isdisjoint(bare))
