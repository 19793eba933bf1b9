"""Asking for a topic, or to be spared one. A topic's name is the evidence, wherever the reply is no answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from voicehost.core.commands import Cost, Heeded
from voicehost.core.readings import Answers, Menu, Request
from voicehost.core.wishes import Wish
from voicehost.english.lexicon import phrases_of
from voicehost.english.names import first_names
from voicehost.english.plain import plain_words
from voicehost.english.talk import Words, is_made_of, sizes_at_end, sizes_at_start
from voicehost.english.tokens import number_in
from voicehost.english.topics import topics_named, usual_topics, wishing_phrases
from voicehost.understanding import costs
from voicehost.understanding.costs import Standing
from voicehost.understanding.model.encoding import ANSWER, REQUEST
from voicehost.understanding.own_words import OwnWords
from voicehost.understanding.said import Said
from voicehost.understanding.wordings import LONGEST_REQUEST, listed_command, name_in_use

_COMMANDS = {True: "topic", False: "no topic"}
_OTHER = "other topic"
_STAND_IN = ("hard", "questions")  # the model has met requests for levels, but none for topics
_ANY_TOPIC = "history"  # as in the commands' examples
_REACH_OF_A_DENIAL = 3  # words
_LONGEST_UNKNOWN = 2  # words

Mentions = list[tuple[range, str]]


def unless_correcting(said: Said) -> Said:
    """ "No, history" is an answer."""
    menu = said.menu
    says_no = [*said.words[:1]] == ["no"] and [*said.words[1:2]] != ["more"]
    if says_no and (menu.is_check or said.text.lower().startswith("no,")):
        commands = tuple(each for each in menu.commands if each.name not in (*_COMMANDS.values(), _OTHER))
        return replace(said, menu=replace(menu, commands=commands))
    return said


def plainly_wished(said: Said) -> Request | None:
    """With no model: nothing is said but topics, a player, and the usual words for asking."""
    words, menu, mentions = said.words, said.menu, _mentions(said)
    if not mentions or _is_overheard(said):
        return None
    request, player = _request(said, mentions, tuple(_wishes(words, mentions))), _player(said, mentions)
    rest = [word for at, word in enumerate(words) if all(at not in span for span, _ in mentions)]
    # "Easy history questions", "a music quiz"
    other = listed_command(rest, menu)
    if other in menu.commands and (other in menu.picks or "questions" in rest):
        return replace(request, rest=" ".join(rest))
    framing = [w for at, w in enumerate(words) if at != player and all(at not in span for span, _ in mentions)]
    if not is_made_of(framing, wishing_phrases()):
        return None
    is_for_somebody = player is not None and "for" in words
    is_no_answer = _holds(words, "telling") or is_for_somebody or words[0] == "no"
    return request if is_no_answer or (menu.answers is Answers.NONE and not menu.aside) else None


def wished_in_own_words(said: Said, own: OwnWords, other: Request | None) -> Request | None:
    """`other` is what the model took it for. That is only the nearest that it knows, unless its own words are there."""
    words, menu, mentions = said.words, said.menu, _mentions(said)
    if not mentions or _is_overheard(said) or (other and _is_named(other, words)):
        return None
    is_telling = _holds(words, "telling")
    if menu.answers is Answers.NAMES and not is_telling:
        return None
    if menu.answers is Answers.QUICK and own.gist.kinds[ANSWER] > costs.AN_ANSWER_BESIDE_A_TOPIC[is_telling]:
        return None
    spans, chance = [span for span, _ in mentions], own.gist.kinds[REQUEST]
    before, after = words[: spans[0].start], words[spans[-1].stop :]
    bars = costs.A_TOPIC_IN_PASSING
    if any(_is_the_object(words, span) for span in spans):
        # Too much sounds like a request with the stand-in, and too little without it.
        chance = fmean((chance, own.as_if((*before, *_STAND_IN, *after)).kinds[REQUEST]))
        bars = costs.A_TOPIC[own.is_addressed]
    elif other and not other.doubtful and other.command.cost is Cost.A_MOMENT:  # "gran can't hear a word"
        return None
    if (standing := bars.standing(chance)) is Standing.PASSED_OVER:
        return None
    wishes, is_doubtful = tuple(_wishes(words, mentions)), standing is Standing.DOUBTFUL
    if (request := _request(said, mentions, wishes)).command.name == _OTHER:
        return None if is_doubtful else request  # it is not worth a question, only to say no
    if len(wishes) == 1 and wishes[0].wanted:
        # There are more ways to refuse than any list holds, and the opposite is the worst mistake.
        kinds = (each for name in _COMMANDS.values() for each in menu.unmet if each.name == name)
        wanting, avoiding = (own.likeness((*before, _ANY_TOPIC, *after), each) for each in kinds)
        lead = wanting - avoiding + costs.A_WORD_OF_WANTING * bool(_leaning(before) or "about" in before[-1:])
        wishes = (replace(wishes[0], wanted=lead > -costs.A_CLEAR_REFUSAL),)
        is_doubtful |= lead < 0 or "again" in after
    return replace(_request(said, mentions, wishes), doubtful=is_doubtful)


def wished_in_vain(said: Said, other: Request | None) -> Request | None:
    """ "Knitting questions", where that is no topic. Only "questions on" it outweighs any `other` request."""
    words, menu = list(said.words), said.menu
    command = next((each for each in (*menu.commands, *menu.refused) if each.name == _OTHER), None)
    if command is None or _is_overheard(said):
        return None
    for start in range(len(words)):
        for stop in range(start + 1, min(start + _LONGEST_UNKNOWN, len(words)) + 1):
            before, name, after = words[:start], words[start:stop], words[stop:]
            is_spared = before == ["no", "more"] and menu.typed and not menu.couple
            is_asked_about = before[-1:] in (["about"], ["on"]) and _holds(before, "telling")
            is_a_topic = is_asked_about or (not other and (after[:1] in (["questions"], ["round"]) or is_spared))
            is_new = not any((word,) in wishing_phrases() for word in name) and number_in(name) is None
            if is_a_topic and is_new and is_made_of([*before, *after], wishing_phrases()):
                wish = Wish(" ".join(name), _leaning(before) is not False)
                return Request(command, said.text, wish.topic, wishes=(wish,))
    return None


def _mentions(said: Said) -> Mentions:
    """Failing these cards' topics, the usual ones, so that the host can say no. A player may be called Art."""
    words, menu = said.words, said.menu
    if len(words) > 2 * LONGEST_REQUEST or not any(each.name == _OTHER for each in menu.commands):
        return []
    topics = tuple(each.value for each in menu.commands if each.name == _COMMANDS[False])
    found = topics_named(words, topics) or topics_named(words, tuple(usual_topics()))
    names = [plain_words(way) for way, _ in menu.names]
    return [(span, topic) for span, topic in found if list(words[span.start : span.stop]) not in names]


def _is_the_object(words: Sequence[str], span: range) -> bool:
    """Of some asking or refusing. It is not in "did you lock the car", "do you like films" or "a football player"."""
    before, after, slight = words[: span.start], words[span.stop :], phrases_of("wishes", "slight")
    if any(sizes_at_start(after, phrases_of("wishes", "heads"))):
        return True
    if before[-1:] and (before[-1],) in phrases_of("wishes", "pointing"):
        return False
    if after and not any(sizes_at_start(after, wishing_phrases() | phrases_of("wishes", "closing"))):
        return False
    cues = wishing_phrases() - slight | {("about",), ("on",)}
    for at in reversed(range(len(before))):
        if size := next(sizes_at_end(before[: at + 1], cues), 0):
            return not any(sizes_at_end(before[: at + 1 - size], phrases_of("wishes", "chatting")))
        if not any(sizes_at_end(before[: at + 1], slight)) and before[at] not in first_names():
            break
    return _holds(after, "dismissing") or _holds(after, "telling") or _holds(after[:2], "avoiding")


def _is_overheard(said: Said) -> bool:
    menu = said.menu
    return menu.answers is Answers.MARKED and not (menu.aside or menu.typed or "host" in said.words)


def _is_named(request: Request, words: Sequence[str]) -> bool:
    """Or is this prompt's own and harmless, as hearing its tune again is."""
    if request.command.heeded is Heeded.WHERE_OFFERED and request.command.cost is Cost.A_MOMENT:
        return True
    own = {word for way in request.command.wordings for word in plain_words(way)}
    return any(word in own and (word,) not in wishing_phrases() and len(word) > 3 for word in words)


def _player(said: Said, mentions: Mentions) -> int | None:
    """Where somebody is named: a player, or anybody after "for", since names are often misheard."""
    words, usual = said.words, wishing_phrases() | phrases_of("wishes", "closing")
    for at, word in enumerate(words):
        if (word,) in usual or any(at in span for span, _ in mentions):
            continue
        follows_for = at > 0 and words[at - 1] == "for"
        if _in_use(word, said.menu, surely=True) or (follows_for and (at == len(words) - 1 or _is_a_name(said, at))):
            return at
    return None


def _is_a_name(said: Said, at: int) -> bool:
    return said.words[at] in first_names() or (said.menu.typed and said.name_at(range(at, at + 1)).istitle())


def _in_use(word: str, menu: Menu, *, surely: bool) -> str:
    return name_in_use([word.removesuffix("'s")], menu, surely=surely)


def _request(said: Said, mentions: Mentions, wishes: Sequence[Wish]) -> Request:
    wishes, at = tuple(dict.fromkeys(wishes)), _player(said, mentions)
    first = (_COMMANDS[wishes[0].wanted], wishes[0].topic)
    commands = {(each.name, each.value): each for each in said.menu.commands}
    command = commands.get(first) or commands[_OTHER, ""]
    request = Request(command, said.text, wishes=wishes)
    if at is None:
        return request
    if old := _in_use(said.words[at], said.menu, surely=False):
        return replace(request, old=old)
    return replace(request, name=said.name_at(range(at, at + 1)) * _is_a_name(said, at), is_about_a_stranger=True)


def _wishes(words: Sequence[str], mentions: Mentions) -> Iterator[Wish]:
    """Each goes by the words before it, or else with the one before. The last may be dismissed afterwards."""
    wanted, since = True, 0
    for span, topic in mentions:
        before = words[since : span.start]
        leaning = True if since and before[:1] in (["for"], ("for",)) else _leaning(before)
        wanted, since = wanted if leaning is None else leaning, span.stop
        is_dismissed = span == mentions[-1][0] and _holds(words[since:], "dismissing")
        yield Wish(topic, wanted and not is_dismissed)


def _leaning(words: Sequence[str]) -> bool | None:
    """For or against, by the last words that show either."""
    wanting, avoiding, denying = (phrases_of("wishes", heading) for heading in ("wanting", "avoiding", "denying"))
    every = wanting | avoiding | denying | phrases_of("wishes", "slight")
    leaning, denied_until, at = None, -1, 0
    while at < len(words):
        size = next(sizes_at_start(words[at:], every), 0)
        cue: Words = tuple(words[at : at + size])
        if cue in denying:
            leaning, denied_until = False, at + _REACH_OF_A_DENIAL
        elif cue in wanting or cue in avoiding:
            leaning = (cue in wanting) != (at <= denied_until)
            denied_until += size * (at <= denied_until)  # "don't want any more"
        at += size or 1
    return leaning


def _holds(words: Sequence[str], heading: str) -> bool:
    return any(any(sizes_at_start(words[at:], phrases_of("wishes", heading))) for at in range(len(words)))
