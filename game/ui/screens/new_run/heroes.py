"""Choosing a hero and the options of a run."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.profile.run_rules import is_playable
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.rewards.currency import draw_wallet
from game.ui.common.rewards.widgets import draw_padlock
from game.ui.common.run_options import RunOptionsPanel
from game.ui.common.starting_runs import confirm_new_run, start_run
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes import MapsRoute
from game.ui.screen import Screen
from game.ui.screens.new_run.hero_panels import draw_hero_portrait, draw_hero_skills
from game.ui.screens.new_run.locked_hero import LockedHeroPanel

HEROES_SHOWN = 9


class HeroesScreen(Screen):
    """`fixed` holds the config fields that a custom run or an event has set."""

    def __init__(self, app: AppContext, fixed: Mapping[str, Any] | None = None) -> None:
        super().__init__(app)
        self.options, self._event = RunOptionsPanel(app, fixed or {}), (fixed or {}).get("event")
        self.locked: LockedHeroPanel | None = None
        self.focus.name = "hero"

    def update(self, seconds: float) -> None:
        if self.locked:
            self.locked.update(seconds)

    def resume(self) -> None:
        self._refresh_lock()
        self.focus.name = "hero"

    def on_close(self) -> None:
        if self.locked:
            self.locked.demo.close()
        self.locked = None

    def choose(self, hero: str) -> None:
        self.options.chosen["hero"] = hero
        self._refresh_lock()

    def draw(self, ui: Ui) -> None:
        title = self.content.event[self._event].name if self._event else tr("Choose your hero")
        ui.heading(title, y=42)
        names, chosen = self.options.available["hero"], self.options.chosen["hero"]
        first = min(
            max(names.index(chosen) - HEROES_SHOWN // 2, 0), max(len(names) - HEROES_SHOWN, 0)
        )
        shown = names[first : first + HEROES_SHOWN]
        for box, name in zip(Box(0, 86, 1280, 108).spread(len(shown), 124, 12), shown, strict=True):
            self._draw_tile(ui, box, name)
        self._draw_more_arrow(ui, Box(2, 86, 30, 108), -1, first)
        self._draw_more_arrow(ui, Box(1248, 86, 30, 108), 1, len(names) - first - len(shown))
        draw_hero_portrait(ui, self.app, chosen, Box(40, 208, 300, 434))
        draw_hero_skills(ui, self.content, chosen, Box(352, 208, 416, 434))
        side, main = Box(780, 208, 460, 434), Box(940, 654, 300, 50)
        if self.locked:
            self.locked.draw(ui, side, main)
        else:
            self.options.draw(ui, side)
            label = tr("Choose a map") if self.options.siege else tr("Begin")
            press = self._begin if self.options.ready else None
            ui.button(main, label, press, main=True, confirms=self.focus.name == "hero")
        draw_wallet(ui, self.app, Box(520, 656, 240, 42))
        self.draw_back_button(ui)

    def _draw_tile(self, ui: Ui, box: Box, name: str) -> None:
        app, chosen = self.app, name == self.options.chosen["hero"]
        target = FocusTarget(f"hero {name}", box, partial(self.choose, name), mouse_only=True)
        if chosen:
            press = self.locked.buy if self.locked else self._begin if self.options.ready else None
            target = FocusTarget("hero", box, press, self._change_hero)
            ui.shape("glow", box.inset(-50), theme.ORANGE, 0.6, light=True)
        ui.panel(box, theme.GOLD if chosen else theme.SLATE, theme.WOOD if chosen else theme.PANEL)
        ui.focusable(target)
        playable = is_playable(app.profile, "hero", name)
        tint = (
            theme.WHITE
            if chosen
            else theme.SILVER
            if playable
            else theme.mix(theme.STEEL, theme.MIST, 0.5)
        )
        ui.picture(hero_sprite(app, name), box.row(8, 70), tint)
        style = theme.HEADING.sized(18).coloured(theme.GOLD if chosen else tint)
        ui.text(self.content.hero[name].name, box.inset(4, 0).row(80, 24), style, "centre")
        if not playable:
            draw_padlock(ui, box.right - 18, box.y + 22)
        elif not app.profile.collection.owns(f"hero.{name}"):
            ui.tag(box.cx, box.y, tr("For one run"), theme.MINT)

    def _draw_more_arrow(self, ui: Ui, box: Box, step: int, hidden: int) -> None:
        """Draws an arrow at one end of the row, with the number of heroes beyond it."""
        if hidden:
            ui.shape("arrow", Box(box.cx - step * 7, box.cy - 20, step * 14, 24), theme.GOLD)
            ui.text(f"+{hidden}", box.row(62, 20), theme.HUD, "centre")
            ui.focus.add(
                FocusTarget(
                    f"heroes {step}", box, partial(self._change_hero, step), mouse_only=True
                )
            )

    def _change_hero(self, step: int) -> None:
        self.options.turn("hero", step)
        self._refresh_lock()

    def _refresh_lock(self) -> None:
        app, hero = self.app, self.options.chosen["hero"]
        self.on_close()
        if not is_playable(app.profile, "hero", hero) and (
            lock := app.profile.collection.unlock_options(f"hero.{hero}")
        ):
            self.locked = LockedHeroPanel(app, hero, lock)

    def _begin(self) -> None:
        if self.options.siege:
            self.app.router.push(MapsRoute(self.options.fixed))
        else:
            confirm_new_run(self.app, partial(start_run, self.app, self.options.config))
