from game import Start


def test_a_skill_that_waits_for_mana_says_so_until_there_is_enough(player):
    battle = player.fight(hero="mage", grants=[("skill.meteor", 1)])
    player.wait(0.1)
    assert "NO MANA" not in player.says()

    for slot in battle.view.skills.slots:
        slot.ready_at = 0
    battle.view.hero.mana = 0
    player.wait(0.1)
    assert {"NO MANA", "MANA"} <= set(player.says().splitlines())

    battle.view.hero.mana = 100
    battle.animate(1.1)
    assert "NO MANA" not in player.says()


def test_a_slot_is_marked_before_it_opens_and_as_it_does(player):
    battle = player.fight(start=Start(level=5))
    assert {"LV 6", "Skill slot at level 6"} <= set(player.says().splitlines())

    battle.view.progression.xp = battle.view.xp_needed()
    player.wait(0.6)
    assert "Level 6  ·  A skill slot opens" in player.says()

    player.tap("1")
    player.wait(0.2)
    assert {"ACT 2", "Ultimate at level 10"} <= set(player.says().splitlines())
    assert "You can hold 4 skills" in [banner.detail for banner in battle.banners.banners]
