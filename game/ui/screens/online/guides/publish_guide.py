"""Publishing a guide for one of the player's verified runs, or editing one."""

from functools import partial

from game.online import ErrorCause
from game.online.api import guides
from game.ui.common.card_icons import draw_card_grid
from game.ui.common.relic_icons import with_relics
from game.ui.common.server.error_text import error_text
from game.ui.common.server.requests import PendingRequest
from game.ui.common.server.run_picker import RunPicker
from game.ui.common.server.text_entry import draw_text_entry
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.online import PublishGuideRoute
from game.ui.screen import Screen
from game.ui.screens.online.guides.guide_page import known_cards


class PublishGuideScreen(Screen):
    dim_alpha = 0.86

    def __init__(self, app: AppContext, route: PublishGuideRoute) -> None:
        super().__init__(app)
        self._route, self.request, self._error = route, PendingRequest(self._on_error), ""
        edited = route.edited
        self.title, self.advice = (edited.title, edited.advice) if edited else ("", "")
        self._runs = RunPicker(app, lambda upload: upload.state == "verified")

    def update(self, seconds: float) -> None:
        self.request.update()

    def draw(self, ui: Ui) -> None:
        app, edited = self.app, self._route.edited
        text = tr("Anyone on the server can read it, and watch the run.")
        ui.heading(tr("Edit your guide") if edited else tr("Publish a guide"), text, y=60)
        page = Box(290 if edited else 540, 140, 700, 500)
        run, build = (edited.run, known_cards(self.content, edited)) if edited else (None, {})
        if not edited and (record := self._runs.draw(ui, Box(40, 140, 488, 500))):
            run = app.online.outbox[record.id].run
            build = with_relics(record.result.build, record.result.relics)
        area = ui.section(page, tr("Your guide"))
        retitle, advise = partial(setattr, self, "title"), partial(setattr, self, "advice")
        draw_text_entry(ui, app, area.row(2, 46), "title", tr("Name"), self.title, retitle)
        draw_text_entry(ui, app, area.row(56, 220), "advice", tr("Advice"), self.advice, advise)
        draw_card_grid(ui, self.content, area.row(288, area.h - 288), build)
        publish = partial(self._publish, run) if run and self.title and self.advice else None
        ui.button(Box(940, 654, 300, 50), tr("Publish"), publish, main=True)
        error = theme.BODY.coloured(theme.ORANGE)
        ui.text(self._error, Box(226, 652, 700, 52), error, "centre", wrap=True)
        self.draw_back_button(ui)

    def _publish(self, run: str) -> None:
        publish = partial(guides.publish, self.app.online, run, self.title, self.advice)
        self.request.start(publish, self._published)

    def _published(self, guide: guides.Guide) -> None:
        self.app.audio.play_cue("unlock")
        self.app.router.pop()
        self._route.on_published(guide)

    def _on_error(self, cause: ErrorCause) -> None:
        self._error = error_text(cause)
        self.app.audio.play_cue("denied")
