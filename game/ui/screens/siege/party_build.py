"""A party's build phase. Everyone builds at once, and it ends when all are ready."""

from functools import partial

from components.choices import Answer, BuildChoice
from game.seats import Seat
from game.ui.common.seat_widgets import draw_badge, draw_small_button, seat_columns
from game.ui.common.split_screen import SplitScreen
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.input_mapper import field_to_page
from game.ui.input.lineup import PlayerDevice
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Focus
from game.ui.kit.widgets import Ui
from game.ui.routes.run import PartyHost, RetreatRoute
from game.ui.screens.siege.builder import Builder
from game.ui.screens.siege.plot_focus import PlotFocus
from game.ui.screens.siege.plot_marks import draw_plot_marks
from game.ui.screens.siege.wave_forecast import draw_forecast, draw_threat_summary, lane_overlay

PANELS, THREAT_SUMMARY = Box(4, 574, 1272, 144), Box(440, 546, 832, 24)
BUTTON_HEIGHT = 26


class PartyBuildScreen(SplitScreen):
    dim_alpha = 0
    focus_kind = PlotFocus

    def __init__(self, app: AppContext, battle: PartyHost) -> None:
        super().__init__(app)
        self._battle, self._lineup = battle, app.lineup
        self.builders: dict[PlayerDevice, Builder] = {}
        self._seat_builders()
        app.audio.play_music("menu")

    def update(self, seconds: float) -> None:
        if self._lineup.is_complete:
            self._battle.animate(seconds)
            self._carry_on()
        else:
            self._battle.pause()

    def resume(self) -> None:
        self.builders.clear()
        self._seat_builders()

    def on_close(self) -> None:
        self.app.field.build_overlay = None

    def click(self) -> None:
        if builder := self.builders.get(self._lineup.left):
            builder.close()

    def command_by(self, device: PlayerDevice, name: str) -> bool:
        if name == "back" and (builder := self.builders.get(device)) and builder.opened:
            builder.close()
            return True
        if name == "pause":
            self._battle.pause()
        return name == "pause"

    def draw_parts(self, ui: Ui) -> None:
        if not self.builders:
            return
        choice = next(iter(self.builders.values())).choice
        self._draw_shared(ui, choice)
        players = self._lineup.players
        for seat, box in enumerate(seat_columns(PANELS, len(players))):
            ui.panel(box, theme.SEATS[seat], theme.INK, 0.95)
            if (device := players[seat].device) and device in self.builders:
                with self.drawing_for(ui, device):
                    self._draw_builder(ui, box.inset(6, 4), self.builders[device])
            else:
                ui.text(tr("Ready!"), box, theme.NAME.coloured(theme.LIME), "centre")
            draw_badge(ui, box.x + 18, box.y + 12, seat)
        selections = tuple(builder.overlay() for builder in self.builders.values())
        overlay = lane_overlay(self.content, choice.coming)
        self.app.field.build_overlay = overlay._replace(of_party=selections)

    def _draw_shared(self, ui: Ui, choice: BuildChoice) -> None:
        """The mouse may point at these for their tooltips, but no player's keys stop on them."""
        view = self._battle.run.view
        assert view.siege
        for plot in choice.plots:
            draw_plot_marks(ui, self.content, choice, plot)
        for _, tower in view.towers():
            x, y = field_to_page(*choice.plots[tower.plot][:2])
            draw_badge(ui, x - 22, y + 20, tower.owner.seat, 1)
        shared = Focus()
        shared.name = ""
        with ui.for_player(shared, ui.prompt):
            draw_forecast(ui, self.content, view.siege.map, choice.coming)
            ui.shape("fade_right", Box(1280, THREAT_SUMMARY.y, -600, THREAT_SUMMARY.h), theme.INK)
            draw_threat_summary(ui, THREAT_SUMMARY, self.content, choice)
        ui.focus.targets += [target._replace(mouse_only=True) for target in shared.targets]
        self._battle.draw_top_bar(ui)
        self._battle.draw_notices(ui, 92)

    def _draw_builder(self, ui: Ui, area: Box, builder: Builder) -> None:
        builder.draw_on_field(ui)
        body = area.row(0, area.h - BUTTON_HEIGHT - 1)
        if builder.ready:
            ui.text(tr("Ready!"), body, theme.NAME.coloured(theme.LIME), "centre")
        else:
            builder.draw_panel(ui, body)
        ready = tr("Cancel") if builder.ready else tr("Ready")
        buttons = [
            (ready, partial(self._toggle_ready, builder), "sally"),
            (tr("Repair"), builder.offer(Answer("repair")), "reroll"),
        ]
        if retreat := builder.offer(Answer("retreat")):
            ask = partial(self.app.router.push, RetreatRoute(self._battle.run, retreat))
            buttons.append((tr("Retreat"), ask, "banish"))
        row, first = area.row(area.h - BUTTON_HEIGHT, BUTTON_HEIGHT), len(ui.focus.targets)
        cells = row.spread(len(buttons), (row.w + 4) // len(buttons) - 4, 4)
        for box, (label, press, shortcut) in zip(cells, buttons, strict=True):
            draw_small_button(ui, box, label, press, shortcut, shortcut)
        # These have keys of their own, which leaves the directions to the plots.
        ui.focus.targets[first:] = [t._replace(mouse_only=True) for t in ui.focus.targets[first:]]

    def _toggle_ready(self, builder: Builder) -> None:
        """Nobody leaves until all are ready, so that a player can change their mind."""
        builder.close()
        builder.ready = not builder.ready
        if all(one.ready for one in self.builders.values()):
            for seat in self._building_seats().values():
                seat.give(Answer("leave"))
            self._carry_on()

    def _give(self, seat: Seat, answer: Answer) -> None:
        seat.give(answer)
        self._carry_on()

    def _carry_on(self) -> None:
        self._battle.take_answers()
        self._seat_builders()
        if not self.builders:
            self.app.router.pop()

    def _building_seats(self) -> dict[PlayerDevice, Seat]:
        seats = zip(self._lineup.players, self._battle.seats, strict=True)
        return {
            player.device: seat
            for player, seat in seats
            if player.device and isinstance(seat.run.choice, BuildChoice)
        }

    def _seat_builders(self) -> None:
        seats = self._building_seats()
        self.builders = {device: one for device, one in self.builders.items() if device in seats}
        for device, seat in seats.items():
            if device not in self.builders:
                give = partial(self._give, seat)
                self.builders[device] = Builder(self.app, seat.run, self.focus_of(device), give)
                self.delay_input(device)
