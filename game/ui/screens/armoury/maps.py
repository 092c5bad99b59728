"""Choosing the map of a Siege, and starting it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from data.schema.siege.gear import SLOTS
from game.profile import MapStatus
from game.profile.run_rules import in_order, is_playable
from game.ui.common.depth_picker import draw_depth_picker, draw_weekly_button
from game.ui.common.gear import SLOT_NAMES, draw_piece, piece_tooltip
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.rewards.currency import draw_wallet
from game.ui.common.rewards.purchases import confirm_purchase, unlock_instructions
from game.ui.common.rewards.widgets import draw_padlock, draw_progress_bar
from game.ui.common.run_options import RunOptionsPanel, initial_choice, siege_modes
from game.ui.common.starting_runs import confirm_new_run, start_run
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.formatting import format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget, Tooltip
from game.ui.kit.tabs import adjacent_option
from game.ui.kit.widgets import Ui
from game.ui.routes import ArmouryRoute
from game.ui.screen import Screen
from game.ui.screens.armoury.equipped import draw_empty_slot, gear_effects
from game.ui.screens.armoury.minimap import draw_minimap
from game.ui.screens.armoury.sweep import draw_sweep_panel

MAPS_SHOWN = 4
NEARLY_FULL = 0.9


class MapsScreen(Screen):
    dim_alpha = 0.86

    def __init__(self, app: AppContext, fixed: Mapping[str, Any] | None = None) -> None:
        super().__init__(app)
        from_title = {"mode": siege_modes(app.content)[0]}
        self.options = RunOptionsPanel(app, from_title if fixed is None else fixed)
        self.chosen = initial_choice(app, "map")
        self.resume()

    def resume(self) -> None:
        profile = self.app.profile
        self._statuses = {status.map: status for status in profile.maps.statuses()}
        self._locks = {
            name: profile.collection.unlock_options(f"map.{name}") for name in self._statuses
        }
        self._worn, self._items = profile.armoury.worn(), profile.armoury.items()
        self.choose(self.chosen if self.chosen in self._statuses else next(iter(self._statuses)))
        self.focus.name = "map"

    def choose(self, name: str) -> None:
        self.chosen, self.focus.name = name, "map"

    def draw(self, ui: Ui) -> None:
        ui.heading(self.content.mode[self.options.mode].name, y=42)
        names = list(self._statuses)
        first = min(
            max(names.index(self.chosen) - MAPS_SHOWN // 2, 0), max(len(names) - MAPS_SHOWN, 0)
        )
        shown = names[first : first + MAPS_SHOWN]
        width = min(1212 // len(shown) - 12, 392)
        for box, name in zip(
            Box(0, 88, 1280, 330).spread(len(shown), width, 12), shown, strict=True
        ):
            self._draw_map_card(ui, box, self._statuses[name])
        run, worn, sweep = Box(0, 430, 1280, 212).spread(3, 392, 12)
        self._draw_options(ui, run)
        self._draw_worn(ui, worn)
        draw_sweep_panel(ui, self.app, sweep, self.chosen)
        main, action = Box(940, 654, 300, 50), self._main_action()
        label = tr("Buy") if action and self._locks[self.chosen] else tr("Begin")
        ui.button(main, label, action, main=True, confirms=self.focus.name == "map")
        draw_weekly_button(ui, self.app, Box(230, 656, 260, 42))
        draw_wallet(ui, self.app, Box(520, 656, 240, 42))
        self.draw_back_button(ui)

    def _main_action(self) -> Callback | None:
        if not (lock := self._locks[self.chosen]):
            return self._begin if self.options.ready else None
        buy = partial(confirm_purchase, self.app, f"map.{self.chosen}", self.resume)
        return buy if self.app.profile.collection.can_afford(lock) else None

    def _draw_map_card(self, ui: Ui, box: Box, status: MapStatus) -> None:
        name, chosen, entry = status.map, status.map == self.chosen, self.content.map[status.map]
        target = FocusTarget(
            f"map {name}", box, partial(self.choose, name), self._change_map, mouse_only=True
        )
        if chosen:
            target = FocusTarget("map", box, self._main_action(), self._change_map)
            ui.shape("glow", box.inset(-70), theme.ORANGE, 0.5, light=True)
        focused = ui.focus.add(target)
        edge = theme.BRONZE if chosen else theme.SILVER if focused else theme.SLATE
        ui.panel(box, edge, theme.mix(theme.NIGHT, theme.WOOD, 0.4 * chosen))
        if focused and chosen:
            ui.focus_ring(box)
        minimap, area = box.inset(7).row(0, 171), box.inset(16, 0)
        draw_minimap(ui, self.app, minimap, name)
        ui.rect(minimap, theme.INK, 0.62 if status.locked else 0 if chosen else 0.25)
        ui.text(
            entry.name,
            area.row(182, 34),
            theme.NAME.sized(26).coloured(theme.GOLD if chosen else theme.SILVER),
            "centre",
        )
        ui.text(
            description_text(self.content, entry),
            area.row(218, 46),
            theme.SMALL,
            "centre",
            wrap=True,
        )
        ui.shape("fade_right", area.row(268, 2), theme.BRONZE)
        if lock := self._locks[name]:
            draw_padlock(ui, minimap.cx, minimap.cy)
            instructions = " ".join(unlock_instructions(self.content, f"map.{name}", lock))
            counted = lock.progress and lock.progress.need > 1
            style = theme.SMALL.coloured(theme.ORANGE)
            ui.text(instructions, area.row(274, 26 if counted else 48), style, "centre", wrap=True)
            if lock.progress and counted:
                draw_progress_bar(ui, area.row(300, 22), lock.progress)
        else:
            self._draw_best(ui, area.row(274, 48), status)
        if entry.luck != 1:
            text = tr("Rarer drops {share}", share=f"{entry.luck - 1:+.0%}")
            ui.tag(
                minimap.x + 6, minimap.y + 18, text, theme.MIST if status.locked else theme.LIME, 0
            )

    def _draw_best(self, ui: Ui, box: Box, status: MapStatus) -> None:
        if status.ticks is not None:
            text, colour = tr("Cleared in {time}", time=format_ticks(status.ticks)), theme.GOLD
        elif status.waves:
            text, colour = tr("Most waves held: {count}", count=status.waves), theme.CREAM
        else:
            text, colour = tr("Not yet held"), theme.MIST
        ui.text(text, box.row(0, 26), theme.BODY.sized(18).coloured(colour), "centre")
        waves = min(self.content.mode[self.options.mode].clear_wave or 0, 12)
        for wave, cell in enumerate(box.row(28, 16).spread(waves, 14, 6)):
            look = (colour, None) if wave < status.waves else (theme.SLATE, theme.INK)
            ui.gem(cell.cx, cell.cy, 12, *look)

    def _draw_options(self, ui: Ui, box: Box) -> None:
        area, chosen = ui.section(box, tr("The run")), self.options.chosen
        hero, figure = self.content.hero[chosen["hero"]], area.row(0, 52).column(0, 56)
        ui.picture(hero_sprite(self.app, chosen["hero"]), figure, frame=int(ui.time * 3) % 2)
        line = area.row(6, 40).column(62)
        ui.stepper(
            line,
            tr("Hero"),
            hero.name,
            self._change_hero,
            description_text(self.content, hero),
            split=0.3,
        )
        self.options.stepper(ui, area.row(56, 40), "difficulty", tr("Difficulty"), None)
        draw_depth_picker(ui, self.app, area.row(104, 40), self.options, self.chosen)

    def _draw_worn(self, ui: Ui, box: Box) -> None:
        app, area = self.app, ui.section(box, tr("Worn"))
        enter = self._enter_armoury
        for cell, slot in zip(area.row(10, 56).column(0, 180).spread(3, 56, 6), SLOTS, strict=True):
            item = self._worn.get(slot)
            if item:
                draw_piece(ui, app, cell, item.piece)
            else:
                draw_empty_slot(ui, cell, slot)
            tooltip = (
                partial(piece_tooltip, self.content, item.piece)
                if item
                else partial(Tooltip, tr(SLOT_NAMES[slot]), "")
            )
            ui.focusable(FocusTarget(slot, cell, enter, tip=tooltip))
        pieces = [item.piece for item in self._worn.values()]
        for index, (label, value, colour) in enumerate(gear_effects(self.content, pieces)):
            line = area.column(190).row(2 + index * 24, 24)
            used_width = ui.text(value, line, theme.HUD.coloured(colour), "right")
            ui.text(label, line.column(0, line.w - round(used_width) - 4), theme.SMALL.sized(15))
        held, capacity = len(self._items), self.content.progress.armoury.room
        button = area.row(104, 44)
        ui.button(button, tr("Armoury"), enter, "interact", f"{held} / {capacity}")
        if held >= capacity * NEARLY_FULL:
            warning = tr("When it is full, the commonest are salvaged.")
            ui.text(warning, area.row(78, 22), theme.SMALL.coloured(theme.DANGER), "centre")
        if any(item.new for item in self._items):
            ui.tag(button.cx + 30, button.cy, tr("NEW"), theme.WHITE)

    def _enter_armoury(self) -> None:
        self.app.router.push(ArmouryRoute())

    def _change_map(self, step: int) -> None:
        self.choose(adjacent_option(list(self._statuses), self.chosen, step))

    def _change_hero(self, step: int) -> None:
        heroes = [
            item
            for item in in_order(self.content.hero)
            if is_playable(self.app.profile, "hero", item)
        ]
        if (hero := self.options.chosen["hero"]) in heroes:
            self.options.chosen["hero"] = adjacent_option(heroes, hero, step)

    def _begin(self) -> None:
        self.options.chosen["map"] = self.chosen
        confirm_new_run(self.app, partial(start_run, self.app, self.options.config))
