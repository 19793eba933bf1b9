"""Find a card's picture or sound, which must lie in the deck's own folder."""

from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from voicehost.cards.problems import quoted
from voicehost.cards.sheet import MAX_BYTES
from voicehost.core.cards import Question
from voicehost.core.errors import HostError


@dataclass(frozen=True, eq=False)
class Medium:
    name: str  # of its column, and of a question's field
    suffixes: tuple[str, ...]
    other_kind: str  # the cause and the cure
    unusable: str  # what becomes of its question

    def file_of(self, question: Question) -> str:
        file: str = getattr(question, self.name)
        return file

    def find(self, folder: Path, name: str) -> Path:
        """`folder` must be resolved. Links are followed before the check, so none leads out of it."""
        about = f"The {self.name} {quoted(name)}"
        written = PureWindowsPath(name)  # which takes both kinds of slash
        outside = f"{about} is outside the deck's folder. Put the file beside the table and give only its name."
        if written.anchor or "://" in name:
            raise HostError(outside)
        try:
            path = folder.joinpath(*written.parts).resolve()
            if not path.is_relative_to(folder):
                raise HostError(outside)
            size = path.stat().st_size if path.is_file() else None
        except (OSError, RuntimeError, ValueError):  # a name too long, or a loop of links
            size = None
        if size is None:
            raise HostError(f"{about} is missing. Put the file beside the table, and check its spelling and capitals.")
        if path.suffix.lower() not in self.suffixes:
            raise HostError(f"{about} {self.other_kind}")
        if size > MAX_BYTES:
            raise HostError(f"{about} is over 20 MB. Save a smaller copy.")
        return path


PICTURE = Medium(
    "picture",
    (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"),
    "is not a kind that I can show. Save it as PNG, JPEG, GIF, WebP or SVG.",
    "cannot be shown, only described.",
)
SOUND = Medium(
    "sound",
    (".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".tune"),
    "is not a kind that I can play. Save it as WAV, FLAC, Ogg or MP3.",
    "cannot be played, so its question is left out.",
)
MEDIA = (PICTURE, SOUND)


def fault_of_sound(path: Path, *, quickly: bool = False) -> str:
    """Empty if it can be played. `quickly` only opens it."""
    from voicehost.audio.sound_file import check_sound, read_sound  # typed play needs no NumPy

    try:
        (check_sound if quickly else read_sound)(path)
    except HostError as error:
        return str(error)
    return ""
