"""The hero's skills and their cooldowns, and the perks beside them."""

import math
from functools import partial

from components.draft import Opens
from components.events import Event, Opened
from components.skills import SkillSlot
from components.units import TICKS_PER_SECOND
from data.schema.fields import at
from game.run import Run
from game.ui.common.card_icons import (
    card_tooltip,
    draw_card_icon,
    draw_level_marks,
    draw_locked_slot,
    held_passives,
    next_slot,
)
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.gauges import reloaded_share
from systems.hero import magazines

SKILLS_AREA = Box(410, 646, 470, 58)
PERKS_AREA = Box(898, 664, 376, 52)
DIMMED = (70, 70, 100)
MOST_SKILLS = 8
OPENING_SECONDS = 3.0
"""How long a slot shines once it has opened."""


class SkillBar:
    def __init__(self, app: AppContext, run: Run) -> None:
        self._app, self._run, self._view = app, run, run.view
        self.buttons: dict[str, Box] = {}
        self._opening_left: dict[Opens, float] = {}

    def on_events(self, events: list[Event]) -> None:
        for event in events:
            if type(event) is Opened and event.seat == self._view.hero.seat:
                self._opening_left[event.what] = OPENING_SECONDS

    def update(self, seconds: float) -> None:
        for what in self._opening_left:
            self._opening_left[what] -= seconds

    @property
    def out_of_mana(self) -> bool:
        return any(map(self._waits_for_mana, self._view.skills.slots))

    def draw(self, ui: Ui) -> None:
        with ui.see_through(SKILLS_AREA, 6):
            self._draw_skills(ui)
        self._draw_perks(ui)

    def _draw_skills(self, ui: Ui) -> None:
        view, content = self._view, self._app.content
        skills = [slot for slot in view.skills.slots if slot.spell.role == "skill"][:MOST_SKILLS]
        count, later = min(max(view.skill_slots(), len(skills)), MOST_SKILLS), next_slot(view)
        places = min(count + bool(later), MOST_SKILLS) + 2
        gap = 8 if places < 8 else 6
        side = min(SKILLS_AREA.h, (SKILLS_AREA.w + gap) // places - gap)
        *boxes, ultimate, dash = SKILLS_AREA.row(SKILLS_AREA.h - side, side).spread(
            places, side, gap
        )
        for box, slot in zip(boxes, skills, strict=False):
            box, key = box.shifted(-14, 0), f"skill.{slot.spell.id}"
            self._draw_skill(ui, box, slot)
            draw_level_marks(ui, box, slot.spell.level, slot.spell.skill.levels)
            tooltip = partial(card_tooltip, content, key, slot.spell.level, view)
            ui.focus.add(FocusTarget(key, box, tip=tooltip, mouse_only=True))
        for box in boxes[len(skills) : count]:
            ui.slot(box.shifted(-14, 0), None)
        if later and count < len(boxes):
            draw_locked_slot(ui, boxes[count].shifted(-14, 0), later)
        self._draw_opening(ui, "slot", boxes[count - 1].shifted(-14, 0))
        self._draw_opening(ui, "ultimate", ultimate)
        self.buttons = {"dash": dash.shifted(14, 0)}
        self._draw_ultimate(ui, ultimate)
        ready = view.hero.dash_ready
        began = ready - round(view.dash_cooldown() * TICKS_PER_SECOND)
        sprite = icons.BLOCK if self._run.config.anchored else icons.DASH
        sprite = next((icon_of(s.spell.skill) for s in view.skills.slots if s.is_dash), sprite)
        self._draw_cooldown(ui, self.buttons["dash"], sprite, began, ready)
        for command, box in self.buttons.items():
            ui.keycap(box.cx, box.bottom + 2, command, 20)

    def _draw_opening(self, ui: Ui, what: Opens, box: Box) -> None:
        if (share := self._opening_left.get(what, 0) / OPENING_SECONDS) > 0:
            ui.rays(box.inset(-70), theme.SKY, min(share * 2, 1), ui.time, True)
            ui.panel(box.inset(-10 * (share * 4 % 1)), theme.ICE, None, min(share * 2, 1))

    def _draw_ultimate(self, ui: Ui, box: Box) -> None:
        view, content = self._view, self._app.content
        slot = next((slot for slot in view.skills.slots if slot.spell.role == "ultimate"), None)
        if (name := slot.spell.id if slot else content.hero[view.hero.id].ultimate) is None:
            return
        sprite = icon_of(content.skill[name])
        opens = content.rules.levels.ultimate_at
        if slot is None or view.progression.level < opens:
            ui.slot(box, sprite, theme.SLATE, DIMMED)
            ui.text(tr("LV {level}", level=opens), box.inset(-6, 0), theme.HUD, "centre")
            return
        payable = view.is_usable(slot.spell) and not self._waits_for_mana(slot)
        if slot.ready_at <= view.clock.tick and payable:
            ui.shape(
                "glow", box.inset(-46), theme.ORANGE, 0.8 + 0.2 * math.sin(ui.time * 5), light=True
            )
        self._draw_skill(ui, box, slot)
        self.buttons["ultimate"] = box

    def _waits_for_mana(self, slot: SkillSlot) -> bool:
        view, spell = self._view, slot.spell
        return slot.ready_at <= view.clock.tick and view.lacks_mana(spell) and view.is_usable(spell)

    def _draw_skill(self, ui: Ui, box: Box, slot: SkillSlot) -> None:
        sprite = icon_of(slot.spell.skill)
        if self._waits_for_mana(slot):
            ui.slot(box, sprite, theme.BLUE)
            ui.rect(box.inset(2), theme.NAVY, 0.75)
            ui.text(tr("MANA"), box.inset(-4, 0), theme.HUD.coloured(theme.SKY), "centre")
        elif slot.ready_at <= self._view.clock.tick and not self._view.is_usable(slot.spell):
            self._draw_waiting(ui, box, sprite, slot)
        else:
            self._draw_cooldown(ui, box, sprite, slot.cast_at, slot.ready_at)
        if magazines.size(slot):
            self._draw_magazine(ui, box, slot)

    def _draw_waiting(self, ui: Ui, box: Box, sprite: str, slot: SkillSlot) -> None:
        """A skill that is short of its counter fills up with it. One whose `when` does not hold
        has a pause sign."""
        cost, inner = slot.spell.skill.cost, box.inset(2)
        price = at(cost.amount, slot.spell.level) if cost else 0
        if cost and (held := self._view.counters.values.get(cost.counter, 0)) < price:
            colour = self._app.art.colour(self._app.content.counter[cost.counter].colour)
            ui.slot(box, sprite, colour, DIMMED)
            height = round(inner.h * held / price)
            ui.rect(inner.row(inner.h - height, height), colour, 0.5)
            text = f"{format_amount(int(held))}/{format_amount(math.ceil(price))}"
            ui.text(
                text if len(text) <= 5 else f"{held / price:.0%}",
                box.inset(-4, 0),
                theme.HUD,
                "centre",
            )
            return
        ui.slot(box, sprite, theme.SLATE, DIMMED)
        for bar in Box.around(box.cx, box.cy, box.w, 18).spread(2, 5, 5):
            ui.rect(bar, theme.SILVER)

    def _draw_magazine(self, ui: Ui, box: Box, slot: SkillSlot) -> None:
        """A strip of rounds along the bottom, which fills as the skill reloads."""
        tick, size = self._view.clock.tick, magazines.size(slot)
        strip, left = box.inset(4).row(box.h - 15, 7), magazines.rounds_left(slot, tick)
        ui.rect(strip.inset(-2), theme.INK)
        ui.rect(strip, theme.SLATE)
        share = left / size or reloaded_share(slot, tick)
        ui.rect(strip.column(0, round(strip.w * share)), theme.CREAM if left else theme.ORANGE)
        for notch in range(1, size if left and size <= strip.w / 4 else 0):
            ui.rect(strip.column(round(strip.w * notch / size) - 1, 2), theme.INK)

    def _draw_cooldown(self, ui: Ui, box: Box, sprite: str, began: int, ready: int) -> None:
        left = ready - self._view.clock.tick
        if left <= 0:
            ui.slot(box, sprite, theme.GOLD)
            return
        ui.slot(box, sprite)
        inner = box.inset(2)
        shade = inner.row(0, inner.h * min(left / max(ready - began, 1), 1))
        ui.rect(shade, theme.INK, 0.72)
        ui.rect(shade.row(shade.h - 1, 2), theme.MIST, 0.8)
        if ready - began > 2 * TICKS_PER_SECOND:
            ui.text(str(math.ceil(left / TICKS_PER_SECOND)), box, theme.HUD_LARGE, "centre")

    def _draw_perks(self, ui: Ui) -> None:
        held = held_passives(self._view.build.levels)
        side, step, rows = (40, 46, 1) if len(held) <= 8 else (24, 27, 2)
        columns = int(PERKS_AREA.w + step - side) // step
        top = PERKS_AREA.cy - side / 2 if len(held) <= columns else PERKS_AREA.y
        for index, (key, level) in enumerate(held[-columns * rows :]):
            row, column = divmod(index, columns)
            box = Box(PERKS_AREA.x + column * step, top + row * step, side, side)
            draw_card_icon(ui, self._app.content, box, key, level, self._view, mouse_only=True)
        for column in range(len(held), columns if rows == 1 else 0):
            ui.slot(Box(PERKS_AREA.x + column * step, top, side, side), None)
