from tools.balance.trials.loadouts import loadout_for


def test_every_amplifier_is_tried_with_what_it_needs(content):
    for name, perk in content.perk.items():
        loadout = loadout_for(content, f"perk.{name}")
        hero, held = content.hero[loadout.hero], dict(loadout.cards(content))
        tags = {*hero.tags, *content.skill[hero.attacks[0]].tags}
        tags.update(tag for key in held for tag in content.cards[key].tags)
        tags.update(tag for tower in loadout.towers for tag in content.tower[tower].tags)

        assert f"perk.{name}" not in held and held.keys().isdisjoint(perk.conflicts)
        assert tags.issuperset(perk.requires), name
        assert not perk.synergy_tags or not tags.isdisjoint(perk.synergy_tags), name


def test_a_perk_of_one_tower_meets_that_tower_alone(content):
    assert loadout_for(content, "perk.rapid_arrows").towers == ("arrow",)
