"""The planner's screen: its shelves, and the pinned plan beside them."""

from functools import partial

from data.schema.progress.hold import Service
from game.profile.planner import MOST_PINNED
from game.profile.store.state import Plan
from game.ui.common.locked_cards import card_tooltip_with_lock, draw_card_with_lock
from game.ui.common.plans import plan_name
from game.ui.common.rewards.widgets import draw_padlock
from game.ui.context import AppContext
from game.ui.i18n.hold_text import restore_text
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.tabs import adjacent_option, tabs
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.screens.planner.build_shelf import BuildShelf
from game.ui.screens.planner.card_shelf import CardShelf

TABS, SHELF, PLAN = Box(16, 78, 944, 40), Box(16, 126, 944, 518), Box(972, 78, 292, 566)
SHELVES: dict[str, tuple[str, Service, tuple[str, ...]]] = {
    "builds": (phrase("Builds"), "planner", ()),
    "skills": (phrase("Skills"), "card_plans", ("skill",)),
    "perks": (phrase("Perks"), "card_plans", ("perk", "enhancement")),
    "wares": (phrase("The merchant"), "relic_plans", ("relic", "buff")),
}
"""Each one's label, what opens it, and the kinds that it lists."""
TAB_STEPS = {"reroll": -1, "banish": 1}
"""On a pad these are the shoulder buttons."""
COLUMNS, SIDE, STEP = 4, 56, 66


class PlannerScreen(Screen):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._planner, self.shown = app.profile.planner, "builds"
        self._shelves: dict[str, BuildShelf | CardShelf] = {
            name: CardShelf(app, kinds) if kinds else BuildShelf(app)
            for name, (_, _, kinds) in SHELVES.items()
        }

    def command(self, name: str) -> bool:
        if name in TAB_STEPS:
            self._show(adjacent_option(list(SHELVES), self.shown, TAB_STEPS[name]))
            self.focus.name = "shelf"
            self.app.audio.play_cue("focus")
        return name in TAB_STEPS

    def draw(self, ui: Ui) -> None:
        ui.heading(tr("The planner"), y=38, colour=theme.SKY)
        labels = {name: tr(label) for name, (label, _, _) in SHELVES.items()}
        tabs(ui, TABS, "shelf", labels, self.shown, self._show)
        for command, step in TAB_STEPS.items():
            ui.keycap(TABS.cx + step * (TABS.w / 2 - 24), TABS.cy, command)
        ui.panel(SHELF, theme.SLATE, theme.NIGHT, 0.97)
        if shut_until := self.app.profile.hold.step_that_opens(SHELVES[self.shown][1]):
            draw_padlock(ui, SHELF.cx, SHELF.cy - 40)
            style = theme.HEADING.coloured(theme.ORANGE)
            ui.text(restore_text(self.content, *shut_until), SHELF, style, "centre")
        else:
            self._shelves[self.shown].draw(ui, SHELF.inset(14))
        self._draw_plan(ui, self._planner.plan)
        self.draw_back_button(ui)

    def _show(self, name: str) -> None:
        self.shown = name

    def _draw_plan(self, ui: Ui, plan: Plan) -> None:
        area = ui.section(PLAN, tr("Your plan"))
        if not plan.cards:
            ui.picture(icons.PIN, area.row(110, 96), theme.STEEL)
            text = tr("Pin a build, and its cards are marked in every draft.")
            ui.text(text, area.row(220, 110), theme.BODY, "centre", wrap=True)
            return
        count = f"{len(plan.cards)} / {MOST_PINNED}"
        ui.text(count, PLAN.inset(18, 0).row(8, 32), theme.HUD, "right")
        ui.text(plan_name(self.content, plan), area.row(0, 30), theme.HEADING.coloured(theme.SKY))
        for index, key in enumerate(plan.cards):
            row, column = divmod(index, COLUMNS)
            cell = Box(area.x + column * STEP, area.y + 42 + row * STEP, SIDE, SIDE)
            draw_card_with_lock(ui, self.app, cell, key)
            drop = partial(self._planner.toggle, key) if self._planner.can_hold(key) else None
            tip = partial(card_tooltip_with_lock, self.app, key)
            ui.focusable(FocusTarget(f"pinned {key}", cell, drop, tip=tip))
        unpin = partial(self._planner.pin, Plan())
        ui.button(area.row(area.h - 44, 42), tr("Unpin all"), unpin, name="unpin")
