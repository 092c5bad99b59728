"""One player's part of a party's build phase: their plot, and its actions in their own panel."""

import math
from collections.abc import Callable
from functools import partial

from components.choices import Answer, BuildChoice
from game.run import Run
from game.ui.common.seat_widgets import draw_badge
from game.ui.context import AppContext
from game.ui.field.siege.build_overlay import BuildOverlay
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, Focus, FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.screens.siege import plot_actions
from game.ui.screens.siege.gate_buttons import draw_gate_buttons
from game.ui.screens.siege.plot_actions import PlotAction
from game.view import View

TITLE_HEIGHT, ACTION_SIDE = 22, 30
_CURSOR_CORNERS = ((-38, -52), (38, -52), (-46, 2), (46, 2))
"""Each seat's badge has its own place by a plot, so that all can point at one."""


class Builder:
    def __init__(
        self, app: AppContext, run: Run, focus: Focus, give: Callable[[Answer], object]
    ) -> None:
        """`run` is as this player's seat sees it."""
        self._app, self._run, self._focus, self._give = app, run, focus, give
        self.ready = self.opened = self._confirming = False
        self.plot = plot_actions.nearest_plot(run.view, self.choice)
        self._action: PlotAction | None = None
        self._seen = self._state()
        self.close()

    @property
    def choice(self) -> BuildChoice:
        assert isinstance(self._run.choice, BuildChoice)
        return self._run.choice

    def offer(self, answer: Answer) -> Callback | None:
        """Returns a callback that gives this answer, or None if the run would refuse it."""
        return partial(self._give, answer) if self._run.can(answer) else None

    def close(self) -> None:
        self.opened, self._action, self._focus.name = False, None, f"plot {self.plot}"

    def overlay(self) -> BuildOverlay:
        plot, action = self.choice.plots[self.plot], self._action
        selected = BuildOverlay(frozenset(), frozenset(), self.plot, plot.reach)
        if not action or action.level <= plot.level:
            return selected
        reach = self._owner().tower_numbers(action.tower, action.level, action.branch).reach
        return selected._replace(planned=None if plot.tower else action.tower, planned_reach=reach)

    def draw_on_field(self, ui: Ui) -> None:
        if self.opened and self._state() != self._seen:
            self.close()  # A friend has changed this plot, so a press would mean something else.
        for index, plot in enumerate(self.choice.plots):
            x, y = field_to_page(plot.x, plot.y)
            box, press = Box.around(x, y - 16, 64, 76), partial(self._open, index)
            if ui.focus.add(FocusTarget(f"plot {index}", box, press, mouse_only=self.opened)):
                self.plot = self.plot if self.opened else index
        if not self.opened:
            draw_gate_buttons(ui, self._run.view, self.offer)
        seat, pointed = self._run.view.hero.seat, None if self.opened else ui.focus.target
        x, y = field_to_page(*self.choice.plots[self.plot][:2])
        x, y = (pointed.box.cx, pointed.box.cy + 16) if pointed else (x, y)
        dx, dy = _CURSOR_CORNERS[seat]
        draw_badge(ui, x + dx, y + dy + round(math.sin(ui.time * 5) * 2), seat, 3)

    def draw_panel(self, ui: Ui, area: Box) -> None:
        content, plot = self._app.content, self.choice.plots[self.plot]
        self._draw_actions(ui, area.row(TITLE_HEIGHT + 2, ACTION_SIDE))
        action, title = self._action, area.row(0, TITLE_HEIGHT).column(30)
        top = TITLE_HEIGHT + ACTION_SIDE + 4
        text, style = area.row(top, area.h - top), theme.BODY.sized(14)
        if not (tower := action.tower if action else plot.tower):
            ui.text(tr("An empty plot"), title, theme.HEADING.sized(18))
            ui.text(tr("A tower uses the cards of whoever builds it."), text, style, wrap=True)
            return
        level, branch = (action.level, action.branch) if action else (plot.level, plot.branch)
        form = plot_actions.tower_form(self._app.content, tower, branch)
        used = self._draw_price(ui, title)
        name = action.label if action and action.label else form.name
        name = tr("Really?") if self._confirming else f"{name}  {tr('Lv {level}', level=level)}"
        ui.text(name, title.column(0, title.w - used), theme.HEADING.sized(18))
        ui.text(
            plot_actions.action_text(content, plot, action, form, level), text, style, wrap=True
        )

    def _draw_price(self, ui: Ui, line: Box) -> int:
        """Returns its width."""
        if not (action := self._action) or action.price is None:
            return 0
        affordable = theme.ICE if self._run.can(action.answer) else theme.DANGER
        style = theme.HUD.coloured(theme.LIME if action.price < 0 else affordable)
        price = "+" * (action.price < 0) + format_amount(abs(action.price))
        used = round(ui.text(price, line, style, "right")) + 22
        ui.picture(icons.SCRAP, line.column(-used, 18))
        return used

    def _draw_actions(self, ui: Ui, row: Box) -> None:
        actions, self._action = self._actions(), None
        step = min(ACTION_SIDE + 8, (row.w + 2) // max(1, len(actions)))
        for index, action in enumerate(actions):
            box, enabled = (
                row.column(index * step, min(ACTION_SIDE, step - 2)),
                self._run.can(action.answer),
            )
            with ui.moved(alpha=1 if self.opened else 0.5):
                ui.slot(
                    box, action.icon, self._edge(action), theme.WHITE if enabled else theme.STEEL
                )
            press = partial(self._perform, action) if enabled else None
            if self.opened and ui.focus.add(FocusTarget(action.name, box, press)):
                ui.panel(box.inset(-2), theme.WHITE, None)
                self._action = action
        self._confirming = self._confirming and ui.focus.name == "dismantle"

    def _edge(self, action: PlotAction) -> theme.Colour:
        """Green for a tower that answers a coming threat, and red for one that is foiled."""
        if action.answer.verb not in ("build", "branch"):
            return theme.STEEL
        form = plot_actions.tower_form(self._app.content, action.tower, action.branch)
        good, poor = plot_actions.verdicts(self._app.content, self.choice, form)
        return theme.GREEN if len(good) > len(poor) else theme.BLOOD if poor else theme.STEEL

    def _actions(self) -> list[PlotAction]:
        return plot_actions.actions_for(self._owner(), self._app.content, self.choice, self.plot)

    def _owner(self) -> View:
        """The view of the hero whose cards count for the plot's tower."""
        towers = (tower for _, tower in self._run.view.towers() if tower.plot == self.plot)
        return next((self._run.views[tower.owner.seat] for tower in towers), self._run.view)

    def _state(self) -> tuple[str | None, int]:
        return self.choice.plots[self.plot].tower, self.choice.plots[self.plot].level

    def _open(self, index: int) -> None:
        self.plot, self.ready = index, False
        if actions := self._actions():
            self.opened, self._seen, self._focus.name = True, self._state(), actions[0].name

    def _perform(self, action: PlotAction) -> None:
        self._confirming = action.name == "dismantle" and not self._confirming
        if not self._confirming:
            if action.name != "aim":
                self.close()
            self._give(action.answer)
