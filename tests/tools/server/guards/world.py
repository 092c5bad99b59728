"""A player who has used every part of the server."""

import sqlite3
from contextlib import closing

from tests.tools.server.figures import summary
from tests.tools.server.sample_packs import put_on_server, write_pack
from tests.tools.server.short_runs import record_run, to_bytes
from tools.server import splits
from tools.server.store.database import Database, new_id

_ROWS_THAT_TAKE_LONG_TO_EARN = (
    "INSERT INTO awards (id, player, award) VALUES (:award, :player, '{}')",
    "INSERT INTO bans SELECT club, :player FROM members WHERE player = :player",
    "INSERT INTO goal_shares SELECT club, '', player, 1 FROM members WHERE player = :player",
    "INSERT INTO results_seen SELECT id, sender FROM challenges WHERE sender = :player",
    "INSERT INTO ratings (player, rating, matches, wins) VALUES (:player, 1000, 1, 1)",
    "INSERT INTO matches (id, ended, status) VALUES (hex(randomblob(8)), 0, 'rated')",
    "INSERT INTO match_seats (match, seat, player, hero, ticks, place)"
    " VALUES (last_insert_rowid(), 0, :player, '', 1, 1)",
)


class Caller:
    """A new player."""

    def __init__(self, host):
        self._host, self.token = host, None
        self.token = self("POST", "players", name="Player")["token"]
        me = self("GET", "me")
        self.id, self.code = me["id"], me["code"]

    def __call__(self, method, route, raw=None, /, **body):
        status, response = self._host.call(method, route, raw or body or None, self.token)
        assert status < 300, response
        return response

    def befriend(self, other):
        self("POST", "friends", code=other.code)
        other("PUT", f"friends/{self.id}")

    def play(self, content):
        sent = self("POST", "runs", to_bytes(record_run(content, 3)))
        assert self._host.verdict(sent["id"])["status"] == "verified"
        return sent["id"]


class World:
    """`mira` owns a club that `bo` is in. `things` has the id of each thing of hers, by kind."""

    def __init__(self, host, content, folder):
        self.mira, self.bo = mira, bo = Caller(host), Caller(host)
        self.club_code = mira("POST", "clubs", name="Moths")["code"]
        bo("POST", "club/members", code=self.club_code)
        mira.befriend(bo)
        run, bos_run = mira.play(content), bo.play(content)
        sent = mira("POST", "challenges", friend=bo.id, run=run)["challenges"][0]["id"]
        received = bo("POST", "challenges", friend=mira.id, run=bos_run)["challenges"][0]["id"]
        mira("POST", f"challenges/{received}/attempt", key="key")
        bos_guide = bo("POST", "guides", run=bos_run, title="Title", advice="Advice")["id"]
        mira("PUT", f"guides/{bos_guide}/vote")
        listed = mira("POST", "tournaments", name="Cup", lasts=3600, attempts=2)["tournaments"]
        tournament = listed[0]["id"]
        mira("PUT", f"tournaments/{tournament}/entry")
        mira("PUT", "me/titles", titles=[])
        mira("PUT", f"ignored/{bo.id}", how="muted")
        mira("POST", "reports", kind="player", id=bo.id, reason="spam")
        bo("POST", "reports", kind="player", id=mira.id, reason="spam")
        self.things = {
            "player": mira.id,
            "run": run,
            "sent": sent,
            "received": received,
            "message": mira("POST", "club/messages", text="Hello")["wall"][0]["id"],
            "guide": mira("POST", "guides", run=run, title="Title", advice="Advice")["id"],
            "tournament": tournament,
            "attempt": mira("POST", f"tournaments/{tournament}/attempts", key="key")["id"],
            "pack": put_on_server(host.db, mira.id, write_pack(folder, f"p{new_id()}")).id,
            "award": new_id(),
        }
        with closing(Database(host.db)) as database, database.write() as sql:
            if not splits.running(sql):
                splits.start(sql, "Split", None, None, 0)
            for statement in _ROWS_THAT_TAKE_LONG_TO_EARN:
                sql.execute(statement, {"player": mira.id, "award": self.things["award"]})
        mira("PUT", "figures/consent")
        mira("POST", "figures", summary().model_dump_json().encode())


def rows_of(path):
    """Each row of the database, as its table and its pairs of column and value."""
    with closing(sqlite3.connect(path)) as file:
        file.row_factory = sqlite3.Row
        tables = file.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            (table, tuple(dict(row).items()))
            for (table,) in tables
            for row in file.execute(f"SELECT * FROM {table}")
        }
