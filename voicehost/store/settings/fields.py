"""Each setting: its default, what it may be, and the comment that documents it in the file."""

from dataclasses import dataclass, field, fields
from typing import Any

from voicehost.core.setup import Length, Pace, Secrecy

VERSION = 1


@dataclass(frozen=True)
class Allowed:
    about: str
    kind: type  # str, bool, int, float, or an enum
    choices: tuple[str, ...] = ()
    between: tuple[float, float] = (0, 0)

    def read(self, value: object) -> object:
        """The value as the program uses it. Raises ValueError if it is not allowed."""
        if self.choices:
            if isinstance(value, str) and (choice := value.strip().lower()) in self.choices:
                return self.kind(choice)
        elif self.kind in (str, bool):
            if isinstance(value, self.kind):
                return value
        elif isinstance(value, int | float | str) and not isinstance(value, bool):
            number = float(value) if isinstance(value, str) else value
            low, high = self.between
            if low <= number <= high and self.kind(number) == number:
                return self.kind(number)
        raise ValueError(value)

    @property
    def allowed(self) -> str:
        if self.choices:
            *others, last = (f'"{choice}"' for choice in self.choices)
            return f"{', '.join(others)} or {last}"
        low, high = self.between
        kinds = {str: "text in quotes", bool: "true or false", int: f"a whole number from {low:g} to {high:g}"}
        return kinds.get(self.kind, f"a number from {low:g} to {high:g}")


def _rule(*arguments: Any, **limits: Any) -> dict[str, Allowed]:
    return {"rule": Allowed(*arguments, **limits)}


def _pin(about: str) -> dict[str, Allowed]:
    return _rule(f"The GPIO (BCM) number of {about}.", int, between=(0, 27))


@dataclass(frozen=True)
class Settings:
    mic: str = field(default="", metadata=_rule("Part of the microphone's name. Empty picks one.", str))
    speaker: str = field(default="", metadata=_rule("Part of the speaker's name. Empty picks one.", str))
    ears: str = field(
        default="",
        metadata=_rule("The recognisers. Empty is whichever are set up.", str, ("", "vosk", "whisper", "both")),
    )
    lean: bool = field(
        default=False, metadata=_rule("The built-in voice and no optional models, to save memory.", bool)
    )
    speed: float = field(default=1.0, metadata=_rule("How fast the host speaks.", float, between=(0.6, 1.6)))
    volume: float = field(default=0.8, metadata=_rule("How loudly the host speaks.", float, between=(0.1, 1)))
    voice: str = field(
        default="", metadata=_rule('"natural", "british", "american" or "high". Empty is the best there is.', str)
    )
    echo_delay: float | None = field(
        default=None,
        metadata=_rule("Seconds for the host's voice to come back. Measured if unset.", float, between=(0, 5)),
    )
    lead_in: float = field(
        default=0.0,
        metadata=_rule("Seconds of sound to wake a speaker that swallows its first words.", float, between=(0, 5)),
    )
    plain: bool = field(default=False, metadata=_rule("Print plain lines, for screen readers.", bool))
    length: Length = field(default=Length.NORMAL, metadata=_rule("How long a game is.", Length, tuple(Length)))
    answers: str = field(
        default="marked", metadata=_rule('With "marked", teams say "final answer".', str, ("marked", "quick"))
    )
    secret: Secrecy = field(
        default=Secrecy.REVEAL, metadata=_rule("How a partner's answer is kept secret.", Secrecy, tuple(Secrecy))
    )
    pace: Pace = field(default=Pace.FULL, metadata=_rule('With "brisk", couples skip the ceremony.', Pace, tuple(Pace)))
    adult: bool = field(default=False, metadata=_rule("Deal the cards rated adult too.", bool))
    timer: int = field(default=0, metadata=_rule("Seconds to answer in. 0 is no timer.", int, between=(0, 600)))
    screen: str = field(
        default="",
        metadata=_rule("Show the game in a browser, on this machine or on phones too.", str, ("", "local", "lan")),
    )
    port: int | None = field(default=None, metadata=_rule("The screen's port.", int, between=(0, 65535)))
    right_pin: int | None = field(default=None, metadata=_pin("the Right button"))
    wrong_pin: int | None = field(default=None, metadata=_pin("the Wrong button"))
    repeat_pin: int | None = field(default=None, metadata=_pin("the Repeat button"))
    talk_pin: int | None = field(default=None, metadata=_pin("the push-to-talk button"))
    light_pin: int | None = field(default=None, metadata=_pin("the listening light"))
    notes: tuple[str, ...] = ()  # what to tell the user about the file


ALLOWED: dict[str, Allowed] = {
    setting.name: setting.metadata["rule"] for setting in fields(Settings) if setting.metadata
}
