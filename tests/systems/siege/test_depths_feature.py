import pytest

from components.ecs.tables import Monsters
from game import BOTS, ConfigError, Piece, Replay, Run, make_config, play, verify
from game.testing import Arena
from systems import DamageSystem, party
from systems.combat import spells
from systems.siege import depths, gear_effects, structures


def slime_of(arena):
    arena.spawn("slime")
    return arena.the(Monsters).health.item(), arena.the(Monsters).attack.item()


def outfit(level):
    return [Piece(gear=name, level=level) for name in ("crossbow", "cloak", "spyglass")]


def test_each_depth_multiplies_the_health_and_attack_of_monsters(content):
    rules = content.rules.depths
    factor = (1 + rules.first_step) * (1 + rules.strength) ** 2

    usual, deep = (slime_of(Arena(mode="siege", depth=depth)) for depth in (0, 2))

    assert deep == pytest.approx([factor * number for number in usual])


def test_a_rule_comes_or_grows_at_every_third_depth(content):
    totals = [sum(depths.rules_at(content, depth).values()) for depth in range(96)]

    assert totals == [depth // 3 for depth in range(96)]


def test_a_rule_that_changes_the_world_counts_once_for_a_party():
    alone, pair = (Arena(mode="siege", depth=3, party=names) for names in ([], ["mage"]))

    assert pair.stat("monster_speed") == alone.stat("monster_speed") > 1


@pytest.mark.parametrize("tower", ["arrow", "frost"])
def test_a_rule_reaches_the_towers(content, tower):
    def reach(depth):
        arena = Arena(mode="siege", depth=depth)
        arena.game.enter()
        return spells.reach(structures.spell_of(party.leader(), tower, 1))

    rule = content.depth_rule["long_shadows"]
    assert reach(rule.depth) / reach(0) == pytest.approx(1 + rule.modifiers[0].value[0])


@pytest.mark.parametrize("role", ["attack", "tower"])
def test_item_levels_raise_the_damage_of_every_hero_and_tower(content, role):
    arena = Arena(mode="siege", gear=outfit(10), party=["mage"])
    monsters = [arena.spawn("slime", health=1000) for _ in arena.heroes]

    for hero, monster in zip(arena.heroes, monsters, strict=True):
        arena.hit(monster, damage=10, role=role, hero=hero)
    arena.run(DamageSystem)

    dealt = [1000 - arena.health(monster) for monster in monsters]
    assert dealt == pytest.approx([10 * gear_effects.level_damage(content, outfit(10))] * 2)
    assert dealt[0] > 20


def test_item_levels_soften_monsters_and_leave_their_health(content):
    (health, attack), geared = (slime_of(Arena(mode="siege", gear=outfit(n))) for n in (0, 10))

    assert geared == pytest.approx((health, attack / gear_effects.level_guard(content, outfit(10))))
    assert geared[1] < attack / 2


@pytest.mark.parametrize("depth", [7, 1000])
def test_a_deep_run_in_rolled_gear_replays(content, depth):
    gear = [Piece(gear="thunderfork", affixes=("splash", "rime"), level=depth, rolls=(3, 99))]
    with Run(content, make_config(content, mode="siege", seed=1, depth=depth, gear=gear)) as run:
        result = play(run, BOTS["skilled"](1), seconds=12)

        assert verify(content, Replay.of(run)) == result
    assert result.siege.depth == depth


def test_only_a_siege_has_a_depth_and_it_has_a_limit(content):
    assert make_config(content, depth=3).depth == 0
    for depth in (-1, 1001):
        with pytest.raises(ConfigError, match="depth"):
            make_config(content, mode="siege", depth=depth)
