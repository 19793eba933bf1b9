"""Fillers and heckles: what people say while somebody thinks, which is never an answer."""

import re
from collections.abc import Iterable, Sequence

from voicehost.english.plain import plain_words
from voicehost.english.talk import is_made_of, sizes_at_start, talk_runs

# "Pass the crisps" begins like a command, and is neither that nor an answer.
_ERRANDS = re.compile(
    r"(please |(can|could|will|would) (you|someone|somebody) (please )?)?pass (me|us|the|that|those) "
)


def is_table_talk(words: Sequence[str], players: Iterable[str] = ()) -> bool:
    """Whether the words are only fillers, or only heckles and the people at whom they are aimed."""
    fillers, heckles = talk_runs("fillers"), talk_runs("heckles")
    if is_made_of(words, fillers | talk_runs("no answer")) or _ERRANDS.match(" ".join(words)):
        return True
    if not any(any(sizes_at_start(words[at:], heckles)) for at in range(len(words))):
        return False
    if is_made_of(words, fillers | heckles | talk_runs("heckled") | {tuple(plain_words(name)) for name in players}):
        return True
    # A name that is not on the list, or was misheard, still leaves "go on, Dave" a heckle.
    return is_made_of(words[:-1], heckles) and (*words[-1:],) not in fillers and len(words) > 2
