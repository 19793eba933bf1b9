"""What the host listens for at a prompt, and what it makes of one utterance."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from voicehost.core.commands import Command
from voicehost.core.recording import Recording, Word
from voicehost.core.wishes import Wish


class Answers(Enum):
    """Which words, other than commands, are meant for the host."""

    NONE = auto()
    MARKED = auto()  # only after or before "final answer"
    QUICK = auto()  # anything but talk
    NAMES = auto()  # people's or teams' names, perhaps spelled


@dataclass(frozen=True)
class Menu:
    commands: tuple[Command, ...]  # on offer. The first that fits wins.
    answers: Answers = Answers.NONE
    picks: tuple[Command, ...] = ()  # those among them that the host has asked the table to choose from, in that order
    unmet: tuple[Command, ...] = ()  # all the others, which must not be taken for the nearest on offer
    likely: tuple[str, ...] = ()  # answers that must not be misheard as commands; never used for `text`
    patient: bool = False  # allow pauses of four seconds, and ignore repeated sounds
    secret: bool = False  # spoken quietly, and never to be shown
    typed: bool = False  # so the words are surely addressed to the host
    idle: bool = False  # so most of what is said is not
    question: str = ""  # on the card, or else the host's own
    choices: tuple[str, ...] = ()  # on the card
    couple: tuple[str, ...] = ()  # the two whom the question is about
    aside: str = ""  # a question that the host has put in the middle of that one
    is_check: bool = False  # and it only asks whether something was meant
    aside_is_about: str = ""  # the request that led to it, which a reply may well repeat
    names: tuple[tuple[str, str], ...] = ()  # each way to say a player's or team's name, and that name
    single_name: bool = False  # one name is wanted, however many words it has
    lean: bool = False  # do without the reply model, and ask more often
    # Judges an answer to no effect, so that the slow part is done by the time that the turn ends.
    rehearse: "Callable[[Given], object] | None" = field(default=None, compare=False, repr=False)
    needless: tuple[Command, ...] = ()  # on offer, but already so

    @cached_property
    def refused(self) -> tuple[Command, ...]:
        """Those that are not on offer, but must get a reason."""
        return tuple(each.unmistakable for each in self.unmet if each.is_everywhere and not self.idle)

    @property
    def is_conferring(self) -> bool:
        """A team is talking among itself, so most of what is said is not for the host."""
        return self.answers is Answers.MARKED and not self.aside

    @property
    def expects_a_command(self) -> bool:
        return self.answers is Answers.NONE or (
            self.answers is Answers.MARKED and self.aside != "" and not self.is_check
        )


@dataclass(frozen=True)
class Request:
    command: Command
    text: str = ""  # as heard or typed
    name: str = ""  # for a command that takes any name
    old: str = ""  # the name in use that it is about
    number: int | None = None
    is_about_a_stranger: bool = False  # it is about somebody who is not playing
    doubtful: bool = field(default=False, compare=False)  # so the host asks first
    rest: str = ""  # a second thing, said in the same breath
    typed: bool = field(default=False, compare=False)
    wishes: tuple[Wish, ...] = ()  # every topic that it names, where it is not in a topic's listed words


@dataclass(frozen=True)
class Given:
    """An answer, without its marker. `text` is as typed, or the free reading with no help from the card."""

    text: str
    recording: Recording | None = field(default=None, compare=False, repr=False)
    marked: bool = field(default=False, compare=False)  # and so never a command
    doubtful: bool = field(default=False, compare=False)  # it may be only talk, so the host asks first
    faint: bool = field(default=False, compare=False)  # its words may be somebody else's, or only a guess
    rest: str = ""  # a request, said in the same breath


@dataclass(frozen=True)
class Remark:
    """Table talk. A short one carries `answer`: what to judge if the team says that it was final."""

    text: str
    answer: Given | None = None
    asks_too_much: bool = field(default=False, compare=False)  # it is for the host, but beyond it
    is_unclear: bool = field(default=False, compare=False)  # it replies to the host's question, but not plainly
    passed_over: Given | None = field(default=None, compare=False, repr=False)  # where it might have been the answer


Reading = Request | Given | Remark


@dataclass(frozen=True)
class Understood:
    reading: Reading
    wait: float = 0.0  # seconds of silence that settle it, if it was spoken
    awaits_answer: bool = False  # a marker has been heard, so even faint speech is worth waiting for
    unsettled: Sequence[Word] = ()  # those that are worth a closer reading before it stands
