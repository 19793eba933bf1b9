"""The screen's address: its links, the names that it answers to, and its QR code."""

import io
import socket
from ipaddress import IPv4Address

import ifaddr
import segno

from voicehost.store.link import LinkFile

OWN_NAMES = frozenset({"127.0.0.1", "localhost"})
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


class Address:
    def __init__(self, file: LinkFile) -> None:
        self._file = file
        self.port, self.lan = file.link.port, file.link.lan
        self.names = OWN_NAMES | set(self._hosts())  # what a request's Host may be

    @property
    def token(self) -> str:
        return self._file.link.token

    @property
    def short(self) -> str:
        """Worked out each time, since a Pi may get its network after the host has started."""
        return f"{self._hosts()[0]}:{self.port}"

    @property
    def table_url(self) -> str:
        return f"http://{self.short}/{self.token}/"

    @property
    def phone_url(self) -> str:
        return f"{self.table_url}phone"

    def qr_text(self) -> str:
        text = io.StringIO()
        segno.make_qr(self.phone_url, error="l").terminal(out=text, compact=True, border=2)
        return text.getvalue().rstrip("\n")

    def qr_svg(self) -> bytes:
        picture = io.BytesIO()
        segno.make_qr(self.phone_url).save(picture, kind="svg", border=3, light="white", omitsize=True)
        return picture.getvalue()

    def _hosts(self) -> list[str]:
        machine = socket.gethostname().lower().partition(".")[0]
        # With no network yet, the machine's name will still work once there is one.
        return [*home_addresses(), f"{machine}.local", machine] if self.lan else ["127.0.0.1"]


def home_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback and not address.is_link_local:
                ranked.append((virtual, not address.is_private, not str(address).startswith("192.168."), str(address)))
    return [address for *_, address in sorted(ranked)]
