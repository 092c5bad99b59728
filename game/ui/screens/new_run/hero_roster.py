"""The row of heroes to choose from. It has pages when there are more than fit."""

import math
from collections.abc import Callable
from functools import partial

from data.schema.fields import in_order
from game.profile.run_rules import is_playable
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.rewards.widgets import draw_padlock
from game.ui.context import AppContext
from game.ui.i18n.content_text import tooltip_for
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.tabs import adjacent_option
from game.ui.kit.widgets import Ui

PAGE_SIZE, TILE, GAP = 16, 68, 5
PAGE_COMMANDS = {-1: "reroll", 1: "banish"}
"""On a pad these are the shoulder buttons."""
LOCKED_TINT = theme.mix(theme.STEEL, theme.MIST, 0.5)


class HeroRoster:
    """Those that the player may play come first, so that they are never far apart."""

    def __init__(self, app: AppContext, choose: Callable[[str], object]) -> None:
        self._app, self._choose = app, choose
        self._names = sorted(
            in_order(app.content.hero), key=lambda name: not is_playable(app.profile, "hero", name)
        )
        self._pages = [
            self._names[n : n + PAGE_SIZE] for n in range(0, len(self._names), PAGE_SIZE)
        ]
        self.read_locks()

    def read_locks(self) -> None:
        """Call it when a hero may have been bought."""
        options = self._app.profile.collection.unlock_options
        self._locks = {name: options(f"hero.{name}") for name in self._names}

    def turn_page(self, chosen: str, step: int) -> None:
        """Chooses the hero in the same place on another page, or else that page's last."""
        page, place = divmod(self._names.index(chosen), PAGE_SIZE)
        self._choose(self._pages[(page + step) % len(self._pages)][: place + 1][-1])

    def draw(self, ui: Ui, box: Box, chosen: str, press: Callback | None, below: str) -> None:
        """`press` is what a press on the chosen hero does, and `below` is where down leads."""
        page = self._names.index(chosen) // PAGE_SIZE
        cells = box.spread(len(self._pages[0]), TILE, GAP)
        for cell, name in zip(cells, self._pages[page], strict=False):
            if name == chosen:
                target = FocusTarget("hero", cell, press, partial(self._step, chosen), below=below)
            else:
                tip = partial(tooltip_for, self._app.content, f"hero.{name}")
                choose = partial(self._choose, name)
                target = FocusTarget(f"hero {name}", cell, choose, tip=tip, mouse_only=True)
            self._draw_tile(ui, target, name, name == chosen)
        if len(self._pages) > 1:
            count = f"{page + 1} / {len(self._pages)}"
            ui.text(count, Box(box.right - 126, box.y - 28, 120, 20), theme.HUD, "right")
            self._draw_arrow(ui, box.column(0, 44), chosen, -1)
            self._draw_arrow(ui, box.column(-44), chosen, 1)

    def _step(self, chosen: str, step: int) -> None:
        self._choose(adjacent_option(self._names, chosen, step))

    def _draw_tile(self, ui: Ui, target: FocusTarget, name: str, chosen: bool) -> None:
        app, box = self._app, target.box
        playable = is_playable(app.profile, "hero", name)
        if chosen:
            ui.shape("glow", box.inset(-40), theme.ORANGE, 0.6, light=True)
            ui.panel(box, theme.GOLD, theme.WOOD)
        else:
            ui.panel(box, *((theme.STEEL, theme.PANEL) if playable else (theme.SLATE, theme.INK)))
        ui.focusable(target)
        tint = theme.WHITE if chosen or playable else LOCKED_TINT
        ui.picture(hero_sprite(app, name), box.inset(-4, 2), tint)
        if not playable:
            self._draw_lock(ui, box, name)
        elif not app.profile.collection.owns(f"hero.{name}"):
            ui.tag(box.cx, box.y, tr("For one run"), theme.MINT)

    def _draw_lock(self, ui: Ui, box: Box, name: str) -> None:
        """An arrow if the hero can be bought now. Else a padlock, and a bar for an open quest."""
        lock = self._locks[name]
        if lock and self._app.profile.collection.can_afford(lock):
            y = box.bottom - 16 + 2 * math.sin(ui.time * 4)
            ui.picture(icons.UPGRADE, Box.around(box.right - 12, y, 32, 32))
            return
        if lock and lock.progress and not lock.step:
            ui.bar(Box(box.x + 3, box.bottom - 13, box.w - 26, 10), lock.progress.share, theme.SKY)
        draw_padlock(ui, box.right - 12, box.bottom - 14)

    def _draw_arrow(self, ui: Ui, box: Box, chosen: str, step: int) -> None:
        ui.shape("arrow", Box(box.cx - step * 7, box.y + 12, step * 14, 24), theme.GOLD)
        ui.keycap(box.cx, box.bottom - 20, PAGE_COMMANDS[step])
        turn = partial(self.turn_page, chosen, step)
        ui.focus.add(FocusTarget(f"heroes {step}", box, turn, mouse_only=True))
