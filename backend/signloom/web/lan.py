"""How a phone on the same network finds this server."""

from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr
import segno

from signloom.core.errors import SignloomError

PAGE = "/conversation"
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "bridge", "tun", "utun", "wg", "tailscale")


def own_address(adapters: Iterable[ifaddr.Adapter] | None = None) -> str:
    """This machine's private IPv4 address. A real network comes before a container's or a VPN's."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL), ip.ip)
        for adapter in (ifaddr.get_adapters() if adapters is None else adapters)
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_local(IPv4Address(ip.ip))
    ]
    if not found:
        raise SignloomError("This machine is on no local network. Join one, or name its address with --host.")
    return min(found, key=lambda each: each[0])[1]


def announce(url: str, fingerprint: str) -> None:
    print(f"On a phone on the same network, scan this or open {url}{PAGE}\n")
    qr_code(url).terminal(compact=True)
    print(
        f"\nIt will warn once about the certificate, whose SHA-256 fingerprint is\n{fingerprint}\n",
        flush=True,
    )


def _is_local(address: IPv4Address) -> bool:
    return address.is_private and not address.is_loopback and not address.is_link_local


def qr_code(url: str) -> segno.QRCode:
    return segno.make_qr(url + PAGE)
