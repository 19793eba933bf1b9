"""A card in an emulated machine, which has a USB socket and no network."""

import json
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from typing import Any, Self

BOOT_PARTITION = 16384 * 512
PATIENCE = 2400  # seconds, for any one thing
BOARDS = {
    "arm64": ("qemu-system-aarch64 -M virt -cpu cortex-a72", "ttyAMA0"),
    "amd64": ("qemu-system-x86_64 -M q35 -cpu max", "ttyS0"),
}


class Failure(Exception):
    pass


def on_the_boot_partition(card: Path) -> list[str]:
    """The options for mtools."""
    return ["-i", f"{card}@@{BOOT_PARTITION}"]


class Lines:
    """One of the machine's serial ports."""

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._lines: Queue[str | None] = Queue()
        threading.Thread(target=self._collect, daemon=True).start()

    def _collect(self) -> None:
        with suppress(OSError):
            for line in self._connection.makefile(encoding="utf-8", errors="replace"):
                self._lines.put(line.rstrip("\n"))
        self._lines.put(None)

    def read(self) -> str:
        try:
            line = self._lines.get(timeout=PATIENCE)
        except Empty:
            raise Failure(f"the machine was silent for {PATIENCE} s") from None
        if line is None:
            raise Failure("the machine stopped")
        return line

    def write(self, line: str) -> None:
        self._connection.sendall(f"{line}\n".encode())


class Machine:
    """Leaving its `with` block is a power cut."""

    def __init__(self, card: Path, architecture: str) -> None:
        folder, (board, console) = card.parent, BOARDS[architecture]
        options = subprocess.check_output(["mtype", *on_the_boot_partition(card), "::cmdline.txt"], text=True)
        self._sockets = Path(tempfile.mkdtemp())  # the folder's own path may be too long for a socket
        command = [*board.split(), "-m", "2048", "-nodefaults", "-nic", "none", "-display", "none", "-no-reboot"]
        # Its clock counts instructions, a billion to the second, so speech is live to it however slowly it runs.
        command += ["-icount", "shift=0,sleep=on"]
        command += ["-kernel", "kernel", "-initrd", "initramfs", "-append", f"{options.strip()} console={console}"]
        command += ["-chardev", f"file,id=console,path={card.stem}.log,append=on", "-serial", "chardev:console"]
        command += ["-drive", f"file={card.name},format=raw,if=virtio"]
        command += ["-device", "virtio-rng-pci", "-device", "qemu-xhci", "-device", "virtio-serial-pci"]
        servers = {}
        for name in ("monitor", "shell", "events", "room"):
            servers[name] = socket.create_server(str(self._sockets / name), family=socket.AF_UNIX)
            servers[name].settimeout(30)
            command += ["-chardev", f"socket,id={name},path={self._sockets / name}"]
            port = ["-device", f"virtserialport,chardev={name},name={name}"]
            command += ["-mon", "monitor,mode=control"] if name == "monitor" else port
        self._qemu = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL)
        ports = {name: server.accept()[0] for name, server in servers.items()}
        self._monitor, self._shell, self.events = Lines(ports["monitor"]), Lines(ports["shell"]), Lines(ports["events"])
        self._room = ports["room"]
        self._shell_is_up, self._sticks = False, 0
        self.speaker = bytearray()  # all that it has played, at 16 kHz
        threading.Thread(target=self._record, daemon=True).start()
        self._ask_qemu("qmp_capabilities")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._qemu.kill()
        self._qemu.wait()
        shutil.rmtree(self._sockets)

    def run(self, command: str) -> str:
        """As root, which must succeed."""
        while not self._shell_is_up:
            self._shell_is_up = self._shell.read() == "ready"
        self._shell.write(f"({command}) </dev/null 2>&1; printf '\\nstatus %s\\n' $?")
        lines = []
        while not (line := self._shell.read()).startswith("status "):
            lines.append(line)
        printed = "\n".join(lines).strip()
        if line != "status 0":
            raise Failure(f"`{command}` ended with {line}: {printed}")
        return printed

    def wait_until(self, command: str) -> None:
        self.run(f"for _ in $(seq 120); do {command} && exit; sleep 0.5; done; exit 1")

    def speak(self, samples: bytes) -> None:
        self._room.sendall(samples)

    def plug_in(self, stick: Path) -> None:
        self._sticks += 1
        name = f"stick{self._sticks}"
        self._ask_qemu("blockdev-add", {"driver": "file", "node-name": name, "filename": str(stick), "locking": "off"})
        self._ask_qemu("device_add", {"driver": "usb-storage", "id": name, "drive": name, "removable": True})

    def pull_out(self) -> None:
        self._ask_qemu("device_del", {"id": f"stick{self._sticks}"})

    def wait_to_go_off(self) -> None:
        deadline = time.monotonic() + PATIENCE
        while (message := json.loads(self._monitor.read())).get("event") != "SHUTDOWN":
            if time.monotonic() > deadline:
                raise Failure("the machine stayed on")
        if message["data"]["reason"] != "guest-shutdown":
            raise Failure(f"the machine ended by {message['data']['reason']}")

    def _ask_qemu(self, command: str, arguments: dict[str, Any] | None = None) -> None:
        self._monitor.write(json.dumps({"execute": command, "arguments": arguments or {}}))
        while "return" not in (reply := json.loads(self._monitor.read())):
            if "error" in reply:
                raise Failure(f"qemu refused {command}: {reply['error']['desc']}")

    def _record(self) -> None:
        with suppress(OSError):
            while sound := self._room.recv(1 << 16):
                self.speaker += sound
