"""Challenges, sent and received."""

from functools import partial

from game.configs import is_ranked
from game.online import ChallengeRace, protocol
from game.online.challenges import unanswered_challenges
from game.releases import content_for
from game.replay import ReplayError
from game.ui.common.result_text import tally
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.server.error_text import cause_words
from game.ui.common.server.lists import NAME, draw_nothing, draw_row
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_date
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes import BriefingRoute, RaceRoute, SendChallengeRoute
from game.ui.screens.online.tabs.base import OnlineTab


class ChallengesTab(OnlineTab):
    label, icon = phrase("Challenges"), icons.BLADE

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.feed: PolledRequest[protocol.ChallengeList] = PolledRequest(self.online.challenges)
        self._pages = Paginator("challenges", 6)

    def fill(self, ui: Ui, box: Box) -> None:
        app, room = self.app, ui.section(box, tr("Challenges"))
        if not (listed := self.feed.value):
            self.draw_wait(ui, room)
            return
        rule = tr("The furthest wave wins, then the faster clear, then the most kills.")
        ui.text(rule, room.row(-42, 28).column(300), theme.SMALL, "right")
        room, last = room.row(0, room.h - 20), room.row(room.h - 42, 42)
        if not listed.challenges:
            words = tr("Send a friend your run. They play its seed, beside your ghost.")
            draw_nothing(ui, room, tr("There are no challenges yet."), words)
        waiting = {one.id for one in unanswered_challenges(app.online, listed)}
        ordered = sorted(listed.challenges, key=lambda one: one.id not in waiting)
        for row, challenge in self._pages.cells(ui, room, ordered):
            self._row(ui, row, challenge, challenge.id in waiting)
        ui.button(
            last.column(-280),
            tr("Challenge a friend"),
            lambda: app.router.push(SendChallengeRoute()),
            main=True,
        )

    def _row(self, ui: Ui, row: Box, challenge: protocol.Challenge, open_: bool) -> None:
        sent = challenge.sender.player.id == self.me
        ui.panel(row, theme.BRONZE if open_ else theme.PANEL, theme.INK, 0.7)
        state, colour = self._state(challenge, open_, sent)
        ui.text(state, row.column(14, 130).row(8, 28), theme.HEADING.sized(20).coloured(colour))
        ui.text(format_date(challenge.sent), row.column(14, 130).row(38, 20), theme.SMALL.sized(15))
        for left, side in ((150, challenge.sender), (540, challenge.friend)):
            self._side(ui, row.column(left, 360).inset(0, 5), challenge, side)
        ui.gem(row.x + 525, row.cy, 12, colour)
        first, second = row.inset(8, 14).column(-240).spread(2, 116, 8)
        if open_:
            race = partial(self._accept, challenge)
            ui.button(first, tr("Race"), race, main=True, name=f"race {challenge.id}")
        if open_ or (sent and not challenge.friend.run):
            label = tr("Withdraw") if sent else tr("Decline")
            drop = partial(self._drop, challenge, label)
            ui.button(second, label, drop, name=f"drop {challenge.id}")

    def _state(self, one: protocol.Challenge, open_: bool, sent: bool) -> tuple[str, theme.Colour]:
        if open_:
            return tr("Your turn"), theme.GOLD
        if not (one.sender.result and one.friend.result):
            theirs = sent and one.sender.result and not one.friend.run
            return tr("Their turn") if theirs else tr("Being verified"), theme.MIST
        if not one.winner:
            return tr("A draw"), theme.SILVER
        return (tr("You won"), theme.LIME) if one.winner == self.me else (tr("You lost"), theme.TAN)

    def _side(
        self, ui: Ui, box: Box, challenge: protocol.Challenge, side: protocol.ChallengeSide
    ) -> None:
        result, upper, lower = side.result, box.row(4, 26), box.row(31, 22)
        if result and side.run:
            target = FocusTarget(f"{challenge.id} {side.run}", box, partial(self.watch, side.run))
            colour = theme.GOLD if draw_row(ui, target) else theme.STEEL
            if challenge.winner == side.player.id:
                ui.shape("fade_right", box.inset(2), theme.GOLD, 0.2)
            ui.picture(hero_sprite(self.app, result.hero), Box(box.x + 6, box.cy - 24, 48, 48))
            wave = tr("Wave {wave}", wave=result.wave)
            ui.text(
                wave, upper.column(-110, 98), theme.HEADING.sized(20).coloured(theme.GOLD), "right"
            )
            ui.text(tally(result.ticks, result.kills), lower.column(62, 200), theme.SMALL)
            ui.text(tr("Watch"), lower.column(-92, 80), theme.LABEL.coloured(colour), "right")
        else:
            ui.panel(box, theme.PANEL, None)
            ui.text("?", box.column(6, 48), theme.NAME.coloured(theme.SLATE), "centre")
        ui.text(side.player.name, (upper if result else box).column(62, 184), NAME)

    def _drop(self, challenge: protocol.Challenge, yes: str) -> None:
        words, drop = tr("It goes from both your lists."), self.online.drop_challenge
        self.confirm(tr("Drop this challenge?"), words, yes, drop, challenge.id)

    def _accept(self, challenge: protocol.Challenge) -> None:
        app = self.app

        def brief(race: ChallengeRace) -> None:
            if is_ranked(app.original, race.config):
                app.router.push(_race_briefing(app, race, challenge))
            else:
                self.refused("unranked")

        self.errand.start(partial(self.online.race, app.original, challenge), brief)


def _race_briefing(
    app: AppContext, race: ChallengeRace, challenge: protocol.Challenge
) -> BriefingRoute:
    def start() -> None:
        try:
            app.router.replace(RaceRoute(race, challenge))
        except ReplayError:
            app.warn(cause_words("damaged"))

    stake, old_release = tr("Your first finished run is your answer"), None
    if race.ghost.rules != app.original.rules_version:
        stake, old_release = tr("Not ranked"), content_for(app.original, race.ghost.rules)
    details = [challenge.sender.player.name, tr("Wave {wave}", wave=race.ghost.result.wave), stake]
    return BriefingRoute(race.config, tr("A challenge"), details, old_release, start)
