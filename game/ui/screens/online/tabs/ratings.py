"""The server's ratings in versus, and the player's own matches."""

from functools import partial

from game.online.api import ratings
from game.online.api.ratings import RatedMatch, Rating, RatingList
from game.ui.common.leaderboard import MEDAL_COLOURS
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.server.lists import NAME_STYLE, draw_empty_message, draw_row
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount, format_date, format_ticks
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screens.online.tabs.base import OnlineTab


class RatingsTab(OnlineTab):
    label, icon = phrase("Ratings"), icons.BLADE

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.poll: PolledRequest[RatingList] = PolledRequest(partial(ratings.ratings, app.online))
        self._players, self._matches = Paginator("ratings", 10, gap=4), Paginator("matches", 7)

    def draw_content(self, ui: Ui, box: Box) -> None:
        table = ui.section(box.column(0, 680), tr("Versus ratings"))
        side = ui.section(box.column(692), tr("Your matches"))
        if not (listed := self.poll.value):
            self.draw_loading(ui, table)
            return
        if not listed.ratings:
            how = tr("A match in a room on this server is rated if it has no bots.")
            draw_empty_message(ui, table, tr("Nobody has a rating yet."), how)
        for row, rating in self._players.cells(ui, table, listed.ratings):
            self._draw_rating(ui, row, rating)
        line, me = side.row(0, 40), listed.me
        rank = tr("{rank} of {players}", rank=me.rank, players=listed.players) if me else ""
        ui.text(rank or tr("You have no rating yet."), line.column(0, 340), theme.BODY)
        ui.text(str(me.rating) if me else "", line, theme.NAME.coloured(theme.GOLD), "right")
        for row, match in self._matches.cells(ui, side.row(48, side.h - 48), listed.matches):
            self._draw_match(ui, row, match)

    def _draw_rating(self, ui: Ui, row: Box, rating: Rating) -> None:
        own, medal = rating.player.id == self.me, MEDAL_COLOURS.get(rating.rank, theme.MIST)
        draw_row(ui, FocusTarget(f"rating {rating.player.id}", row), own)
        ui.text(str(rating.rank), row.column(4, 52), theme.HUD_LARGE.coloured(medal), "centre")
        ui.text(rating.player.name, row.column(64, 290), NAME_STYLE)
        won, played = format_amount(rating.wins), format_amount(rating.matches)
        record = tr("Won {won} of {played}", won=won, played=played)
        ui.text(record, row.column(360, 170), theme.SMALL, "right")
        ui.text(
            str(rating.rating), row.column(-100, 86), theme.HEADING.coloured(theme.GOLD), "right"
        )

    def _draw_match(self, ui: Ui, row: Box, match: RatedMatch) -> None:
        draw_row(ui, FocusTarget(f"match {match.id}", row, tip=partial(_describe, match)))
        if not (own := next((one for one in match.seats if one.player.id == self.me), None)):
            return
        upper, lower = row.column(62, 290).row(2, 24), row.column(62, 290).row(26, 20)
        ui.picture(hero_sprite(self.app, own.hero), Box(row.x + 8, row.cy - 24, 48, 48))
        place = tr("Place {place} of {count}", place=own.place, count=len(match.seats))
        colour = theme.GOLD if own.place == 1 else theme.CREAM
        ui.text(place, upper, theme.HEADING.sized(19).coloured(colour))
        when = f"{format_ticks(own.ticks)}  ·  {format_date(match.ended)}"
        ui.text(when, lower, theme.SMALL.sized(15))
        verdict = row.column(-120, 106)
        if own.change is None:
            status = tr("Checking…") if match.status == "pending" else tr("Not rated")
            ui.text(status, verdict, theme.SMALL, "right")
        else:
            colour = theme.LIME if own.change >= 0 else theme.DANGER
            ui.text(f"{own.change:+}", verdict, theme.HUD_LARGE.coloured(colour), "right")


def _describe(match: RatedMatch) -> Tooltip:
    seats = sorted(match.seats, key=lambda one: one.place)
    lines = [f"{one.place}.  {one.player.name}  {format_ticks(one.ticks)}" for one in seats]
    if match.status == "void":
        lines.append(tr("The server could not confirm this result, so no rating moves."))
    return Tooltip(format_date(match.ended), "\n".join(lines))
