"""The bars above and below the field."""

import math
from collections.abc import Callable
from functools import partial

from components.units import NEVER, TICKS_PER_SECOND, ticks
from game.run import Run
from game.ui.context import AppContext
from game.ui.i18n.content_text import tooltip_for
from game.ui.i18n.formatting import format_amount, format_ticks
from game.ui.i18n.language import tr
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import icons, theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import coin_sprite, icon_of
from game.ui.kit.theme import CREAM, GOLD, HUD, HUD_LARGE, INK, ORANGE, WHITE
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.mode_hud import ModeHud
from game.ui.screens.run.hud.skill_bar import SkillBar

PAUSE_BUTTON = Box(1238, 24, 32, 30)
TRAIL_SPEED = 0.45
MAX_EFFECTS = 14
NO_MANA_SECONDS = 1.0
"""How long the mana bar's warning outlasts a shortage, so that it does not flicker."""


class Hud:
    def __init__(self, app: AppContext, run: Run, mode_hud: ModeHud) -> None:
        self._app, self._run, self._view = app, run, run.view
        self._skill_bar = SkillBar(app, run)
        self._mode_hud = mode_hud
        self._trails = {"hero": 0.0, "boss": 0.0}
        self._gold = self._view.progression.gold
        self._no_mana_left = 0.0

    @property
    def buttons(self) -> dict[str, Box]:
        return self._skill_bar.buttons

    def update(self, seconds: float) -> None:
        self._mode_hud.update(seconds)
        for name in self._trails:
            self._trails[name] -= seconds * TRAIL_SPEED
        self._gold += (self._view.progression.gold - self._gold) * min(seconds * 12, 1)
        short = self._skill_bar.out_of_mana
        self._no_mana_left = NO_MANA_SECONDS if short else self._no_mana_left - seconds

    def draw(self, ui: Ui) -> None:
        self.draw_top(ui)
        ui.rect(BLEED.row(4660, 4000), INK, 0.88)
        ui.rect(BLEED.row(4658, 2), theme.SLATE)
        self._draw_boss(ui)
        self._draw_combo(ui)
        self._draw_health_and_mana(ui)
        self._draw_effects(ui)
        self._skill_bar.draw(ui)

    def draw_top(self, ui: Ui) -> None:
        ui.rect(BLEED.row(0, 4058), INK, 0.88)
        ui.rect(BLEED.row(4058, 2), theme.SLATE)
        self._draw_progress(ui)
        self._mode_hud.draw(ui)

    def draw_pause_button(self, ui: Ui, pause: Callable[[], object]) -> None:
        hovered = ui.focus.add(FocusTarget("pause", PAUSE_BUTTON, pause, mouse_only=True))
        ui.panel(PAUSE_BUTTON, GOLD if hovered else theme.STEEL)
        for left in (10, 18):
            ui.rect(Box(PAUSE_BUTTON.x + left, PAUSE_BUTTON.y + 8, 4, 14), theme.SILVER)

    def add_mouse_controls(self, ui: Ui, command: Callable[[str], object]) -> None:
        """Makes pause, dash, the ultimate and visiting clickable, for play by mouse alone."""
        self.draw_pause_button(ui, partial(command, "pause"))
        places = dict(self.buttons)
        if self._run.config.anchored and (landmarks := self._view.landmarks()):
            x, y = field_to_page(self._view.position.x, self._view.position.y)
            name = self._app.content.landmark[landmarks[0].id].name
            box = places["interact"] = Box.around(x, y - 78, 230, 36)
            ui.panel(box, GOLD, INK, 0.92)
            area = box.inset(8, 0)
            area = area.column(ui.keycap(area.x, area.cy, "interact", anchor=0) + 4)
            ui.text(name, area, theme.HEADING.sized(18), "centre")
        for name, box in places.items():
            ui.focus.add(FocusTarget(name, box, partial(command, name), mouse_only=True))

    def _draw_trailing_bar(self, ui: Ui, name: str, box: Box, share: float) -> None:
        self._trails[name] = max(self._trails[name], share)
        ui.bar(box, share, theme.BLOOD, self._trails[name])

    def _draw_progress(self, ui: Ui) -> None:
        view, content = self._view, self._app.content
        bar = Box(84, 3, 1192, 13)
        ui.bar(bar, view.progression.xp / view.xp_needed(), theme.SKY)
        for tenth in range(1, 10):
            ui.rect(Box(bar.x + bar.w * tenth // 10, 5, 2, 9), INK, 0.6)
        ui.panel(Box(4, 2, 76, 18), theme.BLUE, theme.NAVY)
        ui.text(tr("LV {level}", level=view.progression.level), Box(4, 2, 76, 18), HUD, "centre")

        mode, number = content.mode[self._run.config.mode], self._mode_hud.wave_number()
        wave = tr("WAVE {wave}", wave=number)
        if mode.spawning == "continuous":
            wave = mode.name.upper()
        elif mode.clear_wave and number <= mode.clear_wave:
            wave += f"/{mode.clear_wave}"
        ui.picture(icons.LANTERN, Box(6, 21, 36, 36))
        with ui.moved(self._mode_hud.wave_offset):
            ui.text(wave, Box(48, 26, 122, 26), HUD.coloured(CREAM))
            ui.text(format_ticks(view.clock.tick), Box(176, 24, 92, 28), HUD_LARGE)
        ui.picture(coin_sprite(content), Box(1092, 22, 34, 34))
        ui.text(format_amount(self._gold), Box(1130, 24, 104, 28), HUD_LARGE.coloured(GOLD))

    def _draw_boss(self, ui: Ui) -> None:
        if not (bosses := self._view.bosses()):
            return
        entity, boss = bosses[0]
        monster, bar = self._app.content.monster[boss.id], Box(472, 42, 380, 14)
        ui.slot(Box(430, 20, 36, 36), icon_of(monster), theme.BRONZE)
        ui.text(monster.name, bar.row(-24, 22), theme.HEADING.sized(19), "centre")
        monsters = self._view.monsters
        is_boss = monsters.entity == entity
        share = monsters.health[is_boss].sum() / max(monsters.max_health[is_boss].sum(), 1e-9)
        self._draw_trailing_bar(ui, "boss", bar, float(share))
        for phase in monster.phases:
            if phase.below < 1:
                x = bar.x + 3 + (bar.w - 6) * phase.below
                ui.gem(x, bar.cy, 9, GOLD if share > phase.below else theme.STEEL)

    def _draw_combo(self, ui: Ui) -> None:
        combo, loot = self._view.combo, self._app.content.rules.loot
        if combo.count < 2:
            return
        tier = sum(combo.count >= step for step in loot.combo_tiers)
        colour = (WHITE, CREAM, GOLD, ORANGE, theme.PINK)[min(tier, 4)]
        left = (combo.breaks_at - self._view.clock.tick) / max(ticks(loot.combo_seconds), 1)
        ui.text(tr("COMBO"), Box(900, 24, 72, 24), HUD.coloured(CREAM), "right")
        with ui.moved(0, -2 if left > 0.97 else 0):
            ui.text(format_amount(combo.count), Box(980, 20, 110, 28), HUD_LARGE.coloured(colour))
        ui.rect(Box(910, 50, 140, 4), theme.SLATE)
        ui.rect(Box(910, 50, 140 * min(max(left, 0), 1), 4), ORANGE)

    def _draw_health_and_mana(self, ui: Ui) -> None:
        view, hero = self._view, self._view.hero
        max_health = view.stat("max_health")
        health = max(view.health.current, 0)
        alarmed = health < max_health / 4 and ui.time % 0.6 < 0.3
        portrait = self._app.art.hero_sprite_id(hero.id)
        ui.panel(Box(8, 644, 70, 70), theme.DANGER if alarmed else theme.BRONZE)
        ui.picture(portrait, Box(10, 646, 66, 66))
        bar = Box(86, 668, 270, 21)
        self._draw_trailing_bar(ui, "hero", bar, health / max_health)
        ui.text(tr("HP"), bar.inset(8, 0), HUD)
        ui.text(
            f"{format_amount(math.ceil(health))}/{format_amount(math.ceil(max_health))}",
            bar.inset(8, 0),
            HUD,
            "right",
        )
        short = self._no_mana_left > 0
        mana, mana_colour = (tr("NO MANA"), ORANGE) if short else (tr("MANA"), theme.BLUE)
        pools = [
            (tr("SHIELD"), hero.shield, max(view.stat("max_shield"), hero.shield), theme.STEEL),
            (mana, hero.mana, view.stat("max_mana"), mana_colour),
        ]
        pools = [pool for pool in pools if pool[2] > 0]
        boxes = bar.row(27, 19).spread(len(pools), 132 if len(pools) > 1 else 270, 6)
        for box, (name, value, full, colour) in zip(boxes, pools, strict=True):
            ui.bar(box, value / full, colour)
            ui.text(name, box.inset(7, 0), HUD)
            ui.text(format_amount(value), box.inset(7, 0), HUD, "right")
        if hero.blocks:
            ui.picture(icons.BLOCK, Box(362, 672, 36, 36))
            ui.text(str(hero.blocks), Box(362, 694, 40, 18), HUD, "right")

    def _draw_effects(self, ui: Ui) -> None:
        content, now = self._app.content, self._view.clock.tick
        shown = list(self._view.effects.active.items())
        for index, (key, effect) in enumerate(shown[:MAX_EFFECTS]):
            box = Box(86 + index * 46, 612, 40, 40)
            left = effect.until - now
            fading = left < 3 * TICKS_PER_SECOND and ui.time % 0.4 < 0.15
            with ui.moved(alpha=0.5 if fading else 1):
                edge = GOLD if key.startswith("buff.") else theme.STEEL
                ui.slot(box, icon_of(content.entry(key)), edge)
            if effect.until < NEVER:
                share = min(max(left / max(effect.until - effect.start, 1), 0), 1)
                ui.rect(Box(box.x + 2, box.bottom - 4, 36 * share, 3), theme.LIME)
            if effect.stacks > 1:
                ui.text(str(effect.stacks), Box(box.x - 10, box.y, 50, 16), HUD, "right")
            tooltip = partial(tooltip_for, content, key, effect.stacks)
            ui.focus.add(FocusTarget(key, box, tip=tooltip, mouse_only=True))
