import pytest

from components.choices import PendingChoices
from game import BOTS
from game.bots import habits, stage
from game.testing import Arena, edited
from systems import ShopSystem
from systems.loot import landmarks


def shop(arena, gold, relic):
    """Returns the verbs of all that the skilled bot does in one visit."""
    bot, verbs = BOTS["skilled"](0), []
    arena.view.progression.gold, arena.view.relics.offered = gold, relic
    arena.the(PendingChoices).shops.append(3)
    arena.run(ShopSystem)
    while arena.choice:
        arena.answer(answer := bot.choose(arena.game))
        verbs.append(answer.verb)
    return verbs


def test_it_buys_the_relic_before_any_buff(arena, content):
    assert shop(arena, content.relic["glass_crown"].price, "glass_crown") == ["buy_relic", "leave"]


@pytest.mark.parametrize(("health", "buys"), [(100, False), (20, True)])
def test_it_saves_for_a_relic_unless_it_needs_help_now(arena, health, buys):
    arena.view.health.current = health

    assert ("buy" in shop(arena, 400, "glass_crown")) == buys


@pytest.mark.parametrize(
    ("hints", "relic", "buys"),
    [
        ({}, "hares_foot", False),
        ({"likes": ("dash",)}, "hares_foot", True),
        ({"avoids": ("dash",)}, "thunder_spurs", False),
    ],
)
def test_its_heros_hints_decide_which_relics_suit(content, hints, relic, buys):
    bot = type(content.hero["warrior"].bot)(**hints)
    arena = Arena(edited(content, {"hero.warrior": {"bot": bot}}))

    assert ("buy_relic" in shop(arena, 2000, relic)) == buys


@pytest.mark.parametrize(("dealt", "forgets"), [(1, True), (500, False)])
def test_it_forgets_a_skill_that_wastes_its_slot(arena, dealt, forgets):
    skills = ["skill.fireball", "skill.lightning", "skill.frost_nova"]
    for key in skills:
        arena.grant(key)
    for key in [key for key in arena.content.cards if key.startswith("enhancement.")][:6]:
        arena.grant(key)
    arena.view.damage.dealt.update(zip(skills, (1000, dealt, 1000), strict=True))

    shop(arena, 0, "glass_crown")

    assert ("skill.lightning" not in arena.view.build.levels) == forgets


def test_it_moves_as_a_relic_asks(arena):
    arena.grant("relic.clockwork_key")

    assert habits.current(arena.game).dash == "ready"


@pytest.mark.parametrize(("gold", "goes"), [(100, False), (2000, True)])
def test_it_makes_a_trip_for_a_relic_that_it_can_pay_for(gold, goes):
    arena = Arena(stage="open_field")
    landmarks.place_landmark("merchant", 0, 0)
    arena.view.progression.gold, arena.view.relics.offered = gold, "glass_crown"
    bot, [merchant] = BOTS["skilled"](0), arena.view.landmarks()

    errand = stage.errand(arena.game, bot.sight.seen(arena.view), bot.tuning)

    assert (errand is not None and (errand.x, errand.y) == (merchant.x, merchant.y)) == goes
