from contextlib import ExitStack, closing

import pytest

from game.profile import Profile
from tests.game.ui.real_windows import RealWindow


@pytest.mark.slow
def test_two_windows_meet_fight_and_chat_by_keys_and_each_is_paid(display, tmp_path, base_content):
    with ExitStack() as windows:
        host, guest = (
            windows.enter_context(closing(RealWindow(display, tmp_path / name)))
            for name in ("host", "guest")
        )
        host.open_online()
        host.press("Return", screen="Prompt")
        line = host.write("Mira", screen="Lobby", ready=[False])["line"]
        guest.open_online()
        guest.move_focus("Right", "Join a game")
        guest.press("Return", screen="Prompt")
        guest.write(line, text="")
        guest.write("Bo", screen="Lobby", ready=[False, False])
        guest.press("t", screen="Chat")
        guest.write("hello", chat=["hello"])
        guest.press("Escape", screen="Lobby")
        guest.press("Return", ready=[False, True])
        host.shows(ready=[False, True], chat=["hello"])

        [_, (_, start)] = host.press("Return", screen="RoomBattle")["places"]
        guest.shows(screen="RoomBattle")
        guest.xdo("keydown", "s")
        for window in (host, guest):
            window.wait_until(lambda seen: seen["places"][1][1] < start - 20)
        guest.xdo("keyup", "s")
        assert host.close() == 0
        guest.shows(screen="Notice")

    records = []
    for window in (host, guest):
        with Profile(base_content, window.home) as profile:
            records += profile.history.recent()
    assert [record.id for record in records] == [records[0].id] * 2


@pytest.mark.slow
def test_two_windows_play_versus_by_keys_until_one_gives_up(display, tmp_path):
    with ExitStack() as windows:
        host, guest = (
            windows.enter_context(closing(RealWindow(display, tmp_path / name)))
            for name in ("host", "guest")
        )
        host.open_online()
        host.move_focus("Down", "Host versus")
        host.press("Return", screen="Prompt")
        line = host.write("Mira", screen="Lobby", ready=[False])["line"]
        guest.open_online()
        guest.move_focus("Right", "Join a game")
        guest.press("Return", screen="Prompt")
        guest.write(line, text="")
        guest.write("Bo", screen="Lobby", ready=[False, False])
        guest.press("Return", ready=[False, True])
        host.shows(ready=[False, True])

        [(_, start)] = host.press("Return", screen="VersusBattle")["places"]
        guest.shows(screen="VersusBattle")
        guest.xdo("keydown", "s")
        guest.wait_until(lambda seen: seen["places"][0][1] < start - 20)
        guest.xdo("keyup", "s")
        assert host.seen["places"][0][1] == start
        guest.press("Escape", screen="RoomMenu", focus="back")
        guest.move_focus("Up", "Leave the run")
        guest.press("Return", screen="Question")
        guest.press("Return", screen="VersusStandings")

        for window in (host, guest):
            window.shows(screen="VersusStandings", focus="lobby")
            window.press("Return", screen="Lobby")
