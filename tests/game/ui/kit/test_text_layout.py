import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.kit import theme
from game.ui.kit.atlas import Atlas
from game.ui.kit.box import PageFit
from game.ui.kit.quads import QUAD
from game.ui.kit.text_layout import Typesetter

SETTER = Typesetter(Atlas(), 1.5, 1, ("Noto Sans CJK SC",))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text("ab 火焰，。{}<>\n%é", max_size=120), st.integers(60, 300), st.integers(24, 120))
def test_no_letter_is_drawn_outside_its_box(text, width, height):
    block = SETTER.block(text, theme.BODY, width, height, "centre", True)

    for x, y, w, h, *_ in QUAD.iter_unpack(block.quads):
        assert x >= -2 and x + w <= width + 2
        assert y >= -4 and y + h <= height + 4


def test_chinese_wraps_without_spaces():
    block = SETTER.block("火" * 30, theme.BODY, 200, 100, "left", True)

    assert block.fits
    assert block.height == pytest.approx(3 * 19 * 1.3)


def test_a_line_never_breaks_between_a_number_and_its_unit():
    for width in range(60, 160, 4):
        block = SETTER.block("stuns for 2 s.", theme.BODY, width, 100, "left", True)
        *_, number, unit, _ = (x for x, *_ in QUAD.iter_unpack(block.quads))

        assert unit > number


def test_text_shrinks_to_fit_and_only_then_is_cut():
    def fits(width):
        return SETTER.block("Thermal Shock", theme.NAME, width, 40, "left", False).fits

    assert [fits(300), fits(120), fits(40)] == [True, True, False]


@pytest.mark.parametrize("size", [(1280, 720), (2560, 1440), (1280, 800), (3440, 1440), (500, 900)])
def test_a_pointer_lands_on_the_page_at_any_window_size(size):
    fit = PageFit(*size)
    left, bottom, width, height = fit.viewport

    assert fit.to_page(left, bottom + height) == pytest.approx((0, 0), abs=1)
    assert fit.to_page(left + width, bottom) == pytest.approx((1280, 720), abs=1)
