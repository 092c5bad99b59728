"""How much there is to find, and that all of it can be found."""

from collections import Counter

import pytest

from data.schema.fields import RARITIES


@pytest.fixture
def bound(content):
    return {name for hero in content.hero.values() for name in (*hero.attacks, hero.ultimate)}


@pytest.fixture
def actives(content, bound):
    return {n: s for n, s in content.skill.items() if s.weight and not s.evolves and n not in bound}


@pytest.fixture
def perks(content):
    return [perk for perk in content.perk.values() if perk.kind in ("perk", "talent")]


@pytest.mark.parametrize(
    ("name", "numbers", "skills"),
    [
        ("warrior", (200, 30, 20, 100), ("slash", "shield")),
        ("mage", (120, 50, 10, 100), ("fireball", "frost_nova")),
        ("archer", (150, 35, 15, 120), ("arrow_rain", "critical_shot")),
        ("paladin", (180, 25, 18, 90), ("holy_light", "divine_shield")),
        ("necromancer", (130, 40, 12, 100), ("summon_skeleton", "life_drain")),
    ],
)
def test_the_heroes_are_as_designed(content, name, numbers, skills):
    hero = content.hero[name]
    assert ((hero.health, hero.attack, hero.defence, hero.speed), hero.skills) == (numbers, skills)


def test_sixteen_heroes_have_two_weapons_and_an_ultimate_of_their_own(content, bound):
    assert len(content.hero) >= 16
    assert len(bound - {None}) == 3 * len(content.hero)
    for hero in content.hero.values():
        assert [bool(content.skill[name].unlock) for name in hero.attacks] == [False, True]


def test_each_hero_has_three_perks_of_their_own_and_a_note_for_each_way_to_play(content, perks):
    for name, hero in content.hero.items():
        others = [one for key, one in content.hero.items() if key != name]
        others += [card for card in content.cards.values() if card.weight and not card.requires]
        own = set(hero.tags).difference(*(one.tags for one in others))
        assert sum(bool(own.intersection(perk.requires)) for perk in perks) >= 3, name
        assert set(hero.notes) == {"siege", "anchored", "party"}, name


def test_forty_skills_of_five_levels_hit_in_many_ways(actives):
    assert sum(not skill.requires for skill in actives.values()) >= 40
    assert {skill.levels for skill in actives.values()} == {5}
    assert len({skill.shape.kind for skill in actives.values()}) >= 8
    assert {skill.rarity for skill in actives.values()} == set(RARITIES)


def test_every_dealt_skill_has_an_evolution(content, actives):
    evolutions = [skill for skill in content.skill.values() if skill.evolves]
    assert {skill.evolves.base for skill in evolutions} == set(actives)
    assert all(skill.levels == 1 for skill in evolutions)
    assert all(content.perk[skill.evolves.catalyst].weight for skill in evolutions)


def test_thirty_relics(content):
    assert len(content.relic) >= 30


def test_two_hundred_perks_of_which_half_change_how_something_works(content, perks):
    def changes_a_rule(modifier):
        when = modifier.when
        return modifier.op == "override" or modifier.per or when.about_hero or when.about_target

    assert sum(perk.weight > 0 for perk in perks) >= 200
    assert 2 * sum(bool(p.triggers) or any(map(changes_a_rule, p.modifiers)) for p in perks) >= len(
        perks
    )
    assert max(perk.max_stacks for perk in perks) == 5


def test_duos_sets_curses_and_enhancements(content, perks):
    assert sum(len(perk.requires) == 2 for perk in perks) >= 6
    assert sum(len(one.pieces) == 3 for one in content.set.values()) >= 3
    assert Counter(perk.kind for perk in content.perk.values())["curse"] >= 8
    assert len(content.enhancement) == 10
    for enhancement in content.enhancement.values():
        sizes = [abs(value) for value in enhancement.modifiers[0].value]
        assert len(sizes) == 5 and sizes == sorted(set(sizes))


def test_sixteen_builds_name_their_core_amplifiers_and_triggers(content):
    assert len(content.build) >= 16
    assert all(b.core and b.amplifiers and b.triggers for b in content.build.values())


def test_every_card_has_an_icon_of_its_own(content):
    icons = Counter(card.icon for card in content.cards.values() if card.weight)
    assert None not in icons
    assert [icon for icon, uses in icons.items() if uses > 1] == []


def test_whatever_a_card_asks_for_comes_from_something_that_asks_for_nothing(content):
    cards = [card for card in content.cards.values() if card.weight]
    given = {tag for card in cards if not card.requires for tag in card.tags}
    given |= {tag for one in (*content.hero.values(), *content.tower.values()) for tag in one.tags}
    given |= {tag for one in (*content.branch.values(), *content.mode.values()) for tag in one.tags}
    given |= {tag for stage in content.stage.values() for tag in stage.offered_tags}
    assert {tag for card in cards for tag in card.requires + card.synergy_tags} <= given | {"party"}
