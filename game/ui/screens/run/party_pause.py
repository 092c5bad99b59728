"""A party's pause screen: each seat's player and build. Play waits here while a seat is vacant."""

from functools import partial

from game.configs import is_ranked
from game.ui.common.card_icons import draw_card_grid
from game.ui.common.relic_icons import with_relics
from game.ui.common.seat_widgets import (
    draw_join_keys,
    draw_keys,
    draw_seat_frame,
    player_label,
    seat_columns,
)
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.input.lineup import Player, PlayerDevice
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.run import PartyPauseRoute, PauseRoute
from game.ui.screens.run.pause_menu import PauseMenu

SEATS = Box(14, 108, 1252, 536)
BUILD_HEIGHT = 290


class PartyPauseScreen(PauseMenu):
    def __init__(self, app: AppContext, route: PartyPauseRoute) -> None:
        super().__init__(app, route.run, route.give_up, route.save_and_quit)
        self._lineup = app.lineup
        self._allows_bots = not is_ranked(route.run.content, route.run.config)

    @property
    def may_resume(self) -> bool:
        return self._lineup.is_complete

    def press_by(self, device: PlayerDevice, control: Control) -> bool:
        vacant = self._lineup.next_vacant
        if vacant and (newcomer := self._lineup.newcomer(device, control, eager=True)):
            vacant.device = newcomer
            self.app.audio.play_cue("unlock")
            return True
        return False

    def draw(self, ui: Ui) -> None:
        players = self._lineup.players
        if self.may_resume:
            ui.heading(tr("Paused"), self.run_details(), y=40)
        else:
            ui.heading(
                tr("Take your seats"), tr("Play goes on when every hero has a player."), y=40
            )
        self.draw_buttons(ui)
        for seat, box in enumerate(seat_columns(SEATS, len(players))):
            self._draw_seat(ui, box, seat, players[seat])

    def _draw_seat(self, ui: Ui, box: Box, seat: int, player: Player) -> None:
        view, lineup = self._run.views[seat], self._lineup
        name = self.content.hero[view.hero.id].name
        area = draw_seat_frame(ui, box, seat, name, player_label(lineup, player))
        top, keys = area.inset(4, 0).row(4, BUILD_HEIGHT), area.row(BUILD_HEIGHT + 14, 84)
        if player.is_present:
            held = with_relics(view.build.levels, view.relics.held)
            draw_card_grid(ui, self.content, top, held, view, name=f"seat {seat}")
        else:
            self._draw_vacancy(ui, top, player)
        if player.device and player.is_present:
            with ui.for_player(ui.focus, partial(lineup.prompt, player.device)):
                draw_keys(ui, keys, ("dash", "ultimate", "interact", "cycle_lock"))
        details = PauseRoute(self._run.for_seat(seat), self._give_up, self._save)
        show = partial(self.app.router.push, details)
        ui.button(area.row(area.h - 86, 40), tr("Build and stats"), show, name=f"stats {seat}")
        change, name = area.row(area.h - 40, 40), f"seat {seat}"
        if player.is_present:
            free = partial(self._hand_over, player, False) if self._people_play else None
            ui.button(change, tr("Free the seat"), free, name=name)
        elif seat and self._allows_bots:
            ui.button(
                change, tr("Let a bot play"), partial(self._hand_over, player, True), name=name
            )

    @property
    def _people_play(self) -> bool:
        """A bot has the first seat only in a run that is being watched."""
        return not self._lineup.players[0].bot

    def _draw_vacancy(self, ui: Ui, box: Box, player: Player) -> None:
        is_next = player is self._lineup.next_vacant
        text = tr("Press to take this seat") if is_next else tr("Wait for your turn")
        if player.device and is_next:
            text = tr("Its pad was unplugged. Plug it in again, or press to take this seat.")
        style = theme.BODY.coloured(theme.ORANGE)
        ui.text(text, box.row(20, 110), style, "centre", wrap=True)
        if is_next:
            on_pad = self.app.bindings.prompt("confirm", "pad")
            draw_join_keys(ui, box.row(140, 120), self._lineup, on_pad)

    def _hand_over(self, player: Player, to_bot: bool) -> None:
        player.device, player.bot = None, to_bot
