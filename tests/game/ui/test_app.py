import gc
import random

import pytest

from game import Start, read_replay, verify
from game.ui.crash import report_crash
from game.ui.input.bindings import Control


@pytest.mark.parametrize(("device", "confirm"), [("keys", "enter"), ("pad", "a")])
def test_two_presses_lead_from_launch_to_fighting(player, device, confirm):
    player.tap(confirm, confirm, device=device)

    assert player.screen == "Battle"


@pytest.mark.slow
def test_keys_and_pad_reach_everything_that_the_mouse_can_press(player, tour):
    for name in tour(player):
        screen = player.app.top
        player.app.lay_out()
        targets = [t for t in screen.focus.targets if not t.mouse_only]
        if screen.is_gameplay or not targets:
            continue
        first = screen.focus.name
        reached, frontier = {first}, [first]
        while frontier:
            start = frontier.pop()
            for way in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                screen.focus.name = start
                sideways = way[0] and screen.focus.target.adjust
                if not sideways and screen.focus.move(*way) and screen.focus.name not in reached:
                    reached.add(screen.focus.name)
                    frontier.append(screen.focus.name)
        screen.focus.name = first

        assert reached == {target.name for target in targets}, name


def test_losing_the_focus_pauses_and_leaves_no_key_stuck(player):
    player.fight()
    player.hold("d")
    player.wait(0.2)

    player.app.interrupt()
    assert player.screen == "Pause"
    player.tap("escape")
    x = player.run.view.position.x
    player.wait(0.2)

    assert (player.screen, player.run.view.position.x) == ("Battle", x)


def test_the_collector_is_off_in_play_and_on_in_a_pause(player):
    player.fight()
    player.wait(0.1)
    assert not gc.isenabled()

    player.tap("p")
    player.wait(0.1)

    assert gc.isenabled()


def test_a_crash_leaves_a_log_and_a_replay_that_verifies(player, tmp_path):
    player.fight()
    player.wait(1)

    report_crash(player.app, ZeroDivisionError("no oil left"))

    assert "no oil left" in next(tmp_path.glob("logs/*.log")).read_text()
    assert (
        verify(
            player.app.untranslated_content, read_replay(next(tmp_path.glob("logs/*.replay")))
        ).ticks
        == 60
    )
    player.wait(0.5)
    player.tap("enter")
    assert player.screen == "Title"


def test_a_folder_that_cannot_be_written_is_shown_and_the_game_goes_on(player, tmp_path):
    (tmp_path / "file").touch()
    player.app.folder = tmp_path / "file"

    player.app.press(Control("keys", "f11"))

    assert player.app.settings.fullscreen
    assert "file" in player.app.warning


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_no_random_sequence_of_presses_breaks_the_screens(player, seed):
    dice, app = random.Random(seed), player.app
    keys = (
        "enter",
        "escape",
        "space",
        "up",
        "down",
        "left",
        "right",
        "1",
        "3",
        "r",
        "b",
        "p",
        "f3",
    )
    controls = [("keys", key) for key in keys] + [("pad", b) for b in ("a", "b", "x", "start")]
    controls += [("mouse", "left")] * 5 + [("mouse", "right")]
    if seed % 2:
        player.fight(start=Start(wave=3, level=10, gold=900), anchored=seed == 3)

    for _ in range(300):
        app.point(dice.uniform(0, 1280), dice.uniform(0, 720))
        device, name = dice.choice(controls)
        player.tap(name, device=device)
        player.wait(dice.choice((0, 0, 0.1, 0.5)), fps=10)
        if player.screen == "Battle" and dice.random() < 0.2:
            player.run._pending[0].drafts.append(dice.choice(list(app.content.draft)))
        waiting = (
            app.run and app.run.choice and type(app.router.screens[0]).__name__ == "BattleScreen"
        )
        assert not waiting or len(app.router.screens) > 1
