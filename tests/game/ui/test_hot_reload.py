import pytest

from game import Start
from game.ui.hot_reload import PackWatcher


@pytest.mark.slow
def test_a_saved_change_keeps_the_run_and_a_broken_one_keeps_the_content(player, tmp_path):
    app, hero = player.app, player.app.content.rules.defaults.hero
    (pack := tmp_path / "mod").mkdir()
    (pack / "pack.toml").write_text('id = "mod"\nname = "Mod"\nversion = "1.0.0"\nformat = 1')
    boost = next(key for key in app.content.cards if key.startswith("enhancement."))
    before = player.fight(
        start=Start(wave=3, level=6, gold=70), grants=[(boost, 2), (boost, 4)]
    ).view
    build = dict(before.build.levels), dict(before.build.grades)
    app.packs = [pack]
    app.pack_watcher = PackWatcher(app)

    (pack / "hero.toml").write_text(f"[patch.hero.{hero}]\nspeed = 177")
    player.wait(0.3)
    run, view = player.run, player.run.view
    assert view.stat("move_speed") == 177
    assert (view.waves.number, view.progression.level, view.progression.gold) == (3, 6, 70)
    assert (view.build.levels, view.build.grades) == build

    (pack / "hero.toml").write_text(f"[patch.hero.{hero}]\nspeed = -1")
    player.wait(0.3)

    assert "hero.toml:2" in app.warning
    assert player.run is run

    (pack / "hero.toml").write_text('[perk.a]\nname = "A"\nrequires = ["frie"]')
    player.wait(0.3)
    assert "hero.toml:3" in app.warning and "mod:a" in app.content.perk

    (pack / "hero.toml").write_text("[perk.a]")
    player.wait(0.3)
    app.ui.time += 60
    player.wait(0.1)
    assert 'needs "name"' in app.warning, "a fault stays, though the warning before it was timed"
