"""A server's address, as a player types it."""

import re
import unicodedata
from ipaddress import ip_address
from urllib.parse import urlsplit

from game.online.errors import ApiError
from game.online.protocol import DEFAULT_PORT

MAX_ADDRESS_LENGTH = 300
_DEFAULT_PORTS = {"http": 80, "https": 443}


def normalise_address(typed: str) -> str:
    """One spelling for each server. With no scheme, a bare domain is taken for https behind a
    proxy, and a port, an IP address or a name with no dot for the server's own http."""
    try:
        return _normalise("".join(unicodedata.normalize("NFKC", typed).strip("\ufeff").split()))
    except ValueError:
        raise ApiError("address", "that is not an http or https address") from None


def _normalise(text: str) -> str:
    schemed = "://" in text
    parts = urlsplit(text if schemed else f"//{text}")
    host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    path, numeric = parts.path.rstrip("/"), _is_ip_address(host)
    near = numeric or "." not in host
    scheme = parts.scheme or ("https" if port == 443 or not (port or near) else "http")
    if (
        len(text) > MAX_ADDRESS_LENGTH
        or scheme not in _DEFAULT_PORTS
        or (parts.query or parts.fragment or "@" in parts.netloc or port == 0)
        or parts.netloc.endswith(":")
        or not (numeric or re.fullmatch(r"[\w-]+(\.[\w-]+)*\.?", host))
        or not re.fullmatch(r"[\w/.~%-]*", path, re.ASCII)
    ):
        raise ValueError(text)
    port = port or (DEFAULT_PORT if near and not schemed else _DEFAULT_PORTS[scheme])
    place = f"[{host}]" if ":" in host else host
    return f"{scheme}://{place}{'' if port == _DEFAULT_PORTS[scheme] else f':{port}'}{path}"


def _is_ip_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True
