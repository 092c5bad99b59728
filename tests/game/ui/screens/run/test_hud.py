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
