import shutil
from pathlib import Path

import pytest

from data.loading.stored_settings import read_settings

PICTURE = Path(__file__).parents[5] / "examples/packs/cookbook/cover.png"
MANIFEST = """id = "mod"
name = "Mod"
version = "1"
format = 1
authors = ["{path}"]
licence = "MIT"
homepage = "https://example.org/mod"
picture = "cover.png"
[settings]
health = { kind = "number", name = "Same", default = 150, least = 100, most = 170, step = 15 }
on = { kind = "switch", name = "Same", default = false }
"""
PATCH = '[patch.hero.warrior]\nonly_if = { setting = "on" }\nhealth = { setting = "health" }'


@pytest.mark.slow
def test_a_packs_credits_are_shown_and_its_settings_changed(player, tmp_path):
    folder = tmp_path / "packs" / "mod"
    folder.mkdir(parents=True)
    (folder / "pack.toml").write_text(MANIFEST)
    (folder / "patch.toml").write_text(PATCH)
    shutil.copy(PICTURE, folder)
    for target in ("Packs", "Look again", "pack 0"):
        player.click(target)
    assert {"{path}", "MIT", "https://example.org/mod"} <= set(player.says().split("\n"))

    player.click("settings 0")
    for key in ("right", "right", "down", "enter"):
        player.app.lay_out()
        player.tap(key)
    assert read_settings() == {"mod": {"health": 170, "on": True}}
    player.click("back")
    assert player.app.content.hero["warrior"].health == 170

    player.click("settings 0")
    player.click("Use the defaults")
    assert read_settings() == {} and "150" in player.says()
