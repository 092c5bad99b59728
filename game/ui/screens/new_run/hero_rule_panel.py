"""Draws who a hero is: their portrait, stats, rule, gauge and notes."""

import math
from functools import partial

from data import hero_kit
from data.content import Content
from data.schema.fields import Circumstance, at
from data.schema.stats import Stat
from game.ui.common.hero_rule import notes_text
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text, tooltip_for
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui

_STATS: tuple[tuple[Stat, str, theme.Colour], ...] = (
    ("max_health", "health", theme.BLOOD),
    ("attack", "attack", theme.ORANGE),
    ("defence", "defence", theme.BLUE),
    ("move_speed", "speed", theme.GREEN),
)
ART_HEIGHT, GAUGE_HEIGHT, GAP = 150, 22, 10
MOST_GAUGES = 2
RULE, NOTE = theme.BODY.sized(19).coloured(theme.WHITE), theme.BODY.sized(16)


class HeroRulePanel:
    def __init__(self, app: AppContext, content: Content, hero: str, weapon: str | None) -> None:
        self._app, self._content, self._name, self._hero = app, content, hero, content.hero[hero]
        self._counters = hero_kit.gauges(content, hero, weapon)[:MOST_GAUGES]
        self._magazine = int(at(content.skill[weapon].magazine, 1)) if weapon else 0

    def draw(self, ui: Ui, box: Box, circumstances: list[Circumstance]) -> None:
        content, hero = self._content, self._hero
        ui.panel(box, theme.BRONZE, theme.NIGHT)
        self._draw_portrait(ui, box.inset(4).row(0, ART_HEIGHT))
        area = box.inset(16, 0).row(ART_HEIGHT + 14, box.h - ART_HEIGHT - 22)
        rule, notes = description_text(content, hero), notes_text(hero, circumstances)
        gauges = len(self._counters) + bool(self._magazine)
        room = area.h - gauges * (GAUGE_HEIGHT + GAP) - GAP
        heights = [_height(ui, rule, RULE, area.w), _height(ui, notes, NOTE, area.w)]
        rule_height, notes_height = (h * min(1, room / (sum(heights) or 1)) for h in heights)
        ui.text(rule, area.row(0, rule_height), RULE, wrap=True)
        top, spare = rule_height + GAP, room - sum(heights)
        for name in self._counters:
            counter, bar = content.counter[name], area.row(top, GAUGE_HEIGHT)
            _draw_sample_gauge(ui, bar, counter.name, self._app.art.colour(counter.colour))
            tooltip = partial(tooltip_for, content, f"counter.{name}")
            ui.focusable(FocusTarget(f"counter.{name}", bar, tip=tooltip))
            top += GAUGE_HEIGHT + GAP
            words = description_text(content, counter)
            if 0 < (height := _height(ui, words, theme.SMALL, area.w)) <= spare:
                ui.text(words, area.row(top - 5, height), theme.SMALL, wrap=True)
                top, spare = top + height, spare - height
        if self._magazine:
            label = f"{tr('Magazine')} {self._magazine}"
            _draw_sample_gauge(ui, area.row(top, GAUGE_HEIGHT), label, theme.BRONZE)
        ui.text(notes, area.row(area.h - notes_height, notes_height), NOTE, wrap=True)

    def _draw_portrait(self, ui: Ui, box: Box) -> None:
        content, hero, art = self._content, self._hero, box.column(0, 136)
        ui.rect(box, theme.mix(theme.WOOD, theme.INK, 0.78))
        ui.rect(art, theme.mix(theme.WOOD, theme.INK, 0.6))
        ui.shape("glow", art, theme.ORANGE, 0.6, light=True)
        ui.rays(art, theme.ORANGE, 0.3, ui.time * 0.1)
        ui.picture(hero_sprite(self._app, self._name), art.inset(4), frame=int(ui.time * 3) % 2)
        area = box.column(art.w).inset(10, 0)
        ui.text(hero.name, area.row(6, 38), theme.NAME)
        for index, (stat, field, colour) in enumerate(_STATS):
            line, value = area.row(46 + index * 25, 22), getattr(hero, field)
            best = max(getattr(other, field) for other in content.hero.values()) or 1
            ui.bar(line, value / best, theme.mix(colour, theme.INK, 0.25))
            label = theme.TextStyle("bold", 14, theme.WHITE, outline=True)
            ui.text(content.stat[stat].name, line.inset(7, 0).column(0, line.w - 60), label)
            ui.text(format_amount(value), line.inset(7, 0), theme.HUD, "right")


def _height(ui: Ui, words: RichText, style: theme.TextStyle, width: float) -> int:
    return math.ceil(ui.measure(words, style, width).height) if words else 0


def _draw_sample_gauge(ui: Ui, box: Box, name: str, colour: theme.Colour) -> None:
    """It fills and rests, over and over, so that it reads as a gauge and not as a stat."""
    ui.bar(box, ui.time % 4 / 3, colour)
    ui.text(name.upper(), box.inset(7, 0), theme.HUD)
