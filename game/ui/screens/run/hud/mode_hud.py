"""The part of the HUD that depends on the mode."""

from collections.abc import Callable, Sequence

from components.checkpoint import Piece
from components.events import Event
from components.hero import DamageRecord
from game.run import Run
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount, format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.message import BannerMessage


class ModeHud:
    """An ordinary run's. A mode with more to show, such as a Siege, overrides it."""

    extra_height = 0
    """Of what it draws below the top bar."""
    right_inset: float = 0
    """The width of what stands along the right edge."""

    def __init__(self, app: AppContext, run: Run) -> None:
        self._app, self._run, self._view = app, run, run.view

    @property
    def speed(self) -> int:
        """The fast-forward multiplier."""
        return 1

    def wave_number(self) -> int:
        return max(self._view.waves.number, 1)

    def wave_label(self) -> str:
        mode, number = self._run.view.mode, self.wave_number()
        if mode.spawning == "continuous":
            return mode.name.upper()
        last = self._view.last_wave
        of = f"/{last}" if last and number <= last else ""
        return tr("WAVE {wave}", wave=number) + of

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
        self.draw_wave_and_clock(ui, 48)
        self.draw_kills(ui, Box(272, 26, 140, 26))

    def draw_wave_and_clock(self, ui: Ui, x: float) -> None:
        ui.text(self.wave_label(), Box(x, 26, 122, 26), theme.HUD.coloured(theme.CREAM))
        ui.text(format_ticks(self._run.tick), Box(x + 128, 24, 92, 28), theme.HUD_LARGE)

    def draw_kills(self, ui: Ui, box: Box) -> None:
        kills = (
            (tr("KILLS"), theme.MIST),
            (f" {format_amount(self._view.run_stats.kills)}", theme.WHITE),
        )
        ui.text(kills, box, theme.HUD)

    def draw_controls(self, ui: Ui, command: Callable[[str], object]) -> None:
        """Draws the buttons that a player has, and a replay lacks."""

    def command(self, name: str) -> bool:
        """Returns whether it handled the command."""
        return False
