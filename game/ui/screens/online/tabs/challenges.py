"""Challenges, sent and received."""

import secrets
from functools import partial

from game.configs import is_ranked
from game.online import ChallengeRace, protocol
from game.online.api.challenges import begin_attempt, mark_seen
from game.online.challenges import is_unfinished, unanswered_challenges, unseen_results
from game.releases import content_for
from game.replay import ReplayError
from game.ui.common.result_text import time_and_kills
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.server.error_text import error_text
from game.ui.common.server.lists import NAME_STYLE, draw_empty_message, draw_row
from game.ui.common.server.rematch import offer_rematch, outcome_text
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_date
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.dialogs import ServerWaitRoute
from game.ui.routes.new_run import BriefingRoute
from game.ui.routes.online import RaceRoute, SendChallengeRoute
from game.ui.screens.online.tabs.base import OnlineTab


class ChallengesTab(OnlineTab):
    label, icon = phrase("Challenges"), icons.BLADE

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.poll: PolledRequest[protocol.ChallengeList] = PolledRequest(self.online.challenges)
        self._pages = Paginator("challenges", 6)
        self._friends = PolledRequest(self.online.friends)
        self._news: set[str] = set()
        """The results that the player had not seen. They stay marked while the tab is open."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._friends.update(seconds)
        unseen = unseen_results(self.online, self.poll.value) if self.poll.value else []
        if news := {challenge.id for challenge in unseen} - self._news:
            self._news |= news
            mark_seen(self.online, sorted(news))
            self.app.audio.play_cue("unlock")

    def draw_content(self, ui: Ui, box: Box) -> None:
        app, area = self.app, ui.section(box, tr("Challenges"))
        if not (listed := self.poll.value):
            self.draw_loading(ui, area)
            return
        rule = tr("The furthest wave wins, then the faster clear, then the most kills.")
        ui.text(rule, area.row(-42, 28).column(300), theme.SMALL, "right")
        area, last = area.row(0, area.h - 20), area.row(area.h - 42, 42)
        if not listed.challenges:
            text = tr("Send a friend your run. They play its seed, beside your ghost.")
            draw_empty_message(ui, area, tr("There are no challenges yet."), text)
        waiting = {item.id for item in unanswered_challenges(app.online, listed)}
        ordered = sorted(listed.challenges, key=lambda item: item.id not in waiting | self._news)
        for row, challenge in self._pages.cells(ui, area, ordered):
            self._draw_row(ui, row, challenge, challenge.id in waiting)
        ui.button(
            last.column(-280),
            tr("Challenge a friend"),
            lambda: app.router.push(SendChallengeRoute()),
            main=True,
        )

    def _draw_row(self, ui: Ui, row: Box, challenge: protocol.Challenge, unanswered: bool) -> None:
        sent = challenge.sender.player.id == self.me
        ui.panel(
            row,
            theme.BRONZE if unanswered or challenge.id in self._news else theme.PANEL,
            theme.INK,
            0.7,
        )
        state, colour = self._state(challenge, unanswered, sent)
        ui.text(state, row.column(14, 130).row(8, 28), theme.HEADING.sized(20).coloured(colour))
        ui.text(format_date(challenge.sent), row.column(14, 130).row(38, 20), theme.SMALL.sized(15))
        for left, side in ((150, challenge.sender), (560, challenge.friend)):
            self._draw_side(ui, row.column(left, 340).inset(0, 5), challenge, side)
        ui.gem(row.x + 525, row.cy, 12, colour)
        self._draw_buttons(ui, row.inset(8, 14).column(-240), challenge, unanswered)
        if challenge.id in self._news:
            ui.tag(row.x + 525, row.cy, tr("NEW"), theme.GOLD)

    def _draw_buttons(
        self, ui: Ui, box: Box, challenge: protocol.Challenge, unanswered: bool
    ) -> None:
        (first, second), name = box.spread(2, 116, 8), challenge.id
        own, other = challenge.sides(self.me)
        if unanswered:
            race = partial(self._accept, challenge)
            ui.button(first, tr("Race"), race, main=True, name=f"race {name}")
            decline = partial(self._drop, challenge, tr("Decline"))
            ui.button(second, tr("Decline"), decline, name=f"drop {name}")
        elif challenge.decided:
            friends, result = self._friends.value, challenge.sender.result
            if friends and other.player in friends.friends and result:
                rematch = partial(offer_rematch, self.app, other.player, result.hero)
                main = name in self._news
                ui.button(box, tr("Rematch"), rematch, main=main, name=f"rematch {name}")
        elif is_unfinished(self.online, challenge):
            ui.button(second, tr("Concede"), partial(self._concede, challenge), name=f"drop {name}")
        elif own is challenge.sender and not (other.run or challenge.attempted):
            withdraw = partial(self._drop, challenge, tr("Withdraw"))
            ui.button(second, tr("Withdraw"), withdraw, name=f"drop {name}")

    def _state(
        self, item: protocol.Challenge, unanswered: bool, sent: bool
    ) -> tuple[str, theme.Colour]:
        if unanswered:
            return tr("Your turn"), theme.GOLD
        if item.decided:
            return outcome_text(0 if not item.winner else 1 if item.winner == self.me else -1)
        if is_unfinished(self.online, item):
            return tr("Unfinished"), theme.ORANGE
        if sent and item.sender.result and not item.friend.run:
            return tr("Under way") if item.attempted else tr("Their turn"), theme.MIST
        return tr("Being verified"), theme.MIST

    def _draw_side(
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
            ui.text(time_and_kills(result.ticks, result.kills), lower.column(62, 184), theme.SMALL)
            ui.text(tr("Watch"), lower.column(-92, 80), theme.LABEL.coloured(colour), "right")
        else:
            ui.panel(box, theme.PANEL, None)
            ui.text("?", box.column(6, 48), theme.NAME.coloured(theme.SLATE), "centre")
            if challenge.forfeited:
                ui.text(tr("Did not finish"), box.column(-112, 100), theme.SMALL, "right")
        ui.text(side.player.name, (upper if result else box).column(62, 168), NAME_STYLE)

    def _drop(self, challenge: protocol.Challenge, yes: str) -> None:
        text, drop = tr("It goes from both your lists."), self.online.drop_challenge
        self.confirm(tr("Drop this challenge?"), text, yes, drop, challenge.id)

    def _concede(self, challenge: protocol.Challenge) -> None:
        text = tr(
            "Your one attempt was not finished. {name} wins.", name=challenge.sender.player.name
        )
        drop = self.online.drop_challenge
        self.confirm(tr("Concede this challenge?"), text, tr("Concede"), drop, challenge.id)

    def _accept(self, challenge: protocol.Challenge) -> None:
        app = self.app

        def show_briefing(race: ChallengeRace) -> None:
            if is_ranked(app.untranslated_content, race.config):
                app.router.push(_race_briefing(app, race, challenge))
            else:
                self.on_error("unranked")

        self.request.start(
            partial(self.online.race, app.untranslated_content, challenge), show_briefing
        )


def _race_briefing(
    app: AppContext, race: ChallengeRace, challenge: protocol.Challenge
) -> BriefingRoute:
    def start(_: object = None) -> None:
        try:
            app.router.replace(RaceRoute(race, challenge))
        except ReplayError:
            app.warn(error_text("damaged"))

    def use_attempt() -> None:
        app.router.push(ServerWaitRoute(begin_attempt(app.online, challenge.id, key), start))

    key, title = secrets.token_hex(8), tr("A challenge")
    details = [challenge.sender.player.name, tr("Wave {wave}", wave=race.ghost.result.wave)]
    if race.ghost.rules != app.untranslated_content.rules_version:
        old_release = content_for(app.untranslated_content, race.ghost.rules)
        return BriefingRoute(race.config, title, [*details, tr("Not ranked")], old_release, start)
    note = tr("You have one attempt. Closing the game loses it")
    return BriefingRoute(race.config, title, [*details, note], None, use_attempt)
