"""Helpers for tests of tournaments."""

from contextlib import closing
from uuid import uuid4

from game.online.api import tournaments as api
from game.online.tournament_configs import attempt_config
from tests.tools.server.short_runs import record_run, weaving
from tools.server.context import read_prizes
from tools.server.store.database import Database
from tools.server.tournaments.records import create_tournament

HOUR = 3600


def hold(host, content, name="Cup", opens_in=0, attempts=2, **rules):
    """Makes the host's tournament, which is open for an hour by the server's clock."""
    window, prizes = (host.now + opens_in, host.now + opens_in + HOUR), read_prizes()["tournament"]
    with closing(Database(host.db)) as database, database.write() as sql:
        rules = api.TournamentRules(**rules)
        return create_tournament(sql, content, name, window, attempts, rules, prizes)


def seen_by(online, tournament):
    return next((t for t in api.tournaments(online).wait().tournaments if t.id == tournament), None)


def start(online, tournament):
    return api.start_attempt(online, tournament, uuid4().hex)


def record_attempt(content, online, tournament, attempt, style=0, **changes):
    config = attempt_config(content, seen_by(online, tournament).rules, attempt.seed)
    return record_run(content, controls=weaving(style), config=config.model_copy(update=changes))


def submit(online, attempt, replay):
    online.send_run(key := uuid4().hex, replay, attempt=attempt.id)
    return online.wait_for_verdict(key)
