"""Lets a bot play a battle as fast as it can, up to the moment for a screenshot."""

from collections.abc import Callable

from components.choices import Answer
from components.config import Input, RunConfig
from components.units import TICKS_PER_SECOND, ticks
from data.content import Content
from game import BOTS
from game.run import Run
from game.ui.app import App
from game.ui.common.run_options import siege_modes
from game.ui.common.starting_runs import start_run
from game.ui.screens.run.battle import BattleScreen
from tools.screenshots.errors import NoScreenshot

BOT = "skilled"
FRAME = 1 / TICKS_PER_SECOND
MAX_SECONDS = 1800

Fixture = Callable[[App, RunConfig], object]


def siege_mode(content: Content) -> str:
    if not (modes := siege_modes(content)):
        raise NoScreenshot("this screen belongs to a Siege, and these packs have none")
    return modes[0]


def autoplay(
    battle: BattleScreen,
    done: Callable[[], object],
    override: Callable[[Run], Input | Answer | None] = lambda run: None,
    shown_from: float = 0,
) -> BattleScreen:
    """Plays until `done`. `override` may replace the bot's move. Ticks before `shown_from` are not
    sent to the screen."""
    run, bot = battle.run, BOTS[BOT](battle.run.config.seed)
    while not (run.outcome or done() or run.tick > ticks(MAX_SECONDS)):
        move = override(run)
        if run.choice:
            events = run.answer(move if isinstance(move, Answer) else bot.choose(run))
        else:
            events = run.step(move if isinstance(move, Input) else bot.act(run))
        if run.tick >= shown_from:
            battle.on_events(events)
            battle.animate(FRAME)
    battle.app.interpolation = 1
    return battle


def start_battle(app: App, make: Callable[[], RunConfig], bot: str | None = None) -> BattleScreen:
    """Starts a run, and returns its screen."""
    start_run(app, make, bot)
    assert isinstance(app.top, BattleScreen)
    return app.top
