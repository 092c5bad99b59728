"""A run that a party is playing. It reaches each player only through their `Seat`."""

from functools import partial

from components.choices import Answer, BuildChoice, DraftChoice, OfferChoice, ShopChoice
from game.profile.play.lessons import Lesson
from game.seats import BotSeat, CompanionSeat, Seat, take_answers
from game.ui.common.bots import make_bot
from game.ui.context import AppContext
from game.ui.input.bindings import Control
from game.ui.input.input_mapper import LEFT_CLICK
from game.ui.input.lineup import Player, PlayerDevice
from game.ui.input.local_seat import LocalSeat
from game.ui.kit.widgets import Ui
from game.ui.routes.run import BattleRoute, PartyBuildRoute, PartyChoicesRoute, PartyPauseRoute
from game.ui.screens.run.battle import BattleScreen
from game.ui.screens.run.hud.lantern_prompt import draw_lantern_prompt
from game.ui.screens.run.hud.party_prompts import PartyPrompts

COMPANION = "skilled"


class PartyBattleScreen(BattleScreen):
    """It stays paused while a seat is vacant, as all are in a run that was not gathered here."""

    tells_players_apart = True
    pause_route = PartyPauseRoute

    def __init__(self, app: AppContext, route: BattleRoute) -> None:
        super().__init__(app, route)
        self._lineup, size = app.lineup, len(route.run.views)
        has_bots = any(player.bot for player in app.lineup.players)
        if route.bot or len(app.lineup.players) != size or (self.ranked and has_bots):
            app.lineup.players = [Player(bot=bool(route.bot)) for _ in range(size)]
        self._seats: dict[tuple[int, PlayerDevice | None], Seat] = {}
        self._prompts = PartyPrompts(app, route.run)

    @property
    def seats(self) -> list[Seat]:
        """Those of the players who have them just now."""
        return [self._seat(n, player.device) for n, player in enumerate(self._lineup.players)]

    def update(self, seconds: float) -> None:
        if self._lineup.is_complete or self.run.outcome:
            super().update(seconds)
        else:
            self.pause()

    def animate(self, seconds: float, speed: float = 1) -> None:
        super().animate(seconds, speed)
        self._prompts.update(seconds)

    def tick(self) -> bool:
        run = self.run
        self.take_answers()
        if run.choice or run.outcome:
            return False
        inputs = [seat.next_input() for seat in self.seats]
        self.on_events(run.step_party(inputs, self.debug_overlay.timings))
        return True

    def take_answers(self) -> None:
        if self.run.choice and self._lineup.is_complete:
            for events in take_answers(self.seats):
                self.on_events(events)

    def answer(self, answer: Answer) -> None:
        self.seats[self.run.chooser].give(answer)
        self.take_answers()

    def deciding_device(self) -> PlayerDevice | None:
        """The first person decides for a bot."""
        players = self._lineup.players
        return players[self.run.chooser].device or players[0].device

    def lesson(self) -> Lesson | None:
        return None

    def resume(self) -> None:
        for seat in self._people():
            seat.mapper.reset()
        self._prompts.point_out_heroes()
        super().resume()

    def draw_controls(self, ui: Ui) -> None:
        self.hud.draw_pause_button(ui, self.pause)
        for seat in self._people():
            with ui.for_player(ui.focus, partial(self._lineup.prompt, seat.device)):
                if seat.number:
                    draw_lantern_prompt(ui, seat.run.view, self.command)
                else:
                    self.mode_hud.draw_controls(ui, self.command)
                self._prompts.draw_keys(ui, seat.run.view)
        self._prompts.draw(ui)
        self.toasts.draw(ui)

    def draw_notices(self, ui: Ui, hint_y: float) -> None:
        self.toasts.draw(ui)

    def press_by(self, device: PlayerDevice, control: Control) -> bool:
        if self.run.outcome or control == LEFT_CLICK:
            return False
        commands = self._lineup.bindings(device).commands(control)
        for name in commands:
            if self._command_by(device, name):
                break
        return True

    def command(self, name: str) -> bool:
        """A press that reaches this far is the mouse's, or nobody's."""
        return self._command_by(self._lineup.left, name)

    def click(self) -> None:
        if seat := self._seat_with(self._lineup.left):
            seat.mapper.click(seat.run.view)

    def _command_by(self, device: PlayerDevice, name: str) -> bool:
        if name in ("pause", "debug"):
            return super().command(name)
        seat = self._seat_with(device)
        return bool(seat and (self.mode_hud.command(name) or seat.mapper.tap(name)))

    def _open_choice(self) -> None:
        self.take_answers()
        if self.bot or not self._lineup.is_complete:
            return
        choices = [seat.run.choice for seat in self.seats]
        if any(isinstance(one, DraftChoice | ShopChoice | OfferChoice) for one in choices):
            self.app.router.push(PartyChoicesRoute(self))
        elif any(isinstance(one, BuildChoice) for one in choices):
            self.app.router.push(PartyBuildRoute(self))
        else:
            super()._open_choice()

    def _people(self) -> list[LocalSeat]:
        return [seat for seat in self.seats if isinstance(seat, LocalSeat)]

    def _seat_with(self, device: PlayerDevice) -> LocalSeat | None:
        return next((seat for seat in self._people() if seat.device is device), None)

    def _seat(self, number: int, device: PlayerDevice | None) -> Seat:
        if (number, device) not in self._seats:
            self._seats[number, device] = self._new_seat(number, device)
        return self._seats[number, device]

    def _new_seat(self, number: int, device: PlayerDevice | None) -> Seat:
        app, run = self.app, self.run
        if device:
            return LocalSeat(
                run, number, app.lineup, device, lambda: app.settings.automatic_ultimate
            )
        bot = make_bot(app, self.bot_name or COMPANION, run.config.seed + number)
        return (BotSeat if self.bot_name else CompanionSeat)(run, number, bot)
