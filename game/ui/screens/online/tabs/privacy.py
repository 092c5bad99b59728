"""What the server is sent, and the player's consent to figures."""

from functools import partial

from game.online import ErrorCause
from game.online.api import figures
from game.online.api.figures import FigureStatus
from game.online.figures import consent
from game.ui.common.server.disclosure import FIGURE_FIELDS, what_joining_sends
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import QuestionRoute
from game.ui.routes.online import FigureSampleRoute
from game.ui.screens.online.tabs.base import OnlineTab

_TEXT = theme.BODY.sized(17)


class PrivacyTab(OnlineTab):
    label, icon = phrase("Privacy"), icons.BLOCK

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.poll: PolledRequest[FigureStatus] = PolledRequest(partial(figures.status, self.online))
        self._last_run = next(iter(app.profile.history.recent(1)), None)
        self.agreed = False

    def reload(self) -> None:
        super().reload()
        self.agreed = bool(consent.current_consent(self.online))

    def on_error(self, cause: ErrorCause) -> None:
        super().on_error(cause)
        self.reload()

    def draw_content(self, ui: Ui, box: Box) -> None:
        area = ui.section(box.column(0, 820), tr("Figures"))
        state, colour = (tr("On"), theme.LIME) if self.agreed else (tr("Off"), theme.SILVER)
        ui.tag(area.right, area.y - 28, state, colour, anchor=1)
        why = tr(
            "Figures help the host to balance the game. If you agree, the server gets this of each"
            " run that you begin from then on, ranked or not, and nothing more:"
        )
        ui.text(why, area.row(0, 50), _TEXT.coloured(theme.CREAM), wrap=True)
        for index, line in enumerate(FIGURE_FIELDS):
            row = area.row(56 + index * 30, 28)
            ui.gem(row.x + 12, row.cy, 9, theme.GOLD)
            ui.text(tr(line), row.column(30), _TEXT)
        terms = tr(
            "It is kept under your account, and only the host can read it. The host may also test"
            " two packs against each other: the game then downloads one, and plays your ordinary"
            " unranked runs on it. You can stop, or have it all deleted, at any time."
        )
        ui.text(terms, area.row(306, 116), _TEXT.coloured(theme.CREAM), wrap=True)
        self._draw_buttons(ui, area.row(area.h - 48, 46))
        side = box.column(832)
        always = ui.section(side.row(0, 350), tr("What joining sends"))
        ui.text(what_joining_sends(), always, theme.BODY.sized(16), wrap=True)
        self._draw_held(ui, ui.section(side.row(362, side.h - 362), tr("On the server")))

    def _draw_buttons(self, ui: Ui, row: Box) -> None:
        sample, switch = row.column(0, 300), row.column(-300)
        record, push = self._last_run, self.app.router.push
        show = partial(push, FigureSampleRoute(record)) if record else None
        ui.button(sample, tr("See an example"), show)
        if self.agreed:
            ui.button(switch, tr("Stop sending"), partial(self._withdraw, False), name="consent")
        else:
            ui.button(switch, tr("I agree"), self._agree, main=True, name="consent")

    def _draw_held(self, ui: Ui, area: Box) -> None:
        if not (status := self.poll.value):
            return
        held = tr("Summaries of your runs: {count}", count=format_amount(status.runs))
        ui.text(held, area.row(0, 24), _TEXT)
        if self.agreed and status.split:
            test = tr("You are in the test {name}.", name=status.split.name)
            ui.text(test, area.row(26, 50), theme.SMALL.coloured(theme.SKY), wrap=True)
        delete = self._ask_to_delete if status.runs or status.agreed else None
        ui.button(area.row(area.h - 44, 42), tr("Delete my figures"), delete)

    def _agree(self) -> None:
        last_run = self._last_run.id if self._last_run else None
        agree = partial(consent.agree, self.online, self.profile.now, last_run)
        self.request.start(agree, self._changed)

    def _ask_to_delete(self) -> None:
        text = tr("The server deletes every summary of your runs, and the game stops sending them.")
        delete = partial(self._withdraw, True)
        self.app.router.push(QuestionRoute(tr("Delete my figures"), text, tr("Delete"), delete))

    def _withdraw(self, delete: bool) -> None:
        self.request.start(partial(consent.withdraw, self.online, delete), self._changed)

    def _changed(self, status: FigureStatus) -> None:
        self.reload()
        self.poll.put(status)
