"""Choosing a hero, their weapon and the options of a run."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.profile.run_rules import is_playable
from game.ui.common.hero_rule import circumstances
from game.ui.common.rewards.currency import draw_wallet
from game.ui.common.run_options_panel import RunOptionsPanel
from game.ui.common.starting_runs import confirm_new_run, start_run
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.input.lineup import Player, PlayerDevice
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.new_run import MapsRoute, PartyRoute
from game.ui.screen import Screen
from game.ui.screens.new_run.hero_goals import draw_hero_marks, draw_pacts_button, draw_plan_button
from game.ui.screens.new_run.hero_kit_panel import HeroKitPanel
from game.ui.screens.new_run.hero_roster import PAGE_COMMANDS, HeroRoster
from game.ui.screens.new_run.hero_rule_panel import HeroRulePanel
from game.ui.screens.new_run.joining import draw_join_hint, gather_party
from game.ui.screens.new_run.locked_hero import LockedHeroPanel

ROSTER = Box(10, 78, 1260, 80)
RULE, KIT, SIDE = Box(20, 170, 340, 474), Box(370, 170, 440, 474), Box(820, 170, 440, 474)
JOIN_HINT = Box(14, 20, 280, 36)
MAIN_BUTTON = Box(960, 654, 300, 50)


class HeroesScreen(Screen):
    """`fixed` holds the config fields that a custom run or an event has set."""

    def __init__(self, app: AppContext, fixed: Mapping[str, Any] | None = None) -> None:
        super().__init__(app)
        self.options, self._event = RunOptionsPanel(app, fixed or {}), (fixed or {}).get("event")
        self.locked: LockedHeroPanel | None = None
        self._roster, self._panels_for = HeroRoster(app, self.choose), tuple[object, ...]()
        self.focus.name = "hero"
        app.lineup.players = []

    @property
    def hero(self) -> str:
        return str(self.options.chosen["hero"])

    def update(self, seconds: float) -> None:
        if self.locked:
            self.locked.update(seconds)

    def resume(self) -> None:
        self.app.lineup.players = []
        self._panels_for = ()
        self._roster.read_locks()
        self.choose(self.hero)

    def on_close(self) -> None:
        if self.locked:
            self.locked.demo.close()
        self.locked = None

    def choose(self, hero: str) -> None:
        app = self.app
        self.options.chosen["hero"] = self.options.fixed.get("hero", hero)
        self.focus.name = "hero"
        self.on_close()
        if not is_playable(app.profile, "hero", self.hero) and (
            lock := app.profile.collection.unlock_options(f"hero.{self.hero}")
        ):
            self.locked = LockedHeroPanel(app, self.hero, lock)

    def press_by(self, device: PlayerDevice, control: Control) -> bool:
        if gathering := gather_party(self.app.lineup, device, control):
            self.app.router.push(PartyRoute(self.options.fixed))
        return gathering

    def command(self, name: str) -> bool:
        if step := next((step for step, key in PAGE_COMMANDS.items() if key == name), None):
            self._roster.turn_page(self.hero, step)
            self.app.audio.play_cue("focus")
        return bool(step)

    def draw(self, ui: Ui) -> None:
        options = self.options
        title = self.content.event[self._event].name if self._event else tr("Choose your hero")
        ui.heading(title, y=38)
        begin = self._begin if options.ready else None
        press, below = (self.locked.buy, tr("Try")) if self.locked else (begin, tr("Mode"))
        self._roster.draw(ui, ROSTER, self.hero, press, below)
        self._refresh_panels()
        mode, anchored = self.content.mode[options.mode], bool(options.chosen.get("anchored"))
        self._rule.draw(ui, RULE, circumstances(mode, anchored))
        self._kit.draw(ui, KIT)
        if self.locked:
            self.locked.draw(ui, SIDE, MAIN_BUTTON)
        else:
            options.draw(ui, SIDE)
            label = tr("Choose a map") if options.siege else tr("Begin")
            ui.button(MAIN_BUTTON, label, begin, main=True, confirms=self.focus.name == "hero")
            draw_plan_button(ui, self.app)
            draw_pacts_button(ui, self.app, options)
        draw_hero_marks(ui, self.app, self.hero)
        draw_wallet(ui, self.app, Box(484, 656, 230, 42))
        self.draw_back_button(ui)
        draw_join_hint(ui, self.app, JOIN_HINT, self._open_party)

    def _open_party(self) -> None:
        self.app.lineup.players = [Player(self.app.lineup.last_used)]
        self.app.router.push(PartyRoute(self.options.fixed))

    def _refresh_panels(self) -> None:
        app, content, weapon = self.app, self.content, self.options.weapon
        if self._panels_for != (shown := (id(content), self.hero, weapon, self.options.ranked)):
            self._panels_for = shown
            self._rule = HeroRulePanel(app, content, self.hero, weapon)
            self._kit = HeroKitPanel(
                app, content, self.hero, weapon, self._take_weapon, self.options.ranked
            )

    def _take_weapon(self, weapon: str) -> None:
        """The focus goes back to the hero, so that one more press begins the run."""
        self.app.profile.collection.take_weapon(self.hero, weapon)
        self.focus.name = "hero"

    def _begin(self) -> None:
        if self.options.siege:
            self.app.router.push(MapsRoute(self.options.fixed))
        else:
            confirm_new_run(self.app, partial(start_run, self.app, self.options.config))
