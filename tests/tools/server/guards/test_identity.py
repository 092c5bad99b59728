"""On no route can one player act as another."""

import pytest

from tests.tools.server.figures import summary
from tests.tools.server.guards.routes import ALL, CHANGING, PRIVATE, PUBLIC
from tests.tools.server.guards.world import Caller, rows_of
from tests.tools.server.sample_packs import write_pack, zipped
from tests.tools.server.short_runs import record_run, to_bytes

pytestmark = pytest.mark.slow

ACTOR_COLUMNS = ("player", "reporter", "author", "giver", "sender", "owner", "id")
"""The first of these that a row has says whose it is."""


def test_only_the_public_routes_answer_without_a_players_own_token(host):
    mira = Caller(host)

    def refused(token, routes):
        calls = (
            (route, host.call(route.method, route.with_id("x"), None, token)) for route in routes
        )
        return [route for route, (status, _) in calls if status == 401]

    assert set(map(str, ALL)) > PUBLIC
    assert refused(None, ALL) == PRIVATE
    for not_a_token in (mira.id, mira.code, mira.token[:-1]):
        assert refused(not_a_token, PRIVATE) == PRIVATE


def requests_about(world, route, content, folder):
    """Each path and body that names something of Mira's, and that claims to be from her."""
    mira, things = world.mira, world.things
    if str(route) == "POST runs":
        queries = (f"challenge={things['received']}", f"attempt={things['attempt']}")
        return [(f"runs?{query}", to_bytes(record_run(content, 3))) for query in queries]
    if str(route) == "POST packs":
        return [("packs", zipped(write_pack(folder, things["pack"], "2.0")))]
    body = dict.fromkeys(("player", "caller", "author", "sender", "reporter", "owner"), mira.id)
    if str(route) == "POST figures":
        return [("figures", body | summary().model_dump(mode="json"))]
    body |= dict.fromkeys(("name", "text", "title", "advice", "key"), "Eve")
    body |= {"friend": mira.id, "run": things["run"], "code": mira.code, "how": "blocked"}
    body |= {"kind": "message", "id": things["message"], "reason": "spam", "titles": None}
    body |= {"challenges": [things["sent"], things["received"]], "lasts": 3600, "attempts": 1}
    return [(path, body) for path in {route.with_id(thing) for thing in things.values()}]


def test_a_friend_in_the_same_club_changes_only_what_is_their_own(host, world, content, tmp_path):
    for route in CHANGING:
        eve = Caller(host)
        eve.befriend(world.mira)
        eve("POST", "club/members", code=world.club_code)
        eve("PUT", "figures/consent")
        before = rows_of(host.db)

        for path, body in requests_about(world, route, content, tmp_path):
            status, response = host.call(route.method, path, body, eve.token)
            assert status < 300 or response["cause"] != "request", f"{route} needs a valid body"

        after = rows_of(host.db)
        for table, row in before - after:
            assert eve.id in dict(row).values(), f"{route} took another's row of {table}"
        for table, row in after - before:
            actor = next(dict(row)[column] for column in ACTOR_COLUMNS if column in dict(row))
            assert actor == eve.id, f"{route} wrote another's row of {table}"
