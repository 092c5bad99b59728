import subprocess
import sys
from threading import Event
from unittest.mock import MagicMock, call

import pytest

from data.loading.diagnostics import ContentError, content_error
from game.ui.kit.box import PageFit
from game.ui.loading_pictures import LogoPicture
from game.ui.splash import Splash


@pytest.fixture
def window():
    made = MagicMock()
    made.begin_frame.return_value = PageFit(1280, 720)
    made.hand_events_to.side_effect = lambda handler: setattr(made, "handler", handler)
    return made


def play_until_handed_over(splash, window):
    while not window.hand_events_to.called:
        splash.on_draw()
        splash.on_update(0.1)


def test_the_logo_moves_while_the_game_loads_and_the_keys_are_kept(window):
    loaded, start, frames = Event(), MagicMock(), set()
    usual_switch = sys.getswitchinterval()
    window.ui_renderer.draw.side_effect = lambda ui, fit: frames.add(ui.quads()[0])
    splash = Splash(window, LogoPicture(), lambda: loaded.wait() and "content", start)

    for _ in range(3):
        splash.on_draw()
        splash.on_update(0.1)
    splash.on_key_press(13, 0)
    splash.on_key_release(13, 0)
    was_started = start.called
    loaded.set()
    play_until_handed_over(splash, window)

    assert len(frames) >= 3 and not was_started
    assert start.call_args.args[0] == "content"
    assert start.return_value.mock_calls == [call.on_key_press(13, 0), call.on_key_release(13, 0)]
    assert sys.getswitchinterval() == usual_switch


def test_a_fault_in_loading_ends_the_game_with_its_own_error(window):
    load = MagicMock(side_effect=content_error("pack.toml", "is broken"))

    with pytest.raises(ContentError, match="is broken"):
        play_until_handed_over(Splash(window, LogoPicture(), load, MagicMock()), window)


def test_the_first_screen_fades_in_from_the_logo_and_later_ones_do_not(player, monkeypatch):
    draw_logo = MagicMock()
    monkeypatch.setattr("game.ui.app.draw_logo", draw_logo)

    player.app.fade_from_logo(2)
    player.app.lay_out()
    for _ in range(4):
        player.app.update(0.1)
    player.app.to_title()
    player.app.lay_out()

    assert draw_logo.call_args_list == [call(player.app.ui, 2)]


@pytest.mark.slow
def test_the_cached_title_needs_neither_the_schema_nor_the_rules_nor_numpy():
    script = (
        "import sys; from game.ui import launch; launch.create_offscreen_context(); "
        "import game.ui.splash, data.home; print(*sys.modules)"
    )

    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()

    assert {"pydantic", "numpy", "data.schema", "components", "systems"}.isdisjoint(imported)
