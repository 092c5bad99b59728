from game import Start


def win_act(player, wave):
    player.fight(start=Start(wave=wave))
    player.wait(0.1)
    waves = player.run.view.waves
    waves.arrivals.clear()
    waves.pending_spawns.clear()
    player.wait(1)


def test_a_road_is_shown_in_full_and_taken_by_its_key(player):
    win_act(player, 10)
    content, (_, road) = player.app.content, player.run.choice.roads
    keys = f"stage.{road.stage}", f"mutator.{road.omen}", f"landmark.{road.prize}"
    assert all(content.entry(key).name in player.says() for key in keys)

    player.tap("2")
    player.wait(0.2)

    assert player.run.view.stage_id == road.stage


def test_the_last_act_shows_the_ending_once_and_then_offers_the_endless_night(player):
    win_act(player, 30)
    assert player.screen == "Ending"

    player.tap("escape")
    player.wait(1)
    assert player.screen == "PushOn" and "The last light is home" in player.says()
    player.tap("escape")
    player.wait(8)

    assert player.screen == "Results" and "The night is over" in player.says()
