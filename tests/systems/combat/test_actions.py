import pytest

from components.choices import PendingChoices
from components.draft import Deck
from components.ecs.tables import Allies
from components.events import MonstersDamaged
from components.hero import Hero
from components.loot import Progression
from components.skills import SkillSlots
from systems import AllyDamageSystem, TriggerSystem, party
from systems.combat import triggers


@pytest.fixture
def doing(holding):
    """An arena whose hero has 50 health and 100 gold, just after these actions."""

    def make(*actions):
        arena = holding(triggers=[{"on": "level_up", "do": list(actions)}])
        arena.the(Allies).health[0], arena.the(Progression).gold = 50, 100
        triggers.queue_event(party.leader(), "level_up")
        arena.run(TriggerSystem)
        return arena

    return make


@pytest.mark.parametrize(
    ("gain", "health"),
    [
        ({"amount": 10}, 60),
        ({"amount": 500}, 100),
        ({"amount": -500}, 1),
        ({"amount": 0.2, "of": "max_health"}, 70),
        ({"amount": 0.3, "of": "gold", "most": 5}, 55),
        ({"amount": 30, "upto": 65}, 65),
        ({"amount": 30, "upto": 20}, 50),
    ],
)
def test_gaining_health(doing, gain, health):
    assert doing({"gain": "health", **gain}).health() == health


@pytest.mark.parametrize(
    ("what", "holder"),
    [("gold", Progression), ("xp", Progression), ("shards", Progression), ("banishes", Deck)]
    + [(what, Hero) for what in ("mana", "shield", "blocks")],
)
def test_nothing_is_taken_below_zero(doing, what, holder):
    arena = doing({"gain": what, "amount": -1000}, {"gain": what, "amount": 2})
    assert getattr(arena.the(holder), what) == 2


def test_shield_and_blocks_have_a_ceiling(doing, content):
    hero = doing(*({"gain": what, "amount": 1000} for what in ("shield", "blocks"))).the(Hero)
    rules = content.rules.hero
    assert (hero.shield, hero.blocks) == (100 * rules.overshield, rules.most_blocks)


def test_drafts_and_shops_are_owed(doing):
    menus = doing({"draft": "chest"}, {"shop": 2}).the(PendingChoices)
    assert (list(menus.drafts), list(menus.shops)) == (["chest"], [2])


def test_an_event_with_no_target_gives_its_status_to_the_hero(doing):
    arena = doing({"apply": "charged", "stacks": 3}, {"apply": "lucky"}, {"remove": "lucky"})
    assert (arena.has(arena.hero, "charged"), arena.has(arena.hero, "lucky")) == (True, False)


@pytest.mark.parametrize(
    ("on", "blocks", "shield"), [("hurt", 0, 0), ("block", 1, 0), ("shield_break", 0, 1)]
)
def test_an_answer_meant_for_a_dead_attacker_never_falls_on_the_hero(holding, on, blocks, shield):
    actions = [{"apply": "stunned"}, {"remove": "lucky"}, {"apply": "charged", "to": "self"}]
    arena = holding(triggers=[{"on": on, "do": actions}])
    arena.grant("status.lucky")
    arena.the(Hero).blocks, arena.the(Hero).shield = blocks, shield
    arena.hurt(5, by=999)
    arena.run(AllyDamageSystem, TriggerSystem)
    held = [arena.has(arena.hero, name) for name in ("stunned", "lucky", "charged")]
    assert held == [False, True, True]


@pytest.mark.parametrize(
    ("damage", "dealt"),
    [
        ({"damage": 3}, 6),
        ({"damage": 0.5, "of": "hit"}, 10),
        ({"damage": 0.01, "of": "max_health"}, 9),
    ],
)
def test_only_base_damage_grows_with_modifiers(holding, damage, dealt):
    arena = holding(
        modifiers=[{"stat": "damage", "op": "more", "value": 1}],
        triggers=[{"on": "hit", "limit": 1, "do": [damage]}],
    )
    arena.hit(arena.spawn("slime", health=900), damage=10)
    arena.play(0.1)
    assert [struck.damage.item() for struck in arena.told(MonstersDamaged)] == [20, dealt]


def test_hastening_never_turns_a_cooldown_negative(holding):
    arena = holding(triggers=[{"on": "cast", "do": [{"hasten": "skill", "seconds": 100}]}])
    arena.grant("skill.slash")
    arena.spawn("slime", 20, health=1e9)
    arena.play(1 / 60)
    [slot] = arena.the(SkillSlots).slots
    assert slot.ready_at == slot.cast_at + 1
