"""Lets a bot play a battle as fast as it can, up to the moment for a screenshot."""

from collections.abc import Callable
from functools import partial

from components.choices import Answer
from components.config import Input, RunConfig
from components.units import TICKS_PER_SECOND, ticks
from data.content import Content
from game.bots import bots_for
from game.run import Run
from game.ui.app import App
from game.ui.common.bots import make_bot
from game.ui.common.run_options import siege_modes
from game.ui.common.starting_runs import start_run
from game.ui.input.lineup import Player
from game.ui.screens.run.battle import BattleScreen
from tools.screenshots.errors import NoScreenshot

BOT = "skilled"
FRAME = 1 / TICKS_PER_SECOND
MAX_SECONDS = 3600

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
    run = battle.run
    bots = bots_for(run, partial(make_bot, battle.app, BOT))
    seats = [run.for_seat(n) for n in range(len(run.views))]
    while not (run.outcome or done() or run.tick > ticks(MAX_SECONDS)):
        move = override(run)
        if run.choice:
            bot, seat = bots[run.chooser], seats[run.chooser]
            events = run.answer(move if isinstance(move, Answer) else bot.choose(seat))
        elif isinstance(move, Input):
            events = run.step(move)
        else:
            events = run.step_party([bot.act(seat) for bot, seat in zip(bots, seats, strict=True)])
        if run.tick >= shown_from:
            battle.on_events(events)
            battle.animate(FRAME)
    battle.app.interpolation = 1
    return battle


def seat_players(app: App, count: int) -> None:
    """Gives the seats to the keyboard's halves, and then to pads."""
    lineup = app.lineup
    pads = (lineup.pad(f"pad {number}") for number in range(1, count - 1))
    lineup.players = [Player(device) for device in (lineup.left, lineup.right, *pads)]


def start_battle(app: App, make: Callable[[], RunConfig], bot: str | None = None) -> BattleScreen:
    """Starts a run, and returns its screen."""
    start_run(app, make, bot)
    if not bot and app.run and app.run.config.party:
        seat_players(app, len(app.run.views))
    assert isinstance(app.top, BattleScreen)
    return app.top
