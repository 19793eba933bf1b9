"""What scripts/pi-image refuses, and its manifest. scripts/pi-boot-test builds and boots a whole image."""

import hashlib
import lzma
import os
import struct
import subprocess
from pathlib import Path

import pytest

from scripts.pi_image.manifest import manifest

BUILDER = Path(__file__).parents[1] / "scripts/pi-image"
ROOT_START, ROOT_SECTORS = 64, 4096
LITE = {
    "etc/rpi-issue": "Raspberry Pi reference",
    "etc/machine-id": "uninitialized",
    "etc/cloud/cloud.cfg": "users: []",
    "usr/lib/os-release": "VERSION_CODENAME=trixie",
    "var/lib/dpkg/status": "Package: adduser\nArchitecture: all\n\nPackage: dpkg\nArchitecture: arm64",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Its disk is nearly full, so that no test goes on to build."""
    for name in ("bin", "my images?"):
        (tmp_path / name).mkdir()
    (tmp_path / "bin/df").write_text("#!/bin/sh\necho Avail; echo 1000\n")
    (tmp_path / "bin/df").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}:/usr/sbin")
    monkeypatch.delenv("SUDO_USER", raising=False)
    monkeypatch.chdir(tmp_path / "my images?")


def image(changes=()):
    root, file = Path("../root"), Path("../image")
    for name, text in (LITE | dict(changes)).items():
        if text:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text + "\n")
    table = struct.pack("<4xB3xII4xB3xII32x", 0x0C, 8, ROOT_START - 8, 0x83, ROOT_START, ROOT_SECTORS)
    file.write_bytes((bytes(446) + table + b"\x55\xaa").ljust((ROOT_START + ROOT_SECTORS) * 512, b"\0"))
    make = ["mke2fs", "-qF", "-t", "ext2", "-d", root, "-E", f"offset={ROOT_START * 512},nodiscard", file, "2048k"]
    subprocess.run(make, check=True, capture_output=True)
    return file.read_bytes()


def refusal(content, name="stock.img", *more):
    Path(name).write_bytes(content)
    result = subprocess.run([BUILDER, name, *more], capture_output=True, text=True)
    assert result.returncode == 1, result.stderr
    assert {file.name: file.read_bytes() for file in Path().iterdir()} == {name: content}
    return result.stderr


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"etc/rpi-issue": None}, "is not Raspberry Pi OS"),
        ({"var/lib/dpkg/status": "Package: dpkg\nArchitecture: armhf"}, "is for armhf, not arm64"),
        ({"usr/lib/os-release": "VERSION_CODENAME=bookworm"}, "is the release bookworm"),
        ({"etc/cloud/cloud.cfg": None}, "too old to have cloud-init"),
        ({"usr/sbin/lightdm": "a program"}, "has a desktop"),
        ({"etc/machine-id": "5f" * 16}, "has been booted before"),
    ],
)
def test_the_wrong_system_is_named(changes, cause):
    message = refusal(image(changes))
    assert cause in message and "Get the current Raspberry Pi OS Lite (64-bit)" in message


@pytest.mark.parametrize("content", [b"", b"<html>Not found</html>"])
def test_a_file_that_is_no_image_is_named(content):
    assert "is not a disk image" in refusal(content)


def test_a_download_that_stopped_early_is_named():
    whole = image()
    assert "is cut short" in refusal(whole[:-512])
    Path("stock.img").unlink()
    assert "damaged or cut short" in refusal(lzma.compress(whole, preset=0)[:-40], "stock.img.xz")


@pytest.mark.parametrize(("name", "pack"), [("stock.img", bytes), ("stock.img.xz", lzma.compress)])
def test_too_little_disk_is_found_before_anything_is_written(name, pack):
    assert f"needs 3074 MB in {Path.cwd()}/, which has 1000 MB free" in refusal(pack(image()), name)


@pytest.mark.parametrize(
    ("new", "cause"),
    [("./stock.img", "exists already"), ("absent/new.img", "cannot write in"), ("new.xz", "must end in .img")],
)
def test_the_new_images_place_is_checked(new, cause):
    assert cause in refusal(image(), "stock.img", new)


def test_the_manifest_lets_imager_find_verify_and_set_up_the_image():
    Path("voicehost.img").write_bytes(b"a card")
    written = manifest(Path("voicehost.img"))
    (system,) = written["os_list"]
    assert system["url"].startswith("file:///") and system["url"].endswith("/my%20images%3F/voicehost.img")
    assert (system["extract_size"], system["extract_sha256"]) == (6, hashlib.sha256(b"a card").hexdigest())
    assert system["init_format"] == "cloudinit-rpi"
    assert [board["tags"] for board in written["imager"]["devices"]] == [[tag] for tag in system["devices"]]
