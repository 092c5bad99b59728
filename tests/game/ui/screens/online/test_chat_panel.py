"""The chat panel and the friend's page, with no server."""

import pytest

from game.ui.common.chat.chat_panel import ChatLine, ChatPanel
from game.ui.kit.box import Box
from game.ui.screen import Screen
from tests.game.ui.screens.online.test_with_fake_client import unreachable
from tools.screenshots import capture
from tools.screenshots.fixtures.friends import FIXTURES


class SmallChatScreen(Screen):
    def __init__(self, app):
        super().__init__(app)
        self.lines, self.sent = [], []
        self.panel = ChatPanel(app, lambda: self.lines, self.sent.append, None)
        self.panel.me = "0"

    def say(self, *texts, author="1"):
        for text in texts:
            self.lines.append(ChatLine(str(len(self.lines)), author, f"Seat {author}", text))

    def draw(self, ui):
        self.panel.draw(ui, Box(100, 100, 320, 200))


@pytest.fixture
def chat(player):
    player.app.router.screens.append(screen := SmallChatScreen(player.app))
    return screen


def test_paging_back_reaches_every_line_and_new_ones_do_not_move_the_page(player, chat):
    chat.say(*(f"<{number}>" for number in range(20)))
    read = player.says()
    for _ in range(5):
        player.click("older")
        read += (page := player.says())
    assert all(f"<{number}>" in read for number in range(20))

    chat.say("<new>")
    assert player.says() == page
    for _ in range(5):
        player.click("newer")
    assert "<new>" in player.says()


def test_with_no_server_another_player_can_only_be_muted(player, chat):
    chat.say("Mine", author="0")
    chat.say("Theirs")
    player.click("message 0")
    assert "Mute" not in player.says()
    player.tap("escape")

    player.click("message 1")
    assert "Block" not in player.says() and "Report" not in player.says()
    player.click("Mute")

    assert [line.text for line in chat.panel.audible()] == ["Mine"]


def test_a_pad_sends_a_phrase_and_a_keyboard_a_clean_line(player, chat):
    player.click("Write")
    player.app.lay_out()
    player.tap("cross down", "a", device="pad")
    player.write("  two   words ")
    player.write("\u200b")

    assert chat.sent == ["Ready?", "two words"]
    assert "A message is plain text" in player.says()
    player.write("")
    assert player.app.top is chat


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_screen_fits_and_the_keys_reach_everything(player, language):
    app = player.app
    app.change_settings(language=language)
    if app.language_error:
        pytest.skip(app.language_error)
    for name in FIXTURES:
        capture.go_to_screen(app, name, None, None)
        assert not app.ui.overflows and not unreachable(app.top.focus), name
