"""Finds this machine's addresses on its networks, without sending anything."""

import socket
import struct
import sys
from contextlib import suppress
from ipaddress import IPv4Address

_GET_ADDRESS = {"linux": 0x8915, "darwin": 0xC0206921}
"""The request SIOCGIFADDR. On these systems the host's name often stands for loopback alone."""


def local_addresses() -> list[str]:
    """IPv4 only, with those that home routers give out first."""
    found = map(IPv4Address, _of_interfaces() if sys.platform in _GET_ADDRESS else _of_host_name())
    usable = {ip for ip in found if not (ip.is_loopback or ip.is_link_local)}
    return [str(ip) for ip in sorted(usable, key=lambda ip: (ip.packed[0] != 192, ip))]


def _of_interfaces() -> list[str]:
    import fcntl

    found = []
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        for _, name in socket.if_nameindex():
            with suppress(OSError):
                request = struct.pack("256s", name.encode())
                reply = fcntl.ioctl(probe, _GET_ADDRESS[sys.platform], request)
                found.append(socket.inet_ntoa(reply[20:24]))
    return found


def _of_host_name() -> list[str]:
    try:
        return socket.gethostbyname_ex(socket.gethostname())[2]
    except OSError:
        return []
