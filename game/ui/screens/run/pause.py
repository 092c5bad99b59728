"""The pause screen: the hero's cards, possible evolutions and stats."""

from functools import partial
from typing import get_args

from data.schema.stats import Stat
from game.run import Run
from game.ui.common.card_icons import card_tooltip, draw_card_grid
from game.ui.common.depth_picker import depth_name, depth_text
from game.ui.common.gear import SLOT_NAMES, draw_piece, piece_tooltip
from game.ui.common.heat import draw_heat_badge
from game.ui.common.hero_rule import circumstances, draw_skill_row, notes_text
from game.ui.common.relic_icons import with_relics
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text, tooltip_for
from game.ui.i18n.language import tr
from game.ui.i18n.stat_text import format_stat
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget, Tooltip
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screens.run.pause_menu import PauseMenu
from systems.draft.preview import EvolutionRecipe

STAT_ROWS = 14


class PauseScreen(PauseMenu):
    def __init__(
        self, app: AppContext, run: Run, give_up: Callback, save: Callback | None = None
    ) -> None:
        super().__init__(app, run, give_up, save)
        view = run.view
        self._is_siege = view.siege is not None
        rules = self.content.stat
        self._stats = {
            name: (view.stat(name), view.usual_stat(name))
            for name in get_args(Stat)
            if name in run.content.stat and (self._is_siege or not rules[name].siege)
        }
        self._main_stats = [name for name in self._stats if rules[name].listed]
        self._changed_stats = [
            name
            for name, (value, usual) in self._stats.items()
            if value != usual and not rules[name].listed
        ]
        self._main_pages = Paginator("stats", STAT_ROWS, gap=0)
        self._changed_pages = Paginator("changes", STAT_ROWS, gap=0)
        recipes = sorted(view.recipes(), key=lambda r: -(r.skill_ready + r.perk_held))
        self._goals: list[EvolutionRecipe | tuple[str, int]] = [*recipes, *view.sets().items()]
        self._pages = Paginator("goals", rows=4, gap=4)

    def draw(self, ui: Ui) -> None:
        content, config = self.content, self._run.config
        ui.heading(
            tr("The run goes on") if self.app.room else tr("Paused"), self.run_details(), y=40
        )
        self.draw_buttons(ui)
        draw_heat_badge(ui, content, Box(1196, 24, 56, 56), config)
        view = self._run.view
        area = ui.section(Box(24, 108, 376 if self._is_siege else 500, 256), tr("Your build"))
        draw_card_grid(ui, content, area, with_relics(view.build.levels, view.relics.held), view)
        if self._is_siege:
            self._draw_worn(ui, ui.section(Box(412, 108, 112, 256), tr("Gear")))
        if config.depth:
            badge, words = Box(24, 18, 60, 60), depth_text(content, config.depth, config.difficulty)
            ui.slot(badge, icons.DEPTH, theme.VIOLET)
            tip = partial(Tooltip, depth_name(config.depth), words)
            ui.focusable(FocusTarget("depth", badge, tip=tip))
        self._draw_goals(ui, ui.section(Box(24, 376, 500, 268), tr("Evolutions and sets")))
        self._draw_hero(ui, Box(536, 108, 720, 104))
        area = ui.section(Box(536, 224, 330, 420), tr("Stats"))
        self._draw_stats(ui, area, self._main_pages, self._main_stats)
        area = ui.section(Box(878, 224, 378, 420), tr("Other changes"))
        if not self._changed_stats:
            text = tr("Stats that your cards change are listed here.")
            ui.text(text, area, theme.SMALL, "centre", wrap=True)
        self._draw_stats(ui, area, self._changed_pages, self._changed_stats)

    def _draw_hero(self, ui: Ui, box: Box) -> None:
        """Draws the hero's rule and weapon. The rule's tooltip has the notes that apply."""
        content, config, held = self.content, self._run.config, self._run.view.hero
        hero, area = content.hero[held.id], box.inset(12, 6)
        ui.panel(box, theme.BRONZE, theme.NIGHT, 0.96)
        rule = area.column(0, 400 if held.weapon else area.w)
        ui.text(hero.name, rule.row(0, 22), theme.HEADING.sized(19).coloured(theme.GOLD))
        words = description_text(content, hero)
        ui.text(words, rule.row(23, rule.h - 21), theme.BODY.sized(16), wrap=True)
        applying = circumstances(content.mode[config.mode], config.anchored, bool(config.party))
        if notes := notes_text(hero, applying):
            ui.focusable(FocusTarget("rule", rule, tip=partial(Tooltip, hero.name, notes)))
        if held.weapon:
            draw_skill_row(ui, content, area.column(rule.w + 12), held.weapon, tr("Weapon"))

    def _draw_worn(self, ui: Ui, area: Box) -> None:
        worn = {self.content.gear[piece.gear].slot: piece for piece in self._run.config.gear}
        for index, slot in enumerate(SLOT_NAMES):
            box = Box.around(area.cx, area.y + 29 + index * 66, 58, 58)
            if slot not in worn:
                ui.slot(box, icons.EMPTY_SLOTS[slot], theme.SLATE)
                continue
            draw_piece(ui, self.app, box, worn[slot])
            ui.focusable(
                FocusTarget(slot, box, tip=partial(piece_tooltip, self.content, worn[slot]))
            )

    def _draw_goals(self, ui: Ui, area: Box) -> None:
        content, view = self.content, self._run.view
        if not self._goals:
            ui.text(tr("None within reach yet."), area, theme.SMALL, "centre")
        for box, goal in self._pages.cells(ui, area, self._goals):
            if isinstance(goal, EvolutionRecipe):
                key = goal.evolution
                parts = [(goal.skill, goal.skill_ready), (goal.perk, goal.perk_held)]
                level = f"{view.build.levels[goal.skill]}/{view.max_level(goal.skill)}"
                detail = (
                    f"{content.cards[goal.skill].name} {level} + {content.cards[goal.perk].name}"
                )
            else:
                key, pieces = f"set.{goal[0]}", content.set[goal[0]].pieces
                held = view.build.levels.keys() | view.build.evolved.keys()
                parts = [(piece, piece in held) for piece in pieces[:3]]
                detail = tr("Set: {held} of {all}", held=goal[1], all=len(pieces))
            if ui.focus.add(
                FocusTarget(key, box, tip=partial(card_tooltip, content, key, 1, view))
            ):
                ui.panel(box, theme.GOLD)
            for index, (part, ready) in enumerate(parts):
                cell = Box(box.x + 2 + index * 44, box.y, 40, 40)
                tint = theme.WHITE if ready else theme.MIST
                ui.slot(
                    cell, icon_of(content.cards[part]), theme.LIME if ready else theme.SLATE, tint
                )
            text_box = box.column(len(parts) * 44 + 10)
            done = all(ready for _, ready in parts)
            style = theme.HEADING.sized(18).coloured(theme.LIME if done else theme.CREAM)
            ui.text(content.entry(key).name, text_box.row(0, 22), style)
            ui.text(detail, text_box.row(22, 18), theme.SMALL.sized(14))

    def _draw_stats(self, ui: Ui, area: Box, pages: Paginator, names: list[Stat]) -> None:
        content = self.content
        for row, (box, name) in enumerate(pages.cells(ui, area, names)):
            value, usual = self._stats[name]
            rise = value - usual
            worse = (rise > 0) == content.stat[name].burden
            if ui.focus.add(
                FocusTarget(name, box, tip=partial(tooltip_for, content, f"stat.{name}"))
            ):
                ui.panel(box, theme.GOLD)
            elif row % 2 == 0:
                ui.rect(box, theme.PANEL)
            line = box.inset(10, 0)
            colour = theme.SILVER if not rise else theme.DANGER if worse else theme.LIME
            style = theme.LABEL.sized(18).coloured(colour)
            used_width = ui.text(format_stat(content, name, value), line, style, "right")
            style = theme.BODY.sized(18).coloured(theme.WHITE if rise else theme.SILVER)
            ui.text(content.stat[name].name, line.column(0, line.w - round(used_width) - 6), style)
