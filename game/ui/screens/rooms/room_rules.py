"""The rules of a room's next run. The leader sets them from their profile, and all see them."""

from functools import partial
from typing import Any

from components.config import ConfigError, RunConfig
from data.loading import load_content
from game.online.rooms import RoomState, party_config
from game.online.rooms.configs import may_be_rated, shared_options
from game.profile.run_rules import playable
from game.ui.common.depth_picker import depth_name, draw_depth_picker
from game.ui.common.heat import heat_text
from game.ui.common.run_options import initial_choice
from game.ui.common.run_options_panel import RunOptionsPanel
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.tabs import adjacent_option
from game.ui.kit.widgets import Ui
from game.ui.room_visit import RoomVisit
from game.ui.routes.new_run import PactsRoute
from systems.pacts.heat import heat_of

ROW_HEIGHT, ROW_STEP = 40, 46


class RoomRules:
    def __init__(self, app: AppContext, visit: RoomVisit) -> None:
        self._app, self._visit = app, visit
        self.obstacle = ""
        """Why the leader cannot start a run on these rules."""
        self._options: RunOptionsPanel | None = None
        self._made_from: object = None
        """The choices that were last shared."""
        self._shared: dict[str, Any] = {}
        self._shown: tuple[RoomState | None, RunConfig | None] = None, None
        content = app.untranslated_content
        self._plays_as_base = not content.packs or content.digest == load_content().digest

    def update(self, state: RoomState) -> None:
        """Tells the room of any change that the leader has made."""
        if state.settings.kind != "coop" or not state.is_leader:
            self._options = self._made_from = None
            return
        if not self._options:
            mode = state.settings.mode
            self._options = RunOptionsPanel(
                self._app, {"mode": mode} if mode in self._app.content.mode else {}
            )
            self._options.chosen.update(
                ranked=False,
                map=initial_choice(self._app, "map") if self._app.content.map else None,
            )
        if self._made_from != (choices := (dict(self._options.chosen), self._options.pacts)):
            self._made_from = choices
            self._share(self._options)

    def are_shared(self, state: RoomState) -> bool:
        return state.settings.kind != "coop" or state.options == self._shared

    def draw(self, ui: Ui, box: Box, state: RoomState) -> None:
        area = ui.section(box, tr("The run"))
        if state.settings.kind == "versus":
            is_rated = self._plays_as_base and may_be_rated(state.settings, state.members)
            rated = tr("It is rated.") if is_rated else tr("It is not rated.")
            text = tr("One seed, a field each, and the last to fall wins.")
            ui.text(f"{text} {rated}", area, theme.SMALL.coloured(theme.SILVER), wrap=True)
        elif self._options:
            self._draw_controls(ui, area, self._options)
        elif config := self._config(state):
            for index, (label, value) in enumerate(self._summary(config)):
                row = area.row(index * ROW_STEP, ROW_HEIGHT)
                ui.panel(row, theme.PANEL)
                ui.text(label, row.column(14, 150), theme.BODY.sized(18))
                ui.text(
                    value,
                    row.inset(14, 0).column(160),
                    theme.LABEL.sized(17).coloured(theme.CREAM),
                    "centre",
                )

    def _share(self, options: RunOptionsPanel) -> None:
        if not options.rules_are_open:
            self.obstacle = tr("You have yet to unlock that stage or difficulty.")
            return
        try:
            self._shared = shared_options(options.config(event=None))
        except ConfigError as error:
            self.obstacle = tr("The run cannot start: {reason}", reason=error)
        else:
            self.obstacle = ""
            self._visit.client.set_options(self._shared)

    def _draw_controls(self, ui: Ui, area: Box, options: RunOptionsPanel) -> None:
        app, chosen = self._app, options.chosen
        rows = (area.row(index * ROW_STEP, ROW_HEIGHT) for index in range(4))
        options.stepper(ui, next(rows), "mode", tr("Mode"), below=None)
        options.stepper(ui, next(rows), "difficulty", tr("Difficulty"), below=None)
        if options.siege:
            ui.stepper(
                next(rows),
                tr("Map"),
                app.content.map[chosen["map"]].name,
                self._turn_map,
                split=0.36,
            )
            draw_depth_picker(ui, app, next(rows), options, chosen["map"])
            return
        if options.stage and len(options.available["stage"]) > 1:
            options.stepper(ui, next(rows), "stage", tr("Stage"), below=None)
        stance, on = next(rows), bool(chosen.get("anchored"))
        if options.takes_pacts:
            stance, pacts = stance.spread(2, stance.w // 2 - 4, 8)
            heat, press = (
                heat_of(app.content, options.pacts.items()),
                partial(app.router.push, PactsRoute(options.stage)),
            )
            ui.button(pacts, tr("Pacts"), press, note=heat_text(heat) if heat else "")
        ui.switch(stance, tr("Anchored stance"), on, partial(chosen.update, anchored=not on))

    def _turn_map(self, step: int) -> None:
        app = self._app
        owned = playable(app.profile, "map")
        app.run_choices["map"] = adjacent_option(owned, app.run_choices["map"], step)

    def _config(self, state: RoomState) -> RunConfig | None:
        """The run that the leader's options make, or None if they make none."""
        if self._shown[0] is not state:
            try:
                self._shown = state, party_config(self._app.untranslated_content, state)
            except ConfigError:
                self._shown = state, None
        return self._shown[1]

    def _summary(self, config: RunConfig) -> list[tuple[str, str]]:
        content = self._app.content
        labels = {
            "mode": tr("Mode"),
            "difficulty": tr("Difficulty"),
            "stage": tr("Stage"),
            "map": tr("Map"),
        }
        chosen = {kind: getattr(config, kind) for kind in labels}
        lines = [
            (labels[kind], entry_of(content, f"{kind}.{name}").name)
            for kind, name in chosen.items()
            if name
        ]
        heat = heat_of(content, config.pacts)
        terms = [depth_name(config.depth)] * bool(config.depth) + [heat_text(heat)] * bool(heat)
        terms += [tr("Anchored stance")] * config.anchored
        return [*lines[:3], *[(tr("Also"), "  ·  ".join(terms))] * bool(terms)]
