"""What models/manifest.toml says about each model."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from voicehost.store.folders import models_folder, shipped_folder


@dataclass(frozen=True)
class Download:
    url: str
    size: int | None = None
    sha256: str | None = None

    @property
    def file_name(self) -> str:
        return self.url.rpartition("/")[2]


@dataclass(frozen=True)
class Model:
    name: str
    title: str
    folder: str
    licence: str
    module: str
    downloads: tuple[Download, ...]
    extra: str = ""
    unpacks_to: tuple[str, ...] = ()  # set where the one download is a zip archive
    older_folder: str = ""  # of an earlier model with the same files, which will do until this one is fetched

    @property
    def path(self) -> Path:
        return models_folder() / self.folder

    @property
    def runnable(self) -> bool:
        """Whether the package that runs it is installed."""
        return find_spec(self.module) is not None

    def missing_from(self, folder: Path) -> list[str]:
        """The files that are absent, empty or cut short. Sizes are compared, since hashing would slow each launch."""
        sizes = dict.fromkeys(self.unpacks_to) or {download.file_name: download.size for download in self.downloads}
        return [name for name, size in sizes.items() if not _is_whole(folder / name, size)]


@cache
def manifest() -> Mapping[str, Model]:
    tables = tomllib.loads((shipped_folder("models") / "manifest.toml").read_text(encoding="utf-8"))
    return {
        name: Model(
            name=name,
            downloads=tuple(Download(**download) for download in table.pop("downloads")),
            unpacks_to=tuple(table.pop("unpacks_to", ())),
            **table,
        )
        for name, table in tables.items()
    }


def _is_whole(file: Path, size: int | None) -> bool:
    try:
        return file.is_file() and (file.stat().st_size == size if size else file.stat().st_size > 0)
    except OSError:
        return False
