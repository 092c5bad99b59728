"""The map of the land, on which a Siege is chosen and started."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from data.schema.siege.gear import SLOTS
from game.profile.run_rules import playable
from game.ui.common.depth_picker import draw_depth_picker, draw_weekly_button
from game.ui.common.gear import SLOT_NAMES, draw_piece, piece_tooltip
from game.ui.common.rewards.currency import draw_wallet
from game.ui.common.rewards.purchases import confirm_purchase
from game.ui.common.run_options import initial_choice, siege_modes
from game.ui.common.run_options_panel import RunOptionsPanel
from game.ui.common.stars import draw_star
from game.ui.common.starting_runs import confirm_new_run, start_run
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text, entry_of
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget, Tooltip
from game.ui.kit.tabs import adjacent_option
from game.ui.kit.widgets import Ui
from game.ui.routes.armoury import ArmouryRoute
from game.ui.screen import Screen
from game.ui.screens.armoury import land_layout
from game.ui.screens.armoury.equipped import draw_empty_slot, gear_effects
from game.ui.screens.armoury.land import draw_land
from game.ui.screens.armoury.map_details import draw_map_details
from game.ui.screens.armoury.sweep import draw_sweep_button

PANEL = Box(884, 8, 388, 704)
NEARLY_FULL = 0.9


class MapsScreen(Screen):
    """Left and right follow the road from map to map, and down leads to the run's options."""

    dim_alpha = 0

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
        self._pages = land_layout.pages(self.content, list(self._statuses))
        self._stars, self._next = profile.maps.star_count(), profile.maps.next_star_unlocks()
        self._worn, self._items = profile.armoury.worn(), profile.armoury.items()
        self.choose(self.chosen if self.chosen in self._statuses else next(iter(self._statuses)))

    def choose(self, name: str) -> None:
        self.chosen, self.focus.name = name, "map"

    def draw(self, ui: Ui) -> None:
        page = next(s for s in self._pages if any(place.map == self.chosen for place in s))
        locked = [name for name, status in self._statuses.items() if status.locked]
        draw_land(ui, self.app, page, locked, self.chosen, self.choose)
        self._draw_stars(ui)
        self._draw_panel(ui)
        draw_weekly_button(ui, self.app, Box(230, 656, 260, 42))
        draw_sweep_button(ui, self.app, Box(620, 656, 250, 42), self.chosen)
        draw_wallet(ui, self.app, Box(630, 16, 240, 42))
        if len(self._pages) > 1:
            other = self._pages[(self._pages.index(page) + 1) % len(self._pages)][0]
            label = tr("The far isles") if other.island else tr("The mainland")
            ui.button(Box(660, 602, 210, 42), label, partial(self.choose, other.map), name="isles")
        self.draw_back_button(ui)

    def _draw_stars(self, ui: Ui) -> None:
        box = Box(16, 16, 600, 42)
        ui.panel(box, theme.SLATE, theme.INK, 0.9)
        draw_star(ui, box.column(8, 36), held=True)
        width = ui.text(str(self._stars), box.column(50), theme.HUD_LARGE.coloured(theme.GOLD))
        if self._next:
            names = [entry_of(self.content, key).name for key in self._next.keys[:3]]
            opens = " · ".join(names) or tr("a hidden place")
            text = tr("At {count} stars: {names}", count=self._next.stars, names=opens)
            if self._next.stars == 1:
                text = tr("With your first star: {names}", names=opens)
            ui.text(text, box.column(70 + round(width)), theme.BODY.sized(17))

    def _draw_panel(self, ui: Ui) -> None:
        ui.panel(PANEL, theme.BRONZE, theme.NIGHT, 0.97)
        area, action = PANEL.inset(14, 10), self._main_action()
        self._draw_name(ui, area.row(0, 42))
        details = area.row(50, 400)
        draw_map_details(ui, self.app, details, self._statuses[self.chosen], self.options.mode)
        self.options.stepper(ui, area.row(452, 40), "difficulty", tr("Difficulty"), None)
        draw_depth_picker(ui, self.app, area.row(496, 40), self.options, self.chosen)
        hero = self.content.hero[self.options.chosen["hero"]]
        rule = description_text(self.content, hero)
        ui.stepper(area.row(540, 40), tr("Hero"), hero.name, self._change_hero, rule, split=0.36)
        self._draw_worn(ui, area.row(586, 42))
        label = tr("Buy") if action and self._locks[self.chosen] else tr("Begin")
        ui.button(area.row(636, 48), label, action, main=True, confirms=self.focus.name == "map")

    def _draw_name(self, ui: Ui, box: Box) -> None:
        ui.panel(box, theme.SLATE, theme.PANEL)
        ui.focusable(FocusTarget("map", box, self._main_action(), self._change_map))
        style = theme.NAME.sized(26).coloured(theme.GOLD)
        ui.text(self.content.map[self.chosen].name, box.inset(34, 0), style, "centre")
        for step, x in ((-1, box.x + 22), (1, box.right - 22)):
            ui.shape("arrow", Box(x - step * 2, box.cy - 7, step * 8, 14), theme.SILVER)
            area, turn = Box.around(x, box.cy, 44, box.h), partial(self._change_map, step)
            ui.focus.add(FocusTarget("map", area, turn, mouse_only=True))

    def _main_action(self) -> Callback | None:
        if not (lock := self._locks[self.chosen]):
            return self._begin if self.options.ready else None
        buy = partial(confirm_purchase, self.app, f"map.{self.chosen}", self.resume)
        return buy if self.app.profile.collection.can_afford(lock) else None

    def _draw_worn(self, ui: Ui, row: Box) -> None:
        for cell, slot in zip(row.column(0, 134).spread(3, 42, 4), SLOTS, strict=True):
            if item := self._worn.get(slot):
                draw_piece(ui, self.app, cell, item.piece)
                tooltip = partial(piece_tooltip, self.content, item.piece)
            else:
                draw_empty_slot(ui, cell, slot)
                tooltip = partial(Tooltip, tr(SLOT_NAMES[slot]), "")
            ui.focusable(FocusTarget(slot, cell, self._enter_armoury, tip=tooltip))
        held, capacity = len(self._items), self.content.progress.armoury.room
        button = row.column(142)
        ui.button(
            button,
            tr("Armoury"),
            self._enter_armoury,
            "interact",
            f"{held}/{capacity}",
            tip=self._armoury_tooltip,
        )
        if held >= capacity * NEARLY_FULL:
            ui.tag(button.right - 6, button.y, tr("Nearly full"), theme.DANGER, 1)
        elif any(item.new for item in self._items):
            ui.tag(button.right - 6, button.y, tr("NEW"), theme.WHITE, 1)

    def _armoury_tooltip(self) -> Tooltip:
        effects = gear_effects(self.content, [item.piece for item in self._worn.values()])
        lines = tuple((f"{label}  {value}\n", colour) for label, value, colour in effects)
        warning = tr("When it is full, the commonest are salvaged.")
        return Tooltip(tr("Worn"), (*lines, (warning, None)))

    def _enter_armoury(self) -> None:
        self.app.router.push(ArmouryRoute())

    def _change_map(self, step: int) -> None:
        self.choose(adjacent_option(list(self._statuses), self.chosen, step))

    def _change_hero(self, step: int) -> None:
        """A party has chosen its heroes already."""
        heroes, hero = playable(self.app.profile, "hero"), self.options.chosen["hero"]
        if hero in heroes and "hero" not in self.options.fixed:
            self.options.chosen["hero"] = adjacent_option(heroes, hero, step)

    def _begin(self) -> None:
        self.options.chosen["map"] = self.chosen
        confirm_new_run(self.app, partial(start_run, self.app, self.options.config))
