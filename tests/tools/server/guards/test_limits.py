"""Every route has limits of rate and size, and refuses nonsense with a reason."""

from ipaddress import IPv4Network
from urllib.parse import quote

import pytest

from tests.tools.server.guards.routes import ALL, API_ROUTES, CHANGING
from tests.tools.server.guards.world import Caller

_UNUSED_ADDRESSES = map(str, IPv4Network("198.18.0.0/15").hosts())
IDEMPOTENT = {"POST rewards/{award}/claim"}
"""It succeeds once for each reward, so the limit of its address is enough."""


def from_a_new_address():
    """The header by which a proxy on this machine says whom it speaks for."""
    return {"X-Forwarded-For": next(_UNUSED_ADDRESSES)}


def test_no_route_lets_the_framework_read_a_body_of_any_size():
    def reads_a_body(dependant):
        return dependant.body_params or any(map(reads_a_body, dependant.dependencies))

    assert [route.path for route in API_ROUTES if reads_a_body(route.dependant)] == []


@pytest.mark.slow
@pytest.mark.parametrize("route", ALL, ids=str)
def test_each_address_has_a_rate_limit(strict_host, route):
    address = from_a_new_address()

    first, second = (strict_host.call(route.method, route.with_id("x"), **address) for _ in "12")

    assert (first[0] == 429, second[0]) == (False, 429)
    assert strict_host.headers["Retry-After"]


@pytest.mark.slow
@pytest.mark.parametrize("route", [one for one in CHANGING if str(one) not in IDEMPOTENT], ids=str)
def test_each_player_has_a_rate_limit_from_whatever_address(strict_host, route):
    def call(method, path, body=None, token=None):
        return strict_host.call(method, path, body, token, **from_a_new_address())

    token = call("POST", "players", {"name": "Mira"})[1]["token"]

    first, second = (call(route.method, route.with_id("x"), token=token)[0] for _ in "12")

    assert (first == 429, second) == (False, 429)


@pytest.mark.slow
@pytest.mark.parametrize("route", [route for route in ALL if route.method != "GET"], ids=str)
def test_a_large_body_is_refused_by_each_route_that_reads_one(host, route):
    def call(body):
        return host.call(route.method, route.with_id("x"), body, Caller(host).token)

    reads_its_body = call(b"{")[0] == 400

    assert call(b" " * 200_000)[0] == (413 if reads_its_body else call(None)[0])


@pytest.mark.slow
@pytest.mark.parametrize("route", [route for route in ALL if "{" in route.path], ids=str)
def test_an_id_that_is_nonsense_is_no_error_of_the_servers(host, route):
    token, body = Caller(host).token, {"key": "key", "how": "muted"}

    for word in ("x" * 5000, "%00", "%ff", quote("' OR 1 --"), quote("灯火"), "9" * 30):
        status, response = host.call(route.method, route.with_id(word), body, token)

        assert status == 200 or (400 <= status < 500 and response["reason"])
