from unittest.mock import MagicMock, call

import pytest
from arcade import key
from PIL import Image

from game.ui import title_cache
from game.ui.kit.box import PageFit
from game.ui.loading_pictures import TitlePicture
from game.ui.screens.title.draw_for_cache import cached_title
from game.ui.splash import Splash
from game.ui.title_cache import read_title, write_title


@pytest.fixture
def title(player):
    return cached_title(player.app, Image.new("RGBA", (640, 360), "navy"), 1)


@pytest.fixture
def file(title, tmp_path):
    write_title(path := tmp_path / title_cache.FILE, title)
    return path


def splash_with(picture):
    """Returns it, and what gets its events once `on_update` has found the game loaded."""
    window, handler = MagicMock(), MagicMock()
    window.get_size.return_value, window.handler = (1280, 720), handler
    window.begin_frame.return_value = PageFit(1280, 720)
    splash = Splash(window, picture, lambda: None, MagicMock())
    splash.on_draw()
    return splash, handler


def test_it_has_the_menus_buttons_where_the_title_has_them_and_a_frame_for_each(player, title):
    player.app.lay_out()

    shown = [(target.name, target.box) for target in player.app.top.focus.targets]
    assert [(button.name, button.box) for button in title.buttons] == shown[: len(title.buttons)]
    assert len({button.frame for button in title.buttons}) == len(title.buttons) >= 5


def test_it_offers_a_run_that_was_left_open(player):
    player.tap("enter", "enter")
    player.wait(2, fps=10)

    title = cached_title(player.app, Image.new("RGBA", (1, 1)), 1)

    assert title.buttons[0].name == "continue"


def test_it_is_read_as_it_was_written(title, file):
    assert read_title(file) == title


def test_a_file_that_is_missing_damaged_too_large_or_newer_is_ignored(file, monkeypatch):
    whole = file.read_bytes()
    for name, value in (("MOST_BYTES", 1000), ("FORMAT", 0)):
        with monkeypatch.context() as patch:
            patch.setattr(title_cache, name, value)
            assert read_title(file) is None
    middle = len(whole) // 2
    for damaged in (b"", whole[:middle], whole[:middle] + bytes(64) + whole[middle + 64 :]):
        file.write_bytes(damaged)
        assert read_title(file) is None
    assert read_title(file.with_name("missing")) is None


def test_keys_steer_it_at_once_and_a_press_waits_for_the_game(title):
    splash, handler = splash_with(picture := TitlePicture(title))

    for symbol in (key.S, key.ENTER, key.DOWN):
        splash.on_key_press(symbol, 0)
    assert splash.frame_due
    while not handler.mock_calls:
        splash.on_update(0.1)

    assert picture.focus.name == "The Hold"
    assert handler.mock_calls == [call.on_key_press(key.ENTER, 0), call.on_key_press(key.DOWN, 0)]


def test_only_the_first_click_on_a_button_is_kept(title):
    splash, handler = splash_with(picture := TitlePicture(title))
    hold, play = ((round(b.box.cx), round(720 - b.box.cy), 1, 0) for b in title.buttons[1::-1])

    for click in ((5, 5, 1, 0), hold, play):
        splash.on_mouse_press(*click)
    while not handler.mock_calls:
        splash.on_update(0.1)

    assert picture.focus.name == "The Hold"
    assert handler.mock_calls == [call.on_mouse_press(*hold), call.on_mouse_release(*hold)]


@pytest.mark.parametrize(("focused", "opened"), [("Settings", "Settings"), ("gone", "Title")])
def test_a_kept_press_goes_to_the_button_that_was_shown_or_to_none(player, focused, opened):
    player.app.take_over_title(focused)

    player.tap("enter")

    assert player.screen == opened
