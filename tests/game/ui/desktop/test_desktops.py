"""Windows and macOS, each against a fake of the system's calls."""

import ctypes
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock, call

import pytest
from arcade import key

from game.ui.desktop import screen_size
from game.ui.desktop.macos import KEY_CODES, MacDesktop
from game.ui.desktop.windows import WindowsDesktop
from game.ui.input.keyboard_layout import SCAN_CODES
from game.ui.window import GameWindow, first_size


@pytest.fixture
def windows(monkeypatch):
    """With a French keyboard, of which it knows the keys at the US W, 1 and [."""
    virtual_keys = {17: ord("Z"), 2: ord("1"), 26: 0xDD}
    characters = {ord("Z"): ord("Z"), ord("1"): ord("&"), 0xDD: ord("^") - 2**31}
    system, keymap = MagicMock(), {ord("Z"): key.Z}
    system.user32.MapVirtualKeyW = lambda code, kind: (
        virtual_keys if kind == 1 else characters
    ).get(code, 0)
    monkeypatch.setattr(ctypes, "windll", system, raising=False)
    monkeypatch.setitem(sys.modules, "pyglet.libs.win32.winkey", SimpleNamespace(keymap=keymap))
    window = MagicMock(_hwnd=1, _view_hwnd=2)
    return SimpleNamespace(
        desktop=WindowsDesktop(window), system=system, keymap=keymap, window=window
    )


@pytest.fixture
def mac(monkeypatch):
    cocoa, keymap = MagicMock(), {}
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoa)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.quartzkey", SimpleNamespace(keymap=keymap))
    return SimpleNamespace(desktop=MacDesktop(None), cocoa=cocoa, keymap=keymap)


def test_on_windows_keys_go_by_position_and_labels_by_layout(windows):
    layout = windows.desktop.read_layout()

    assert windows.keymap == {ord("Z"): key.W, ord("1"): key.KEY_1, 0xDD: key.BRACKETLEFT}
    assert [layout.label(name) for name in ("w", "1", "bracketleft")] == ["Z", "1", "^"]


def test_on_windows_the_input_method_is_attached_only_for_a_text_field(windows):
    for enabled in (False, False, True):
        windows.desktop.set_text_input(enabled)

    calls = windows.system.imm32.ImmAssociateContextEx.call_args_list
    assert [(c.args[0].value, c.args[2]) for c in calls] == [(1, 0), (2, 0), (1, 16), (2, 16)]


def test_on_windows_a_new_window_is_centred(windows):
    windows.window.screen = SimpleNamespace(x=0, y=0, width=1920, height=1080)
    windows.window.get_framebuffer_size.return_value = 1536, 864

    windows.desktop.place_window()

    windows.window.set_location.assert_called_once_with(192, 108)


def test_on_macos_keys_go_by_position_and_labels_by_layout(mac):
    def unicode_string(event, room, length, character):
        length._obj.value, character._obj.value = 1, ord("z" if event.value == 1013 else "?")

    mac.cocoa.quartz.CGEventCreateKeyboardEvent = lambda _, code, down: 1000 + code.value
    mac.cocoa.quartz.CGEventKeyboardGetUnicodeString = unicode_string

    assert mac.desktop.read_layout().label("w") == "Z"
    assert mac.keymap[13] == key.W
    assert KEY_CODES.keys() == SCAN_CODES.keys() and len(mac.keymap) == len(SCAN_CODES)


def test_on_macos_quitting_from_the_menu_cleans_up(mac):
    clean_up = MagicMock()
    mac.desktop.call_before_forced_exit(clean_up)
    [method] = mac.cocoa.ObjCSubclass().method().call_args.args

    method("observer", "notification")

    clean_up.assert_called_once()
    assert mac.cocoa.get_selector.call_args == call(method.__name__.replace("_", ":"))
    assert mac.cocoa.get_NSString.call_args == call("NSApplicationWillTerminateNotification")


@pytest.mark.parametrize(
    ("width", "height", "scale", "pixels"),
    [(1920, 1080, 1, 1280), (1920, 1080, 1.5, 1536), (1366, 768, 1, 1092), (1080, 1920, 1, 1026)],
)
def test_the_first_window_fits_the_screen(monkeypatch, width, height, scale, pixels):
    monkeypatch.setattr(sys, "platform", "win32")
    screen = SimpleNamespace(width=width, height=height, get_scale=lambda: scale)

    wide, high = first_size(*screen_size(screen))

    assert wide * scale == pixels
    assert wide / high == pytest.approx(16 / 9, abs=0.01)


def test_vsync_is_set_on_the_context_after_the_toolkit_has_turned_it_off(monkeypatch):
    class Unopened(GameWindow):
        context = MagicMock()

        def __del__(self):
            pass

    monkeypatch.setattr("arcade.Window.set_vsync", lambda self, _: self.context.set_vsync(False))

    object.__new__(Unopened).set_vsync(True)

    assert Unopened.context.set_vsync.call_args_list == [call(False), call(True)]
