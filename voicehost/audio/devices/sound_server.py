"""PulseAudio or PipeWire, through `pactl`. To PortAudio either is one device, which hides the real ones."""

import re
from collections import Counter
from dataclasses import dataclass

from voicehost.audio.child import run_program

_SECONDS = 3.0
_AN_OUTPUTS_OWN_SOUND = re.compile(r"(?:alsa_output\.|bluez_(?:sink|output)\.|auto_null).*\.monitor")
_HEADPHONES = re.compile(r"^\s*(?:Active Port:|device\.form.factor =).*head(?:phone|set)", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class Output:
    name: str  # the server's own
    title: str  # as the system's settings show it, and unlike any other
    level: int  # per cent
    is_muted: bool
    is_headphones: bool


def outputs() -> list[Output]:
    found, seen = [], Counter[str]()
    for text in re.split(r"(?m)^Sink #\d+$", _pactl("list", "sinks"))[1:]:
        fields = dict(re.findall(r"(?m)^\t([\w ]+): (.*)$", text))
        name, levels = fields.get("Name", ""), re.findall(r"(\d+)%", fields.get("Volume", ""))
        seen[title := fields.get("Description", name)] += 1
        title += f" {seen[title]}" * (seen[title] > 1)
        is_muted = fields.get("Mute") == "yes"
        found.append(Output(name, title, max(map(int, levels), default=0), is_muted, bool(_HEADPHONES.search(text))))
    return found


def output_called(name: str) -> Output | None:
    """With no name, the default one."""
    name = name or _pactl("get-default-sink")
    return next((each for each in outputs() if each.name == name), None) if name else None


def set_level(output: Output, level: int) -> None:
    """By the difference, which keeps the balance between its channels."""
    _pactl("set-sink-volume", output.name, f"{level - output.level:+}%")
    _pactl("set-sink-mute", output.name, "0")


def lacks_a_microphone() -> bool:
    """It then records from a speaker instead, with no error."""
    return bool(_AN_OUTPUTS_OWN_SOUND.fullmatch(_pactl("get-default-source")))


def _pactl(*words: str) -> str:
    return run_program(("env", "LC_ALL=C", "pactl", "--", *words), _SECONDS).stdout.strip()
