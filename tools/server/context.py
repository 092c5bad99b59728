"""What every part of the server shares: content, database, clock, prizes and rate limiters."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event

import tomli

from data.content import Content
from game.online.protocol import RankPrize
from game.online.rooms.directory import RoomDirectory
from tools.server.limits import ServerLimits
from tools.server.listeners import Listeners
from tools.server.rate_limit import RateLimiter
from tools.server.store.database import Database
from tools.server.store.players import player_with_token

PRIZES = Path(__file__).with_name("prizes.toml")


def read_prizes() -> dict[str, list[RankPrize]]:
    """Those of each board, and of tournaments, the first place first."""
    return {
        board: sorted(map(RankPrize.model_validate, prizes), key=lambda prize: prize.rank)
        for board, prizes in tomli.loads(PRIZES.read_text("utf-8")).items()
    }


class ServerContext:
    def __init__(
        self,
        content: Content,
        db: Database,
        limits: ServerLimits,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.content, self.db, self.limits, self.clock = content, db, limits, clock
        self.prizes, self.started = read_prizes(), clock()
        self.invitations: dict[str, dict[str, str]] = {}
        """For each player, the code of the room to which each friend has invited them."""
        self.run_queued = Event()
        """Set when a run joins the queue."""
        self.rooms = RoomDirectory(limits.rooms, partial(player_with_token, db))
        """Only the event loop may use it."""
        self.new_rooms = RateLimiter("new rooms an hour", limits.rooms_per_hour, 3600, clock)
        self.club_listeners = Listeners()
        self.reports = RateLimiter("reports an hour", limits.reports_per_hour, 3600, clock)
        self.requests = RateLimiter("requests a minute", limits.requests_per_minute, 60, clock)
        self.signups = RateLimiter("new players an hour", limits.players_per_hour, 3600, clock)
        self.uploads = RateLimiter("runs an hour", limits.runs_per_hour, 3600, clock)
        self.summaries = RateLimiter("summaries an hour", limits.figures_per_hour, 3600, clock)
        self.pack_uploads = RateLimiter("packs an hour", limits.packs_per_hour, 3600, clock)
        self.pack_downloads = RateLimiter(
            "downloads an hour", limits.downloads_per_hour, 3600, clock
        )
        self.changes = RateLimiter("changes a minute", limits.changes_per_minute, 60, clock)
