"""A port of this computer, and a web server on it."""

import re
import socket
import threading

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from lockwright.findings import Phrase

LOOPBACK = "127.0.0.1"
ALL_INTERFACES = "0.0.0.0"
_VIRTUAL = re.compile(
    r"(?i)^(u?tun|tap|wg|ppp|ipsec|zt|veth|br-|lx[cd]|virbr|vnic|feth)|vpn|virtual|vmnet|vmware|vbox|docker"
    r"|podman|wsl|vethernet|tailscale|wireguard|wintun|zerotier|hamachi|nordlynx|anyconnect|pangp|fortinet|parallels"
)
_WIRELESS = re.compile(r"(?i)^(wl|en0$)|wi-?fi|wireless|802\.11")


class CannotListen(Exception):
    """A port cannot be opened, most often because it is in use."""


class Listener:
    """An open port, on which a server can be started in the background. Raises CannotListen."""

    def __init__(self, host: str, port: int) -> None:
        try:
            self.socket = socket.create_server((host, port))  # which, on Windows too, refuses a port that is in use
        except OSError as error:
            raise CannotListen(
                Phrase("cannot listen on {host}, port {port}: {cause}", host=host, port=port, cause=error.strerror)
            ) from None
        self.host, self.port = self.socket.getsockname()
        self._server: uvicorn.Server | None = None
        self._thread: threading.Thread | None = None

    def addresses(self) -> list[str]:
        """Returns the addresses at which it can be reached, the likeliest first.

        They are read from the network cards, so no machine is contacted.
        """
        hosts = [self.host]
        if self.host == ALL_INTERFACES:
            own = [
                (ip.ip, card.nice_name) for card in ifaddr.get_adapters() for ip in card.ips if isinstance(ip.ip, str)
            ]
            hosts = likeliest_first(own) or [LOOPBACK]
        return [f"http://{host}:{self.port}/" for host in hosts]

    @property
    def here(self) -> str:
        """Its address for a browser on this computer."""
        return f"http://{LOOPBACK if self.host == ALL_INTERFACES else self.host}:{self.port}/"

    def start(self, app: ASGIApp) -> None:
        config = uvicorn.Config(
            app, log_level="critical", lifespan="off", ws="none", proxy_headers=False, timeout_graceful_shutdown=1
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self.socket],), daemon=True)
        self._thread.start()

    def wait(self) -> None:
        while self._thread and self._thread.is_alive():
            self._thread.join(0.5)  # on Windows a wait without end cannot be interrupted

    def stop(self) -> None:
        if self._server and self._thread:
            self._server.should_exit = True
            self._thread.join()
        self.socket.close()


def on_a_free_port(host: str, usual: int) -> Listener:
    """Returns a listener on the usual port or, if that is taken, on any other."""
    try:
        return Listener(host, usual)
    except CannotListen:
        return Listener(host, 0)


def likeliest_first(addresses: list[tuple[str, str]]) -> list[str]:
    """Returns the addresses that a room's phones may reach, the likeliest first.

    Each is given with its network card's name.
    """

    def rank(host: str, card: str) -> tuple[bool, bool, int, str]:
        is_virtual = bool(_VIRTUAL.search(card)) or host.startswith(("192.168.56.", "192.168.122.", "100."))
        kind = 0 if host.startswith("192.168.") else 1 if host.startswith("10.") else 2
        return is_virtual, not _WIRELESS.search(card), kind, host

    ranked = sorted(rank(*each) for each in addresses if not each[0].startswith(("127.", "169.254.")))
    return list(dict.fromkeys(each[-1] for each in ranked))
