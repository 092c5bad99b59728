"""Setting up a run with a chosen seed, mutators and banned perks."""

import secrets
from functools import partial

from game.ui.common.run_options import siege_modes
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text, tooltip_for
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.rarity import rarity_colours
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.new_run import HeroesRoute
from game.ui.screen import Screen

DIGITS = 9


class CustomRunScreen(Screen):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.mutators: set[str] = set()
        self.banned: set[str] = set()
        self.siege: str | None = None
        """The mode, if it is to be a Siege."""
        self.seed, self._typing = secrets.randbelow(10**DIGITS), False
        self._mutator_pages = Paginator("mutators", 10, gap=4)
        self._perk_pages = Paginator("perks", 10, 14)
        self._perks = [
            f"perk.{name}" for name, perk in self.content.perk.items() if perk.kind != "spare"
        ]

    def capture(self, control: Control) -> bool:
        """Digits can be typed, whatever has the focus. The first clears the seed."""
        digit = control.name.removeprefix("num_")
        if control.device != "keys" or not (digit.isdecimal() or digit == "backspace"):
            return False
        if digit == "backspace":
            self.seed //= 10
        else:
            self.seed = (self.seed * 10 * self._typing + int(digit)) % 10**DIGITS
        self._typing = True
        return True

    def draw(self, ui: Ui) -> None:
        content = self.content
        ui.heading(tr("Custom run"), y=42)
        ui.button(Box(940, 654, 300, 50), tr("Choose your hero"), self._choose_hero, main=True)
        self._draw_seed(ui, Box(40, 88, 500, 64))
        area = ui.section(Box(40, 164, 500, 478), tr("Mutators"))
        for box, name in self._mutator_pages.cells(ui, area, self._available_mutators()):
            mutator, toggle = content.mutator[name], partial(_toggle, self.mutators, name)
            ui.switch(
                box, mutator.name, name in self.mutators, toggle, description_text(content, mutator)
            )
        title = tr("Banned perks: {count}", count=len(self.banned))
        area = ui.section(Box(552, 88, 688, 554), title)
        for box, key in self._perk_pages.cells(ui, area, self._perks):
            perk, banned = content.cards[key], key in self.banned
            ui.slot(box, icon_of(perk), theme.DANGER if banned else rarity_colours(perk).dark)
            if banned:
                ui.rect(box.inset(2), theme.WINE, 0.7)
                ui.text("×", box, theme.NAME.coloured(theme.DANGER), "centre")
            toggle = partial(_toggle, self.banned, key)
            ui.focusable(FocusTarget(key, box, toggle, tip=partial(tooltip_for, content, key)))
        for mode in siege_modes(content)[:1]:
            tooltip = tr("It has mutators of its own, and a choice of map.")
            toggle = partial(self._toggle_siege, mode)
            ui.switch(
                Box(240, 656, 300, 42), content.mode[mode].name, bool(self.siege), toggle, tooltip
            )
        self.draw_back_button(ui)

    def _available_mutators(self) -> list[str]:
        """A Siege's mutators come first."""
        mutators = self.content.mutator
        names = (name for name in mutators if self.siege or not mutators[name].siege)
        return sorted(names, key=lambda name: not mutators[name].siege)

    def _toggle_siege(self, mode: str) -> None:
        self.siege = None if self.siege else mode

    def _draw_seed(self, ui: Ui, box: Box) -> None:
        ui.panel(box, theme.SLATE, theme.NIGHT, 0.96)
        ui.text(tr("Seed"), box.column(18, 66), theme.HEADING)
        for index, digit in enumerate(f"{self.seed:0{DIGITS}}"):
            cell = Box(box.x + 88 + index * 31, box.y + 12, 27, 40)
            focused = ui.focus.add(
                FocusTarget(
                    f"digit {index}", cell, partial(self._increment_digit, DIGITS - 1 - index)
                )
            )
            ui.panel(cell, theme.GOLD if focused else theme.SLATE, theme.INK)
            ui.text(digit, cell.shifted(1, 0), theme.HUD_LARGE, "centre")
        ui.button(Box(box.right - 126, box.y + 12, 114, 40), tr("Shuffle"), self._shuffle)

    def _increment_digit(self, place: int) -> None:
        self.seed += 10**place * (-9 if self.seed // 10**place % 10 == 9 else 1)

    def _shuffle(self) -> None:
        self.seed, self._typing = secrets.randbelow(10**DIGITS), False

    def _choose_hero(self) -> None:
        fixed = {
            "seed": self.seed,
            "mutators": sorted(self.mutators.intersection(self._available_mutators())),
            "banned": sorted(self.banned),
        }
        mode = {"mode": self.siege} if self.siege else {}
        self.app.router.push(HeroesRoute({**fixed, **mode, "custom": True}))


def _toggle(chosen: set[str], name: str) -> None:
    chosen ^= {name}
