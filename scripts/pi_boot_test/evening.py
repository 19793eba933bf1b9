"""Three boots of one card. Usage: python -m scripts.pi_boot_test.evening FOLDER ARCHITECTURE"""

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
PORTS = "ss -H --listening --tcp --udp --numeric | awk '{ sub(/.*:/, \"\", $5); print $5 }' | sort -nu | xargs"
MOUNTED = "mountpoint -q /media/sd?"


def first_boot(machine: Machine, folder: Path) -> None:
    note("The card as it was built, with every default model")
    table = Table(machine)
    table.hear("let's play")
    check("the greeting comes out of the sound card", "welcome" in _words_in(bytes(machine.speaker)), True)
    table.reply("let's play", "Which game")
    machine.run(f"{AS_HOST} systemctl --user stop voicehost")
    _check_the_system(machine)
    _check_the_sticks(machine, folder)
    _check_the_mixer(machine)
    _check_a_users_own_service(machine)


def second_boot(machine: Machine, folder: Path) -> str:
    note("With Imager's settings, and an owner's own")
    table = Table(machine)
    table.hear("let's play")
    machine.plug_in(stick_with_a_deck(folder))
    machine.wait_until(MOUNTED)
    table.reply("let's play", "Which game")
    table.reply("the quiz", "Who's playing")
    table.reply("Peter", "Who else")
    table.reply("that's everyone", "I found picnic")
    table.reply("use picnic", "Playing with picnic")
    table.reply("yes", "how to play")
    table.reply("no", "What colour is grass")
    check("a right answer", _verdicts(table.reply("green", "What colour is a banana")), ["right"])
    machine.pull_out()
    key = _check_imagers_settings(machine)
    check("a wrong answer", _verdicts(table.reply("purple", "What do bees make")), ["wrong"])
    return key


def third_boot(machine: Machine, folder: Path, key: str) -> None:
    note("After a power cut in the middle of a game")
    table = Table(machine)
    table.hear("unfinished game")
    check("the score is kept", table.reply("yes", "What do bees make")[-1]["place"], {"Peter": 2})
    check("the game goes on", _verdicts(table.reply("honey", "Which animal has a trunk")), ["right"])
    check("the SSH key is kept", _check_imagers_settings(machine), key)
    machine.plug_in(stick := blank_stick(folder, "copies", "fat"))
    machine.wait_until(MOUNTED)
    table.reply("copy to the stick", "You can pull it out")
    machine.pull_out()
    with zipfile.ZipFile(io.BytesIO(read_from_fat(stick, "voicehost-copy-1.zip"))) as copy:
        check("the game is on the stick", (copy.testzip(), "games/game-1.jsonl" in copy.namelist()), (None, True))
    table.reply("shut down", "Shut down now")
    table.say("yes")
    machine.wait_to_go_off()
    note("ok: the machine switches itself off")


def _check_the_system(machine: Machine) -> None:
    machine.run("systemctl is-system-running --wait || true")
    check("no service has failed", machine.run("systemctl --failed --no-legend"), "")
    check("there is no network card", machine.run("ls /sys/class/net"), "lo")
    check("no port is open", machine.run(PORTS), "")
    check("nobody has a password", machine.run("awk -F : '$2 !~ /^[*!]/' /etc/shadow"), "")
    written = machine.run("awk '{ print $7 }' /sys/block/vda/vda[12]/stat | xargs")
    check("not a sector of the boot or root partition has been written", written, "0 0")
    check("the host logged no fault", machine.run("cat /games/voicehost/errors.log 2>/dev/null || true"), "")
    check("Whisper came converted", machine.run("ls -d /opt/voicehost/models/whisper*/ctranslate2-* | wc -l"), "1")
    check("the host may switch off, and not restart", _may(machine, "_voicehost"), ["yes", "challenge"])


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


def _check_the_mixer(machine: Machine) -> None:
    machine.plug_in_a_speaker()
    machine.wait_until("test -e /dev/snd/controlC1")
    machine.run("udevadm settle")
    level = machine.run("amixer --card 1 --mapped-volume | grep -o '[0-9]*%' | sort -u")
    check("a speaker that is plugged in is turned up", level, "80%")
    machine.pull_out()


def _check_a_users_own_service(machine: Machine) -> None:
    """What a clone's owner runs, here on the image's copy of voicehost."""
    machine.run("echo 'pi ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/pi && systemctl start user@1000.service")
    as_pi = "runuser -u pi -- env -C / HOME=/home/pi XDG_RUNTIME_DIR=/run/user/1000"
    machine.run(f"echo lean = true | {as_pi} install -D /dev/stdin /home/pi/.local/share/voicehost/settings.toml")
    service = f"{as_pi} VOICEHOST_MODELS=/opt/voicehost/models /opt/voicehost/bin/python -m voicehost service"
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
    check("only SSH and the phones' page are open", machine.run(PORTS), "22 8080")
    check("nothing is downloaded", machine.run("grep -c apt-get /var/log/cloud-init.log || true"), "0")
    return machine.run("ssh-keyscan -q localhost")


def _may(machine: Machine, user: str) -> list[str]:
    ask = f"setpriv --reuid {user} busctl call org.freedesktop.login1 /org/freedesktop/login1"
    return [machine.run(f"{ask} org.freedesktop.login1.Manager {it}")[3:-1] for it in ("CanPowerOff", "CanReboot")]


def _verdicts(events: list[Event]) -> list[str]:
    return [event["verdict"] for event in events if event["event"] == "verdict"]


def _words_in(sound: bytes) -> str:
    vosk.SetLogLevel(-2)
    recogniser = vosk.KaldiRecognizer(vosk.Model(str(require_model("vosk"))), 16000)
    recogniser.AcceptWaveform(sound)
    words: str = json.loads(recogniser.FinalResult())["text"]
    note(f"    From the speaker: {words}")
    return words


def main(folder: Path, architecture: str) -> None:
    card = folder / "card.img"
    subprocess.run(["cp", "--sparse=always", folder / "voicehost.img", card], check=True)
    (folder / "console.log").unlink(missing_ok=True)
    with Machine(card, architecture) as machine:
        first_boot(machine, folder)
    settings = (Path(__file__).parent / "imager").iterdir()
    subprocess.run(["mcopy", "-o", *on_the_boot_partition(card), *settings, "::"], check=True)
    with Machine(card, architecture) as machine:
        key = second_boot(machine, folder)
    with Machine(card, architecture) as machine:
        third_boot(machine, folder, key)
    note("Passed.")


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]), sys.argv[2])
    except Failure as failure:
        sys.exit(f"Failed: {failure}. The machine's console is in {sys.argv[1]}/console.log")
