"""Picks and draws the thief: the monster that drains the lantern in the prologue."""

import math

from data.content import Content
from data.schema.creatures import MonsterDef
from data.schema.fields import RANKS
from game.ui.context import AppContext
from game.ui.kit import theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.widgets import Ui


def thief_of(content: Content) -> MonsterDef:
    """Returns the prologue's thief, or else the strongest monster, preferring one that drinks."""
    if name := content.progress.prologue.thief:
        return content.monster[name]

    def strength(monster: MonsterDef) -> tuple[int, bool, float]:
        drinks = any(phase.drinks for phase in monster.phases)
        return RANKS.index(monster.rank), drinks, monster.health

    return max(content.monster.values(), key=strength)


def draw_thief(ui: Ui, app: AppContext, near: float, risen: float) -> None:
    """Draws the thief. `near` slides its shadow in, and `risen` lights it; both run from 0 to
    1."""
    if not near:
        return
    thief = thief_of(app.content).sprite or ""
    near = min(near, 1)
    ui.rect(BLEED, theme.INK, 0.3 * near + 0.55 * risen)
    ui.shape("fade_right", Box(1280, 0, -900 * near, 720), theme.INK)
    x = 1560 - 380 * theme.ease_out(near) - 230 * risen
    box = Box.around(x, 380 + math.sin(ui.time * 2) * 8, 560, 560)
    ui.shape("glow", box.inset(-220), theme.BLOOD, 0.4 * near + 0.4 * risen, light=True)
    ui.rays(box.inset(-320), theme.BLOOD, 0.5 * risen, -ui.time * 0.2, fade_out=True)
    tint = theme.mix(theme.SLATE, theme.WHITE, risen)
    ui.picture(thief, box, tint, frame=int(ui.time * 3) % 2)
