"""What "louder" and "quieter" do to the system's volume.

On an appliance it is the host's to set. On somebody's own computer it is only borrowed: it is never turned below their
own level, and is put back at the end.
"""

from contextlib import suppress
from dataclasses import dataclass

from voicehost.audio.devices.mixer import Slider, slider_of
from voicehost.audio.devices.portaudio import StreamFormat
from voicehost.store.folders import home_folder
from voicehost.store.memory import Remembered

# Per cent.
_STEP, _LOWEST, _HIGHEST = 12, 20, 100
_FOR_A_TABLE = 80  # a new speaker starts far too quiet


@dataclass(frozen=True)
class Moved:
    """A stored format."""

    found: int
    level: int


class Loudness:
    def __init__(self, *, is_borrowed: bool) -> None:
        self._is_borrowed = is_borrowed
        self._moved = Remembered(home_folder() / "mixer.json", "speakers", dict[str, Moved], {})
        self._speaker: StreamFormat | None = None

    def follow(self, speaker: StreamFormat) -> None:
        """Bring a speaker that has just been opened to its level."""
        if speaker is self._speaker:
            return
        self.close()
        self._speaker = speaker
        if (self._is_borrowed and not self._moved.value) or not (slider := slider_of(speaker)):
            return
        moved = self._moved.value.get(slider.name)
        if self._is_borrowed:
            if moved and slider.level == moved.found and not slider.is_muted:  # or else its owner has chosen since
                slider.move_to(moved.level)
        else:
            usual = _FOR_A_TABLE if slider.is_as_new else slider.level
            level = max(_LOWEST, moved.level if moved else usual)
            if slider.is_muted or level != slider.level:
                slider.move_to(level)

    def turn(self, *, up: bool) -> bool:
        """Whether it moved."""
        speaker = self._speaker
        if not (speaker and (slider := slider_of(speaker))) or (slider.is_muted and not up):
            return False
        found = self._owners_level(slider)
        lowest = min(slider.level, found if self._is_borrowed else _LOWEST)
        level = min(max(slider.level + (_STEP if up else -_STEP), lowest), max(slider.level, _HIGHEST))
        slider.move_to(level)
        now = slider_of(speaker) or slider
        if (now.level, now.is_muted) == (slider.level, slider.is_muted):
            return False
        self._keep(now.name, Moved(found, now.level))
        return True

    def close(self) -> None:
        if not (self._is_borrowed and self._moved.value and self._speaker and (slider := slider_of(self._speaker))):
            return
        if (found := self._owners_level(slider)) != slider.level and not slider.is_muted:
            slider.move_to(found)

    def _owners_level(self, slider: Slider) -> int:
        moved = self._moved.value.get(slider.name)
        return moved.found if moved and moved.level == slider.level else slider.level

    def _keep(self, name: str, moved: Moved) -> None:
        self._moved.value = {**self._moved.value, name: moved}
        with suppress(OSError):  # so it lasts for this run
            self._moved.save()
