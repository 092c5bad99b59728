"""The side of the pact screen: a flame that grows with the heat, and what a win would pay."""

from game.profile.marks import counts_heat
from game.ui.common.heat import draw_mark, heat_colour, heat_text, mark_text
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.rewards.currency import draw_payment
from game.ui.common.run_options import initial_choice, offers_assist
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes.new_run import MarksRoute

SMALLEST_FLAME, LARGEST_FLAME = 76, 184
EMBERS = 24


class HeatPanel:
    """It speaks of the hero and difficulty last chosen."""

    def __init__(self, app: AppContext, stage: str | None) -> None:
        content, chosen = app.content, app.run_choices.get("stage")
        usual = content.mode[content.rules.defaults.mode].stage
        self._app, self._hero = app, initial_choice(app, "hero")
        self._stage = stage or (chosen if chosen in content.stage else usual)
        self.best = app.profile.marks.best(self._hero, self._stage or "")
        assist = bool(app.run_choices.get("assist")) and offers_assist(app)
        self._counts = counts_heat(content, initial_choice(app, "difficulty"), assist)
        self._shown = 0.0

    def update(self, seconds: float, heat: int) -> None:
        self._shown += (heat - self._shown) * min(seconds * 10, 1)

    def draw(self, ui: Ui, box: Box, heat: int, most: int) -> None:
        ui.panel(box, theme.BRONZE, theme.NIGHT, 0.97)
        self._draw_flame(ui, box.inset(4).row(0, 226), heat, self._shown / max(most, 1))
        area = box.inset(14, 0)
        style = theme.TITLE.sized(40).coloured(heat_colour(heat))
        ui.text(heat_text(heat), area.row(232, 50), style, "centre")
        bar = area.row(288, 18)
        ui.bar(bar, self._shown / max(most, 1), theme.EMBER)
        if self.best and self.best <= most:
            ui.gem(bar.x + 3 + (bar.w - 6) * self.best / most, bar.cy, 16, theme.GOLD, theme.WHITE)
        if self._stage:
            self._draw_mark(ui, area.row(324, 110), self._stage)
            self._draw_prize(ui, area.row(444, 90), self._stage, heat)

    def _draw_flame(self, ui: Ui, box: Box, heat: int, share: float) -> None:
        colour = heat_colour(heat) if heat else theme.STEEL
        ui.rect(box, theme.mix(theme.INK, theme.WINE, 0.15 + 0.5 * share))
        ui.shape("glow", box, colour, 0.3 + 0.5 * share, light=True)
        ui.rays(box, colour, 0.5 * share, ui.time * 0.15)
        for index in range(min(heat, EMBERS)):
            rise = (ui.time * (0.25 + index % 5 * 0.05) + index * 0.37) % 1
            x, y = box.x + 20 + index * 83 % (box.w - 40), box.bottom - 8 - rise * (box.h - 16)
            ui.rect(Box(x, y, 4, 4), theme.GOLD if index % 2 else theme.ORANGE, 1 - rise)
        side = SMALLEST_FLAME + (LARGEST_FLAME - SMALLEST_FLAME) * min(share, 1) ** 0.6
        flame = Box(box.cx - side / 2, box.bottom - 14 - side, side, side)
        tint, frame = (theme.WHITE, int(ui.time * 5) % 2) if heat else (theme.STEEL, 0)
        ui.picture(icons.HEAT, flame, tint, frame=frame)

    def _draw_mark(self, ui: Ui, box: Box, stage: str) -> None:
        app, content = self._app, self._app.content
        focused = ui.focus.add(FocusTarget("marks", box, lambda: app.router.push(MarksRoute())))
        ui.panel(box, theme.GOLD if focused else theme.SLATE)
        ui.picture(hero_sprite(app, self._hero), Box(box.x + 4, box.y + 6, 52, 52))
        names = box.inset(8, 6).column(52)
        ui.text(content.hero[self._hero].name, names.row(0, 26), theme.HEADING.sized(19))
        ui.text(content.stage[stage].name, names.row(26, 22), theme.SMALL)
        line = box.inset(10, 0).row(64, 38)
        label = mark_text(None) if self.best is None else tr("Your mark")
        ui.text(label, line.column(0, line.w - 70), theme.BODY.sized(17))
        draw_mark(ui, line.column(-64), self.best)

    def _draw_prize(self, ui: Ui, box: Box, stage: str, heat: int) -> None:
        content = self._app.content
        reward = self._app.profile.marks.reward(self._hero, stage, heat * self._counts)
        style = theme.SMALL.coloured(theme.SILVER)
        if heat and not self._counts:
            counted = (d for n, d in content.difficulty.items() if counts_heat(content, n, False))
            easiest = min(counted, key=lambda one: one.order, default=None)
            name = easiest.name if easiest else "-"
            text = tr("Heat counts on {name} or harder, with no assist.", name=name)
            ui.text(text, box, style.coloured(theme.ORANGE), "centre", wrap=True)
        elif reward.gold or reward.gems:
            ui.text(tr("A win would pay"), box.row(4, 26), theme.HEADING.sized(19), "centre")
            draw_payment(ui, self._app, box.row(40, 26).inset(26, 0), reward)
        else:
            ui.text(tr("Go above your mark to earn more."), box, style, "centre", wrap=True)
