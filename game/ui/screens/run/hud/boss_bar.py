"""A boss's name and health, in the top bar."""

from itertools import pairwise

from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.view import View

BAR = Box(472, 41, 380, 16)
TRAIL_SPEED, FILL_SECONDS = 0.45, 1.2
PHASE_GAP = 8


class BossBar:
    """It has a segment for each phase, and fills up as the boss arrives."""

    def __init__(self, app: AppContext, view: View) -> None:
        self._app, self._view = app, view
        self._trail, self._age = 0.0, 0.0

    def update(self, seconds: float) -> None:
        self._trail -= seconds * TRAIL_SPEED
        self._age = self._age + seconds if self._view.bosses() else 0

    def draw(self, ui: Ui) -> None:
        if not (bosses := self._view.bosses()):
            return
        (entity, boss), monsters = bosses[0], self._view.monsters
        monster, is_boss = self._app.content.monster[boss.id], monsters.entity == entity
        share = monsters.health[is_boss].sum() / max(monsters.max_health[is_boss].sum(), 1e-9)
        share = min(float(share), theme.ease_out(self._age / FILL_SECONDS))
        self._trail = max(self._trail, share)
        ui.slot(Box(430, 20, 36, 36), icon_of(monster), theme.BRONZE)
        line = BAR.row(-23, 22)
        ui.text(monster.name, line.column(0, 270), theme.HEADING.sized(19))
        if boss.guarded:
            ui.text(tr("GUARDED"), line, theme.HUD.coloured(theme.SKY), "right")
        elif len(monster.phases) > 1:
            phase = tr("PHASE {phase}/{phases}", phase=boss.phase + 1, phases=len(monster.phases))
            ui.text(phase, line, theme.HUD.coloured(theme.CREAM), "right")
        colour = theme.STEEL if boss.guarded else theme.BLOOD
        for low, high in pairwise(sorted({0, 1, *(phase.below for phase in monster.phases)})):
            gap = PHASE_GAP if high < 1 else 0
            segment = BAR.column(round(BAR.w * low), max(round(BAR.w * (high - low)) - gap, 8))
            filled, trail = ((part - low) / (high - low) for part in (share, self._trail))
            ui.bar(segment, filled, colour, max(trail, 0))
