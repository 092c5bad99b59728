"""One building, opened from the yard: its steps, what each opens, and its buttons."""

from functools import partial

from data.schema.presentation.yard import YardDef
from data.schema.progress.hold import Service
from game.profile.hold import BuildingStatus
from game.ui.common.rewards.currency import draw_amounts, draw_wallet
from game.ui.common.rewards.purchases import unlock_instructions
from game.ui.common.rewards.text import plain_description, reward_icon, unlock_name
from game.ui.common.rewards.widgets import draw_padlock
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import phrase, tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget, Tooltip
from game.ui.kit.widgets import Ui
from game.ui.routes import Route
from game.ui.routes.new_run import MarksRoute, PactsRoute, PlannerRoute
from game.ui.screens.hold.yard.building_text import obstacle_text, prizes_of
from game.ui.screens.hold.yard.layout import look_of

PANEL = Box(110, 60, 1060, 590)
MOST_COLUMNS, ICON, ICON_ROWS = 3, 36, 2
SERVICE_SCREENS: dict[Service, tuple[tuple[str, Route], ...]] = {
    "pacts": ((phrase("Pacts"), PactsRoute()), (phrase("Marks"), MarksRoute())),
    "planner": ((phrase("Planner"), PlannerRoute()),),
}
"""The screens that a building leads to, once one of its steps has opened the service."""


class BuildingPanel:
    def __init__(
        self,
        app: AppContext,
        yard: YardDef,
        status: BuildingStatus,
        restore: Callback,
        close: Callback,
    ) -> None:
        self._app, self._yard, self._status = app, yard, status
        self._restore, self._close = restore, close
        self._building = app.content.building[status.id]
        steps = range(1, len(self._building.steps) + 1)
        first = max(min(status.restored - 1, len(steps) - MOST_COLUMNS), 0)
        self._opened = {
            step: prizes_of(app, status.id, step) for step in steps[first : first + MOST_COLUMNS]
        }

    def draw(self, ui: Ui) -> None:
        area = ui.section(PANEL, self._building.name)
        ui.text(self._building.description, area.row(0, 28), theme.BODY)
        self._draw_buttons(ui, area.row(area.h - 50, 46))
        columns = area.row(38, 422).spread(len(self._opened), 330, 16)
        for box, step in zip(columns, self._opened, strict=True):
            self._draw_step(ui, box, step)
        draw_wallet(ui, self._app, Box(PANEL.right - 258, PANEL.y - 20, 240, 42))

    def _draw_buttons(self, ui: Ui, row: Box) -> None:
        """The first that is drawn has the focus."""
        app, status, step = self._app, self._status, self._status.next_step
        services = [s for done in self._building.steps[: status.restored] for s in done.opens]
        screens = [screen for one in services for screen in SERVICE_SCREENS.get(one, ())]
        buy = row.column(-380)
        if step and status.can_restore:
            price = tr("{gold} gold", gold=format_amount(step.gold))
            ui.button(buy, tr("Restore"), self._restore, note=price, main=True, name="restore")
        else:
            ui.text(obstacle_text(app, status), buy, theme.BODY.coloured(theme.CREAM), "right")
        for index, (label, route) in enumerate(screens):
            box = row.column(186 + index * 150, 140)
            ui.button(box, tr(label), partial(app.router.push, route), main=not status.can_restore)
        ui.button(row.column(0, 170), tr("Back"), self._close, "back")

    def _draw_step(self, ui: Ui, box: Box, number: int) -> None:
        app, step = self._app, self._building.steps[number - 1]
        is_done, is_next = number <= self._status.restored, number == self._status.restored + 1
        ui.panel(box, theme.GOLD if is_next else theme.BRONZE if is_done else theme.SLATE)
        art = box.inset(4).row(0, 236)
        ui.rect(art, theme.mix(theme.NAVY, theme.INK, 0.75))
        ui.shape("glow", art, theme.ORANGE, 0.5 * (is_done or is_next), light=True)
        ui.rect(art.row(art.h - 10, 10), theme.mix(theme.MOSS, theme.INK, 0.6))
        sprite = look_of(app.content, self._yard, self._status.id, number).sprite
        height = min(app.art.image(sprite).height * 2, art.h - 10)
        tint = theme.WHITE if is_done or is_next else theme.SLATE
        ui.picture(sprite, art.row(art.h - 6 - height, height), tint)
        area = box.inset(12, 0).row(246, 170)
        ui.text(tr("Step {step}", step=number), area.row(0, 26), theme.HEADING.sized(20))
        if is_done:
            ui.tag(area.right, area.y + 13, tr("Done"), theme.LIME, 1)
        else:
            draw_amounts(ui, app, area.right, area.y + 13, step.gold, None)
        ui.text(step.description, area.row(30, 44), theme.SMALL.coloured(theme.SILVER), wrap=True)
        self._draw_prizes(ui, area.row(80, 88), self._opened[number], is_done)

    def _draw_prizes(self, ui: Ui, area: Box, prizes: list[str], is_done: bool) -> None:
        content, columns = self._app.content, int(area.w + 2) // (ICON + 2)
        for index, key in enumerate(prizes[: columns * ICON_ROWS]):
            row, column = divmod(index, columns)
            box = Box(area.x + column * (ICON + 2), area.y + row * (ICON + 4), ICON, ICON)
            ui.slot(box, reward_icon(content, key))
            if is_done and not self._app.profile.collection.owns(key):
                draw_padlock(ui, box.right - 7, box.bottom - 8)
            ui.focusable(FocusTarget(key, box, tip=partial(self._tooltip, key, is_done)))

    def _tooltip(self, key: str, is_done: bool) -> Tooltip:
        """Once its step is restored, it says how a prize is earned."""
        content = self._app.content
        lock = self._app.profile.collection.unlock_options(key) if is_done else None
        ways = unlock_instructions(content, key, lock) if lock else []
        text = "\n".join([plain_description(content, key), *ways]).strip()
        return Tooltip(unlock_name(content, key), text)
