import pytest

from data.hero_kit import own_perks
from data.schema.cards import PARTY_TAG
from tools.balance.trials.loadouts import loadout_for


def test_every_amplifier_is_tried_with_what_it_needs(content):
    for name, perk in content.perk.items():
        if PARTY_TAG in perk.requires:  # The lab leaves them out.
            continue
        loadout = loadout_for(content, f"perk.{name}")
        hero, held = content.hero[loadout.hero], dict(loadout.cards(content))
        tags = {*hero.tags, *content.skill[hero.attacks[0]].tags}
        tags.update(tag for key in held for tag in content.cards[key].tags)
        if loadout.fight.setting in ("light", "ground"):
            tags |= {"lantern", "obstacles", "hazards", "breakables"}
        for tower, _, branch in (form.partition("+") for form in loadout.towers):
            tags.update(content.tower[tower].tags, content.mode["siege"].tags)
            tags.update(content.branch[branch].tags if branch else ())

        assert f"perk.{name}" not in held and held.keys().isdisjoint(perk.conflicts)
        assert tags.issuperset(perk.requires), name
        assert not perk.synergy_tags or not tags.isdisjoint(perk.synergy_tags), name


def test_a_perk_of_one_tower_meets_that_tower_alone(content):
    assert loadout_for(content, "perk.rapid_arrows").towers == ("arrow",)


@pytest.mark.parametrize(
    ("name", "setting"),
    [
        ("tenacity", "crowd"),
        ("vampirism", "attrition"),
        ("move_speed", "chase"),
        ("libation", "light"),
        ("mudlark", "ground"),
        ("rapid_arrows", "siege"),
    ],
)
def test_each_kind_of_perk_has_its_setting(content, name, setting):
    assert loadout_for(content, f"perk.{name}").trial(content).setting == setting


def test_a_heros_own_perks_are_tried_by_that_hero_with_their_rule(content):
    for hero in content.hero:
        for key in own_perks(content, hero):
            loadout = loadout_for(content, key)
            assert loadout.towers or (loadout.hero, loadout.with_rule) == (hero, True), key


def test_an_amplifier_is_tried_in_a_build_made_of_what_it_amplifies(content):
    held = loadout_for(content, "perk.pyromancy").cards(content)

    assert [content.cards[key].type for key, _ in held] == ["fire", "fire"]
