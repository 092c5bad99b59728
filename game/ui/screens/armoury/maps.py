"""The choice of map, from which a Siege begins."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from data.schema.siege.gear import SLOTS
from game.profile import MapStatus
from game.profile.run_rules import is_playable
from game.ui.common.gear import SLOT_NAMES, draw_piece, piece_tip
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.rewards.currency import wallet
from game.ui.common.rewards.purchases import offer_to_buy, ways_to
from game.ui.common.rewards.widgets import meter, padlock
from game.ui.common.run_options import RunOptionsPanel, siege_modes, usual
from game.ui.common.starting_runs import begin, start_run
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
from game.ui.screens.armoury.equipped import draw_empty, effects
from game.ui.screens.armoury.minimap import draw_plan
from game.ui.screens.armoury.sweep import draw_sweep

CARDS = 4
NEARLY_FULL = 0.9


class MapsScreen(Screen):
    """`terms` are those of the hero screen, if the player has come by it."""

    dims = 0.86

    def __init__(self, app: AppContext, fixed: Mapping[str, Any] | None = None) -> None:
        super().__init__(app)
        from_title = {"mode": siege_modes(app.content)[0]}
        self.terms = RunOptionsPanel(app, from_title if fixed is None else fixed)
        self.chosen = usual(app, "map")
        self.resume()

    def resume(self) -> None:
        profile = self.app.profile
        self._grounds = {ground.map: ground for ground in profile.maps.statuses()}
        self._locks = {
            name: profile.collection.unlock_options(f"map.{name}") for name in self._grounds
        }
        self._worn, self._items = profile.armoury.worn(), profile.armoury.items()
        self.choose(self.chosen if self.chosen in self._grounds else next(iter(self._grounds)))
        self.focus.name = "map"

    def choose(self, name: str) -> None:
        self.chosen, self.focus.name = name, "map"

    def draw(self, ui: Ui) -> None:
        ui.heading(self.content.mode[self.terms.mode].name, y=42)
        names = list(self._grounds)
        first = min(max(names.index(self.chosen) - CARDS // 2, 0), max(len(names) - CARDS, 0))
        shown = names[first : first + CARDS]
        width = min(1212 // len(shown) - 12, 392)
        for box, name in zip(
            Box(0, 88, 1280, 330).spread(len(shown), width, 12), shown, strict=True
        ):
            self._card(ui, box, self._grounds[name])
        run, worn, sweep = Box(0, 430, 1280, 212).spread(3, 392, 12)
        self._draw_terms(ui, run)
        self._draw_worn(ui, worn)
        draw_sweep(ui, self.app, sweep, self.chosen)
        main, deed = Box(940, 654, 300, 50), self._deed()
        label = tr("Buy") if deed and self._locks[self.chosen] else tr("Begin")
        ui.button(main, label, deed, main=True, confirms=self.focus.name == "map")
        wallet(ui, self.app, Box(520, 656, 240, 42))
        self.back_button(ui)

    def _deed(self) -> Callback | None:
        if not (lock := self._locks[self.chosen]):
            return self._begin if self.terms.ready else None
        buy = partial(offer_to_buy, self.app, f"map.{self.chosen}", self.resume)
        return buy if self.app.profile.collection.can_afford(lock) else None

    def _card(self, ui: Ui, box: Box, ground: MapStatus) -> None:
        name, chosen, entry = ground.map, ground.map == self.chosen, self.content.map[ground.map]
        target = FocusTarget(
            f"map {name}", box, partial(self.choose, name), self._turn, mouse_only=True
        )
        if chosen:
            target = FocusTarget("map", box, self._deed(), self._turn)
            ui.shape("glow", box.inset(-70), theme.ORANGE, 0.5, light=True)
        lit = ui.focus.add(target)
        edge = theme.BRONZE if chosen else theme.SILVER if lit else theme.SLATE
        ui.panel(box, edge, theme.mix(theme.NIGHT, theme.WOOD, 0.4 * chosen))
        if lit and chosen:
            ui.focus_ring(box)
        plan, room = box.inset(7).row(0, 171), box.inset(16, 0)
        draw_plan(ui, self.app, plan, name)
        ui.rect(plan, theme.INK, 0.62 if ground.locked else 0 if chosen else 0.25)
        ui.text(
            entry.name,
            room.row(182, 34),
            theme.NAME.sized(26).coloured(theme.GOLD if chosen else theme.SILVER),
            "centre",
        )
        ui.text(
            description_text(self.content, entry), room.row(218, 46), theme.SMALL, "centre", True
        )
        ui.shape("fade_right", room.row(268, 2), theme.BRONZE)
        if lock := self._locks[name]:
            padlock(ui, plan.cx, plan.cy)
            ways = " ".join(ways_to(self.content, f"map.{name}", lock))
            counted = lock.progress and lock.progress.need > 1
            style = theme.SMALL.coloured(theme.ORANGE)
            ui.text(ways, room.row(274, 26 if counted else 48), style, "centre", wrap=True)
            if lock.progress and counted:
                meter(ui, room.row(300, 22), lock.progress)
        else:
            self._draw_best(ui, room.row(274, 48), ground)
        if entry.luck != 1:
            words = tr("Rarer drops {share}", share=f"{entry.luck - 1:+.0%}")
            ui.tag(plan.x + 6, plan.y + 18, words, theme.MIST if ground.locked else theme.LIME, 0)

    def _draw_best(self, ui: Ui, box: Box, ground: MapStatus) -> None:
        if ground.ticks is not None:
            words, colour = tr("Cleared in {time}", time=format_ticks(ground.ticks)), theme.GOLD
        elif ground.waves:
            words, colour = tr("Most waves held: {count}", count=ground.waves), theme.CREAM
        else:
            words, colour = tr("Not yet held"), theme.MIST
        ui.text(words, box.row(0, 26), theme.BODY.sized(18).coloured(colour), "centre")
        waves = min(self.content.mode[self.terms.mode].clear_wave or 0, 12)
        for wave, place in enumerate(box.row(28, 16).spread(waves, 14, 6)):
            look = (colour, None) if wave < ground.waves else (theme.SLATE, theme.INK)
            ui.gem(place.cx, place.cy, 12, *look)

    def _draw_terms(self, ui: Ui, box: Box) -> None:
        room, chosen = ui.section(box, tr("The run")), self.terms.chosen
        hero, figure = self.content.hero[chosen["hero"]], room.row(0, 52).column(0, 56)
        ui.picture(hero_sprite(self.app, chosen["hero"]), figure, frame=int(ui.time * 3) % 2)
        line = room.row(6, 40).column(62)
        ui.stepper(
            line,
            tr("Hero"),
            hero.name,
            self._turn_hero,
            description_text(self.content, hero),
            split=0.3,
        )
        self.terms.stepper(ui, room.row(60, 88), "difficulty", tr("Difficulty"))

    def _draw_worn(self, ui: Ui, box: Box) -> None:
        app, room = self.app, ui.section(box, tr("Worn"))
        enter = self._enter_armoury
        for place, slot in zip(
            room.row(10, 56).column(0, 180).spread(3, 56, 6), SLOTS, strict=True
        ):
            item = self._worn.get(slot)
            if item:
                draw_piece(ui, app, place, item.piece)
            else:
                draw_empty(ui, place, slot)
            tip = (
                partial(piece_tip, self.content, item.piece)
                if item
                else partial(Tooltip, tr(SLOT_NAMES[slot]), "")
            )
            ui.focusable(FocusTarget(slot, place, enter, tip=tip))
        pieces = [item.piece for item in self._worn.values()]
        for index, (label, value, colour) in enumerate(effects(self.content, pieces)):
            line = room.column(190).row(2 + index * 24, 24)
            taken = ui.text(value, line, theme.HUD.coloured(colour), "right")
            ui.text(label, line.column(0, line.w - round(taken) - 4), theme.SMALL.sized(15))
        held, most = len(self._items), self.content.progress.armoury.room
        button = room.row(104, 44)
        ui.button(button, tr("Armoury"), enter, "interact", f"{held} / {most}")
        if held >= most * NEARLY_FULL:
            warning = tr("When it is full, the commonest are salvaged.")
            ui.text(warning, room.row(78, 22), theme.SMALL.coloured(theme.DANGER), "centre")
        if any(item.new for item in self._items):
            ui.tag(button.cx + 30, button.cy, tr("NEW"), theme.WHITE)

    def _enter_armoury(self) -> None:
        self.app.router.push(ArmouryRoute())

    def _turn(self, step: int) -> None:
        self.choose(adjacent_option(list(self._grounds), self.chosen, step))

    def _turn_hero(self, step: int) -> None:
        heroes = [
            one for one in self.terms.options["hero"] if is_playable(self.app.profile, "hero", one)
        ]
        if (hero := self.terms.chosen["hero"]) in heroes:
            self.terms.chosen["hero"] = adjacent_option(heroes, hero, step)

    def _begin(self) -> None:
        self.terms.chosen["map"] = self.chosen
        begin(self.app, partial(start_run, self.app, self.terms.config))
