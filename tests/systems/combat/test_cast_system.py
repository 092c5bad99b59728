from components.combat import Cast, CombatQueues
from components.events import SkillCast
from systems import CastSystem, DamageSystem, party
from systems.combat import spells


def test_casts_past_the_budget_wait_a_tick(arena):
    budget, queue = arena.content.rules.combat.casts_per_tick, arena.the(CombatQueues).casts
    blast = Cast(spells.spell(party.leader(), "corpse_burst", 1, "effect"), arena.hero, 0, 0, 0, 0)
    queue.extend([blast] * (budget + 5))

    arena.run(CastSystem)

    assert (len(arena.told(SkillCast)), len(queue)) == (budget, 5)


def test_a_triggered_chain_leaps_from_its_monster_to_the_others(arena):
    first, second = (arena.spawn("slime", x=x, health=500) for x in (50, 90))
    chain = Cast(
        spells.spell(party.leader(), "arcing", 1, "effect"),
        arena.hero,
        50,
        0,
        50,
        0,
        ignored_entity=first,
    )
    arena.the(CombatQueues).casts.append(chain)

    arena.run(CastSystem, DamageSystem)

    assert arena.health(first) == 500 > arena.health(second)
