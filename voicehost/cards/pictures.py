"""Find a card's picture, which must lie in the deck's own folder."""

from pathlib import Path, PureWindowsPath

from voicehost.cards.problems import quoted
from voicehost.cards.sheet import MAX_BYTES
from voicehost.core.errors import HostError

_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp")


def find_picture(folder: Path, name: str) -> Path:
    """`folder` must be resolved. Links are followed before the check, so none leads out of it."""
    about = f"The picture {quoted(name)}"
    written = PureWindowsPath(name)  # which takes both kinds of slash
    outside = HostError(f"{about} is outside the deck's folder. Put the file beside the table and give only its name.")
    if written.anchor or "://" in name:
        raise outside
    try:
        path = folder.joinpath(*written.parts).resolve()
        if not path.is_relative_to(folder):
            raise outside
        size = path.stat().st_size if path.is_file() else None
    except (OSError, RuntimeError, ValueError):  # a name too long, or a loop of links
        size = None
    if size is None:
        raise HostError(f"{about} is missing. Put the file beside the table, and check its spelling and capitals.")
    if path.suffix.lower() not in _SUFFIXES:
        raise HostError(f"{about} is not a kind that I can show. Save it as PNG, JPEG, GIF, WebP or SVG.")
    if size > MAX_BYTES:
        raise HostError(f"{about} is over 20 MB. Save a smaller copy.")
    return path
