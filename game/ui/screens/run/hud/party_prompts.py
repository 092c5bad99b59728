"""What tells a party's players where they are, what to press, and how to raise a friend."""

from collections.abc import Sequence

from components.units import TICKS_PER_SECOND
from game.run import Run
from game.ui.common.seat_widgets import draw_keys
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import theme
from game.ui.kit.box import PAGE, Box
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.hero_panel import hero_panels, ultimate_is_ready
from game.view import View

POINTING_SECONDS, KEYS_SECONDS = 1.1, 10.0


class PartyPrompts:
    def __init__(self, app: AppContext, run: Run, pointed: Sequence[View] = ()) -> None:
        """`pointed` are the heroes to point out, if not all."""
        self._app, self._run, self._pointed = app, run, pointed or run.views
        self._pointing_left, self._began_at = POINTING_SECONDS, run.tick

    def point_out_heroes(self) -> None:
        """Eyes have been on a menu, so a frame closes in on each hero."""
        self._pointing_left = POINTING_SECONDS

    def update(self, seconds: float) -> None:
        self._pointing_left -= seconds

    def draw(self, ui: Ui) -> None:
        if (share := self._pointing_left / POINTING_SECONDS) > 0:
            for view in self._pointed:
                x, y = field_to_page(view.position.x, view.position.y)
                side = 56 + round(60 * share * share) * 2
                for inset in (0, 4):
                    frame = Box.around(x, y - 14, side, side).inset(inset)
                    ui.panel(frame, theme.SEATS[view.hero.seat], None, min(1, share * 3))
        for hero, ember in self._run.view.embers():
            if not ember.warmth and not self._run.config.anchored:
                _draw_call_for_help(ui, self._run.views[hero.seat])

    def draw_keys(self, ui: Ui, view: View) -> None:
        """Draws a person's keys over their panel at first, and later only a ready ultimate's."""
        panel = hero_panels(len(view.heroes))[view.hero.seat]
        left = KEYS_SECONDS - (self._run.tick - self._began_at) / TICKS_PER_SECOND
        if left > 0:
            box = Box(panel.x, panel.y - 88, min(panel.w, 310), 32)
            with ui.see_through(box), ui.moved(alpha=min(1, left)):
                ui.panel(box, theme.SEATS[view.hero.seat], theme.INK, 0.88)
                draw_keys(ui, box.inset(4), ("dash", "ultimate"))
        elif ultimate_is_ready(view):
            ui.keycap(panel.right - 4, panel.y - 12, "ultimate", 20, anchor=1)


def _draw_call_for_help(ui: Ui, view: View) -> None:
    x, y = field_to_page(view.position.x, view.position.y)
    x, y = min(max(x, 90), PAGE.w - 90), y + 74 if y < 540 else y - 110
    with ui.see_through(Box.around(x, y + 34, 150, 84), 8):
        ui.tag(x, y, tr("Stand here to raise"), theme.SEATS[view.hero.seat])
