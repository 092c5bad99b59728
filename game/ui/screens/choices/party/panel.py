"""The base class of one seat's choice, and the list of options that most of them show."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from components.choices import Answer
from game.run import Run
from game.ui.context import AppContext
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui

SHORT_ROW, TALL_ROW, GAP, BUTTON_HEIGHT = 47, 126, 4, 32
MOST_TALL_ROWS = 3
DESCRIPTION = theme.BODY.sized(17)


class Option(NamedTuple):
    icon: str
    colours: theme.ColourRamp
    title: str
    subtitle: RichText
    description: RichText
    press: Callback | None


class ChoicePanel:
    def __init__(self, app: AppContext, run: Run, give: Callable[[Answer], object]) -> None:
        """`run` is as the panel's seat sees it."""
        self.app, self.run, self.view, self._give = app, run, run.view, give
        self.selected = 0
        """The option that last had the focus."""

    @property
    def title(self) -> str:
        raise NotImplementedError

    def draw(self, ui: Ui, area: Box) -> None:
        raise NotImplementedError

    def back(self) -> bool:
        """Leaves a page of the panel, and returns whether there was one."""
        return False

    def give(self, answer: Answer) -> None:
        self._give(answer)

    def offer(self, answer: Answer) -> Callback | None:
        """Returns a callback that gives this answer, or None if the run would refuse it."""
        return partial(self.give, answer) if self.run.can(answer) else None

    def draw_options(
        self, ui: Ui, area: Box, options: Sequence[Option], short: bool = False
    ) -> Box:
        """Returns the room that is left below. If they are many, or `short`, only the selected
        one is described."""
        short = short or len(options) > MOST_TALL_ROWS
        height = SHORT_ROW if short else TALL_ROW
        for index, option in enumerate(options):
            self._draw_option(ui, area.row(index * (height + GAP), height), index, option)
        top = len(options) * (height + GAP)
        rest = area.row(top, area.h - top)
        ui.panel(rest, theme.INK, theme.INK)
        rest = rest.inset(8, 4)
        if short:
            words = options[min(self.selected, len(options) - 1)].description
            used = round(min(ui.measure(words, DESCRIPTION, rest.w).height + 4, rest.h))
            ui.text(words, rest.row(0, used), DESCRIPTION, wrap=True)
            return rest.row(used, rest.h - used)
        return rest

    def _draw_option(self, ui: Ui, box: Box, index: int, option: Option) -> None:
        shortcut, colours = f"slot {index + 1}", option.colours
        target = FocusTarget(f"option {index}", box, option.press, shortcut=shortcut)
        if focused := ui.focus.add(target):
            self.selected = index
        fill = theme.mix(colours.dark, theme.INK, 0.5 if focused else 0.82)
        ui.panel(box, theme.WHITE if focused else colours.dark, fill)
        ui.slot(Box(box.x + 4, box.y + 4, 40, 40), option.icon, colours.main)
        used = ui.keycap(box.right - 6, box.y + 15, "confirm", 20, anchor=1) if focused else 0
        words = box.column(50, box.w - 58 - used)
        ui.text(option.title, words.row(2, 24), theme.HEADING.sized(20).coloured(colours.light))
        ui.text(option.subtitle, box.column(50, box.w - 54).row(25, 18), theme.LABEL.sized(14))
        if box.h > SHORT_ROW:
            text = box.inset(8, 0).row(SHORT_ROW, box.h - SHORT_ROW - 2)
            ui.text(option.description, text, DESCRIPTION, wrap=True)
