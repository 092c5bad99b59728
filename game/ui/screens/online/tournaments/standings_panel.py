"""One tournament's standings, kept up to date."""

from collections.abc import Callable
from functools import partial

from game.online.api import tournaments
from game.online.api.tournaments import Tournament, TournamentStanding, TournamentStandings
from game.ui.common.leaderboard import MEDAL_COLOURS
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.server.lists import NAME_STYLE, draw_empty_message, draw_loading
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount, format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Paginator, Ui

POLL_SECONDS = 4.0


class StandingsPanel:
    def __init__(self, app: AppContext, tournament: str, watch: Callable[[str], None]) -> None:
        self._app, self.tournament, self._watch = app, tournament, watch
        self.poll = PolledRequest(
            partial(tournaments.standings, app.online, tournament), POLL_SECONDS
        )
        self._pages = Paginator("standings", 10, gap=3)

    def draw(self, ui: Ui, area: Box, tournament: Tournament) -> None:
        if not (standings := self.poll.value):
            draw_loading(ui, area, self.poll)
            return
        if not standings.entries:
            draw_empty_message(ui, area, tr("Nobody has signed up."))
        for row, entry in self._pages.cells(ui, area.row(0, area.h - 44), standings.entries):
            self._draw_row(ui, row, entry, tournament)
        note, colour = _own_note(standings, tournament)
        ui.text(note, area.row(area.h - 42, 44), theme.SMALL.coloured(colour), "centre", wrap=True)

    def _draw_row(
        self, ui: Ui, row: Box, entry: TournamentStanding, tournament: Tournament
    ) -> None:
        account = self._app.online.account
        own = account and account.id == entry.player.id
        watch = partial(self._watch, entry.run) if entry.run else None
        focused = bool(watch) and ui.focus.add(FocusTarget(f"place {entry.rank}", row, watch))
        edge = theme.GOLD if focused else theme.GREEN if own else theme.PANEL
        ui.panel(row, edge, theme.SLATE if focused else theme.PANEL)
        if medal := MEDAL_COLOURS.get(entry.rank or 0):
            ui.shape("fade_right", row.inset(2), medal, 0.2)
        rank = theme.HUD.coloured(medal or theme.MIST)
        ui.text(str(entry.rank or "-"), row.column(2, 38), rank, "centre")
        name = NAME_STYLE.sized(17).coloured(theme.LIME if own else theme.CREAM)
        ui.text(entry.player.name, row.column(82, 168), name)
        last, small = row.column(-122, 112), theme.SMALL.sized(15)
        if not (result := entry.result):
            text = _without_result(entry, tournament)
            style = small.coloured(theme.SKY if entry.playing else theme.MIST)
            ui.text(text, row.column(-210, 200), style, "right")
            return
        ui.picture(hero_sprite(self._app, result.hero), Box.around(row.x + 58, row.cy, 36, row.h))
        wave = tr("Wave {wave}", wave=result.wave)
        ui.text(wave, row.column(254, 94), theme.HEADING.sized(18).coloured(theme.GOLD), "right")
        if focused:
            ui.text(tr("Watch"), last, theme.LABEL.coloured(theme.GOLD), "right")
        elif result.cleared_ticks is None:
            ui.text(tr("{kills} kills", kills=format_amount(result.kills)), last, small, "right")
        else:
            cleared = tr("Clear {time}", time=format_ticks(result.cleared_ticks))
            ui.text(cleared, last, small.coloured(theme.LIME), "right")
        if entry.playing:
            ui.gem(row.x + 76, row.y + 8, 8, theme.SKY)


def _without_result(entry: TournamentStanding, tournament: Tournament) -> str:
    if entry.playing:
        return tr("Playing now")
    if entry.used:
        return tr("No result")
    return tr("Signed up") if tournament.state in ("upcoming", "open") else tr("Did not play")


def _own_note(standings: TournamentStandings, tournament: Tournament) -> tuple[str, theme.Colour]:
    if not (standings.me and (rank := standings.me.rank)):
        return tr("The furthest wave wins, then the faster clear, then the most kills."), theme.MIST
    place = tr("Your rank: {rank} of {players}", rank=rank, players=standings.ranked)
    pays = tournament.state == "finished" and standings.ranked >= tournament.least_players
    if pays and any(rank <= prize.rank for prize in tournament.prizes):
        return f"{place}\n{tr('You won a prize. It is paid on the title screen.')}", theme.GOLD
    return place, theme.CREAM
