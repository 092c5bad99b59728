"""The manual names every route and every limit."""

import re
from pathlib import Path

from tests.tools.server.guards.routes import ALL, PUBLIC
from tools.server.limits import ServerLimits

DOCS = Path(__file__).parents[4] / "docs"


def test_each_limit_is_in_the_hosts_manual():
    page = (DOCS / "server.md").read_text("utf-8")

    assert [name for name in ServerLimits._fields if f"`{name}`" not in page] == []


def test_each_route_is_in_the_api_and_has_a_star_if_it_needs_no_token():
    page = (DOCS / "server-api.md").read_text("utf-8")
    cells = [line.split("|")[1] for line in page.splitlines() if line.startswith("| `")]

    def is_listed(route):
        path = re.compile(rf"/v1/{route.with_id('[A-Z]+')}[`\[?]")
        public = str(route) in PUBLIC
        return any(route.method in c and path.search(c) and ("*" in c) == public for c in cells)

    assert [str(route) for route in ALL if not is_listed(route)] == []
