"""Tournaments: the list, and the chosen one's standings, rules and prizes."""

from functools import partial

from components.config import ConfigError
from game.online.api import tournaments
from game.online.api.tournaments import Tournament, TournamentList
from game.online.tournament_configs import checked_rules
from game.ui.common.server.lists import NAME_STYLE, draw_empty_message, draw_row
from game.ui.common.server.requests import PolledRequest
from game.ui.common.server.tournament_text import attempt_text, state_text
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.online import AttemptBriefingRoute, NewTournamentRoute
from game.ui.screens.online.tabs.base import OnlineTab
from game.ui.screens.online.tournaments.standings_panel import StandingsPanel
from game.ui.screens.online.tournaments.terms import draw_prizes, draw_rules


class TournamentsTab(OnlineTab):
    label, icon = phrase("Tournaments"), icons.MEDAL

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.poll: PolledRequest[TournamentList] = PolledRequest(
            partial(tournaments.tournaments, self.online)
        )
        self.standings: StandingsPanel | None = None
        self._pages, self._prizes = Paginator("tournaments", 6), Paginator("prizes", 3, gap=3)
        self._listed: TournamentList | None = None
        self._now = 0.0
        """By the server's clock."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before, self._now = self._now, self._now + seconds
        if (listed := self.poll.value) and listed is not self._listed:
            self._take(listed)
        elif listed and any(
            before < time <= self._now
            for one in listed.tournaments
            for time in (one.opens, one.closes)
        ):
            self.poll.refresh()
        if self.standings:
            self.standings.poll.update(seconds)

    def draw_content(self, ui: Ui, box: Box) -> None:
        listed, panel = self._listed, self.standings
        if not (listed and panel):
            area = ui.section(box, tr("Tournaments"))
            if listed:
                self._draw_none(ui, area, listed)
            else:
                self.draw_loading(ui, area)
            return
        shown = next(one for one in listed.tournaments if one.id == panel.tournament)
        area = ui.section(box.column(0, 330), tr("Tournaments"))
        for row, tournament in self._pages.cells(ui, area.row(0, area.h - 46), listed.tournaments):
            self._draw_row(ui, row, tournament, tournament is shown)
        if listed.can_create:
            ui.button(area.row(area.h - 42, 42), tr("New tournament"), self._create)
        panel.draw(ui, ui.section(box.column(342, 510), shown.name), shown)
        side = ui.section(box.column(864), tr("Rules"))
        draw_rules(ui, self.app, side, shown)
        draw_prizes(ui, self.app, side.row(222, 168), shown, self._prizes)
        self._draw_buttons(ui, side.row(side.h - 94, 94), shown)

    def _take(self, listed: TournamentList) -> None:
        """Chooses one that the player has just made, or keeps the chosen one, or else chooses one
        that they can play."""
        known = {one.id for one in (self._listed or listed).tournaments}
        made = [one for one in listed.tournaments if one.can_cancel and one.id not in known]
        self._listed, self._now, panel = listed, listed.now, self.standings
        if panel and not made and any(one.id == panel.tournament for one in listed.tournaments):
            panel.poll.refresh()
        elif listed.tournaments:
            first = min(made or listed.tournaments, key=_relevance)
            self._choose(first)
            self._pages.show(listed.tournaments.index(first))
        else:
            self.standings = None

    def _choose(self, tournament: Tournament) -> None:
        self.standings = StandingsPanel(self.app, tournament.id, self.watch)

    def _draw_none(self, ui: Ui, area: Box, listed: TournamentList) -> None:
        ui.picture(self.icon, Box.around(area.cx, area.y + 100, 110, 110))
        text = tr("The server's host can hold one, and so can the owner of a club.")
        draw_empty_message(ui, area, tr("There are no tournaments yet."), text)
        if listed.can_create:
            box = Box.around(area.cx, area.cy + 74, 280, 50)
            ui.button(box, tr("New tournament"), self._create, main=True)

    def _draw_row(self, ui: Ui, row: Box, tournament: Tournament, chosen: bool) -> None:
        choose = partial(self._choose, tournament)
        draw_row(ui, FocusTarget(f"tournament {tournament.id}", row, choose), chosen)
        upper, lower = row.inset(12, 0).row(6, 26), row.inset(12, 0).row(34, 22)
        ui.text(tournament.name, upper.column(0, upper.w - 20), NAME_STYLE.sized(18))
        if tournament.signed_up:
            ui.gem(upper.right - 6, upper.cy, 11, theme.LIME)
        state, colour = state_text(tournament, self._now)
        ui.text(state, lower.column(0, 190), theme.SMALL.sized(15).coloured(colour))
        ui.text(tr("Club") if tournament.club else "", lower.column(-76), theme.LABEL, "right")

    def _draw_buttons(self, ui: Ui, area: Box, shown: Tournament) -> None:
        main, lesser = area.row(44, 50), area.row(0, 36).spread(2, area.w / 2 - 4, 8)
        if shown.state in ("closing", "finished"):
            seed = "" if shown.seed is None else tr("Seed {seed}", seed=shown.seed)
            ui.text(seed, main, theme.SMALL, "centre")
            return
        if not shown.signed_up:
            label, press = tr("Sign up"), partial(self._send, tournaments.sign_up, shown)
        elif shown.can_attempt:
            label, press = attempt_text(shown.used + 1, shown), partial(self._play, shown)
        else:
            label, press = tr("No attempts left") if shown.used else tr("Signed up"), None
        ui.button(main, label, press, main=True, name="enter")
        if shown.signed_up and not shown.used:
            ui.button(lesser[0], tr("Withdraw"), partial(self._send, tournaments.withdraw, shown))
        if shown.can_cancel:
            ui.button(lesser[1], tr("Call it off"), partial(self._ask_to_cancel, shown))

    def _send(self, change: tournaments.TournamentChange, tournament: Tournament) -> None:
        self.send_change(partial(change, self.online), tournament.id)

    def _ask_to_cancel(self, tournament: Tournament) -> None:
        cancel, title = partial(tournaments.cancel, self.online), tr("Call off this tournament?")
        self.confirm(title, tournament.name, tr("Call it off"), cancel, tournament.id)

    def _create(self) -> None:
        self.app.router.push(NewTournamentRoute())

    def _play(self, tournament: Tournament) -> None:
        try:
            checked_rules(self.app.untranslated_content, tournament.rules)
        except ConfigError:
            self.on_error("content")
        else:
            self.app.router.push(AttemptBriefingRoute(tournament))


def _relevance(tournament: Tournament) -> tuple[bool, bool]:
    return not tournament.can_attempt, tournament.state in ("upcoming", "finished")
