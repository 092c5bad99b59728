"""The grid of marks: each hero's best heat on each stage, and the two cards that they earn."""

from functools import partial

from data.schema.fields import in_order
from game.ui.common.heat import draw_mark, mark_text
from game.ui.common.locked_cards import card_tooltip_with_lock, draw_card_with_lock
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screen import Screen

TABLE = Box(12, 100, 1256, 544)
HEROES = Box(196, 108, 1064, 560)
STAGES = Box(22, 184, 168, 354)
CARD_ROWS = Box(22, 534, 168, 50), Box(22, 588, 168, 50)
MOST_STAGES = 6


class MarksScreen(Screen):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._marks, self._heroes = app.profile.marks, in_order(self.content.hero)
        self._stages = self._marks.stages()
        self._cards = {hero: self._marks.cards(hero) for hero in self._heroes}
        rows = max(1, min(len(self._stages), MOST_STAGES))
        self._stage_pages = Paginator("stages", rows, gap=6)
        self._hero_pages = Paginator("heroes", 1, 16, gap=4)

    def draw(self, ui: Ui) -> None:
        found = [self._marks.best(h, stage) for h in self._heroes for stage in self._stages]
        won = [best for best in found if best is not None]
        totals = tr(
            "{won} of {all} won  ·  {heat} heat in all", won=len(won), all=len(found), heat=sum(won)
        )
        ui.heading(tr("Marks"), totals, y=36)
        self.draw_back_button(ui)
        ui.panel(TABLE, theme.SLATE, theme.NIGHT, 0.97)
        rows = self._stage_pages.cells(ui, STAGES, self._stages)
        for row, name in rows:
            ui.picture(icon_of(self.content.stage[name]), row.column(0, 38))
            style = theme.BODY.sized(16).coloured(theme.CREAM)
            ui.text(self.content.stage[name].name, row.column(42), style)
        ui.shape(
            "fade_right", TABLE.inset(10, 0).row(CARD_ROWS[0].y - TABLE.y - 4, 2), theme.BRONZE
        )
        for row, label in zip(CARD_ROWS, (tr("First clear"), tr("First ending")), strict=True):
            ui.text(label, row.inset(6, 0), theme.HEADING.sized(18))
        for column, hero in self._hero_pages.cells(ui, HEROES, self._heroes):
            self._draw_hero(ui, column, hero, rows)

    def _draw_hero(self, ui: Ui, column: Box, hero: str, rows: list[tuple[Box, str]]) -> None:
        app, content = self.app, self.content
        tint = theme.WHITE if app.profile.collection.owns(f"hero.{hero}") else theme.SLATE
        ui.picture(hero_sprite(app, hero), column.row(0, 72).inset(-4, 0), tint)
        for row, stage in rows:
            cell, best = Box(column.x, row.y, column.w, row.h), self._marks.best(hero, stage)
            draw_mark(ui, cell, best)
            words = f"{content.stage[stage].name}  ·  {mark_text(best)}"
            tip = partial(Tooltip, content.hero[hero].name, words)
            ui.focusable(FocusTarget(f"{hero} {stage}", cell, tip=tip))
        for row, key in zip(CARD_ROWS, self._cards[hero], strict=True):
            if key:
                cell = Box.around(column.cx, row.cy, 44, 44)
                draw_card_with_lock(ui, app, cell, key)
                ui.focusable(FocusTarget(key, cell, tip=partial(card_tooltip_with_lock, app, key)))
