"""Guides: browsing them by hero, and voting for, watching and pinning one."""

from functools import partial

from data.schema.fields import in_order
from game.online.api import guides
from game.online.api.guides import Guide, GuideList, GuideView
from game.profile.store.state import Plan
from game.ui.common.chat.report import ask_to_report
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.server.lists import NAME_STYLE, draw_empty_message, draw_row
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.hold_text import restore_text
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.tabs import adjacent_option, tabs
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.dialogs import QuestionRoute
from game.ui.routes.online import PublishGuideRoute
from game.ui.screens.online.guides.guide_page import draw_guide, plan_of
from game.ui.screens.online.tabs.base import OnlineTab

POLL_SECONDS = 120.0
"""It is long, so that the list does not change its order while it is read."""
VIEWS: dict[GuideView, str] = {
    "best": phrase("Most votes"),
    "new": phrase("Newest"),
    "mine": phrase("Yours"),
}


class GuidesTab(OnlineTab):
    label, icon = phrase("Guides"), icons.BOOK

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._chosen: str | None = None
        self.show(None, "best")

    def show(self, hero: str | None, view: str) -> None:
        self._hero, self._view = hero, next(one for one in VIEWS if one == view)
        self.poll: PolledRequest[GuideList] = PolledRequest(
            partial(guides.guides, self.online, hero, self._view), POLL_SECONDS
        )
        self._pages = Paginator("guides", 6, gap=4)

    def draw_content(self, ui: Ui, box: Box) -> None:
        ui.panel(shelf := box.column(0, 460), theme.SLATE, theme.NIGHT, 0.96)
        area = shelf.inset(18, 14)
        hero = self.content.hero[self._hero].name if self._hero else tr("Any hero")
        ui.stepper(area.row(0, 38), tr("Hero"), hero, self._turn_hero, split=0.3, name="hero")
        views = {str(view): tr(label) for view, label in VIEWS.items()}
        tabs(ui, area.row(44, 30), "view", views, self._view, partial(self.show, self._hero))
        listed = self.poll.value.guides if self.poll.value else []
        shown = next((g for g in listed if g.id == self._chosen), listed[0] if listed else None)
        for row, guide in self._pages.cells(ui, area.row(82, area.h - 126), listed):
            self._draw_row(ui, row, guide, guide is shown)
        ui.button(area.row(area.h - 42, 42), tr("Publish a guide"), partial(self._write, None))
        page = ui.section(box.column(472), shown.title if shown else tr("Guides"))
        if shown:
            draw_guide(ui, self.app, page.row(0, page.h - 52), shown)
            self._draw_buttons(ui, page.row(page.h - 44, 44), shown)
        elif self.poll.value:
            how = tr("Finish a ranked run, and publish its build with a few lines of advice.")
            draw_empty_message(ui, page, tr("There are no guides here yet."), how)
        else:
            self.draw_loading(ui, page)

    def _turn_hero(self, step: int) -> None:
        heroes = [None, *in_order(self.content.hero)]
        self.show(adjacent_option(heroes, self._hero, step), self._view)

    def _draw_row(self, ui: Ui, row: Box, guide: Guide, chosen: bool) -> None:
        choose = partial(setattr, self, "_chosen", guide.id)
        draw_row(ui, FocusTarget(f"guide {guide.id}", row, choose), chosen)
        ui.picture(hero_sprite(self.app, guide.result.hero), Box(row.x + 6, row.cy - 24, 48, 48))
        upper, lower = row.row(5, 26).column(60, 290), row.row(31, 22).column(60, 290)
        ui.text(guide.title, upper, NAME_STYLE.sized(17))
        wave, small = tr("Wave {wave}", wave=guide.result.wave), theme.SMALL.sized(15)
        ui.text(wave, lower.column(0, 80), small.coloured(theme.GOLD))
        ui.text(guide.author.name, lower.column(84), small)
        star = icons.STAR if guide.voted else icons.EMPTY_STAR
        ui.picture(star, Box.around(row.right - 34, row.y + 19, 24, 24))
        ui.text(format_amount(guide.votes), lower.column(292, 76), theme.HUD, "centre")

    def _draw_buttons(self, ui: Ui, row: Box, guide: Guide) -> None:
        plan = plan_of(self.content, guide)
        pinned = self.profile.planner.plan == plan
        buttons: dict[str, tuple[str, Callback]] = {
            "watch": (tr("Watch"), partial(self.watch, guide.run)),
            "pin": (tr("Unpin") if pinned else tr("Pin the build"), partial(self._pin, plan)),
        }
        if guide.author.id == self.me:
            buttons["edit"] = tr("Edit"), partial(self._write, guide)
            buttons["remove"] = tr("Remove"), partial(self._ask_to_remove, guide)
        else:
            buttons["vote"] = tr("Voted") if guide.voted else tr("Vote"), partial(self._vote, guide)
            buttons["report"] = tr("Report"), partial(ask_to_report, self.app, "guide", guide.id)
        cells = row.spread(len(buttons), (row.w + 8) // len(buttons) - 8, 8)
        for cell, (name, (label, press)) in zip(cells, buttons.items(), strict=True):
            ui.button(cell, label, press, main=name == "pin", name=name)

    def _vote(self, guide: Guide) -> None:
        vote = partial(guides.vote, self.online, guide.id, not guide.voted)
        self.request.start(vote, self._replace)

    def _replace(self, changed: Guide) -> None:
        self._chosen = changed.id
        if listed := self.poll.value:
            kept = [changed if guide.id == changed.id else guide for guide in listed.guides]
            self.poll.put(GuideList(guides=kept))

    def _pin(self, plan: Plan) -> None:
        """Pinning it again unpins it. Another plan is not replaced unasked."""
        planner = self.profile.planner
        if shut_until := self.profile.hold.step_that_opens("planner"):
            how = restore_text(self.content, *shut_until)
            self.app.warn(f"{tr('The planner is not open yet.')} {how}")
        elif planner.plan == plan:
            planner.pin(Plan())
        elif planner.plan.cards:
            text, pin = tr("It replaces the plan that you have pinned."), partial(planner.pin, plan)
            self.app.router.push(QuestionRoute(tr("Pin the build"), text, tr("Pin"), pin))
        else:
            planner.pin(plan)

    def _write(self, edited: Guide | None) -> None:
        self.app.router.push(PublishGuideRoute(self._show_own, edited))

    def _show_own(self, guide: Guide) -> None:
        self._chosen = guide.id
        self.show(None, "mine")

    def _ask_to_remove(self, guide: Guide) -> None:
        send = partial(guides.remove, self.online, guide.id)
        remove = partial(self.request.start, send, lambda _: self.reload())
        title = tr("Remove this guide?")
        self.app.router.push(QuestionRoute(title, guide.title, tr("Remove"), remove))
