"""Each tower does its own job, and what is added to towers multiplies."""

import pytest

from components.events import MonstersDamaged
from components.siege import Tower
from data.schema.fields import at
from game.testing import Arena, base_content, edited
from systems import TowerSystem
from systems.combat import spells
from tests.content.scenes import scenes_of

STURDY = 1e6


class Range(Arena):
    """One tower at the origin, with the hero out of the way."""

    def __init__(self, name, *grants, content=None):
        super().__init__(content, mode="siege")
        self.view.position.x, self.view.position.y = -260, -145
        for key in grants:
            self.grant(key)
        self.tower = self.of(self.build(name), Tower)
        self.skill, self.reach = self.tower.spell.skill, spells.reach(self.tower.spell)
        self.damage = self.tower.spell.damage

    def dummy(self, x, y=0, monster="slime", **columns):
        idle = {"speed": 0, "attack": 0, "defence": 0, "health": STURDY}
        return self.spawn(monster, x, y, **idle | columns)

    def volley(self):
        """Fires once, and waits for it to land."""
        self.run(TowerSystem)
        self.tower.ready_at += 6000
        self.play(self.skill.windup + self.reach / getattr(self.skill.shape, "speed", 1e9) + 0.05)

    def lost(self, *dummies):
        """What each has lost to the tower itself."""
        blows = [
            blow
            for struck in self.told(MonstersDamaged)
            if struck.source.role == "tower"
            for blow in zip(struck.entities.tolist(), struck.damage.tolist(), strict=True)
        ]
        return pytest.approx([sum(d for e, d in blows if e == dummy) for dummy in dummies])


@pytest.mark.parametrize("monster", ["slime", "gargoyle"])
def test_an_arrow_hits_one_monster_on_the_ground_or_in_the_air(monster):
    arrow = Range("arrow")
    near, beyond = arrow.dummy(arrow.reach - 5, 0, monster), arrow.dummy(-arrow.reach - 20)
    arrow.volley()
    assert arrow.lost(near, beyond) == [arrow.damage, 0]


def test_fire_burns_the_crowd_in_front_of_it_but_no_flier():
    fire = Range("fire")
    crowd = [fire.dummy(20), fire.dummy(fire.reach - 10, 8)]
    flier, behind = fire.dummy(30, 0, "gargoyle"), fire.dummy(-40)
    fire.volley()
    assert fire.lost(*crowd, flier, behind) == [fire.damage, fire.damage, 0, 0]
    assert [fire.has(one, "burning") for one in (*crowd, flier)] == [True, True, False]


def test_frost_chills_all_around_it():
    frost = Range("frost")
    around = [frost.dummy(30), frost.dummy(-30), frost.dummy(0, 30, "gargoyle")]
    beyond = frost.dummy(frost.reach + 20)
    frost.volley()
    assert frost.lost(*around, beyond) == [frost.damage] * 3 + [0]
    assert all(frost.has(one, "chilled") for one in around)


def test_the_mortar_hits_a_crowd_from_farthest_off_but_no_flier(content):
    others = [Range(name).reach for name in content.tower if name != "mortar"]
    mortar = Range("mortar")
    crowd = [mortar.dummy(mortar.reach - 10, y) for y in (0, 13)]
    flier = mortar.dummy(mortar.reach - 10, -5, "gargoyle")
    mortar.volley()
    assert mortar.lost(*crowd, flier) == [mortar.damage, mortar.damage, 0]
    assert mortar.reach > max(others)


def test_the_spire_looks_for_fliers_and_bounces():
    storm = Range("storm")
    count = int(at(storm.skill.shape.bounces, 1)) + 1
    fliers = [storm.dummy(storm.reach - 5 + 20 * n, 0, "gargoyle") for n in range(count + 1)]
    walker = storm.dummy(-60)
    storm.volley()
    assert storm.lost(*fliers, walker) == [1.7 * storm.damage] * count + [0, 0]


def test_the_ballista_aims_at_the_strongest_and_goes_through_armour_and_the_line():
    ballista = Range("ballista")
    strongest = ballista.dummy(ballista.reach - 5, defence=200, health=2 * STURDY)
    between, nearer = ballista.dummy(60), ballista.dummy(-20, 20)
    ballista.volley()
    assert ballista.lost(strongest, between, nearer) == [ballista.damage, ballista.damage, 0]


def splashed(*grants):
    """What an arrow tower's splash deals, in the time of two plain shots, to a monster beside its
    target and to three that only a doubled blast reaches."""
    doubled = base_content().perk["wide_blast"].modifiers[0].model_copy(update={"value": (1.0,)})
    twice = base_content().perk["rapid_arrows"].modifiers[0].model_copy(update={"value": (1.0,)})
    content = edited(
        base_content(),
        {
            "perk.wide_blast": {"modifiers": (doubled,)},
            "perk.rapid_arrows": {"modifiers": (twice,)},
        },
    )
    arrow = Range("arrow", "affix.splash", *grants, content=content)
    arrow.tower.priority = "strongest"
    arrow.dummy(16, size=2, health=2 * STURDY)
    radius = arrow.content.skill["splash"].shape.radius[0]
    spots = [(0, 0.8), (0, 1.8), (0, -1.8), (1.3, 1.3)]
    others = [arrow.dummy(16 + radius * x, radius * y, size=2) for x, y in spots]
    arrow.play(2 * at(arrow.skill.cooldown, 1))
    return sum(STURDY - arrow.health(one) for one in others) / arrow.damage


def test_splash_rapid_arrows_and_wide_blast_multiply():
    alone = splashed()

    assert alone == pytest.approx(2 * 0.2)
    assert splashed("perk.rapid_arrows") == pytest.approx(alone * 2)
    assert splashed("perk.wide_blast") == pytest.approx(alone * 4)
    assert splashed("perk.rapid_arrows", "perk.wide_blast") == pytest.approx(alone * 2 * 4)


def test_every_tower_has_two_branches_and_each_has_a_scene_a_picture_and_a_sound(content):
    branches = [name for tower in content.tower.values() for name in tower.branches]
    keys = [f"tower.{name}" for name in content.tower] + [f"branch.{name}" for name in branches]
    heard = {sound.when.skill for sound in content.sound.values()} | {"tower_arrow"}

    assert {len(tower.branches) for tower in content.tower.values()} == {2}
    assert [key for key in keys if not scenes_of(key)] == []
    assert [key for key in keys if content.entry(key).skill not in heard] == []
    assert len({content.branch[name].sprite for name in branches}) == len(content.branch)


def test_a_second_tower_adds_more_damage_for_its_price_than_an_upgrade(content):
    for tower in content.tower.values():
        skill = content.skill[tower.skill]
        first, second = (at(skill.damage, n) / at(skill.cooldown, n) for n in (1, 2))
        assert (second - first) / tower.prices[1] <= first / tower.prices[0], tower.name
