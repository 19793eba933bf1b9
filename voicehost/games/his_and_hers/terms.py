"""The words of His and Hers, spelled as they are in decks, events and saves."""

from enum import StrEnum

NAME, TITLE = "his-and-hers", "His and Hers"
STRICT_ORANGE = "strict-orange"


class Deck(StrEnum):
    BLUE = "blue"
    PINK = "pink"


class Colour(StrEnum):
    """The four questions of a card, in the order in which they are asked."""

    BLUE = "blue"
    GREEN = "green"
    PINK = "pink"
    ORANGE = "orange"
