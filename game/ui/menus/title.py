"""The first screen."""

import math
from collections.abc import Callable
from functools import partial

from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.box import PAGE, Box
from game.ui.kit.widgets import Ui
from game.ui.language import tr
from game.ui.menus.custom import Custom
from game.ui.menus.daily import Daily, daily_mode
from game.ui.menus.heroes import Heroes, in_order
from game.ui.menus.options import Options
from game.ui.menus.packs import Packs
from game.ui.menus.replays import Replays
from game.ui.screen import Screen

HERO_PLACES = ((330, 400), (250, 340), (256, 470), (186, 410), (356, 500))
LURKING = 26


class Title(Screen):
    dims = 0.2

    def draw(self, ui: Ui) -> None:
        self._cast(ui)
        ui.shape("glow", Box.around(640, 420, 900, 1100), theme.INK)
        flicker = 0.6 + 0.06 * math.sin(ui.time * 7) + 0.05 * math.sin(ui.time * 11.3)
        ui.rays(Box.around(640, 90, 900, 900), theme.ORANGE, 0.45, ui.time * 0.08, free=True)
        ui.shape("glow", Box.around(640, 110, 760, 460), theme.ORANGE, flicker, light=True)
        ui.picture(theme.LANTERN, Box.around(640, 84, 110, 110))
        logo, style = Box.around(640, 184, 1000, 110), theme.TITLE.sized(88)
        ui.text("LANTERNHOLD", logo.shifted(0, 4), style.inked(theme.EMBER), "centre")
        ui.text("LANTERNHOLD", logo, style._replace(outline=False), "centre")
        motto = theme.Style("sans", 20, theme.CREAM, outline=True)
        ui.text(tr("One lantern. One hero. All of the night."), logo.row(104, 28), motto, "centre")

        ui.button(Box.around(640, 328, 300, 58), tr("Play"), partial(self._open, Heroes), main=True)
        doors: list[tuple[str, Callable[[App], Screen]]] = [
            (tr("Custom run"), Custom),
            (tr("Replays"), Replays),
            (tr("Packs"), Packs),
            (tr("Settings"), Options),
        ]
        if daily_mode(self.content):
            doors.insert(0, (tr("The Daily"), Daily))
        for index, (label, screen) in enumerate(doors):
            ui.button(
                Box.around(640, 394 + index * 50, 260, 40), label, partial(self._open, screen)
            )
        ui.button(Box.around(640, 394 + len(doors) * 50, 260, 40), tr("Quit"), self.app.quit)

    def resume(self) -> None:
        self.app.bring_packs_back()

    def _open(self, screen: Callable[[App], Screen]) -> None:
        self.app.push(screen(self.app))

    def _cast(self, ui: Ui) -> None:
        """The heroes by the gate, and what waits for them in the dark."""
        content = self.content
        heroes = (content.hero[name].sprite or "" for name in in_order(content.hero))
        figures = [
            (y, x, s, 3, theme.WHITE) for (x, y), s in zip(HERO_PLACES, heroes, strict=False)
        ]
        foes = [m.sprite for m in content.monster.values() if m.spawn and m.rank == "normal"]
        for index in range(LURKING if foes else 0):
            x, y = 920 + (index * 0.618 % 1) * 350, 300 + index * 13
            figures.append((y, round(x), foes[index % len(foes)] or "", 2, theme.MIST))
        for boss in [m for m in content.monster.values() if m.rank == "boss"][:1]:
            figures.append((330, 1130, boss.sprite or "", 3, theme.MIST))
        for y, x, sprite, scale, tint in sorted(figures):
            _, height, width, _ = self.app.art.frames(sprite or None).shape
            ui.shape("glow", Box.around(x, y, width * scale * 1.6, 26), theme.INK)
            box = Box(x - width * scale / 2, y - height * scale, width * scale, height * scale)
            ui.picture(sprite, box, tint, frame=int(ui.time * 3 + x) % 2)
        for index in range(30):
            life = (ui.time * 0.07 + index * 0.755) % 1
            x = (index * 0.618 % 1) * 700 + life * 160 + math.sin(ui.time + index) * 14
            spark = Box(x, PAGE.h * (1 - life), 3, 3)
            ui.rect(spark, theme.GOLD if index % 2 else theme.ORANGE, math.sin(life * math.pi))
