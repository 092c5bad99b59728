import pytest

from components.hero import DamageRecord


@pytest.mark.parametrize(
    ("oil", "x", "worst", "tip"),
    [
        (0, -200, "slime", "oil"),
        (0.6, -200, "slime", "crowd"),
        (0.6, 250, "slime", "dark"),
        (0.6, 250, "lantern_eater", "warnings"),
    ],
)
def test_a_loss_shows_what_wore_the_hero_down_with_a_tip_that_fits(player, oil, x, worst, tip):
    battle = player.fight()
    view, content = battle.view, player.app.content
    view.light.oil, view.position.x, view.health.current = oil, x, 0
    view.damage.taken.update({f"monster.{worst}": 90, "monster.bat": 10})
    view.damage.last_hits.append(DamageRecord(0, "monster.bat", 10))
    view.status.outcome = "lost"

    battle.finish()

    assert {"You have fallen", content.monster[worst].name, content.tip[tip].description} <= set(
        player.says().splitlines()
    )


def test_the_flares_damage_has_a_name(player):
    battle = player.fight()
    battle.view.damage.dealt["stage.gate_road"] = 500
    battle.finish()
    player.wait(0.6)

    player.click("page")

    assert "The lantern's flare" in player.says()


def test_a_hazards_damage_is_not_taken_for_the_flares(player):
    battle = player.fight()
    battle.view.damage.taken["ground.gate_road"] = 90
    battle.finish()
    player.wait(0.6)

    player.click("page")

    assert "Dangerous ground" in player.says()
