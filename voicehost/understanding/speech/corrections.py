"""The "no" of a change of mind, which a recogniser often writes as "know"."""

from collections.abc import Sequence

_NEARLY_NO = frozenset({"note", "now", "node", "known"})
_CAN_KNOW = frozenset({"i", "you", "we", "they", "don't", "didn't", "not", "to", "never", "should", "would", "me"})


def with_corrections_mended(words: Sequence[str], follows_pause: Sequence[bool]) -> list[str]:
    def is_no(at: int) -> bool:
        if words[at] == "know":
            return at > 0 and words[at - 1] not in _CAN_KNOW
        return words[at] in _NEARLY_NO and follows_pause[at]

    return ["no" if is_no(at) else word for at, word in enumerate(words)]
