"""Choosing pacts: a tile for each, and what their heat would earn."""

from functools import partial
from random import Random

from data.schema.pacts import PactDef
from game.ui.common.heat import heat_text
from game.ui.common.rewards.purchases import unlock_instructions
from game.ui.common.rewards.widgets import draw_padlock
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.hold_text import restore_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.new_run import HeroesRoute
from game.ui.screen import Screen
from game.ui.screens.pacts.heat_panel import HeatPanel
from systems.pacts.heat import heat_of

TILES, PANEL = Box(276, 100, 988, 572), Box(16, 100, 250, 542)
ICON, PIP_STEP = 56, 19


class PactsScreen(Screen):
    def __init__(self, app: AppContext, stage: str | None) -> None:
        super().__init__(app)
        self._pacts, self._over_heroes = app.profile.pacts, stage is not None
        self._anchored = bool(app.run_choices.get("anchored"))
        self._available = self._pacts.available(self._anchored)
        self._names = sorted(self.content.pact, key=lambda name: self.content.pact[name].order)
        self._barred = {n: self._why_barred(n) for n in self._names if n not in self._available}
        self._panel, self._pages = HeatPanel(app, stage), Paginator("pacts", 5, 3, gap=8)
        self._rng = Random()
        self.ranks = self._pacts.chosen(self._anchored)

    @property
    def heat(self) -> int:
        return heat_of(self.content, self.ranks.items())

    def update(self, seconds: float) -> None:
        self._panel.update(seconds, self.heat)

    def draw(self, ui: Ui) -> None:
        terms = tr("Make the night harder. Each level of heat that you win at pays once.")
        ui.heading(tr("Pacts"), terms, theme.ORANGE, y=36)
        for box, name in self._pages.cells(ui, TILES, self._names):
            self._draw_tile(ui, box, name, self.content.pact[name])
        most = sum(sum(self.content.pact[name].heat) for name in self._available)
        self._panel.draw(ui, PANEL, self.heat, most)
        self.draw_back_button(ui)
        target = min(max((self._panel.best or 0) + 1, self.heat), most)
        draw = partial(self._draw_lots, target) if most else None
        note = heat_text(target)
        ui.button(Box(276, 656, 324, 42), tr("Draw lots"), draw, "reroll", note)
        clear = partial(self._choose, dict.fromkeys(self.ranks, 0)) if self.ranks else None
        ui.button(Box(858, 656, 160, 42), tr("None"), clear, "banish")
        label = tr("Ready") if self._over_heroes else tr("Choose your hero")
        ui.button(Box(1030, 654, 234, 46), label, self._go_on, main=True, name="go on")

    def _draw_tile(self, ui: Ui, box: Box, name: str, pact: PactDef) -> None:
        rank, barred = self.ranks.get(name, 0), self._barred.get(name)
        press = None if barred else partial(self._choose, {name: (rank + 1) % (pact.ranks + 1)})
        focused = ui.focus.add(FocusTarget(f"pact.{name}", box, press))
        edge = theme.EMBER if rank else theme.PANEL if barred else theme.SLATE
        fill = theme.mix(theme.WINE, theme.INK, 0.45) if rank else theme.NIGHT
        ui.panel(box, theme.GOLD if focused else edge, theme.INK if barred else fill, 0.97)
        art = Box(box.x + 8, box.y + 8, ICON, ICON)
        if rank:
            ui.shape("glow", art.inset(-22), theme.EMBER, 0.4 + 0.4 * rank / pact.ranks, light=True)
        ui.picture(icon_of(pact), art, theme.STEEL if barred else theme.WHITE)
        area = box.inset(8, 5).column(ICON + 8)
        colour = theme.GOLD if rank else theme.MIST if barred else theme.CREAM
        line = area.row(0, 26)
        ui.text(pact.name, line.column(0, line.w - 40), theme.HEADING.sized(20).coloured(colour))
        words = barred or description_text(self.content, pact, max(rank, 1))
        style = theme.SMALL.coloured(theme.STEEL if barred else theme.SILVER)
        ui.text(words, area.row(27, area.h - 27), style, wrap=True)
        if barred:
            draw_padlock(ui, art.cx, box.bottom - 22)
            return
        style = theme.HUD_LARGE.coloured(theme.ORANGE if rank else theme.STEEL)
        ui.text(f"+{pact.heat_at(max(rank, 1))}", line, style, "right")
        step = min(PIP_STEP, ICON / pact.ranks)
        for index in range(pact.ranks):
            x = art.cx + (index - (pact.ranks - 1) / 2) * step
            colours = (theme.ORANGE, theme.GOLD) if index < rank else (theme.STEEL, theme.INK)
            ui.gem(x, box.bottom - 20, 18, *colours)

    def _why_barred(self, name: str) -> RichText:
        profile, key = self.app.profile, f"pact.{name}"
        if lock := profile.collection.unlock_options(key):
            return " ".join(unlock_instructions(self.content, key, lock))
        if step := profile.hold.step_that_opens("pacts"):
            return restore_text(self.content, *step)
        return tr("Not for the anchored stance.")

    def _choose(self, ranks: dict[str, int]) -> None:
        self._pacts.choose(ranks)
        self.ranks = self._pacts.chosen(self._anchored)

    def _draw_lots(self, heat: int) -> None:
        self._choose(self._pacts.draw(heat, self._anchored, self._rng))
        self.app.audio.play_cue("reroll")

    def _go_on(self) -> None:
        self.app.router.pop()
        if not self._over_heroes:
            self.app.router.push(HeroesRoute())
