"""The build phase between waves, in which scrap is spent on towers."""

import math
from functools import cache, partial

from components.choices import Answer, BuildChoice, Plot
from game.ui.common.choice_screen import ChoiceScreen
from game.ui.common.threats import draw_matchups
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import icons, theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes.run import ChoiceHost, RetreatRoute
from game.ui.screens.siege import plot_actions
from game.ui.screens.siege.gate_buttons import draw_gate_buttons
from game.ui.screens.siege.plot_focus import PlotFocus
from game.ui.screens.siege.plot_marks import draw_plot_marks, may_upgrade
from game.ui.screens.siege.tower_panel import draw_tower_numbers, draw_tower_panel, tower_sprite
from game.ui.screens.siege.wave_forecast import draw_forecast, draw_threat_summary, lane_overlay
from systems.siege.tower_numbers import TowerNumbers

TOWER_PANEL, NUMBERS = Box(12, 614, 540, 98), Box(560, 615, 266, 96)
MATCHUPS, THREAT_SUMMARY = Box(14, 580, 420, 24), Box(440, 580, 832, 24)
REPAIR, RETREAT, START = Box(840, 614, 240, 42), Box(1088, 614, 182, 42), Box(840, 664, 430, 48)


class BuildScreen(ChoiceScreen):
    """Keys move between plots. Pressing a plot opens its actions, and keys then move among
    those."""

    dim_alpha = 0

    def __init__(self, app: AppContext, battle: ChoiceHost) -> None:
        super().__init__(app, battle)
        assert self.view.siege
        self.siege, self.focus = self.view.siege, PlotFocus()
        self.opened: int | None = None
        self._last_built = ""
        self._confirming_dismantle = False
        self._numbers = cache(self.view.tower_numbers)
        self._lane_points = plot_actions.lane_points(self.siege.map)
        self._plot = plot_actions.nearest_plot(self.view, self.choice)
        self.focus.name = f"plot {self._plot}"
        self.app.audio.play_music("menu")

    @property
    def choice(self) -> BuildChoice:
        assert isinstance(self.run.choice, BuildChoice)
        return self.run.choice

    def update(self, seconds: float) -> None:
        self.battle.animate(seconds)

    def on_close(self) -> None:
        self.app.field.build_overlay = None

    def click(self) -> None:
        self._close()

    def command(self, name: str) -> bool:
        if name == "back" and self.opened is not None:
            self._close()
            self.app.audio.play_cue("back")
            return True
        if name == "interact" and self.choice.plots[self._plot].branches:
            self.open(self._plot)  # A branch is for the player to choose.
            return True
        if name == "interact" and (upgrade := self.offer(Answer("upgrade_fully", self._plot))):
            upgrade()
            self._close()
            return True
        return super().command(name)

    def draw(self, ui: Ui) -> None:
        for index in range(len(self.choice.plots)):
            self._draw_plot(ui, index)
        draw_gate_buttons(ui, self.view, self.offer)
        draw_forecast(ui, self.content, self.siege.map, self.choice.coming)
        self.battle.draw_top_bar(ui)
        ui.rect(BLEED.row(4580, 4000), theme.INK, 0.92)
        ui.rect(BLEED.row(4578, 2), theme.BRONZE)
        draw_threat_summary(ui, THREAT_SUMMARY, self.content, self.choice)
        self._draw_buttons(ui)
        plot_is_high = self.opened is not None and self.choice.plots[self.opened].y > 0
        self.battle.draw_notices(ui, 548 if plot_is_high else 92)  # Away from the action buttons.
        action = None
        if self.opened is not None:
            ui.focus.targets[:] = [item._replace(mouse_only=True) for item in ui.focus.targets]
            action = self._draw_actions(ui, self.opened)
        self._draw_details(ui, action)

    def _draw_plot(self, ui: Ui, index: int) -> None:
        choice, plot = self.choice, self.choice.plots[index]
        x, y = field_to_page(plot.x, plot.y)
        target = FocusTarget(
            f"plot {index}", Box.around(x, y - 16, 64, 76), partial(self.open, index)
        )
        if ui.focus.add(target) and self.opened is None:
            self._plot = index
            if self.app.input_state.device != "mouse":
                ui.keycap(x, y + 44, "confirm", 22)
        if plot.tower or self.opened != index:
            draw_plot_marks(ui, self.content, choice, plot)
        if may_upgrade(choice, plot) and self.focus.name == target.name and self.opened is None:
            ui.keycap(x + 42, y - 30, "interact", 22, anchor=0)

    def _draw_buttons(self, ui: Ui) -> None:
        choice = self.choice
        owed = sum(plot.repair_price for plot in choice.plots)
        repair = self.offer(Answer("repair"))
        ui.button(
            REPAIR,
            tr("Repair all"),
            repair,
            "reroll",
            format_amount(owed) if owed else "",
            name="repair",
        )
        retreat = self.offer(Answer("retreat"))
        ask = partial(self.app.router.push, RetreatRoute(self.run, retreat)) if retreat else None
        ui.button(RETREAT, tr("Retreat"), ask, "banish", name="retreat")
        label = tr("Start wave {wave}", wave=choice.wave)
        ui.button(START, label, self.offer(Answer("leave")), "sally", main=True, name="start")

    def _draw_actions(self, ui: Ui, index: int) -> plot_actions.PlotAction | None:
        """Returns the action that has the focus."""
        plot, chosen = self.choice.plots[index], None
        actions = plot_actions.actions_for(self.view, self.content, self.choice, index)
        self._confirming_dismantle = self._confirming_dismantle and self.focus.name == "dismantle"
        for box, action in zip(
            plot_actions.action_boxes(actions, plot, self._lane_points), actions, strict=True
        ):
            enabled = self.run.can(action.answer)
            press = partial(self._perform, action) if enabled else None
            if focused := ui.focus.add(FocusTarget(action.name, box, press)):
                chosen = action
            footer = tr(plot_actions.PRIORITIES[plot.priority][0]) if action.name == "aim" else ""
            footer = tr("Really?") if self._confirming_dismantle and focused else footer
            plot_actions.draw_action(ui, box, action, footer, enabled, focused)
            if action.answer.verb in ("build", "branch"):
                self._draw_verdicts(ui, box, action)
            if enabled and action.name == "upgrade_fully":
                ui.keycap(box.cx, box.bottom + 8, "interact", 20)
        return chosen

    def _draw_verdicts(self, ui: Ui, box: Box, action: plot_actions.PlotAction) -> None:
        form = plot_actions.tower_form(self.content, action.tower, action.branch)
        good, poor = plot_actions.verdicts(self.content, self.choice, form)
        plot_actions.draw_verdicts(ui, box, good, poor)

    def _draw_details(self, ui: Ui, action: plot_actions.PlotAction | None) -> None:
        content, plot = self.content, self.choice.plots[self._plot]
        overlay = lane_overlay(content, self.choice.coming)
        overlay = overlay._replace(plot=self._plot, reach=plot.reach)
        if name := action.tower if action else plot.tower:
            level, branch = (action.level, action.branch) if action else (plot.level, plot.branch)
            form = plot_actions.tower_form(self.content, name, branch)
            after = self._numbers(name, level, branch) if level > plot.level else None
            text = plot_actions.action_text(content, plot, action, form, level)
            whole = plot.health or after
            sprite = tower_sprite(content, name, level, branch) if whole else icons.WRECK
            draw_tower_panel(ui, TOWER_PANEL, sprite, form.name, _status_text(plot, level), text)
            now = self._numbers(name, max(plot.level, 1), plot.branch)
            draw_tower_numbers(
                ui, NUMBERS, now.boosted(plot.boost), after and after.boosted(plot.boost)
            )
            draw_matchups(ui, MATCHUPS, content, form)
            self._mark_aura(ui, after or now)
            planned = None if plot.tower else name
            overlay = overlay._replace(planned=planned, planned_reach=after.reach if after else 0)
        else:
            text = tr("Choose it to build. The next wave walks by pink arrows, and flies by blue.")
            draw_tower_panel(ui, TOWER_PANEL, icons.PLOT, tr("An empty plot"), "", text)
        self.app.field.build_overlay = overlay

    def _mark_aura(self, ui: Ui, numbers: TowerNumbers) -> None:
        """Labels the other towers that its aura reaches."""
        here = self.choice.plots[self._plot]
        for plot in self.choice.plots if numbers.aura.damage else ():
            if plot.tower and plot is not here and math.dist(plot[:2], here[:2]) <= numbers.reach:
                x, y = field_to_page(plot.x, plot.y)
                ui.tag(x - 18, y - 4, f"+{numbers.aura.damage:.0%}", theme.GOLD, anchor=1)

    def open(self, index: int) -> None:
        actions = plot_actions.actions_for(self.view, self.content, self.choice, index)
        if names := [action.name for action in actions]:
            self.opened = self._plot = index
            self.focus.name = self._last_built if self._last_built in names else names[0]

    def _close(self) -> None:
        self.opened, self.focus.name = None, f"plot {self._plot}"

    def _perform(self, action: plot_actions.PlotAction) -> None:
        if action.name == "dismantle" and not self._confirming_dismantle:
            self._confirming_dismantle = True
            return
        self._confirming_dismantle = False
        self.give(action.answer)
        if action.answer.verb == "build":
            self._last_built = action.name
        if action.name != "aim":
            self._close()


def _status_text(plot: Plot, level: int) -> str:
    text = [tr("Level {level}", level=level)]
    if plot.health < 1:
        left = tr("{share}% health", share=math.ceil(plot.health * 100))
        text.append(left if plot.health else tr("Wrecked"))
    return "  ·  ".join(text)
