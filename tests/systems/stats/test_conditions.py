import pytest

from components.ecs.tables import Allies
from components.events import MonstersDamaged
from components.hero import Hero
from components.loot import Combo
from components.monsters import Bestiary
from components.waves import WaveState
from systems import DamageSystem, party
from systems.combat import spells
from systems.stats.stat_values import stat

DOUBLE = {"stat": "damage", "op": "more", "value": 1}


def setting(component, **fields):
    return lambda arena: vars(arena.the(component)).update(fields)


def wound(arena):
    arena.the(Allies).health[0] = 49


@pytest.mark.parametrize(
    ("when", "change", "before"),
    [
        ({"health_below": 0.5}, wound, 1),
        ({"health_at_least": 0.5}, wound, 2),
        ({"mana_at_least": 0.5}, setting(Hero, mana=49), 2),
        ({"mana_below": 0.5}, setting(Hero, mana=49), 1),
        ({"shielded": True}, setting(Hero, shield=1), 1),
        ({"moving": False}, setting(Hero, moving=True), 2),
        ({"has": "charged", "stacks": 2}, lambda arena: arena.grant("status.charged", 2), 1),
        ({"lacks": "charged"}, lambda arena: arena.grant("status.charged"), 2),
        ({"combo_at_least": 3}, setting(Combo, count=3), 1),
        ({"nearby_at_least": 3}, setting(Hero, nearby=3), 1),
        ({"from_wave": 3}, setting(WaveState, number=3), 1),
    ],
)
def test_a_condition_follows_the_hero(holding, when, change, before):
    arena = holding(modifiers=[DOUBLE | {"when": when}])
    assert arena.stat("damage") == before
    change(arena)
    assert arena.stat("damage") == 3 - before


@pytest.mark.parametrize(
    "when",
    [
        {"type": "fire"},
        {"tag": "blast"},
        {"role": "skill"},
        {"shape": "projectile"},
        {"skill": "fireball"},
    ],
)
def test_a_condition_tells_sources_apart(holding, when):
    holding(modifiers=[DOUBLE | {"when": when}])
    sources = (
        spells.spell(party.leader(), "fireball", 1, "skill"),
        spells.spell(party.leader(), "sword", 1, "attack"),
        None,
    )
    assert [stat(party.leader(), "damage", source) for source in sources] == [2, 1, 1]


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ({"target_has": "oiled"}, [2, 1]),
        ({"target_has": "soaked"}, [1, 1]),
        ({"target_lacks": "oiled"}, [1, 2]),
        ({"target_lacks": "soaked"}, [2, 2]),
        ({"target_health_below": 0.5}, [2, 1]),
        ({"target_health_at_least": 0.5}, [1, 2]),
        ({"target_rank": ["elite"]}, [1, 2]),
        ({"locked": True}, [2, 1]),
        ({"closer_than": 50}, [2, 1]),
        ({"farther_than": 50}, [1, 2]),
        ({"closer_than": 50, "target_rank": ["elite"]}, [1, 1]),
    ],
)
def test_a_condition_tells_the_targets_of_one_hit_apart(holding, when, expected):
    arena = holding(modifiers=[DOUBLE | {"when": when}])
    near = arena.the(Hero).locked = arena.spawn("slime", 50, health=49, max_health=100, defence=0)
    far = arena.spawn("dread_knight", 51, health=50, max_health=100, defence=0)
    arena.afflict(near, "oiled")
    arena.the(Bestiary).resistances.clear()
    arena.hit(near, far, damage=1)
    arena.run(DamageSystem)
    assert arena.told(MonstersDamaged)[0].damage.tolist() == expected


@pytest.mark.parametrize("lit", [True, False])
def test_a_condition_tells_a_lit_target_from_one_in_the_dark(holding, lit):
    arena = holding(modifiers=[DOUBLE | {"when": {"target_lit": lit}}])
    seen, unseen = arena.spawn("slime", health=100), arena.spawn("slime", health=100, unlit=1)

    arena.hit(seen, unseen, damage=10)
    arena.run(DamageSystem)

    assert (arena.health(seen), arena.health(unseen)) == ((80, 90) if lit else (90, 80))


@pytest.mark.parametrize(
    ("when", "config"),
    [
        ({"alone": False}, {"party": ["mage"]}),
        ({"anchored": True}, {"anchored": True}),
        ({"on_stage": True}, {"stage": "open_field"}),
        ({"oil_at_least": 0.5}, {"stage": "open_field"}),
    ],
)
def test_a_condition_follows_how_the_run_is_played(arena_with, when, config):
    def measured(**config):
        arena = arena_with({"made": {"modifiers": [luck | {"when": when}]}}, **config)
        arena.grant("perk.made")
        return arena.stat("luck")

    luck = DOUBLE | {"stat": "luck"}
    assert (measured(), measured(**config)) == (1, 2)
