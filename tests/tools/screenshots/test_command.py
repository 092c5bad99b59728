import pytest
from PIL import Image

from data.loading import load_content
from game import make_config
from tools.screenshots import capture, command
from tools.screenshots.command import screenshot
from tools.screenshots.errors import NoScreenshot


def test_the_help_lists_every_screen_that_can_be_captured():
    assert sorted(command.SCREENS) == sorted(capture.SCREENS)


@pytest.mark.slow
def test_a_screenshot_shows_a_real_draft_and_touches_none_of_the_players_files(
    content, tmp_path, monkeypatch
):
    monkeypatch.setenv("LANTERNHOLD_HOME", str(tmp_path))
    file = tmp_path / "draft.png"

    screenshot(content, "draft", make_config(content, seed=1), None, (1280, 800), "en", file)

    assert list(tmp_path.iterdir()) == [file]
    with Image.open(file) as picture:
        assert picture.size == (1280, 800)
        assert (255, 220, 94) in picture.crop((500, 60, 780, 100)).getdata()
    with pytest.raises(NoScreenshot, match="title, heroes"):
        screenshot(content, "credits", make_config(content), None, (1280, 800), "en", file)


@pytest.mark.slow
def test_a_screen_that_the_packs_leave_nothing_for_is_refused(content, tmp_path):
    (tmp_path / "pack.toml").write_text('format = 1\nid = "bare"\nname = "Bare"\nversion = "1"')
    (tmp_path / "gone.toml").write_text(f"[remove]\ngear = {list(content.gear)}")
    content = load_content([tmp_path])

    with pytest.raises(NoScreenshot, match="shows gear"):
        capture.app_at_screen(content, "armoury", make_config(content), None, "en")
