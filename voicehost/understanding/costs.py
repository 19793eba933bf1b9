"""How sure the host must be of what was meant, by what a mistake would cost."""

from dataclasses import dataclass
from enum import Enum, auto

from voicehost.core.commands import Command, Cost, Heeded
from voicehost.core.readings import Menu

_NEVER = 2.0


class Standing(Enum):
    TAKEN = auto()
    DOUBTFUL = auto()  # so the host asks
    PASSED_OVER = auto()


@dataclass(frozen=True)
class Bars:
    """The chance that it takes to act at once, and to ask."""

    acting: float
    asking: float

    def standing(self, chance: float) -> Standing:
        if chance > self.acting:
            return Standing.TAKEN
        return Standing.DOUBTFUL if chance > self.asking else Standing.PASSED_OVER


# A request that is typed or said to "host", one that is said aloud, and one amid talk that is mostly for others.
_ADDRESSED = {Cost.A_MOMENT: Bars(0.5, _NEVER), Cost.A_DETOUR: Bars(0.5, 0.3), Cost.A_TURN: Bars(0.8, 0.35)}
_ALOUD = {Cost.A_MOMENT: Bars(0.6, _NEVER), Cost.A_DETOUR: Bars(0.65, 0.5), Cost.A_TURN: Bars(0.85, 0.5)}
_OVERHEARD = {Cost.A_MOMENT: Bars(0.9, _NEVER), Cost.A_DETOUR: Bars(_NEVER, _NEVER), Cost.A_TURN: Bars(_NEVER, _NEVER)}
_A_PROTEST_OVERHEARD = Bars(_NEVER, 0.85)
_A_REPLY = {Cost.A_MOMENT: Bars(0.45, 0.3), Cost.A_DETOUR: Bars(0.45, 0.3), Cost.A_TURN: Bars(0.7, 0.3)}
_AMONG_NAMES = Bars(0.9, _NEVER)

AN_ANSWER = Bars(0.8, 0.1)
# The model knows less of a few words: they may be a passing remark, a name that it has never met, or a mishearing.
A_BARE_ANSWER = Bars(0.9, 0.05)
A_NEW_ANSWER = Bars(0.9, 0.5)  # in reply to "Is that your answer?"
AN_ANSWER_BESIDE_A_REQUEST = 0.15  # losing an answer costs more than asking about a request
AN_ANSWER_BESIDE_A_TOPIC = {True: 0.9, False: 0.15}  # by whether it has words such as "questions" or "ask us"
A_TOPIC = {True: Bars(0.4, 0.15), False: Bars(0.5, 0.3)}  # by whether it was addressed
A_TOPIC_IN_PASSING = Bars(_NEVER, 0.7)  # where no words of asking or refusing lead to its name
# In likeness to the examples of asking for a topic, less that to those of refusing one.
A_WORD_OF_WANTING, A_CLEAR_REFUSAL = 0.12, 0.2
BEYOND_THE_HOST = {True: 0.5, False: 0.85}  # by whether it was addressed
A_SECOND_THING = 0.2
A_SECOND_REQUEST = 0.6


def bars_for(command: Command, menu: Menu, *, is_addressed: bool, may_be_names: bool) -> Bars:
    is_overheard = not is_addressed and (menu.idle or menu.is_conferring)
    if may_be_names:
        return _AMONG_NAMES
    if command.heeded is Heeded.WHERE_ASKED and not is_overheard:
        return _A_REPLY[command.cost]
    if is_overheard and command.heeded is Heeded.OVER_THE_HOST and len(command.name.split()) > 1:
        return _A_PROTEST_OVERHEARD
    return (_OVERHEARD if is_overheard else _ADDRESSED if is_addressed else _ALOUD)[command.cost]
