"""A server's address, as a player types it."""

import re
import unicodedata
from ipaddress import ip_address
from urllib.parse import urlsplit

from game.online.causes import Refusal
from game.online.wire import PORT

LONGEST = 300
_USUAL_PORTS = {"http": 80, "https": 443}


def tidy_address(typed: str) -> str:
    """One spelling for each server. With no scheme, a bare domain is taken for https behind a
    proxy, and a port, an IP address or a name with no dot for the server's own http."""
    try:
        return _tidied("".join(unicodedata.normalize("NFKC", typed).strip("\ufeff").split()))
    except ValueError:
        raise Refusal("address", "that is not an http or https address") from None


def _tidied(text: str) -> str:
    schemed = "://" in text
    parts = urlsplit(text if schemed else f"//{text}")
    host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    path, numeric = parts.path.rstrip("/"), _is_numeric(host)
    near = numeric or "." not in host
    scheme = parts.scheme or ("https" if port == 443 or not (port or near) else "http")
    if (
        len(text) > LONGEST
        or scheme not in _USUAL_PORTS
        or (parts.query or parts.fragment or "@" in parts.netloc or port == 0)
        or parts.netloc.endswith(":")
        or not (numeric or re.fullmatch(r"[\w-]+(\.[\w-]+)*\.?", host))
        or not re.fullmatch(r"[\w/.~%-]*", path, re.ASCII)
    ):
        raise ValueError(text)
    port = port or (PORT if near and not schemed else _USUAL_PORTS[scheme])
    place = f"[{host}]" if ":" in host else host
    return f"{scheme}://{place}{'' if port == _USUAL_PORTS[scheme] else f':{port}'}{path}"


def _is_numeric(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True
