"""Print the manifest without which Raspberry Pi Imager 2 offers no settings for a local image."""

import json
import sys
from datetime import date
from pathlib import Path

from voicehost import __version__
from voicehost.store.models.checksums import checksum

BOARDS = {"Raspberry Pi 5": "pi5-64bit", "Raspberry Pi 4": "pi4-64bit"}


def manifest(image: Path) -> dict[str, object]:
    boards = [{"name": name, "description": name, "tags": [tag]} for name, tag in BOARDS.items()]
    system = {
        "name": f"voicehost {__version__}",
        "description": "Raspberry Pi OS Lite that hosts party games by voice",
        "icon": "",
        "url": image.absolute().as_uri(),
        "extract_size": image.stat().st_size,
        "extract_sha256": checksum(image),
        "image_download_size": image.stat().st_size,
        "release_date": date.today().isoformat(),
        "init_format": "cloudinit-rpi",
        "devices": list(BOARDS.values()),
    }
    return {"imager": {"devices": boards}, "os_list": [system]}


if __name__ == "__main__":
    print(json.dumps(manifest(Path(sys.argv[1])), indent=2))
