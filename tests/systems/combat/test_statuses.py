import pytest

from components.ecs.tables import Monsters
from components.stats import ActiveEffects
from systems import party
from systems.combat import statuses


def stun(arena, entity):
    """Stuns for two seconds, waits it out, and gives how long it held."""
    if entity == arena.hero:
        statuses.apply_to_hero(party.leader(), "stunned", 2)
        boon = arena.the(ActiveEffects).active.get("status.stunned")
        until = boon.until if boon else 0
        statuses.cleanse_crowd_control(party.leader())
    else:
        arena.afflict(entity, "stunned", 2)
        monsters = arena.the(Monsters)
        until = monsters.until("stunned")[monsters.row_of[entity]]
    held = max(0, until - arena.game.tick) / 60
    arena.skip(held)
    return held


@pytest.mark.parametrize("boss", [None, "hollow_king"])
def test_repeated_control_shortens_on_the_hero_and_on_bosses(arena, content, boss):
    rules, victim = content.rules.combat, arena.spawn(boss) if boss else arena.hero
    shortening = [2 * rules.control_decay**n for n in range(rules.control_repeats)]
    held = [stun(arena, victim) for _ in range(rules.control_repeats + 1)]
    assert held == pytest.approx([*shortening, 0], abs=0.01)
    arena.skip(rules.control_memory)
    assert stun(arena, victim) == 2


def test_control_never_shortens_on_the_horde(arena):
    slime = arena.spawn("slime")
    assert [stun(arena, slime) for _ in range(5)] == [2] * 5


def test_a_short_status_does_not_cut_a_long_one(arena):
    slime = arena.spawn("slime")
    arena.afflict(slime, "soaked", 5)
    arena.afflict(slime, "soaked", 1)
    arena.skip(4.9)
    assert arena.has(slime, "soaked")
    arena.skip(0.1)
    assert not arena.has(slime, "soaked")


def test_no_status_passes_a_monsters_shield(arena):
    slime = arena.spawn("slime", variant="shielded")
    arena.afflict(slime, "burning")
    assert not arena.has(slime, "burning")


def test_stacks_stop_at_their_most(arena, content):
    arena.grant("status.frenzied", 1000)
    frenzied = content.status["frenzied"]
    most = frenzied.max_stacks * frenzied.modifiers[0].value[0]
    assert arena.stat("attack_speed") == pytest.approx(1 + most)


@pytest.mark.parametrize("name", ["burning", "bleeding"])
def test_damage_over_time_deals_its_rate_and_ends(arena, content, name):
    slime = arena.spawn("slime", 200, health=1000, speed=0)
    arena.afflict(slime, name, 1)
    arena.play(1.5)
    assert arena.health(slime) == pytest.approx(1000 - content.status[name].damage)


@pytest.mark.parametrize("name", ["chilled", "oiled", "frozen", "stunned"])
def test_a_slow_or_a_hold_keeps_a_monster_back(arena, content, name):
    status = content.status[name]
    free, held = arena.spawn("slime", 200), arena.spawn("slime", -200)
    arena.afflict(held, name)
    arena.play(0.5)
    share = (200 + arena.position(held)[0]) / (200 - arena.position(free)[0])
    assert share == pytest.approx(0 if status.holds else 1 + status.modifiers[0].value[0])


@pytest.mark.parametrize(("seconds", "held"), [(0.5, [1, 0, 0, 1]), (2, [0, 0, 0, 1])])
def test_one_monster_is_held_as_it_would_be_in_a_crowd(arena, seconds, held):
    stunned, burning, _, gone = (arena.spawn("slime") for _ in range(4))
    arena.afflict(stunned, "stunned", 1)
    arena.afflict(burning, "burning", 1)
    arena.the(Monsters).mark_dead(arena.the(Monsters).row(gone))
    tick = arena.game.tick + round(seconds * 60)

    assert [statuses.is_disabled(row, tick) for row in range(4)] == held
    assert statuses.disabled_mask(tick).tolist() == held
