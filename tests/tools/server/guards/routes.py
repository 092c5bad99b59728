"""Every HTTP route of the server, read from the server itself, so that none is left out."""

import re
from typing import NamedTuple

from fastapi.routing import APIRoute

from tools.server.app import ROUTES


class Route(NamedTuple):
    method: str
    path: str

    def __str__(self):
        return f"{self.method} {self.path}"

    def with_id(self, word):
        return re.sub(r"\{\w+\}", lambda _: word, self.path)


API_ROUTES = [
    route for module in ROUTES for route in module.router.routes if isinstance(route, APIRoute)
]
ALL = [Route(method, route.path[1:]) for route in API_ROUTES for method in route.methods]
PUBLIC = {
    "POST players",
    "POST rooms",
    "GET runs/{run}",
    "GET runs/{run}/replay",
    "GET boards/{board}",
    "GET tournaments",
    "GET tournaments/{tournament}/standings",
    "GET guides",
    "GET featured",
    "GET packs",
    "GET packs/{pack}",
    "GET packs/{pack}/{version}/zip",
    "GET packs/{pack}/{version}/picture",
    "GET ratings",
    "GET matches/{match}",
}
"""Those that need no token."""
PRIVATE = [route for route in ALL if str(route) not in PUBLIC]
CHANGING = [route for route in PRIVATE if route.method != "GET"]
