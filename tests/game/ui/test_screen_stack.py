from game.ui.routes.menus import HoldRoute, SettingsRoute


def test_a_run_is_closed_once_no_screen_shows_it(player, monkeypatch):
    battle, closed = player.fight(), []
    close = battle.run.close
    monkeypatch.setattr(battle.run, "close", lambda: closed.append(close()))

    battle.finish()
    assert (player.screen, player.run, closed) == ("Results", battle.run, [])
    player.app.to_title()

    assert (player.run, len(closed)) == (None, 1)


def test_suspended_screens_come_back_with_their_run(player):
    router, battle = player.app.router, player.fight()
    battle.pause()
    before = list(router.screens)

    router.suspend_for(HoldRoute("quests"))
    assert (player.screen, player.run) == ("Hold", None)

    assert router.restore()
    assert (router.screens, player.run) == (before, battle.run)
    assert not router.restore()


def test_replacing_the_screens_closes_the_suspended_ones_too(player, monkeypatch):
    router, closed = player.app.router, []
    router.push(SettingsRoute())
    monkeypatch.setattr(router.top, "on_close", lambda: closed.append(True))
    router.suspend_for(HoldRoute())

    player.app.to_title()

    assert closed == [True]
    assert not router.restore()
