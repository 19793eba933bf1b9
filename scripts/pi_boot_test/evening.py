"""The boots of scripts/pi-boot-test. Usage: python -m scripts.pi_boot_test.evening FOLDER ARCHITECTURE"""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import vosk

from scripts.pi_boot_test.machine import Failure, Machine, on_the_boot_partition
from scripts.pi_boot_test.sticks import FORMATS, blank_stick, read_from_fat, stick_with_a_deck
from scripts.pi_boot_test.table import Event, Table, check, note
from voicehost.store.models.finding import require_model

AS_HOST = "/usr/local/lib/voicehost/as-host"
PYTHON = "/opt/voicehost/bin/python -P"
PORTS = "ss -H --listening --tcp --udp --numeric | awk '{ sub(/.*:/, \"\", $5); print $5 }' | sort -nu | xargs"
MOUNTED = "mountpoint -q /media/sd?"
IMAGER = Path(__file__).parent / "imager"


def _first_boot(machine: Machine, folder: Path) -> None:
    table = Table(machine)
    table.hear("let's play")
    check("the greeting comes out of the sound card", "welcome" in _words_in(bytes(machine.speaker)), True)
    check("the mixer is turned up", _volume(machine), 80)
    table.reply("let's play", "Which game")
    machine.run(f"{AS_HOST} systemctl --user stop voicehost")
    _check_the_system(machine)
    _check_the_bytecode(machine)
    _check_the_natural_voice(machine)
    _check_the_sticks(machine, folder)
    _check_a_users_own_service(machine)


def _start_a_game(machine: Machine, folder: Path) -> tuple[str, int]:
    table = Table(machine)
    key = _check_imagers_settings(machine)
    machine.plug_in(stick_with_a_deck(folder))
    machine.wait_until(MOUNTED)
    table.hear("let's play")
    table.reply("let's play", "Which game")
    table.reply("the quiz", "The Quiz it is")
    table.reply("Peter", "Who else")
    table.reply("that's everyone", "I found picnic")
    table.reply("use picnic", "Playing with picnic")
    table.reply("yes", "how to play")
    table.reply("no", "What colour is grass")
    check("a right answer", _verdicts(table.reply("green", "What colour is a banana")), ["right"])
    machine.pull_out()
    table.reply("louder", "Louder it is")
    check('"louder" moves the mixer', (volume := _volume(machine)) > 80, True)
    check("a wrong answer", _verdicts(table.reply("purple", "What do bees make")), ["wrong"])
    return key, volume


def _finish_the_evening(machine: Machine, stick: Path, key: str, volume: int) -> None:
    table = Table(machine)
    check("the SSH key is kept", _check_imagers_settings(machine), key)
    machine.plug_in(stick)
    machine.wait_until(MOUNTED)
    table.hear("unfinished game")
    check("the volume is kept", _volume(machine), volume)
    check("the score is kept", table.reply("yes", "What do bees make")[-1]["place"], {"Peter": 2})
    check("the game goes on", _verdicts(table.reply("honey", "Which animal has a trunk")), ["right"])
    table.reply("quieter", "Quieter it is")
    check('"quieter" moves the mixer', _volume(machine) < volume, True)
    table.reply("copy to the stick", "You can pull it out")
    machine.pull_out()
    with zipfile.ZipFile(io.BytesIO(read_from_fat(stick, "voicehost-copy-1.zip"))) as copy:
        games = [name for name in copy.namelist() if name.startswith("games/")]
        check("the game is whole on the stick", (len(games), copy.testzip()), (1, None))
    table.reply("shut down", "Shut down now")
    table.say("yes")
    machine.wait_to_go_off()
    note("ok: the machine switches itself off")


def _move_to_a_new_card(machine: Machine, stick: Path) -> None:
    table = Table(machine)
    machine.plug_in(stick)
    table.hear("Shall I restore it")
    table.reply("no", "restore from the stick")
    table.reply("restore from the stick", "unfinished game")
    machine.pull_out()
    check("the game goes on, on a new card", table.reply("yes", "has a trunk")[-1]["place"], {"Peter": 4})


def _check_the_system(machine: Machine) -> None:
    machine.run("systemctl is-system-running --wait || true")
    check("no service has failed", machine.run("systemctl --failed --no-legend"), "")
    check("there is no network card", machine.run("ls /sys/class/net"), "lo")
    check("no port is open", machine.run(PORTS), "")
    check("nobody has a password", machine.run("awk -F : '$2 !~ /^[*!]/' /etc/shadow"), "")
    written = machine.run("awk '{ print $7 }' /sys/block/vda/vda[12]/stat | xargs")
    check("not a sector of the boot or root partition has been written", written, "0 0")
    # Timing Whisper and doing without it is no fault on a machine as slow as this.
    faults = machine.run("grep -sv 'Whisper is too slow here' /games/voicehost/errors.log || true")
    check("the host logged no fault", faults, "")
    check("Whisper came converted", machine.run("ls -d /opt/voicehost/models/whisper*/ctranslate2-* | wc -l"), "1")
    check("the host may switch off, and not restart", _may(machine, "_voicehost"), ["yes", "challenge"])


def _check_the_bytecode(machine: Machine) -> None:
    """With -v, Python names the file that each module's code came from, which is quoted if it is bytecode."""
    modules = "voicehost.cli.assembly, voicehost.room.room, vosk, piper, ctranslate2, sounddevice, pyttsx3"
    machine.run(f"{AS_HOST} {PYTHON} -v -c 'import {modules}' 2>/tmp/imports")
    machine.run("grep -q '^# code object from .*/voicehost/cli/__pycache__/' /tmp/imports")
    check("nothing is compiled at launch", machine.run("grep '^# code object from /' /tmp/imports || true"), "")


def _check_the_natural_voice(machine: Machine) -> None:
    """The host would fall back on the plain one without a word."""
    imports = "from voicehost.voice.piper_engine import Order, PiperEngine"
    machine.run(f"""{AS_HOST} {PYTHON} -c '{imports}; assert PiperEngine().render(Order("Hello", "natural", 1.0))'""")
    note("ok: the natural voice works")


def _check_the_sticks(machine: Machine, folder: Path) -> None:
    for kind in FORMATS:
        stick = blank_stick(folder, kind, kind)
        for command in ("echo kept >Zoë.txt", "grep -qx kept Zoë.txt"):
            machine.plug_in(stick)
            machine.wait_until(MOUNTED)
            machine.run(f"{AS_HOST} sh -c 'cd /media/sd? && {command}'")
            machine.pull_out()
            machine.wait_until("! grep -q /media/sd /proc/mounts")
            machine.run("rmdir /media/sd? 2>/dev/null || true")
        note(f"ok: what the host writes on {kind} outlasts pulling the stick out")


def _check_a_users_own_service(machine: Machine) -> None:
    """What a clone's owner runs, here on the image's copy of voicehost."""
    machine.run("echo 'pi ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/pi && systemctl start user@1000.service")
    home = "/home/pi/.local/share/voicehost"
    as_pi = "runuser -u pi -- env -C / HOME=/home/pi XDG_RUNTIME_DIR=/run/user/1000"
    machine.run(f"{as_pi} sh -c 'mkdir -p {home} && echo lean = true >{home}/settings.toml'")
    service = f"{as_pi} VOICEHOST_MODELS=/opt/voicehost/models {PYTHON} -m voicehost service"
    machine.run(f"{service} install")
    Table(machine).hear("let's play")
    check("`service install` starts a host", "starts at every boot" in machine.run(f"{service} status"), True)
    check("its user may switch off", _may(machine, "pi"), ["yes", "challenge"])
    machine.run(f"{service} remove")
    check("`service remove` takes that back", _may(machine, "pi"), ["challenge", "challenge"])


def _check_imagers_settings(machine: Machine) -> str:
    machine.run("cloud-init status --wait || true")
    check("Wi-Fi is set", "netplan-wlan0-Kitchen" in machine.run("nmcli --get-values NAME connection"), True)
    check("the radio is on", machine.run("nmcli radio wifi"), "enabled")
    machine.wait_until("ss --listening --tcp --numeric | grep -q :8080")
    check("only SSH and the phones' page are open", machine.run(PORTS), "22 8080")
    check("nothing is downloaded", machine.run("grep -c apt-get /var/log/cloud-init.log || true"), "0")
    return machine.run("ssh-keyscan -q localhost")


def _may(machine: Machine, user: str) -> list[str]:
    ask = f"setpriv --reuid {user} busctl call org.freedesktop.login1 /org/freedesktop/login1"
    return [machine.run(f"{ask} org.freedesktop.login1.Manager {it}")[3:-1] for it in ("CanPowerOff", "CanReboot")]


def _volume(machine: Machine) -> int:
    return int(machine.run("amixer --mapped-volume get Master | grep -m 1 -o '[0-9]*%'").rstrip("%"))


def _verdicts(events: list[Event]) -> list[str]:
    return [event["verdict"] for event in events if event["event"] == "verdict"]


def _words_in(sound: bytes) -> str:
    vosk.SetLogLevel(-2)
    recogniser = vosk.KaldiRecognizer(vosk.Model(str(require_model("vosk"))), 16000)
    recogniser.AcceptWaveform(sound)
    words: str = json.loads(recogniser.FinalResult())["text"]
    note(f"    From the speaker: {words}")
    return words


def card_as_built(folder: Path, architecture: str) -> None:
    with Machine(_flashed(folder, "as-built"), architecture) as machine:
        _first_boot(machine, folder)


def owners_card(folder: Path, architecture: str) -> None:
    """With Imager's settings, and lean, since the natural voice is slow to emulate."""
    card, stick = _flashed(folder, "owners", *IMAGER.iterdir()), blank_stick(folder, "copies", "fat")
    with Machine(card, architecture) as machine:
        key, volume = _start_a_game(machine, folder)
    note("The power is cut.")
    with Machine(card, architecture) as machine:
        _finish_the_evening(machine, stick, key, volume)
    with Machine(_flashed(folder, "new", IMAGER / "voicehost.toml"), architecture) as machine:
        _move_to_a_new_card(machine, stick)


def _flashed(folder: Path, name: str, *settings: Path) -> Path:
    note(f"Flashing {name}.img")
    card = folder / f"{name}.img"
    subprocess.run(["cp", "--sparse=always", folder / "voicehost.img", card], check=True)
    if settings:
        subprocess.run(["mcopy", "-o", *on_the_boot_partition(card), *settings, "::"], check=True)
    card.with_suffix(".log").unlink(missing_ok=True)
    return card


def main(folder: Path, architecture: str) -> int:
    try:
        card_as_built(folder, architecture)
        owners_card(folder, architecture)
    except Failure as failure:
        note(f"FAILED: {failure}. The consoles are logged in {folder}")
        return 1
    note("Passed.")
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2]))
