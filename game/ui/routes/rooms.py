"""Routes to a room's lobby, and to its co-op runs and versus matches."""

from dataclasses import dataclass

from game.online.rooms.room_match import RoomMatch
from game.run import Run
from game.ui.kit.focus import Callback
from game.ui.routes import Route
from game.ui.routes.run import ResultsRoute


@dataclass(frozen=True)
class LobbyRoute(Route):
    """The lobby of the app's room."""


@dataclass(frozen=True)
class InviteFriendsRoute(Route):
    """Inviting friends into the app's room."""


@dataclass(frozen=True)
class RoomBattleRoute(Route):
    """Playing the co-op run of the app's room. Opening it may raise `ConfigError`."""


@dataclass(frozen=True)
class RoomMenuRoute(Route):
    """What the pause key opens in a room's run."""

    run: Run
    leave: Callback
    leaving: str = ""
    """What leaving means, if not that a bot takes over."""


@dataclass(frozen=True)
class VersusRoomRoute(Route):
    """The player's field in the room's match. Opening it may raise `ConfigError`."""


@dataclass(frozen=True)
class VersusStandingsRoute(Route):
    """A match's fields side by side, once the player's own has ended."""

    match: RoomMatch
    results: ResultsRoute
    """Of the player's own run."""


@dataclass(frozen=True)
class VersusWatchRoute(Route):
    """Watching a rival's field. Open it with `suspend_for`."""

    match: RoomMatch
    seat: int
