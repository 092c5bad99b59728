"""Brings the app to a named screen, and captures a frame of it."""

import atexit
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from components.choices import DraftChoice, OfferChoice, PushOnChoice, ReviveChoice, ShopChoice
from components.config import Input, RunConfig
from components.units import TICKS_PER_SECOND, ticks
from data.content import Content
from game import BOTS
from game.online import ScoreClient
from game.profile import Profile
from game.replay import Replay
from game.run import Run
from game.ui.app import App
from game.ui.common.replays import watch_replay
from game.ui.i18n.language import ENGLISH
from game.ui.offscreen import render_image
from game.ui.routes import Route
from game.ui.routes.menus import ControlsRoute, HoldRoute, PacksRoute, SettingsRoute
from game.ui.routes.new_run import ChallengeCodeRoute, CustomRunRoute, DailyRoute, HeroesRoute
from game.ui.routes.run import BattleRoute
from game.ui.screens.hold.tabs import TABS
from game.ui.screens.new_run.heroes import HeroesScreen
from game.ui.screens.run.battle import BattleScreen
from game.ui.settings import Settings
from game.ui.window import draw_frame
from tools.screenshots.autoplay import BOT, FRAME, MAX_SECONDS, autoplay, seat_players
from tools.screenshots.errors import NoScreenshot
from tools.screenshots.fixtures.armoury import FIXTURES as ARMOURY_FIXTURES
from tools.screenshots.fixtures.community import FIXTURES as COMMUNITY_FIXTURES
from tools.screenshots.fixtures.friends import FIXTURES as FRIEND_FIXTURES
from tools.screenshots.fixtures.history import play_history
from tools.screenshots.fixtures.hold import FIXTURES as HOLD_FIXTURES
from tools.screenshots.fixtures.online import FIXTURES as ONLINE_FIXTURES
from tools.screenshots.fixtures.packs import FIXTURES as PACK_FIXTURES
from tools.screenshots.fixtures.pacts import FIXTURES as PACT_FIXTURES
from tools.screenshots.fixtures.party import FIXTURES as PARTY_FIXTURES
from tools.screenshots.fixtures.rewards import FIXTURES as REWARD_FIXTURES
from tools.screenshots.fixtures.rooms import FIXTURES as ROOM_FIXTURES
from tools.screenshots.fixtures.siege import FIXTURES as SIEGE_FIXTURES
from tools.screenshots.fixtures.versus import FIXTURES as VERSUS_FIXTURES

DEFAULT_SECONDS, PREVIEW_SECONDS = 60, 6
DRAWN_TICKS = 2 * TICKS_PER_SECOND
"""How many of the last ticks are sent to the screen, so that their effects show."""

MENUS: dict[str, Route] = {
    "heroes": HeroesRoute(),
    "custom": CustomRunRoute(),
    "daily": DailyRoute(),
    "challenge": ChallengeCodeRoute(),
    **{tab: HoldRoute(tab) for tab in TABS},
    "settings": SettingsRoute(),
    "controls": ControlsRoute(),
    "packs": PacksRoute(),
}
CHOICES: dict[str, Callable[[Run], bool]] = {
    "draft": lambda run: isinstance(run.choice, DraftChoice) and not _is_chest(run),
    "chest": lambda run: _is_chest(run),
    "shop": lambda run: isinstance(run.choice, ShopChoice),
    "offer": lambda run: isinstance(run.choice, OfferChoice),
    "revive": lambda run: isinstance(run.choice, ReviveChoice),
    "push_on": lambda run: isinstance(run.choice, PushOnChoice),
}
FIXTURES = REWARD_FIXTURES | ARMOURY_FIXTURES | SIEGE_FIXTURES | ONLINE_FIXTURES | FRIEND_FIXTURES
FIXTURES |= PACT_FIXTURES | HOLD_FIXTURES | PARTY_FIXTURES | ROOM_FIXTURES
FIXTURES |= PACK_FIXTURES | COMMUNITY_FIXTURES | VERSUS_FIXTURES
FIGHTS = ("battle", "debug", "pause", "results", "replay")
SCREENS = ("title", *MENUS, *FIGHTS, *CHOICES, *FIXTURES)
NEED_HISTORY = ("title", "heroes", *TABS)


def app_at_screen(
    content: Content,
    screen: str,
    config: RunConfig,
    at: float | None,
    language: str,
    push_on: bool = False,
) -> App:
    """Returns a new app at that screen, with a temporary profile that lasts until exit."""
    folder = TemporaryDirectory(ignore_cleanup_errors=True)  # Windows deletes no open file.
    profile = Profile(content, Path(folder.name))
    atexit.register(folder.cleanup)
    if screen in NEED_HISTORY:
        play_history(profile)
    app = App(content, Settings(language=language), None, profile, ScoreClient(Path(folder.name)))
    app.audio.set_volumes(0, 0, 0)
    app.bots_push_on = push_on
    if language != ENGLISH and app.language_error:
        raise NoScreenshot(app.language_error)
    go_to_screen(app, screen, config, at)
    return app


def go_to_screen(app: App, screen: str, config: RunConfig, at: float | None) -> None:
    app.to_title()
    if screen in MENUS:
        app.router.push(MENUS[screen])
        if isinstance(app.top, HeroesScreen):
            app.top.choose(config.hero)
            for _ in range(ticks(PREVIEW_SECONDS if at is None else at) if app.top.locked else 0):
                app.update(FRAME)
    elif screen in FIXTURES:
        FIXTURES[screen](app, config)
    elif screen != "title":
        _play(app, screen, config, at)
    for _ in range(10):
        app.update(0 if app.top.is_gameplay else 0.1)
        app.lay_out()
    app.router.fade_age = 1


def capture_frame(app: App, size: tuple[int, int]) -> Image.Image:
    app.ui.invalidate_atlas()
    return render_image(size, partial(draw_frame, app))


def _play(app: App, screen: str, config: RunConfig, at: float | None) -> None:
    run = Run(app.untranslated_content, config)
    if config.party:
        seat_players(app, len(config.heroes))
    app.router.replace(BattleRoute(run, lambda: config))
    battle = app.top
    assert isinstance(battle, BattleScreen)
    wanted = CHOICES.get(screen)
    default = 0 if wanted else MAX_SECONDS if screen == "results" else DEFAULT_SECONDS
    until = ticks(default if at is None else at)
    autoplay(
        battle,
        lambda: run.tick >= until and (wanted(run) if wanted else not run.choice),
        lambda _: _detour(run, screen) if run.tick >= until else None,
        shown_from=math.inf if wanted else until - DRAWN_TICKS,
    )
    if wanted and not wanted(run):
        raise NoScreenshot(f'this run ends without coming to "{screen}"; try another seed or time')
    if screen == "results" or (run.outcome and screen != "replay"):
        battle.finish()
    elif screen == "pause":
        battle.pause()
    elif screen in ("replay", "debug"):
        if screen == "replay":
            watch_replay(app, Replay.of(run))
        else:
            battle.bot = BOTS[BOT](config.seed)
            battle.debug_overlay.toggle()
        for _ in range(DRAWN_TICKS):
            app.update(FRAME)


def _is_chest(run: Run) -> bool:
    return isinstance(run.choice, DraftChoice) and bool(run.content.draft[run.choice.draft].chest)


def _detour(run: Run, screen: str) -> Input | None:
    """Returns an input that leads to a screen which the bot would avoid."""
    if screen == "revive":
        return Input()
    for mark in run.view.landmarks() if screen == "offer" else ():
        if run.content.landmark[mark.id].asks:
            hero = run.view.position
            return Input.moving(mark.x - hero.x, mark.y - hero.y)._replace(interact=True)
    return None
