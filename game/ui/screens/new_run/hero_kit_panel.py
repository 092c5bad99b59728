"""Draws what a hero fights with: their weapons, their ultimate, their skills and their perks."""

import math
from collections.abc import Callable
from functools import partial

from data import hero_kit
from data.content import Content
from game.profile import UnlockOptions
from game.ui.common.hero_rule import DESCRIBED_HEIGHT, ICON, draw_skill_row
from game.ui.common.locked_cards import card_tooltip_with_lock, draw_card_with_lock
from game.ui.common.rewards.purchases import confirm_purchase, unlock_instructions
from game.ui.common.rewards.widgets import draw_padlock, draw_progress_bar
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text, tooltip_for
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget, Tooltip
from game.ui.kit.icons import icon_of
from game.ui.kit.rarity import rarity_colours
from game.ui.kit.tabs import adjacent_option
from game.ui.kit.widgets import Ui

SWITCH_COMMAND = "hurry"
"""Changes the weapon from anywhere on the screen."""
WEAPON_HEIGHT, LOCKED_HEIGHT, BAR_HEIGHT, MOST_STRETCH = 96, 136, 18, 1.2
ULTIMATE_HEIGHT, CARDS_HEIGHT = 92, 84
MOST_CARDS = 4


class HeroKitPanel:
    """With no `choose`, it shows only the weapon in hand. `all_open` ignores their locks."""

    def __init__(
        self,
        app: AppContext,
        content: Content,
        hero: str,
        weapon: str | None,
        choose: Callable[[str], object] | None = None,
        all_open: bool = False,
    ) -> None:
        self._app, self._content, self._hero = app, content, content.hero[hero]
        self._weapon, self._choose = weapon, choose
        shown = self._hero.attacks if choose else [weapon] if weapon else []
        lock = app.profile.collection.unlock_options
        self._locks = {n: None if all_open or not choose else lock(f"skill.{n}") for n in shown}
        self._shows_locks = bool(choose) and not all_open
        self._perks = hero_kit.own_perks(content, hero)

    def draw(self, ui: Ui, box: Box) -> None:
        content, hero = self._content, self._hero
        area = ui.section(box, tr("Weapon"))
        self._draw_switch_key(ui, box.inset(18, 0).row(8, 32))
        room = area.h - ULTIMATE_HEIGHT - CARDS_HEIGHT
        wanted = [LOCKED_HEIGHT if lock else WEAPON_HEIGHT for lock in self._locks.values()]
        top, scale = 0.0, min(room / (sum(wanted) or 1), MOST_STRETCH)
        for (name, lock), height in zip(self._locks.items(), wanted, strict=True):
            step = int(height * scale)
            self._draw_weapon(ui, area.inset(-6, 0).row(top, step - 6), name, lock)
            top += step
        if hero.ultimate:
            opens = tr("Ultimate, from level {level}", level=content.rules.levels.ultimate_at)
            row = area.row(room + 4, ULTIMATE_HEIGHT - 4)
            draw_skill_row(ui, content, row, hero.ultimate, opens, theme.GOLD)
        cards = area.row(area.h - CARDS_HEIGHT, CARDS_HEIGHT)
        ui.shape("fade_right", cards.row(0, 2), theme.SLATE)
        skills, perks = cards.spread(2, cards.w // 2, 0)
        self._draw_cards(ui, skills, tr("Starts with"), [f"skill.{name}" for name in hero.skills])
        self._draw_cards(ui, perks, tr("Own perks"), self._perks, self._shows_locks)

    def _draw_switch_key(self, ui: Ui, line: Box) -> None:
        open_weapons = [name for name, lock in self._locks.items() if not lock]
        if not (self._choose and self._weapon) or len(open_weapons) < 2:
            return
        used = ui.text(tr("Switch"), line, theme.LABEL, "right")
        ui.keycap(line.right - used - 8, line.cy, SWITCH_COMMAND, anchor=1)
        switch = partial(self._choose, adjacent_option(open_weapons, self._weapon, 1))
        box = line.column(-130)
        ui.focus.add(FocusTarget("switch", box, switch, shortcut=SWITCH_COMMAND, mouse_only=True))

    def _draw_weapon(self, ui: Ui, box: Box, name: str, lock: UnlockOptions | None) -> None:
        content, key, held = self._content, f"skill.{name}", name == self._weapon
        fill = theme.mix(theme.WOOD, theme.INK, 0.45) if held else theme.INK
        ui.panel(box, theme.BRONZE if held else theme.SLATE, fill)
        inner = box.inset(8, 4)
        press: Callback | None = self._choose and partial(self._choose, name)
        role, words = tr("In hand") if held else "", description_text(content, content.skill[name])
        if lock:
            press = partial(confirm_purchase, self._app, key, press or (lambda: None))
            way = " ".join(unlock_instructions(content, key, lock))
            role, words = tr("Locked"), (*words, (f"\n{way}", theme.ORANGE))
            if box.h >= WEAPON_HEIGHT:
                inner = _draw_way_to_earn(ui, inner, way, lock)
        draw_skill_row(ui, content, inner, name, role, theme.GOLD if held else theme.STEEL)
        if lock:
            draw_padlock(ui, inner.x + ICON - 4, inner.y + ICON - 2)
        tooltip = partial(Tooltip, content.skill[name].name, words)
        cut_short = inner.h < DESCRIBED_HEIGHT or (lock and box.h < WEAPON_HEIGHT)
        ui.focusable(FocusTarget(f"weapon {name}", box, press, tip=tooltip if cut_short else None))

    def _draw_cards(
        self, ui: Ui, box: Box, title: str, keys: list[str], lockable: bool = False
    ) -> None:
        if keys:
            ui.text(title, box.row(6, 22), theme.LABEL)
        side = 52 if len(keys) < MOST_CARDS else 44
        for index, key in enumerate(keys[:MOST_CARDS]):
            cell = Box(box.x + index * (side + 6), box.y + 31, side, side)
            if lockable:
                draw_card_with_lock(ui, self._app, cell, key)
                tip = partial(card_tooltip_with_lock, self._app, key)
            else:
                card = self._content.cards[key]
                ui.slot(cell, icon_of(card), rarity_colours(card).dark)
                tip = partial(tooltip_for, self._content, key)
            ui.focusable(FocusTarget(key, cell, tip=tip))


def _draw_way_to_earn(ui: Ui, box: Box, way: str, lock: UnlockOptions) -> Box:
    """Draws it at the bottom of the box, and returns the room above."""
    style, bar = theme.LABEL.coloured(theme.ORANGE), BAR_HEIGHT * bool(lock.progress)
    height = min(math.ceil(ui.measure(way, style, box.w).height), 40)
    above = box.row(0, box.h - bar - height)
    ui.text(way, box.row(above.h, height), style, wrap=True)
    if lock.progress:
        draw_progress_bar(ui, box.row(box.h - bar, bar), lock.progress)
    return above
