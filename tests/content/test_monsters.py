from collections import Counter

import pytest

from components.config import STICK
from components.units import NEVER
from game.testing import Arena, base_content
from systems.combat import spells

CONTENT = base_content()
FOES = {n: k for n, k in CONTENT.monster.items() if k.spawn or k.rank != "normal"}


def skills_of(kind):
    return {*kind.skills, *(name for phase in kind.phases for name in phase.skills)}


def harmful(kind):
    return {name for name in skills_of(kind) if any(CONTENT.skill[name].damage)}


def test_the_night_is_full():
    ranks = Counter(kind.rank for kind in FOES.values())
    elites = [frozenset(kind.skills) for kind in FOES.values() if kind.rank == "elite"]

    assert ranks["normal"] >= 18 and ranks["rare"] >= 2
    assert ranks["boss"] >= 3 and ranks["elite_boss"] >= 2
    assert len(set(elites)) >= 6 and all(elites)
    assert len(CONTENT.mutator) >= 10


def test_each_boss_has_its_own_sprite_phases_and_three_attacks():
    bosses = [kind for kind in FOES.values() if "boss" in kind.rank]

    assert len({boss.sprite for boss in bosses}) == len(bosses)
    for boss in bosses:
        assert len(boss.phases) >= 2
        assert len([s for s in skills_of(boss) if CONTENT.skill[s].shape.kind != "summon"]) >= 3


def outcome(monster, skill, way):
    """The damage taken by a hero who walks this way, a quarter of a second after the warning."""
    arena = Arena()
    shape = CONTENT.skill[skill].shape
    near = (
        shape.radius[0]
        if shape.kind == "orbit"
        else spells.reach(spells.spell(None, skill, 1, "monster")) * 0.6
    )
    caster = arena.spawn(monster, x=min(near, 110), speed=0, cast_at=0, melee_ready_at=NEVER)
    arena.cast(skill, by=caster)
    arena.play(0.25)
    arena.press(move_x=way[0] * STICK, move_y=way[1] * STICK)
    arena.play(way[2])
    arena.press()
    arena.play(2.4 - way[2])
    arena.close()
    return sum(arena.view.damage.taken.values())


@pytest.mark.parametrize(
    ("monster", "skill"), [(n, s) for n, k in FOES.items() for s in sorted(harmful(k))]
)
def test_every_attack_hurts_a_hero_who_stands_and_can_be_walked_out_of(monster, skill):
    ways = [
        (x, y, s) for s in (1.2, 0.5, 0.2) for x, y in ((0, 1), (-1, 1), (-1, 0), (0, -1), (1, 1))
    ]

    assert CONTENT.skill[skill].windup >= 0.4
    assert outcome(monster, skill, (0, 0, 0)) > 0
    assert any(outcome(monster, skill, way) == 0 for way in ways)
