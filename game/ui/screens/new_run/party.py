"""Gathering a party: each player takes a seat and chooses a hero, and the first sets the rules."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from components.checkpoint import MOST_HEROES
from game.ui.common.hero_pick import HeroPick
from game.ui.common.run_options_panel import RunOptionsPanel
from game.ui.common.seat_widgets import draw_join_keys, draw_seat_frame, player_label, seat_columns
from game.ui.common.split_screen import SplitScreen
from game.ui.common.starting_runs import confirm_new_run, start_run
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.input.lineup import Player, PlayerDevice
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.new_run import MapsRoute
from game.ui.screens.new_run.hero_goals import draw_pacts_button

SEATS, RULES, SWITCHES = Box(14, 78, 1252, 518), Box(14, 606, 1252, 40), Box(222, 656, 494, 42)
ESCAPE = Control("keys", "escape")


class PartyScreen(SplitScreen):
    """The run begins when two or more have seats, and every person is ready."""

    def __init__(self, app: AppContext, fixed: Mapping[str, Any]) -> None:
        super().__init__(app)
        self.options, self._lineup = RunOptionsPanel(app, fixed), app.lineup
        self.picks: dict[Player, HeroPick] = {}
        for player in self._lineup.players:
            self._add_pick(player)
        self.options.chosen["hero"] = self.picks[self._lineup.players[0]].hero

    @property
    def mouse_owner(self) -> PlayerDevice | None:
        return self._lineup.players[0].device

    @property
    def _has_bots(self) -> bool:
        return any(player.bot for player in self._lineup.players)

    def update(self, seconds: float) -> None:
        if gone := next((one for one in self._lineup.players if not one.is_present), None):
            self._remove(gone)

    def resume(self) -> None:
        for pick in self.picks.values():
            pick.ready = False

    def press_by(self, device: PlayerDevice, control: Control) -> bool:
        if control == ESCAPE:
            self._leave()
        elif newcomer := self._lineup.newcomer(device, control, eager=True):
            self._seat(Player(newcomer))
        elif control.device == "mouse" or self._lineup.seat_of(device) is not None:
            return super().press_by(device, control)
        return True

    def command_by(self, device: PlayerDevice, name: str) -> bool:
        player = next(one for one in self._lineup.players if one.device is device)
        if name == "pause" or (name == "back" and self.picks[player].ready):
            self._toggle_ready(player)
        elif name == "back":
            self._remove(player)
        return name in ("pause", "back")

    def draw_parts(self, ui: Ui) -> None:
        players = self._lineup.players
        ui.heading(tr("Gather your party"), y=38)
        assert self.mouse_owner
        for seat, box in enumerate(seat_columns(SEATS, MOST_HEROES)):
            player = players[seat] if seat < len(players) else None
            with self.drawing_for(ui, (player and player.device) or self.mouse_owner):
                if player:
                    self._draw_player(ui, box, seat, player)
                else:
                    self._draw_vacancy(ui, box, seat)
        with self.drawing_for(ui, self.mouse_owner):
            self._draw_rules(ui)
            ui.button(Box(40, 656, 170, 42), tr("Back"), self._leave, "back")

    def _draw_player(self, ui: Ui, box: Box, seat: int, player: Player) -> None:
        pick, title = self.picks[player], tr("Player {number}", number=seat + 1)
        area = draw_seat_frame(ui, box, seat, title, player_label(self._lineup, player))
        ready = None if player.bot else partial(self._toggle_ready, player)
        pick.draw(ui, area.row(0, area.h - 46), seat, ["party"], self.options.ranked, ready)
        button, name = area.row(area.h - 40, 40), f"ready {seat}"
        if player.bot:
            ui.button(button, tr("Remove"), partial(self._remove, player), name=name)
        elif pick.ready:
            waits = len(self._lineup.players) == 1
            ui.button(
                button, tr("Waiting for friends") if waits else tr("Ready!"), ready, name=name
            )
            ui.panel(button, theme.LIME, None)
        else:
            confirms = ui.focus.name in (name, f"hero {seat}")
            press = ready if self.options.rules_are_open else None
            ui.button(button, tr("Ready"), press, main=True, name=name, confirms=confirms)

    def _draw_vacancy(self, ui: Ui, box: Box, seat: int) -> None:
        ui.panel(box, theme.SLATE, theme.INK, 0.8)
        if seat > len(self._lineup.players):
            return
        ui.text(tr("Press to join"), box.row(150, 34), theme.HEADING, "centre")
        on_pad = self.app.bindings.prompt("confirm", "pad")
        draw_join_keys(ui, box.row(200, 120), self._lineup, on_pad)
        add = partial(self._seat, Player(bot=True))
        ui.button(box.inset(8, 0).row(box.h - 48, 40), tr("Add a bot"), add, name=f"ready {seat}")

    def _draw_rules(self, ui: Ui) -> None:
        options, chosen = self.options, self.options.chosen
        labels = {"mode": tr("Mode"), "difficulty": tr("Difficulty")}
        if options.stage and len(options.available["stage"]) > 1:
            labels["stage"] = tr("Stage")
        for box, (kind, label) in zip(
            RULES.spread(len(labels), 410, 10), labels.items(), strict=True
        ):
            options.stepper(ui, box, kind, label, below=None)
        switches = {} if options.siege else {"anchored": tr("Anchored stance")}
        if options.can_be_ranked and not self._has_bots:
            switches["ranked"] = tr("Ranked")
        cells = SWITCHES.spread(2, 242, 10)
        for box, (field, label) in zip(cells, switches.items(), strict=False):
            on = bool(chosen.get(field))
            ui.switch(box, label, on, partial(chosen.update, {field: not on}))
        draw_pacts_button(ui, self.app, options)

    def _seat(self, player: Player) -> None:
        """A person who finds every seat taken gets the last bot's."""
        players = self._lineup.players
        if len(players) == MOST_HEROES and not player.bot and self._has_bots:
            self._remove(next(one for one in reversed(players) if one.bot))
        if len(players) < MOST_HEROES:
            players.append(player)
            self._add_pick(player)
            if player.bot:
                self.options.chosen["ranked"] = False
            self.app.audio.play_cue("unlock")

    def _add_pick(self, player: Player) -> None:
        taken = [pick.hero for pick in self.picks.values()]
        self.picks[player] = HeroPick(self.app, str(self.options.chosen["hero"]), taken)

    def _remove(self, player: Player) -> None:
        """A person must have the first seat, so the party breaks up without one."""
        players = self._lineup.players
        if player is players[0] and not any(one.device for one in players[1:2]):
            self._leave()
        else:
            players.remove(player)
            del self.picks[player]

    def _leave(self) -> None:
        self.app.router.pop()

    def _toggle_ready(self, player: Player) -> None:
        self.picks[player].ready = not self.picks[player].ready and self.options.rules_are_open
        waiting = [one for one, pick in self.picks.items() if not (one.bot or pick.ready)]
        if len(self.picks) > 1 and not waiting and self.options.rules_are_open:
            self._begin()

    def _begin(self) -> None:
        first, *others = (self.picks[player] for player in self._lineup.players)
        self.options.chosen["hero"] = first.hero
        fields = {
            "hero": first.hero,
            "weapon": first.weapon(self.options.ranked),
            "party": [pick.hero for pick in others],
            "party_weapons": [pick.weapon(self.options.ranked) for pick in others],
            "spots": False,
        }
        if self.options.siege:
            self.app.router.push(MapsRoute({**self.options.fixed, **fields}))
        else:
            make_config = partial(self.options.config, **fields)
            confirm_new_run(self.app, partial(start_run, self.app, make_config))
