import pytest

from components import Health
from components.combat import AllyHit, CombatQueues
from components.events import HeroHurt
from components.stage import Allowances
from game import Start
from systems import AllyDamageSystem, CeilingSystem, DamageSystem, TriggerSystem
from systems.combat import spells

PERKS = {
    "feast": {"triggers": [{"on": "kill", "do": [{"gain": "health", "amount": 1000}]}]},
    "rest": {"triggers": [{"on": "pick", "do": [{"gain": "health", "amount": 1000}]}]},
}


@pytest.fixture
def wounded(arena_with):
    arena = arena_with(PERKS, stage="open_field")
    arena.the(Health).current = 1
    arena.run(CeilingSystem)
    return arena


def kill_one(arena):
    arena.hit(arena.spawn("slime", health=1), damage=5)
    arena.run(DamageSystem, TriggerSystem)


def test_kills_heal_no_more_than_has_been_saved_up_and_then_at_the_ceilings_rate(wounded):
    rules = wounded.view.stage.ceilings
    wounded.grant("perk.feast")
    for _ in range(3):
        kill_one(wounded)
    saved = 100 * rules.health * rules.saved_seconds
    assert wounded.health() == pytest.approx(1 + saved)

    for _ in range(60 // CeilingSystem.period):
        wounded.run(CeilingSystem)
    kill_one(wounded)
    assert wounded.health() == pytest.approx(1 + saved + 100 * rules.health)


def test_what_does_not_grow_with_the_crowd_has_no_ceiling(wounded):
    wounded.grant("perk.rest")

    wounded.run(TriggerSystem)

    assert wounded.health() == 100


def test_allowances_are_saved_up_only_so_far(stage):
    rules = stage.rules.ceilings

    stage.repeat(CeilingSystem, 3 * rules.saved_seconds)

    assert stage.the(Allowances).left["casts"] == rules.casts * rules.saved_seconds


def test_invulnerability_that_is_always_renewed_holds_for_only_its_share_of_the_time(stage):
    rules, safe = stage.rules.ceilings, []
    for _ in range(1000):
        stage.grant("status.hallowed")
        stage.run(CeilingSystem)
        safe.append(bool(stage.stat("invulnerable")))

    assert safe[0]
    assert sum(safe[500:]) / 500 <= rules.invulnerable


def hardest_hit(arena, monster):
    arena.skip(2)
    arena.the(Health).current = arena.view.health.maximum
    hit = AllyHit(spells.source(None, f"monster.{monster}", "monster"), arena.hero, 1e6, 0)
    arena.the(CombatQueues).ally_hits.append(hit)
    arena.view.hero.shield = arena.view.hero.blocks = 0
    arena.run(AllyDamageSystem)
    return arena.told(HeroHurt)[-1].damage / arena.view.health.maximum


def test_on_normal_an_ordinary_hit_takes_at_most_12_percent_of_the_mage_and_a_bosss_35(on_stage):
    arena = on_stage(plain=False, hero="mage", difficulty="normal", mode="survival")
    most = {"normal": 0.12, "elite": 0.35, "boss": 0.35, "elite_boss": 0.35}
    assert arena.view.health.maximum == 120

    for wave in (1, arena.content.mode["survival"].clear_wave):
        arena.view.waves.number = wave
        for name, monster in arena.content.monster.items():
            if monster.rank == "rare":
                assert monster.flees_after and not monster.skills, f"{name} can hit, with no limit"
            else:
                assert 0 < hardest_hit(arena, name) <= most[monster.rank], name


def test_a_later_act_raises_the_ceiling_on_hits(on_stage):
    first, second = (on_stage(mode="survival", start=Start(wave=wave)) for wave in (1, 11))
    factor = second.content.mode["survival"].acts[0].hardest_hit

    assert factor > 1
    assert hardest_hit(second, "slime") == pytest.approx(hardest_hit(first, "slime") * factor)


def test_hits_grow_past_the_authored_waves(stage):
    usual = hardest_hit(stage, "slime")
    stage.view.waves.number = len(stage.content.mode["survival"].waves) + 5

    late = hardest_hit(stage, "slime")

    assert late == pytest.approx(usual * (1 + 5 * stage.rules.horde.late_hits))
