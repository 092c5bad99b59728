"""What the host removes goes from every table, and the server goes on."""

import sqlite3
from contextlib import closing

import pytest

from tests.tools.server.guards.routes import ALL
from tests.tools.server.guards.world import rows_of

pytestmark = pytest.mark.slow

PLAYER_COLUMNS = {"player", "author", "giver", "sender", "reporter", "owner"}


def tables_naming(word, rows):
    return {table for table, row in rows if any(word in str(value) for _, value in row)}


def tables_that_can_name_a_player(path):
    query = """
        SELECT tables.name, columns.name, columns.name IN
            (SELECT "from" FROM pragma_foreign_key_list(tables.name) WHERE "table" = 'players')
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table'
    """
    with closing(sqlite3.connect(path)) as file:
        found = file.execute(query).fetchall()
    return {table for table, column, refers in found if refers or column in PLAYER_COLUMNS}


def test_a_removed_player_leaves_no_row_and_takes_nobody_elses(host, world, host_cli):
    mira, bo, before = world.mira, world.bo, rows_of(host.db)
    ranked = bo("GET", "boards/wave")
    assert tables_naming(mira.id, before) >= tables_that_can_name_a_player(host.db)

    host_cli("remove", "player", mira.id)

    after = rows_of(host.db)
    for kind in world.things.keys() - {"tournament", "pack"}:
        assert tables_naming(world.things[kind], after) == set(), kind
    lost = {table for table, _ in before - after}
    assert lost >= {"replays", "courses", "pack_files", "challenge_attempts"}
    assert host.call("GET", "me", token=mira.token)[0] == 401
    assert host.call("GET", f"packs/{world.things['pack']}")[0] == 404

    club, board = bo("GET", "club"), bo("GET", "boards/wave")
    assert (club["owner"], club["code"] == world.club_code) == (bo.id, False)
    assert board["players"] == ranked["players"] - 1
    assert board["me"]["rank"] == ranked["me"]["rank"] - 1
    assert len(bo("GET", "guides?view=mine")["guides"]) == 1
    for route in (route for route in ALL if route.method == "GET"):
        for path in {route.with_id(thing) for thing in world.things.values()}:
            assert host.call("GET", path, token=bo.token)[0] < 500, path


@pytest.mark.parametrize("kind", ["guide", "pack"])
def test_a_reported_guide_or_pack_is_listed_and_removed(host, world, host_cli, kind):
    subject, bo = world.things[kind], world.bo
    bo("POST", "reports", kind=kind, id=subject, reason="abuse")
    assert f"{kind} {subject}" in host_cli("reports")
    assert subject in str(bo("GET", f"{kind}s"))

    host_cli("remove", kind, subject)

    assert subject not in str(bo("GET", f"{kind}s")) + host_cli("reports")
    assert f"there is no {kind}" in host_cli("remove", kind, subject, status=1)
