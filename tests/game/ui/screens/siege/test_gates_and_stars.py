from components.choices import BuildChoice
from game import Start


def pause_on(player, name):
    player.fight(mode="siege", map=name, start=Start(wave=3))
    while not isinstance(player.run.choice, BuildChoice):
        player.wait(0.1)
    player.wait(1, fps=10)


def test_opening_the_gate_changes_the_forecast_and_the_arrows(player):
    pause_on(player, "mill_road")
    assert "Open the gate" in player.says()
    assert player.app.field.build_overlay.ground_lanes == {0}

    player.click("gate 0")

    assert "Shut the gate" in player.says()
    assert player.app.field.build_overlay.ground_lanes == {0, 1}


def test_the_top_bar_follows_the_challenge(player):
    pause_on(player, "barrow_hill")
    player.run.view.tally.amount = 2

    assert "Tombs broken  2/6" in player.says()
