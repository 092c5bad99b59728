"""Turns a server's address, as a player types it, into one standard form."""

import re
import unicodedata
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from game.online.errors import ApiError
from game.online.protocol import DEFAULT_PORT

MAX_ADDRESS_LENGTH = 300
_DEFAULT_PORTS = {"http": 80, "https": 443}


def normalise_address(typed: str) -> str:
    """The address as a URL. Raises `ApiError`.

    With no scheme, a bare domain means https. A port, an IP address or a name with no dot means
    http."""
    try:
        return _normalise("".join(unicodedata.normalize("NFKC", typed).strip("\ufeff").split()))
    except ValueError:
        raise ApiError("address", "that is not an http or https address") from None


def short_address(address: str) -> str:
    """The least that a friend must type for an address that is in the standard form."""
    bare = address.partition("://")[2]
    for short in (bare.removesuffix(f":{DEFAULT_PORT}"), bare):
        with suppress(ApiError):
            if normalise_address(short) == address:
                return short
    return address


def _normalise(text: str) -> str:
    has_scheme = "://" in text
    parts = urlsplit(text if has_scheme else f"//{text}")
    host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    path, is_ip = parts.path.rstrip("/"), _is_ip_address(host)
    is_local = is_ip or "." not in host
    scheme = parts.scheme or ("https" if port == 443 or not (port or is_local) else "http")
    if (
        len(text) > MAX_ADDRESS_LENGTH
        or scheme not in _DEFAULT_PORTS
        or (parts.query or parts.fragment or "@" in parts.netloc or port == 0)
        or parts.netloc.endswith(":")
        or not (is_ip or re.fullmatch(r"[\w-]+(\.[\w-]+)*\.?", host))
        or not re.fullmatch(r"[\w/.~%-]*", path, re.ASCII)
    ):
        raise ValueError(text)
    port = port or (DEFAULT_PORT if is_local and not has_scheme else _DEFAULT_PORTS[scheme])
    bracketed_host = f"[{host}]" if ":" in host else host
    port_suffix = "" if port == _DEFAULT_PORTS[scheme] else f":{port}"
    return f"{scheme}://{bracketed_host}{port_suffix}{path}"


def _is_ip_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True
