"""Brings the app to a named screen by playing, and takes its picture."""

import atexit
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import arcade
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
from game.ui.hold.hold import TABS, Hold
from game.ui.i18n.language import ENGLISH
from game.ui.kit.box import PageFit
from game.ui.kit.renderer import UiRenderer
from game.ui.launch import NoScreenshot
from game.ui.menus.briefing import the_daily
from game.ui.menus.challenge import ask_for_code
from game.ui.menus.custom import Custom
from game.ui.menus.heroes.heroes import Heroes
from game.ui.menus.options import Options
from game.ui.menus.packs import Packs
from game.ui.menus.rebinding import Rebinding
from game.ui.menus.title import Title
from game.ui.play.battle import Battle
from game.ui.play.viewer import watch_replay
from game.ui.screen import Screen
from game.ui.settings import Settings
from game.ui.staging.acting import BOT, FRAME, MOST_SECONDS, act
from game.ui.staging.armoury import STAGES as OF_THE_ARMOURY
from game.ui.staging.online import STAGES as OF_A_SERVER
from game.ui.staging.past import play_into
from game.ui.staging.rewards import STAGES as OF_REWARDS
from game.ui.staging.siege import STAGES as OF_A_SIEGE
from game.ui.window import draw_frame

USUAL_SECONDS, PREVIEW_SECONDS = 60, 6
WATCHED = 2 * TICKS_PER_SECOND
"""The last ticks, whose effects are still on the field."""

MENUS: dict[str, Callable[[App], Screen]] = {
    "heroes": Heroes,
    "custom": Custom,
    "daily": the_daily,
    "challenge": ask_for_code,
    **{tab: partial(Hold, tab=tab) for tab in TABS},
    "settings": Options,
    "controls": Rebinding,
    "packs": Packs,
}
CHOICES: dict[str, Callable[[Run], bool]] = {
    "draft": lambda run: isinstance(run.choice, DraftChoice) and not _chest(run),
    "chest": lambda run: _chest(run),
    "shop": lambda run: isinstance(run.choice, ShopChoice),
    "offer": lambda run: isinstance(run.choice, OfferChoice),
    "revive": lambda run: isinstance(run.choice, ReviveChoice),
    "push_on": lambda run: isinstance(run.choice, PushOnChoice),
}
STAGES = OF_REWARDS | OF_THE_ARMOURY | OF_A_SIEGE | OF_A_SERVER
FIGHTS = ("battle", "debug", "pause", "results", "replay")
SCREENS = ("title", *MENUS, *FIGHTS, *CHOICES, *STAGES)
WITH_A_PAST = ("title", "heroes", *TABS)


def staged(
    content: Content, screen: str, config: RunConfig, at: float | None, language: str
) -> App:
    """Its profile is a scratch one, which lasts as long as the process."""
    scratch = TemporaryDirectory()
    profile = Profile(content, Path(scratch.name))
    atexit.register(scratch.cleanup)
    if screen in WITH_A_PAST:
        play_into(profile)
    app = App(
        content, Settings(language=language), None, profile, ScoreClient(Path(scratch.name)), Title
    )
    app.audio.set_volumes(0, 0, 0)
    if language != ENGLISH and app.language_fault:
        raise NoScreenshot(app.language_fault)
    stage(app, screen, config, at)
    return app


def stage(app: App, screen: str, config: RunConfig, at: float | None) -> None:
    app.to_title()
    if screen in MENUS:
        app.push(MENUS[screen](app))
        if isinstance(app.top, Heroes):
            app.top.choose(config.hero)
            for _ in range(ticks(PREVIEW_SECONDS if at is None else at) if app.top.locked else 0):
                app.update(FRAME)
    elif screen in STAGES:
        STAGES[screen](app, config)
    elif screen != "title":
        _play(app, screen, config, at)
    for _ in range(10):
        app.update(0 if app.top.playing else 0.1)
        app.lay_out()
    app.faded = 1


def picture(app: App, size: tuple[int, int]) -> Image.Image:
    context = arcade.get_window().ctx
    canvas = context.framebuffer(color_attachments=[context.texture(size)])
    app.ui.invalidate_atlas()
    with canvas.activate():
        draw_frame(app, UiRenderer(context), PageFit(*size))
    image = Image.frombytes("RGBA", size, canvas.read(components=4))
    return image.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def _play(app: App, screen: str, config: RunConfig, at: float | None) -> None:
    run = Run(app.original, config)
    battle = Battle(app, run, lambda: config)
    app.go(battle, run)
    wanted = CHOICES.get(screen)
    usual = 0 if wanted else MOST_SECONDS if screen == "results" else USUAL_SECONDS
    until = ticks(usual if at is None else at)
    act(
        battle,
        lambda: run.tick >= until and (wanted(run) if wanted else not run.choice),
        lambda _: _detour(run, screen) if run.tick >= until else None,
        shown_from=math.inf if wanted else until - WATCHED,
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
            battle.gauges.toggle()
        for _ in range(WATCHED):
            app.update(FRAME)


def _chest(run: Run) -> bool:
    return isinstance(run.choice, DraftChoice) and bool(run.content.draft[run.choice.draft].chest)


def _detour(run: Run, screen: str) -> Input | None:
    """The way to a screen that the bot would rather avoid."""
    if screen == "revive":
        return Input()
    for mark in run.view.landmarks() if screen == "offer" else ():
        if run.content.landmark[mark.id].asks:
            hero = run.view.position
            return Input.moving(mark.x - hero.x, mark.y - hero.y)._replace(interact=True)
    return None
