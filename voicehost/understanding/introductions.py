"""What is said when the host asks who is playing."""

from dataclasses import replace

from voicehost.core.readings import Reading, Remark
from voicehost.understanding.own_words import OwnWords
from voicehost.understanding.said import Said

_LONGEST_ODD_NAME = 2  # words. The model cannot tell so short a mishearing from talk.


def introduced(said: Said, own: OwnWords | None) -> Reading:
    """The answer's text is the names alone, with commas between them."""
    if own is None or said.menu.single_name or len(said.words) == 1 or said.is_only_names:
        return said.as_names()
    if names := own.names_given():
        return replace(said.as_answer(), text=", ".join(names))
    return said.as_names() if len(said.words) <= _LONGEST_ODD_NAME and not own.is_surely_talk else Remark(said.text)
