"""What a question's form says about its answer."""

import re
from collections.abc import Sequence

from voicehost.english.plain import plain_words

_ASKS_YES_OR_NO = re.compile(
    r"(?i)(?:^|[,:.?] )(?:do|does|did|would|will|have|has|had|are|is|was|were|can|could|should)(?:n't)?\b[^,:.?]*\W*$"
)
_ASKS_FOR_MORE = re.compile(
    r"(?i)\b(or|rather|who|whom|whose|what|which|where|when|why|how|name|this|these)\b|_|\.\.\.|\?"
)


def could_be_yes_or_no(question: str, choices: Sequence[str] = ()) -> bool:
    """It asks whether something is so, or is a statement to be called true or false."""
    if choices:
        return any(plain_words(choice)[:1] in (["yes"], ["no"], ["true"], ["false"]) for choice in choices)
    if re.search(r"(?i)\b(true|yes) or (false|no)\b", question) or not _ASKS_FOR_MORE.search(question):
        return True
    return bool(_ASKS_YES_OR_NO.search(question)) and not {"or", "rather"} & set(plain_words(question))
