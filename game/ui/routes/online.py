"""Routes to the screens of a joined server."""

from collections.abc import Callable
from dataclasses import dataclass

from components.config import RunConfig
from game.online import ChallengeRace, protocol
from game.online.api.guides import Guide
from game.online.api.tournaments import Attempt, Tournament
from game.profile import (
    RunRecord,
)
from game.ui.routes import Route


@dataclass(frozen=True)
class JoinServerRoute(Route):
    """Joining a score server."""


@dataclass(frozen=True)
class OnlineRoute(Route):
    """The joined server's screen, at one of its tabs."""

    tab: str | None = None


@dataclass(frozen=True)
class FriendPageRoute(Route):
    """A friend's page, or the player's own."""

    player: str


@dataclass(frozen=True)
class SendChallengeRoute(Route):
    """Challenging a friend. The ids are those selected at first."""

    friend: str | None = None
    record: str | None = None


@dataclass(frozen=True)
class NewTournamentRoute(Route):
    """Making a tournament for the player's club."""


@dataclass(frozen=True)
class AttemptBriefingRoute(Route):
    """The briefing for the player's next attempt at a tournament."""

    tournament: Tournament


@dataclass(frozen=True)
class AttemptRoute(Route):
    """Playing an attempt that the server has started."""

    tournament: Tournament
    attempt: Attempt
    config: RunConfig


@dataclass(frozen=True)
class RaceRoute(Route):
    """Answering a friend's challenge. Opening it may raise `ReplayError`."""

    race: ChallengeRace
    challenge: protocol.Challenge


@dataclass(frozen=True)
class RematchRoute(Route):
    """A ranked run that goes to a friend as a challenge."""

    make_config: Callable[[], RunConfig]
    rival: protocol.PlayerInfo


@dataclass(frozen=True)
class PublishGuideRoute(Route):
    """Publishing a guide, or editing one."""

    on_published: Callable[[Guide], object]
    edited: Guide | None = None


@dataclass(frozen=True)
class FigureSampleRoute(Route):
    """What figures would send of this run."""

    record: RunRecord
