"""What was meant, once a second recogniser has read the words too. The two make different mistakes."""

from dataclasses import replace

from voicehost.core.readings import Answers, Given, Menu, Reading, Remark, Request
from voicehost.core.recording import Opinion, Recording
from voicehost.english.questions import asks_who
from voicehost.english.talk import is_hesitation
from voicehost.english.wording import capitalised, listed
from voicehost.hearing.recogniser import Context
from voicehost.hearing.utterance import texts
from voicehost.understanding.markers import find_markers
from voicehost.understanding.understand import understand
from voicehost.understanding.wordings import is_likely, listed_command


def context_of(recording: Recording, menu: Menu) -> Context:
    """A marker that the first has found is taken as read, or the second may make "I will answer" of it."""
    words = texts(recording.words)
    size = next((each.end for each in find_markers(words) if each.start == 0 and each.end < len(words)), 0)
    return Context(menu.question, " ".join(words[:size]).capitalize(), _on_offer(menu))


def _on_offer(menu: Menu) -> str:
    """The few answers that the question allows, as a host would put them."""
    if menu.answers is Answers.NONE:
        return ""
    if menu.choices:
        is_in_the_question = all(choice.casefold() in menu.question.casefold() for choice in menu.choices)
        return "" if is_in_the_question else f"{capitalised(listed(menu.choices, 'or'))}?"
    return f"{listed(menu.couple, 'or')}? Me, him or her?" if menu.couple and asks_who(menu.question) else ""


def reconsidered(first: Reading, recording: Recording, menu: Menu) -> Reading:
    opinion = recording.opinion
    if opinion is None:
        return first
    text = opinion.text
    second = understand(text, menu).reading
    is_marked = isinstance(second, Given) and second.marked and text.endswith(second.text)
    if is_marked:
        opinion = opinion.after(len(text.split()) - len(second.text.split()))
    match first:
        case Given(marked=True) if is_marked:
            return _as_both_heard(first, second.text, opinion)
        case Given(marked=True):
            alone = first.recording.opinion if first.recording else None
            return replace(first, text=(alone.text if alone else "") or first.text)
        case Given():
            return _unmarked_answer(first, second, opinion, menu)
        case Request() if _bears_out(opinion, first, second, menu):
            return first
    if isinstance(second, Given):
        is_doubtful = second.doubtful or is_hesitation(first.text.split()) or _was_guessed(first, menu)
        return replace(second, recording=replace(recording, opinion=opinion, disputed=True), doubtful=is_doubtful)
    return second if isinstance(second, Request) or isinstance(first, Request) else first


def _unmarked_answer(first: Given, second: Reading, opinion: Opinion, menu: Menu) -> Reading:
    first = _as_both_heard(first, first.text, opinion)
    if isinstance(second, Request):
        if is_likely(first.text.split(), menu):
            return first
        # A name that neither can read comes out as nonsense, in which the reply model may find a request.
        is_nonsense = opinion.is_garbled and not listed_command(opinion.text.split(), menu)
        return replace(first, doubtful=True) if is_nonsense else second
    if isinstance(second, Remark):
        return replace(first, doubtful=first.doubtful or bool(opinion.text))
    return replace(first, text=second.text, doubtful=first.doubtful and second.doubtful, marked=second.marked)


def _as_both_heard(first: Given, text: str, opinion: Opinion) -> Given:
    return replace(first, text=text, recording=first.recording and replace(first.recording, opinion=opinion))


def _was_guessed(first: Reading, menu: Menu) -> bool:
    """A request that was not read in its listed words."""
    return isinstance(first, Request) and not listed_command(first.text.split(), menu)


def _bears_out(opinion: Opinion, first: Request, second: Reading, menu: Menu) -> bool:
    if not opinion.text or (isinstance(second, Request) and second.command == first.command):
        return True
    may_be_an_answer = isinstance(second, Given) and _was_guessed(first, menu)
    least = opinion.thresholds.convincing if may_be_an_answer else opinion.thresholds.possible
    return opinion.support([first.command.wordings[0].capitalize()], None) > least
