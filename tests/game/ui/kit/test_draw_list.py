from PIL import Image

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.draw_list import DrawList, reused


def sign(ui, width):
    ui.panel(Box(0, 0, width, 20), theme.GOLD)
    ui.picture("any", Box(4, 4, 12, 12))


def frame(ui, draw, width, scale=1, **moved):
    ui.begin(scale)
    ui.rect(Box(1, 2, 3, 4), theme.INK)
    with ui.moved(**moved):
        draw(ui, width)
    return ui.quads()


def test_a_reused_drawing_is_made_once_and_follows_its_place_its_fade_and_the_atlas():
    plain, kept, calls = *(DrawList(lambda *_: Image.new("RGBA", (4, 4))) for _ in range(2)), []

    @reused
    def counted(ui, width):
        calls.append(width)
        sign(ui, width)

    cases = [(40, {}), (40, {}), (50, {}), (40, {"x": 9}), (40, {"alpha": 0.5}), (40, {"scale": 2})]
    for width, how in cases:
        assert frame(kept, counted, width, **how) == frame(plain, sign, width, **how)
    assert len(calls) == len(cases) - 1
