"""What must hold for any build at all."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.checkpoint import Start
from components.combat import CombatQueues, SpellBook
from components.ecs.tables import Allies, Monsters, Shots
from components.hero import Hero
from components.loot import Progression
from components.skills import SkillSlots
from components.stats import ActiveEffects
from data.schema.effects import Modifier
from game.testing import Arena, base_content, edited
from systems import HeroStatusSystem
from systems.combat import spells
from systems.draft.owned_cards import top_grant
from systems.stats import stat_values

BASE = base_content()
PICKS = [
    (key, min(top_grant(card), 5))
    for key, card in BASE.cards.items()
    if card.weight and key not in {f"skill.{h.ultimate}" for h in BASE.hero.values()}
]
PASSING = [f"buff.{name}" for name in BASE.buff] + [f"status.{name}" for name in BASE.status]


def random_arena(random, size):
    build = [(key, random.randint(1, top)) for key, top in random.sample(PICKS, size)]
    return Arena(
        plain=False,
        hero=random.choice(list(BASE.hero)),
        mutators=random.sample(list(BASE.mutator), 2),
        start=Start(level=10, gold=300, build=build),
    )


def all_stats(arena):
    return {name: arena.stat(name) for name in BASE.stat}


@settings(max_examples=25)
@given(st.randoms(use_true_random=True), st.integers(20, 80))
def test_no_cached_stat_outlives_a_change_to_it(random, size):
    with random_arena(random, size) as arena:
        sheet = arena.view.sheet
        for key in random.sample(PASSING, 12):
            all_stats(arena)
            arena.view.health.current = random.uniform(1, arena.view.health.maximum)
            arena.grant(key)
            assert sheet.cache == {key: stat_values.total(sheet, *key) for key in [*sheet.cache]}


@settings(max_examples=25)
@given(st.randoms(use_true_random=True), st.integers(0, 40))
def test_what_expires_leaves_the_stats_exactly_as_they_were(random, size):
    arena = random_arena(random, size)
    before, health = all_stats(arena), arena.health()
    for key in random.sample(PASSING, 8):
        arena.grant(key)
    arena.skip(4000)
    arena.run(HeroStatusSystem)
    assert not arena.the(ActiveEffects).active
    assert (all_stats(arena), arena.health()) == (before, health)
    arena.close()


@pytest.mark.slow
@settings(max_examples=12)
@given(st.randoms(use_true_random=True), st.sampled_from([10, 25, 50]))
def test_no_build_breaks_a_fight(random, size):
    arena = random_arena(random, size)
    for _ in range(30):
        name, x, y = random.choice(["slime", "wolf", "sapper"]), *random.choices(range(90), k=2)
        arena.spawn(name, x, y, health=random.choice([5, 500, 1e9]), xp=0)
    for _ in range(3):
        arena.press(move_x=random.choice([0, 16]), dash=True, ultimate=True)
        arena.hurt(20)
        arena.play(0.3)
    for table in map(arena.the, (Allies, Monsters, Shots)):
        assert np.isfinite(table.motion()).all()
        assert not np.isnan(table.floats).any()
    for name, value in all_stats(arena).items():
        assert BASE.stat[name].least <= value <= BASE.stat[name].most
    hero, purse = arena.the(Hero), arena.the(Progression)
    assert all(0 <= held < math.inf for held in (hero.mana, hero.shield, purse.gold, purse.xp))
    assert all(spells.cooldown(spell) > 0 for spell in arena.the(SpellBook).spells)
    assert all(slot.ready_at >= slot.cast_at for slot in arena.the(SkillSlots).slots)
    arena.close()


def test_every_trigger_on_a_hit_held_at_once_still_comes_to_rest(arena):
    for key, card in BASE.cards.items():
        if key.startswith("perk.") and {t.on for t in card.triggers} <= {"hit", "strike", "kill"}:
            arena.grant(key)
    monsters = [arena.spawn("slime", 150 + n, health=1e15, speed=0) for n in range(6)]
    for kind in ("fire", "cold", "lightning", "holy", "physical"):
        arena.hit(*monsters, damage=1, type=kind)
    arena.play(1)
    arena.skip(10)
    arena.play(1.5)
    queues = arena.the(CombatQueues)
    assert not (
        queues.casts
        or queues.hits
        or queues.deferred_hits
        or queues.trigger_events
        or arena.the(Shots).count
    )


def test_health_keeps_its_share_of_a_new_maximum(arena):
    arena.the(Allies).health[0] = 50
    arena.grant("perk.tenacity")
    assert arena.health() == pytest.approx(arena.stat("max_health") / 2)
    assert arena.health() > 50


def test_a_modes_effects_and_the_anchored_stances_count_only_there(content):
    more = {"modifiers": (Modifier(stat="attack", op="add", value=7),), "triggers": ()}
    changed = edited(content, {"mode.horde": more, "innate.anchored": more})

    runs = ({}, {"mode": "horde"}, {"anchored": True})

    assert [Arena(changed, **run).stat("attack") for run in runs] == [30, 37, 37]
