from systems import BossWearSystem, DamageSystem


def test_the_light_wears_down_a_boss_and_its_summons_and_nothing_else(stage):
    boss, slime = (stage.spawn(kind, health=1000, defence=0) for kind in ("hollow_king", "slime"))
    guard = stage.spawn("slime", health=1000, summoner=boss)
    stage.skip(2 * stage.rules.boss_wear_seconds - 1 / 60)
    stage.hit(boss, guard, slime, damage=10)

    stage.run(BossWearSystem, DamageSystem)

    assert [stage.health(one) for one in (boss, guard, slime)] == [950, 950, 990]
