"""The planner's list of named builds, and the cards of the one in focus."""

from functools import partial

from data.schema.cards import BuildDef
from game.profile.store.state import Plan
from game.ui.common.locked_cards import card_tooltip_with_lock, draw_card_with_lock
from game.ui.common.plans import draw_pin
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.dialogs import QuestionRoute

LIST_WIDTH, SIDE, GAP = 470, 56, 8


class BuildShelf:
    def __init__(self, app: AppContext) -> None:
        self._app, self._planner = app, app.profile.planner
        self._pages = Paginator("builds", 9, 2)
        self._shown = self._planner.plan.build or next(iter(app.content.build), None)

    def draw(self, ui: Ui, box: Box) -> None:
        content, pinned = self._app.content, self._planner.plan.build
        area = box.column(0, LIST_WIDTH).row(0, box.h + 8)
        for cell, name in self._pages.cells(ui, area, list(content.build)):
            build = content.build[name]
            if focused := ui.focus.add(
                FocusTarget(f"build.{name}", cell, partial(self._pin, name))
            ):
                self._shown = name
            edge = theme.GOLD if focused else theme.SKY if name == pinned else theme.SLATE
            ui.panel(cell, edge, theme.SLATE if name == self._shown else theme.PANEL)
            ui.picture(build.icon or icon_of(content.cards[build.core[0]]), cell.column(4, 42))
            ui.text(build.name, cell.column(50, cell.w - 58), theme.HEADING.sized(18))
            if name == pinned:
                draw_pin(ui, cell, 36)
        if self._shown in content.build:
            self._draw_build(ui, box.column(LIST_WIDTH + 22), content.build[self._shown])

    def _draw_build(self, ui: Ui, box: Box, build: BuildDef) -> None:
        app = self._app
        ui.text(build.name, box.row(0, 40), theme.NAME)
        ui.text(description_text(app.content, build), box.row(44, 56), theme.BODY, wrap=True)
        parts = (
            (tr("Core"), tr("What it is built on"), build.core),
            (tr("Amplifiers"), tr("What makes that stronger"), build.amplifiers),
            (tr("Triggers"), tr("What that sets off"), build.triggers),
        )
        for index, (title, meaning, keys) in enumerate(part for part in parts if part[2]):
            area = box.row(112 + index * 124, 110)
            ui.text(title, area.row(0, 28), theme.HEADING.sized(20).coloured(theme.GOLD))
            ui.text(meaning, area.row(2, 26).column(140), theme.SMALL, "right")
            ui.shape("fade_right", area.row(30, 2), theme.BRONZE)
            step = min(SIDE + GAP, (area.w + GAP) // len(keys))
            for place, key in enumerate(keys):
                side = max(step - GAP, 8)
                cell = Box(area.x + place * step, area.y + 42, side, side)
                draw_card_with_lock(ui, app, cell, key)
                ui.focusable(FocusTarget(key, cell, tip=partial(card_tooltip_with_lock, app, key)))

    def _pin(self, name: str) -> None:
        """Pinning it again unpins it. A plan of the player's own is not replaced unasked."""
        plan, pin = self._planner.plan, partial(self._planner.pin_build, name)
        if plan.build == name:
            self._planner.pin(Plan())
        elif plan.cards and not plan.build:
            title, text = self._app.content.build[name].name, tr("It replaces your own plan.")
            self._app.router.push(QuestionRoute(title, text, tr("Pin"), pin))
        else:
            pin()
