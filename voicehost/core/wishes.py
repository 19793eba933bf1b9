"""What is asked of the topics. It is stored with each game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Wish:
    """For questions on a topic, or for none."""

    topic: str
    wanted: bool = True
    player: str = ""  # or else everybody
