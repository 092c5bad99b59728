"""What every part of a server shares."""

import time
import tomllib
from collections.abc import Callable
from pathlib import Path
from threading import Event

from data.content import Content
from game.online.wire import Prize
from tools.server.limits import Limits
from tools.server.meter import Meter
from tools.server.store.database import Database

PRIZES = Path(__file__).with_name("prizes.toml")


class Hall:
    def __init__(
        self, content: Content, db: Database, limits: Limits, clock: Callable[[], float] = time.time
    ) -> None:
        self.content, self.db, self.limits, self.clock = content, db, limits, clock
        self.prizes = {
            board: sorted(map(Prize.model_validate, prizes), key=lambda prize: prize.rank)
            for board, prizes in tomllib.loads(PRIZES.read_text("utf-8")).items()
        }
        self.arrived = Event()
        """Set when a run joins the queue."""
        self.requests = Meter("requests a minute", limits.requests_per_minute, 60, clock)
        self.signups = Meter("new players an hour", limits.players_per_hour, 3600, clock)
        self.uploads = Meter("runs an hour", limits.runs_per_hour, 3600, clock)
        self.changes = Meter("changes a minute", limits.changes_per_minute, 60, clock)
