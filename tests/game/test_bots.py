import pytest

from components.choices import PendingChoices, PushOnChoice
from components.ecs.spawn import spawn
from components.events import FlaskChanged
from components.stage import Flask
from components.units import HALF_WIDTH, NEVER
from game import BOTS, Answer
from game.bots import PushingOnBot
from game.testing import Arena


def drive(arena, bot, seconds):
    """Returns how far past the light's front the hero was, at each tick."""
    past_front = []
    for _ in range(round(seconds * 60)):
        arena.events += arena.game.step(bot.act(arena.game))
        past_front.append(arena.view.position.x - arena.view.light.front)
    return past_front


@pytest.fixture
def stage():
    arena = Arena(stage="open_field")
    arena.view.hero.invulnerable_until = NEVER
    yield arena
    arena.close()


def inputs_with(name, monster_x, appears_at):
    """What a bot presses on each tick, if a monster appears there and then."""
    arena, bot, pressed = Arena(stage="open_field"), BOTS[name](0), []
    arena.view.position.x = -150
    with arena.game:
        for tick in range(appears_at + 70):
            if tick == appears_at and monster_x is not None:
                x = arena.view.position.x + monster_x if monster_x < HALF_WIDTH else monster_x
                arena.spawn("oil_leech", x, arena.view.position.y, speed=0, attack=0)
            pressed.append(bot.act(arena.game))
            arena.game.step(pressed[-1])
    return pressed[appears_at:]


@pytest.mark.parametrize("name", ["skilled", "novice"])
@pytest.mark.parametrize("appears_at", [40, 45, 51])
def test_a_bot_notices_a_monster_only_after_its_reaction_time(name, appears_at):
    reaction = BOTS[name](0).tuning.reaction

    alone, met = (inputs_with(name, x, appears_at) for x in (None, -14))

    assert met[:reaction] == alone[:reaction] and met != alone


def test_a_bot_knows_nothing_that_is_off_the_screen():
    alone = inputs_with("skilled", None, 10)

    assert inputs_with("skilled", HALF_WIDTH + 15, 10) == alone


@pytest.mark.parametrize("name", ["skilled", "novice"])
def test_a_bot_fetches_oil_from_the_dark_when_the_lantern_is_low(stage, name):
    stage.view.light.oil = 0.2
    spawn(Flask(80, 40, 0))

    drive(stage, BOTS[name](0), 7)

    assert [event.what for event in stage.told(FlaskChanged)] == ["taken", "poured"]


def test_the_lightbound_bot_leaves_a_flask_in_the_dark(stage):
    stage.view.position.x = stage.view.light.front - 30
    spawn(Flask(stage.view.light.front + 60, 0, 0))

    past_front = drive(stage, BOTS["lightbound"](0), 5)

    assert max(past_front) <= 0 and not stage.told(FlaskChanged)


def test_the_darkbound_bot_does_not_carry_a_flask_into_the_light(stage):
    stage.view.position.x = x = stage.view.light.front + 60
    spawn(Flask(x, 0, 0))

    past_front = drive(stage, BOTS["darkbound"](0), 5)

    assert min(past_front) >= 0
    assert [event.what for event in stage.told(FlaskChanged)] == ["taken"]


def test_a_bot_banks_a_win_unless_it_is_told_to_push_on(stage):
    stage.the(PendingChoices).open, bot = PushOnChoice(), BOTS["skilled"](0)

    assert bot.choose(stage.game) == Answer("leave")
    assert PushingOnBot(bot).choose(stage.game) == Answer("accept")
