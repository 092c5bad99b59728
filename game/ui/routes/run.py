"""Routes to a run: its battle, its choices and its results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from components.checkpoint import Piece
from components.choices import Answer
from components.config import RunConfig
from components.hero import DamageRecord
from data.content import Content
from game.profile import (
    RunSession,
    RunSummary,
)
from game.replay import Playback, Replay
from game.result import Result
from game.run import Run
from game.seats import Seat
from game.ui.input.lineup import PlayerDevice
from game.ui.kit.focus import Callback
from game.ui.kit.widgets import Ui
from game.ui.routes import Route


class ChoiceHost(Protocol):
    """What the screen of a choice needs from the battle beneath it."""

    run: Run
    session: RunSession

    def answer(self, answer: Answer) -> None: ...
    def pause(self) -> None: ...
    def pay_and_restart(self) -> None: ...
    def animate(self, seconds: float) -> None: ...
    def draw_top_bar(self, ui: Ui) -> None: ...
    def draw_notices(self, ui: Ui, hint_y: float) -> None: ...
    def deciding_device(self) -> PlayerDevice | None: ...


class PartyHost(ChoiceHost, Protocol):
    """The same, for a screen on which a whole party chooses at once."""

    @property
    def seats(self) -> Sequence[Seat]: ...
    def take_answers(self) -> None: ...


@dataclass(frozen=True)
class BattleRoute(Route):
    """Playing a run."""

    run: Run
    make_config: Callable[[], RunConfig]
    """Makes the config for "Play again"."""
    bot: str | None = None
    session: RunSession | None = None
    """Without one, the run earns nothing."""
    again_on: Content | None = None
    """The content for "Play again", if it is an earlier release's."""


@dataclass(frozen=True)
class PrologueRoute(Route):
    """The short run that opens the first launch."""


@dataclass(frozen=True)
class PrologueEndRoute(Route):
    """The scene that ends the prologue."""

    run: Run


@dataclass(frozen=True)
class EndingRoute(Route):
    """The scene after the last act. Push it: it closes itself."""

    run: Run
    """Finished or paused. Only its hero and cards are read."""


@dataclass(frozen=True)
class ReplayRoute(Route):
    """Watching a replay."""

    replay: Replay
    playback: Playback
    restores_packs: bool = False
    """Other packs were loaded for it, and the player's own return when it closes."""


@dataclass(frozen=True)
class PauseRoute(Route):
    """The pause screen."""

    run: Run
    give_up: Callback
    save_and_quit: Callback | None = None


@dataclass(frozen=True)
class PartyPauseRoute(PauseRoute):
    """A party's pause screen, on which vacant seats are also filled."""


@dataclass(frozen=True)
class ChoiceRoute(Route):
    """The screen for the choice at which the run is waiting."""

    battle: ChoiceHost


@dataclass(frozen=True)
class PartyChoicesRoute(Route):
    """A party's drafts, shops and offers, side by side."""

    battle: PartyHost


@dataclass(frozen=True)
class PartyBuildRoute(Route):
    """A party's build phase in a Siege."""

    battle: PartyHost


@dataclass(frozen=True)
class RetreatRoute(Route):
    """Confirming a retreat from a Siege."""

    run: Run
    retreat: Callback


@dataclass(frozen=True)
class ResultsRoute(Route):
    """How a run went."""

    result: Result
    run: Run | None = None
    """Stays on the field behind the screen."""
    last_hits: Sequence[DamageRecord] = ()
    loot_found: Sequence[Piece] = ()
    """All of a Siege's loot. The result holds only what is kept."""
    summary: RunSummary | None = None
    """What the run earned."""
    play_again: Callback | None = None
    toggle_assist: Callback | None = None
    watch_replay: Callback | None = None
    warning: str = ""
    draw_corners: Callable[[Ui], None] | None = None
    names: Sequence[str] = ()
    """Those of a room's players, by seat."""
