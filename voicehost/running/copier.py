"""Copying the data folder to a USB stick, and finding the copy to restore. Its errors are worded to be heard."""

import errno
import os
import secrets
from contextlib import suppress
from pathlib import Path

from voicehost.cards.sticks import files_on_sticks, mounted_sticks
from voicehost.core.errors import LOG, HostError
from voicehost.dialogue.copies import BroughtBack
from voicehost.running.box import GameBox
from voicehost.running.restoring import restore
from voicehost.store.copy_file import (
    COPY_NAME,
    DamagedCopy,
    Files,
    Label,
    NewerCopy,
    files_to_copy,
    label_of,
    number_of,
    write_copy,
)
from voicehost.store.folders import shipped_folder
from voicehost.store.memory import Remembered

_NO_STICK = "I can't find a USB stick. Plug one in, wait a few seconds, and ask me again."
_FULL = "The stick is full. Make some room on it, or use another."
_READ_ONLY = "I can't write to the stick. If it has a lock switch, slide that over. Or use another."
_FAILING = "The copy failed: the stick was pulled out, or is damaged. Plug it in again, or use another."
_REFUSALS = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), _FULL),
    **dict.fromkeys((errno.EROFS, errno.EACCES, errno.EPERM), _READ_ONLY),
}


class Copier:
    """The dialogue's `Copies`."""

    def __init__(self, box: GameBox) -> None:
        self._box = box

    def make(self) -> str:
        if not (sticks := mounted_sticks()):
            raise HostError(_NO_STICK)
        try:
            stick = max(sticks, key=lambda stick: (os.access(stick, os.W_OK), any(stick.glob("voicehost-copy-*"))))
            self._copy_to(stick)
        except DamagedCopy as error:
            raise HostError(_FAILING) from error
        except OSError as error:
            LOG.error("The copy failed: %s", error.strerror)
            if error.filename and (own := Path(error.filename)).is_relative_to(self._box.home):
                raise HostError(f"I can't read my own file {own.name}, so I made no copy. Check it.") from error
            raise HostError(_REFUSALS.get(error.errno or 0, _FAILING)) from error
        return stick.name if len(sticks) > 1 else ""

    def is_one_awaited(self) -> bool:
        return not self._box.saves.has_any and any(map(self._is_from_elsewhere, self._copies()))

    def restore(self) -> tuple[BroughtBack, bool]:
        # A new card's own copy must not hide the one from the old card.
        copies = sorted(self._copies(), key=self._is_from_elsewhere, reverse=True)
        if not copies:
            raise HostError("There's no copy of mine on that stick. Try another." if mounted_sticks() else _NO_STICK)
        for copy in copies:
            try:
                label = label_of(copy)
                restored = restore(copy, label, self._box)
            except DamagedCopy:
                LOG.error("%s is damaged.", copy.name)
            except NewerCopy:
                raise HostError("That copy is from a newer voicehost. Update me, and ask again.") from None
            except OSError as error:
                cause = (error.strerror or "the disk refused").lower()
                raise HostError(f"I can't store the copy here: {cause}. Make room, or use another card.") from error
            else:
                self._sources_with(label.sources)
                return restored, copy != copies[0]
        raise HostError("The copy on the stick is damaged, so I've changed nothing. Make another from the old card.")

    def _copy_to(self, stick: Path) -> None:
        box, decks = self._box, self._box.home / "decks"
        files: Files = {**files_to_copy(box.home), **box.unsaved()}
        if not files:
            raise HostError("I have nothing to copy yet.")
        places = tuple(dict.fromkeys((str(decks.absolute()), str(decks.resolve()))))
        write_copy(stick, Label(self._sources_with(()), places, str(shipped_folder("decks"))), files)

    def _copies(self) -> list[Path]:
        """The latest first."""
        return sorted(files_on_sticks(COPY_NAME), key=number_of, reverse=True)

    def _is_from_elsewhere(self, copy: Path) -> bool:
        """One that cannot be read may be."""
        try:
            return not set(label_of(copy).sources[:1]) <= set(self._sources().value)
        except (DamagedCopy, NewerCopy):
            return True

    def _sources(self) -> Remembered[tuple[str, ...]]:
        return Remembered(self._box.home / "copies.json", "sources", tuple[str, ...], ())

    def _sources_with(self, others: tuple[str, ...]) -> tuple[str, ...]:
        sources = self._sources()
        sources.value = tuple(dict.fromkeys((*(sources.value or [secrets.token_hex(8)]), *others)))
        with suppress(OSError):  # a full card is when a copy is most needed
            sources.save()
        return sources.value
