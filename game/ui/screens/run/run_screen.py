"""The base class of the screens that show a run in motion: a battle or a replay."""

from collections.abc import Callable

from components.events import ActStarted, Event
from game.run import Run
from game.ui.audio import Mood
from game.ui.common.fixed_timestep import FixedTimestep
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.context import AppContext
from game.ui.input.input_mapper import field_to_page
from game.ui.kit.box import Box
from game.ui.kit.kept_widgets import KeptWidgets
from game.ui.kit.redraw_timer import Turn, is_crowded
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.screens.run.hud.banners import Banners
from game.ui.screens.run.hud.debug_overlay import DebugOverlay
from game.ui.screens.run.hud.hud import Hud
from game.ui.screens.run.hud.incoming_sends import draw_incoming
from game.ui.screens.run.hud.mode_hud import ModeHud
from game.ui.screens.run.hud.party_hud import PartyHud
from game.ui.screens.run.hud.siege_hud import SiegeHud
from game.ui.screens.run.hud.stage_hud import StageHud
from game.versus.setup import MatchSetup

LOW_HEALTH = 0.25
HERO_BOX = Box(-20, -36, 40, 46)
"""What a hero's sprite covers of the page, from their position."""


class RunScreen(Screen):
    is_gameplay = True
    dim_alpha = 0
    versus_setup: MatchSetup | None = None
    """It names the rivals who send monsters to this field."""

    def __init__(self, app: AppContext, run: Run) -> None:
        super().__init__(app)
        self.run, self.view, self.shown_run = run, run.view, run
        app.show_release_of(run)
        self.focus.name = ""
        app.art.hero_skins |= {hero: hero_sprite(app, hero) for hero in run.config.heroes}
        self.mode_hud = (SiegeHud if run.view.siege else StageHud if run.view.stage else ModeHud)(
            app, run
        )
        self.hud = (PartyHud if run.config.party else Hud)(app, run, self.mode_hud)
        self._kept_hud = KeptWidgets(Turn.HUD)
        self.banners = Banners(app, run, self.mode_hud)
        self.debug_overlay = DebugOverlay(run)
        for shape in ("glow", "rays", "halo"):
            app.ui.atlas.shape(shape)  # Each takes a frame's time to make.
        self._timestep = FixedTimestep()

    def on_events(self, events: list[Event]) -> None:
        if any(type(event) is ActStarted for event in events):
            self.app.router.fade_in()
        self.app.field.on_events(events, self.view)
        self.app.audio.on_events(events, self.view)
        self.hud.on_events(events)
        self.banners.on_events(events)
        self.mode_hud.on_events(events)

    def advance(self, seconds: float, speed: float, tick: Callable[[], bool]) -> None:
        """Calls `tick` once for each tick that is due, or until it returns False."""
        app, view = self.app, self.view
        speed *= view.stat("game_speed")
        self._timestep.freeze(app.field.take_hit_stop())
        if all(tick() for _ in range(self._timestep.ticks_due(seconds, speed))):
            app.interpolation = self._timestep.interpolation
        else:
            app.interpolation = 1
        self.animate(seconds, speed)
        self.play_music()

    def play_music(self) -> None:
        """Plays what fits the fight just now, and the warning of low health."""
        app, view = self.app, self.view
        themes = (view.bestiary.content.monster[boss.id].music for _, boss in view.bosses())
        if theme := next(filter(None, themes), None):
            app.audio.play_piece(theme)
        else:
            app.audio.play_music(self.mood(), view.stage)
        if any(0 < one.health.share < LOW_HEALTH for one in self.run.views):
            app.audio.play_cue("low_health")

    def mood(self) -> Mood:
        return "boss" if self.view.bosses() else "battle"

    def animate(self, seconds: float, speed: float = 1) -> None:
        self.app.field.update(seconds * speed)
        self.hud.update(seconds)
        self.banners.update(seconds)
        self.debug_overlay.update(seconds)

    def draw(self, ui: Ui) -> None:
        self.keep_heroes_clear(ui)
        self.draw_in_turn(ui, self._kept_hud, self.hud.draw)
        if self.view.versus:
            draw_incoming(ui, self.app, self.view, self.versus_setup, self.mode_hud.right_inset)
        self.banners.draw(ui)
        self.debug_overlay.draw(ui)

    def draw_in_turn(self, ui: Ui, kept: KeptWidgets, draw: Callable[[Ui], None]) -> None:
        crowded = is_crowded(self.view, self.app.settings.quick_crowds)
        kept.draw(ui, draw, self.view, self.app.interpolation, crowded)

    def keep_heroes_clear(self, ui: Ui) -> None:
        places = (view.position for view in self.run.views)
        ui.keep_clear = [HERO_BOX.shifted(*field_to_page(at.x, at.y)) for at in places]

    def command(self, name: str) -> bool:
        if name == "debug":
            self.debug_overlay.toggle()
        return name == "debug"
