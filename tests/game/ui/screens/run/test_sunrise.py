import pytest

from components.choices import PushOnChoice
from components.events import RunEnded
from game.ui.audio.event_sounds import sound_events
from game.ui.screens.run.sunrise import SECONDS


def bank(player):
    player.fight().view.status.cleared_at = 0
    player.meet(PushOnChoice())
    player.wait(0.5, fps=10)
    player.tap("escape")


def end_sound(player):
    ended = RunEnded(player.run.outcome)
    return [sound.on for sound in sound_events([ended], player.run.view, player.app.content)]


def test_a_banked_win_ends_in_a_sunrise_that_plays_no_tick(player):
    bank(player)
    tick = player.run.tick
    assert end_sound(player) == ["dawn"]

    player.wait(SECONDS * 0.8, fps=10)
    assert player.screen == "Battle"
    assert player.app.field.dawn == pytest.approx(0.8)
    assert player.says().strip() == "Dawn breaks"

    player.wait(SECONDS * 0.3, fps=10)
    assert (player.screen, player.app.field.dawn, player.run.tick) == ("Results", 1, tick)
    assert player.app.top.dim_alpha < 0.5


@pytest.mark.parametrize(("device", "name"), [("keys", "k"), ("pad", "a"), ("mouse", "left")])
def test_any_key_skips_it_but_a_double_press_does_not(player, device, name):
    bank(player)
    player.tap(name, device=device)
    player.wait(0.5, fps=10)
    assert player.screen == "Battle"

    player.tap(name, device=device)
    player.wait(0.1, fps=10)

    assert (player.screen, player.app.field.dawn) == ("Results", 1)


def test_a_hero_who_falls_after_a_win_sees_no_dawn(player):
    view = player.fight().view
    view.status.outcome, view.health.current = "won", 0

    assert not view.ends_in_dawn()
    assert end_sound(player) == ["victory"]
