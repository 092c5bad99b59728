"""The lantern's oil, in the top bar."""

import math
from functools import partial

from components.stage import Light
from data.schema.stage import LightDef
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.draw_list import reused
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.widgets import Ui
from game.view import View

GAUGE = Box(46, 25, 214, 28)
FILL_SPEED = 0.5


class OilGauge:
    def __init__(self, view: View, light: Light, rules: LightDef) -> None:
        self._view, self._light, self._rules = view, light, rules
        self._shown = light.oil

    def update(self, seconds: float) -> None:
        self._shown = min(self._shown + seconds * FILL_SPEED, self._light.oil)

    def draw(self, ui: Ui, flashes: bool) -> None:
        rules, inner = self._rules, GAUGE.inset(3)
        label, colour, alarmed = self._state()
        beat = 0.7 + 0.3 * math.sin(ui.time * 8) * flashes
        if alarmed or self._light.oil >= rules.full:
            ui.shape("glow", GAUGE.inset(-80, -44), colour, beat if alarmed else 0.5, light=True)
        ui.bar(GAUGE, self._shown, colour, self._light.oil)
        if self._light.oil < rules.full and (flasks := self._view.flasks()):
            carried = any(flask.carrier for flask in flasks) or self._view.config.anchored
            added = inner.column(inner.w * self._shown, inner.w * min(rules.flask, 1 - self._shown))
            ui.rect(added, theme.GOLD, 0.6 * beat if carried else 0.16)
            ui.rect(added.column(-2), theme.GOLD, 0.8 if carried else 0.4)
        mark = inner.x + inner.w * rules.full
        _draw_mark(ui, mark, self._light.oil >= rules.full)
        if alarmed:
            ui.panel(GAUGE, colour, None, beat)
        ui.text(label, inner.column(5, max(mark - inner.x - 8, 130)), theme.HUD)
        lit = theme.WHITE if self._light.oil >= rules.full else theme.STEEL
        ui.picture(icons.FLARE, inner.column(-40, 24), lit)
        help_text = tr(
            "More oil lights more ground. A flask poured in above the mark sets off a flare."
        )
        tip = partial(Tooltip, tr("The lantern's oil"), help_text)
        ui.focus.add(FocusTarget("oil", GAUGE, tip=tip, mouse_only=True))

    def _state(self) -> tuple[str, theme.Colour, bool]:
        """Returns the label, its colour, and whether it is an alarm."""
        light = self._light
        if not light.oil:
            return tr("BLACKOUT"), theme.DANGER, True
        if light.drinkers:
            return tr("{count} DRINKING", count=light.drinkers), theme.VIOLET, True
        if light.oil < self._rules.flask:
            return tr("LOW OIL"), theme.DANGER, True
        if light.oil >= self._rules.full:
            return tr("OIL FULL"), theme.GOLD, False
        return tr("OIL"), theme.ORANGE, False


@reused
def _draw_mark(ui: Ui, x: float, reached: bool) -> None:
    inner = GAUGE.inset(3)
    ui.rect(Box(x - 2, inner.y, 4, inner.h), theme.INK)
    ui.rect(Box(x - 1, inner.y, 2, inner.h), theme.WHITE)
    ui.gem(x, GAUGE.y, 9, theme.GOLD if reached else theme.MIST)
