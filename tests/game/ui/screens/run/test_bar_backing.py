from itertools import pairwise

import pytest

from game.ui.kit.box import Box
from game.ui.screens.run.hud.bar_backing import draw_bar_backing
from game.ui.screens.run.hud.hud import TOP_BAR


@pytest.mark.parametrize("hero_xs", [(), (600,), (100, 130, 1100)])
def test_a_bar_fades_only_by_the_heroes_behind_it(player, monkeypatch, hero_xs):
    ui, parts = player.app.ui, []
    heroes = [Box(x, 30, 40, 46) for x in hero_xs]
    monkeypatch.setattr(ui, "keep_clear", [*heroes, Box(400, 300, 40, 46)])
    monkeypatch.setattr(ui, "rect", lambda box, *_: parts.append((box, ui._alpha)))

    draw_bar_backing(ui, TOP_BAR, 0)

    def opacity_at(x):
        return next(alpha for box, alpha in parts if box.contains(x, 40))

    assert all(opacity_at(hero.cx) < 0.3 for hero in heroes)
    assert opacity_at(420) == opacity_at(900) == 1
    boxes = [box for box, _ in parts if box.h == TOP_BAR.h]
    assert (boxes[0].x, boxes[-1].right) == (TOP_BAR.x, TOP_BAR.right)
    assert all(one.right == other.x for one, other in pairwise(boxes))
