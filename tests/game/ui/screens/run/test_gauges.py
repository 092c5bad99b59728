import pytest

from game.testing import Arena, edited
from game.ui.art import Art
from game.ui.screens.run.hud.gauges import draw_gauges
from game.ui.screens.run.hud.skill_bar import SkillBar


@pytest.fixture
def modded(player, cookbook, monkeypatch):
    """Gives an arena, and what its gauges and skill bar say."""
    arenas = []

    def start(changes=None, **config):
        content = edited(cookbook, changes or {})
        arenas.append(arena := Arena(content, **config))
        app = type("App", (), {"content": content, "art": Art(content)})
        bar = SkillBar(app, arena.game)

        def draw(ui):
            draw_gauges(ui, app, arena.view)
            bar.draw(ui)

        monkeypatch.setattr(player.app.top, "draw", draw)
        return arena, lambda: player.says().splitlines()

    yield start
    for arena in arenas:
        arena.close()


def test_a_counter_has_a_gauge_once_the_hero_has_had_some(modded):
    arena, lines = modded()
    assert not {"FURY", "SOULS"} & set(lines())

    arena.view.counters.values.update({"cookbook:fury": 41.7, "cookbook:souls": 0})

    assert lines()[:4] == ["41", "FURY", "0", "SOULS"]


def test_a_hidden_counter_has_no_gauge(modded):
    arena, lines = modded({"counter.cookbook:fury": {"hidden": True}})
    arena.view.counters.values["cookbook:fury"] = 5

    assert "FURY" not in lines()


def test_a_skill_shows_how_much_of_its_cost_is_there(modded):
    arena, lines = modded()
    arena.grant("skill.cookbook:soul_nova")
    arena.view.counters.values["cookbook:souls"] = 1
    assert "1/2" in lines()

    arena.view.counters.values["cookbook:souls"] = 2
    assert "2/2" not in lines()


def test_a_basic_attack_counts_its_rounds_down_and_reloads(modded):
    arena, lines = modded({"hero.warrior": {"basic_attack": "cookbook:repeater"}}, plain=False)
    assert lines()[:2] == ["2", "REPEATER"]
    arena.spawn("slime", x=60, speed=0, health=1e6)

    arena.play(0.3)
    assert lines()[:2] == ["1", "REPEATER"]
    arena.play(1.5)
    assert lines()[0] == "RELOADING"
