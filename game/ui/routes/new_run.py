"""Routes to the screens that set up a run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from components.config import RunConfig
from data.content import Content
from game.ui.kit.focus import Callback
from game.ui.routes import Route


@dataclass(frozen=True)
class HeroesRoute(Route):
    """Choosing a hero and the options of a run."""

    fixed: Mapping[str, Any] | None = None
    """Config fields that a custom run or an event has already set."""


@dataclass(frozen=True)
class PactsRoute(Route):
    """Choosing the pacts of the next runs."""

    stage: str | None = None
    """The next run's, if the hero screen is beneath. Otherwise it leads on to that screen."""


@dataclass(frozen=True)
class MarksRoute(Route):
    """The best heat of each hero on each stage."""


@dataclass(frozen=True)
class PlannerRoute(Route):
    """Browsing builds and cards, and pinning a plan."""


@dataclass(frozen=True)
class PartyRoute(Route):
    """Taking seats and choosing heroes, starting with the players in the app's lineup."""

    fixed: Mapping[str, Any] | None = None
    """As for `HeroesRoute`."""


@dataclass(frozen=True)
class CustomRunRoute(Route):
    """Choosing a seed, mutators and banned perks."""


@dataclass(frozen=True)
class DailyRoute(Route):
    """The briefing for today's Daily."""


@dataclass(frozen=True)
class WeeklySiegeRoute(Route):
    """The briefing for this week's Siege."""


@dataclass(frozen=True)
class ChallengeCodeRoute(Route):
    """Entering a challenge code."""


@dataclass(frozen=True)
class BriefingRoute(Route):
    """Shows a run whose config is already set, before it starts."""

    config: RunConfig
    title: str
    details: Sequence[str]
    old_release: Content | None = None
    """The content to play on, if the run is from an earlier release."""
    start: Callback | None = None
    """Called in place of starting an ordinary run."""
    offers_stance: bool = False
    """The player may choose to be anchored."""


@dataclass(frozen=True)
class MapsRoute(Route):
    """Choosing a Siege's map."""

    fixed: Mapping[str, Any] | None = None
    """As for `HeroesRoute`, if the player comes from there."""
