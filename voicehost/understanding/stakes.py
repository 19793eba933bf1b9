"""What it costs to act on a mishearing, and so what to do about any chance that some words were said."""

from enum import Enum, auto


class Action(Enum):
    ACCEPT = auto()
    ASK_AGAIN = auto()
    ASK_THE_TABLE = auto()
    REFUSE = auto()


_NEVER = 1000.0


class Stake(Enum):
    """The costs of accepting by mistake, of refusing by mistake, of asking again and of asking the table."""

    AN_ANSWER = (2.5, 28.0, 1.0, 1.6)
    A_MATCH = (2.0, 5.0, _NEVER, 1.0)  # a guess is never asked for again once the secret is out
    A_MARKER = (4.0, 6.0, 1.0, _NEVER)
    KEEPING_A_MARKER = (1.2, 1.0, _NEVER, _NEVER)  # that a closer reading has not found
    A_REPLY_ASKED_FOR = (1.0, 1.5, _NEVER, _NEVER)
    A_COMMAND = (2.0, 1.0, _NEVER, _NEVER)
    A_HARMLESS_COMMAND = (1.0, 5.0, _NEVER, _NEVER)  # of one word, which would otherwise be judged as an answer
    A_COSTLY_COMMAND = (7.0, 2.0, 1.0, _NEVER)
    A_NAME = (1.0, 3.0, _NEVER, _NEVER)
    ONE_NAME_OF_SEVERAL = (1.0, 1.0, _NEVER, _NEVER)
    PASSING_OVER = (2.5, _NEVER, 1.0, _NEVER)  # what was read as talk, where it may have been the answer
    PASSING_OVER_FIRST_WORDS = (10.0, _NEVER, 1.0, _NEVER)  # since a question, which are most often its answer
    ENDING_THE_TURN = (20.0, _NEVER, 1.0, _NEVER)  # without waiting for more, or for a closer reading
    LISTENING_CLOSELY = (_NEVER, 40.0, 1.0, _NEVER)  # to words that may hold a marker, or the expected answer

    def cheapest(self, so: float, open: float = 0.0) -> Action:
        """Given the chances that it is so, and that the words were well heard but only people can rule on them."""
        accepting, refusing, asking_again, asking_the_table = self.value
        costs = {
            Action.ACCEPT: accepting * (1 - so),
            Action.REFUSE: refusing * (so + open),
            Action.ASK_AGAIN: asking_again + open * asking_the_table,
            Action.ASK_THE_TABLE: asking_the_table,
        }
        return min(costs, key=costs.__getitem__)

    def accepts(self, chance: float) -> bool:
        return self.cheapest(chance) is Action.ACCEPT

    def refuses(self, chance: float) -> bool:
        return self.cheapest(chance) is Action.REFUSE
