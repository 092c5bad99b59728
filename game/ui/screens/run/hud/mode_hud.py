"""The part of the HUD that depends on the mode."""

from collections.abc import Sequence

from components.checkpoint import Piece
from components.events import Event
from components.hero import DamageRecord
from game.run import Run
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.message import BannerMessage


class ModeHud:
    """An ordinary run's. A mode with more to show, such as a Siege, overrides it."""

    extra_height = 0
    """Of what it draws below the top bar."""
    wave_offset = 0
    """How far to the right it pushes the wave and the clock."""

    def __init__(self, app: AppContext, run: Run) -> None:
        self._app, self._run, self._view = app, run, run.view

    @property
    def speed(self) -> int:
        """The fast-forward multiplier."""
        return 1

    def wave_number(self) -> int:
        return max(self._view.waves.number, 1)

    def last_hits(self) -> list[DamageRecord]:
        """The hits that killed the hero, even after a clear. Empty if the hero is alive."""
        return list(self._view.damage.last_hits) if self._view.health.current <= 0 else []

    def loot_found(self) -> Sequence[Piece]:
        return ()

    def banner_for(self, event: Event) -> BannerMessage | None:
        return None

    def note_for(self, event: Event) -> BannerMessage | None:
        return None

    def on_events(self, events: list[Event]) -> None:
        """Called with each tick's events."""

    def update(self, seconds: float) -> None:
        """Called each frame."""

    def draw(self, ui: Ui) -> None:
        kills = (
            (tr("KILLS"), theme.MIST),
            (f" {format_amount(self._view.run_stats.kills)}", theme.WHITE),
        )
        ui.text(kills, Box(272, 26, 140, 26), theme.HUD)

    def draw_controls(self, ui: Ui) -> None:
        """Draws the buttons that a player has, and a replay lacks."""

    def command(self, name: str) -> bool:
        """Returns whether it handled the command."""
        return False
