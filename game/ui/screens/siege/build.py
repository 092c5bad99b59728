"""The pause between waves, in which scrap is spent on the live field."""

import math
from functools import cache, partial

from components.choices import Answer, BuildChoice, Plot
from game.ui.common.choice_screen import ChoiceScreen
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import icons, theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui
from game.ui.routes import ChoiceHost, RetreatRoute
from game.ui.screens.siege import plot_actions
from game.ui.screens.siege.plot_focus import PlotFocus
from game.ui.screens.siege.tower_panel import draw_numbers, draw_plaque, portrait
from game.ui.screens.siege.wave_forecast import draw_forecast, ways_of

PLAQUE, NUMBERS = Box(12, 614, 540, 98), Box(560, 615, 266, 96)
REPAIR, RETREAT, START = Box(840, 614, 240, 42), Box(1088, 614, 182, 42), Box(840, 664, 430, 48)


class BuildScreen(ChoiceScreen):
    """The keys move between plots. Pressing one opens its tray, and then they move within that."""

    dims = 0

    def __init__(self, app: AppContext, battle: ChoiceHost) -> None:
        super().__init__(app, battle)
        assert self.view.siege
        self.siege, self.focus = self.view.siege, PlotFocus()
        self.opened: int | None = None
        self._last_built = ""
        self._doomed = False
        self._numbers = cache(self.view.tower_numbers)
        self._ways = ways_of(self.content, self.choice.coming)
        self._road = plot_actions.roadside(self.siege.map)
        hero, plots = self.view.position, self.choice.plots
        self._plot = min(range(len(plots)), key=lambda n: math.dist(plots[n][:2], (hero.x, hero.y)))
        self.focus.name = f"plot {self._plot}"
        self.app.audio.play_music("menu")

    @property
    def choice(self) -> BuildChoice:
        assert isinstance(self.run.choice, BuildChoice)
        return self.run.choice

    def update(self, seconds: float) -> None:
        self.battle.animate(seconds)

    def dismissed(self) -> None:
        self.app.field.build_overlay = None

    def click(self) -> None:
        self._close()

    def command(self, name: str) -> bool:
        if name == "back" and self.opened is not None:
            self._close()
            self.app.audio.play_cue("back")
            return True
        if name == "interact" and (upgrade := self.offer(Answer("upgrade_fully", self._plot))):
            upgrade()
            self._close()
            return True
        return super().command(name)

    def draw(self, ui: Ui) -> None:
        for index in range(len(self.choice.plots)):
            self._draw_plot(ui, index)
        draw_forecast(ui, self.content, self.siege.map, self.choice.coming)
        self.battle.draw_top_bar(ui)
        ui.rect(BLEED.row(4606, 4000), theme.INK, 0.92)
        ui.rect(BLEED.row(4604, 2), theme.BRONZE)
        self._draw_buttons(ui)
        high = self.opened is not None and self.choice.plots[self.opened].y > 0
        self.battle.draw_notices(ui, 574 if high else 92)  # Clear of the tray.
        order = None
        if self.opened is not None:
            ui.focus.targets[:] = [one._replace(mouse_only=True) for one in ui.focus.targets]
            order = self._draw_tray(ui, self.opened)
        self._draw_details(ui, order)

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
        bob = round(math.sin(ui.time * 4) * 2)
        if not plot.tower:
            if any(plan.price <= choice.scrap for plan in choice.plans) and self.opened != index:
                ui.gem(x, y - 14 + bob, 16, theme.GOLD, theme.WHITE)
            return
        most = len(self.content.tower[plot.tower].prices)
        for level in range(most):
            colour = theme.GOLD if level < plot.level else theme.STEEL
            ui.gem(
                x + (level - (most - 1) / 2) * 12,
                y + (18 if plot.health in (0, 1) else 28),
                9,
                colour,
            )
        if plot.upgrade_price is not None and plot.upgrade_price <= choice.scrap:
            ui.picture(icons.UPGRADE, Box.around(x + 30, y - 30 + bob, 18, 18))
            if self.focus.name == target.name and self.opened is None:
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

    def _draw_tray(self, ui: Ui, index: int) -> plot_actions.PlotAction | None:
        """Gives the order that has the focus."""
        plot, orders, chosen = self.choice.plots[index], self._orders(index), None
        self._doomed = self._doomed and self.focus.name == "dismantle"
        for box, order in zip(plot_actions.laid_out(orders, plot, self._road), orders, strict=True):
            able = self.run.can(order.answer)
            press = partial(self._order, order) if able else None
            if lit := ui.focus.add(FocusTarget(order.name, box, press)):
                chosen = order
            foot = tr(plot_actions.PRIORITIES[plot.priority][0]) if order.name == "aim" else ""
            foot = tr("Really?") if self._doomed and lit else foot
            plot_actions.draw_order(ui, box, order, foot, able, lit)
            if able and order.name == "upgrade_fully":
                ui.keycap(box.cx, box.bottom + 8, "interact", 20)
        return chosen

    def _draw_details(self, ui: Ui, order: plot_actions.PlotAction | None) -> None:
        content, plot = self.content, self.choice.plots[self._plot]
        survey = self._ways._replace(plot=self._plot, reach=plot.reach)
        if name := order.tower if order else plot.tower:
            levels, level = self._numbers(name), order.level if order else plot.level
            after = levels[level - 1] if level > plot.level else None
            words: RichText = description_text(content, content.tower[name], level)
            if order and order.name == "aim":
                words = tr(plot_actions.PRIORITIES[plot.priority][1])
            elif order and order.name == "dismantle":
                words = tr("Clear the plot, and take back {scrap} scrap.", scrap=plot.refund)
            sprite = portrait(content, name, level) if plot.health or after else icons.WRECK
            draw_plaque(ui, PLAQUE, sprite, content.tower[name].name, _state(plot, level), words)
            draw_numbers(ui, NUMBERS, levels[max(plot.level, 1) - 1], after)
            planned = None if plot.tower else name
            survey = survey._replace(planned=planned, planned_reach=after.reach if after else 0)
        else:
            words = tr("Choose it to build. The next wave walks by pink arrows, and flies by blue.")
            draw_plaque(ui, PLAQUE, icons.PLOT, tr("An empty plot"), "", words)
        self.app.field.build_overlay = survey

    def _orders(self, index: int) -> list[plot_actions.PlotAction]:
        if tower := self.choice.plots[index].tower:
            return plot_actions.orders_for(self.choice, index, self._numbers(tower))
        return plot_actions.plans_for(self.content, self.choice, index)

    def open(self, index: int) -> None:
        if names := [order.name for order in self._orders(index)]:
            self.opened = self._plot = index
            self.focus.name = self._last_built if self._last_built in names else names[0]

    def _close(self) -> None:
        self.opened, self.focus.name = None, f"plot {self._plot}"

    def _order(self, order: plot_actions.PlotAction) -> None:
        if order.name == "dismantle" and not self._doomed:
            self._doomed = True
            return
        self._doomed = False
        self.give(order.answer)
        if order.answer.verb == "build":
            self._last_built = order.name
        if order.name != "aim":
            self._close()


def _state(plot: Plot, level: int) -> str:
    words = [tr("Level {level}", level=level)]
    if plot.health < 1:
        left = tr("{share}% health", share=math.ceil(plot.health * 100))
        words.append(left if plot.health else tr("Wrecked"))
    return "  ·  ".join(words)
