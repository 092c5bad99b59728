from types import SimpleNamespace

import pytest
from PIL import Image

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Focus, FocusTarget
from game.ui.kit.kept_widgets import KeptWidgets
from game.ui.kit.redraw_timer import Turn
from game.ui.kit.widgets import Ui


class Hud:
    """Shows the tick on a button."""

    def __init__(self, crowded):
        self.view, self.crowded = SimpleNamespace(clock=self), crowded
        self.ui, self.kept = Ui(lambda *_: Image.new("RGBA", (1, 1))), KeptWidgets(Turn.HUD)

    def frame(self, tick, scale=1):
        """Returns the tick that the button shows, and the quads."""
        self.tick, self.ui.focus = tick, Focus()
        self.ui.begin(scale)
        self.kept.draw(self.ui, self.draw, self.view, 0, self.crowded)
        [button] = self.ui.focus.targets
        return int(button.name), self.ui.quads()[0]

    def draw(self, ui):
        ui.text(str(self.tick), Box(0, 0, 99, 30), theme.HUD)
        ui.focus.add(FocusTarget(str(self.tick), Box(0, 0, 99, 30)))


@pytest.mark.parametrize(
    ("crowded", "shown"), [(True, [3, 3, 3, 3, 7, 7]), (False, [3, 4, 5, 6, 7, 8])]
)
def test_only_in_a_crowd_are_quads_and_buttons_repeated_until_the_next_turn(crowded, shown):
    hud = Hud(crowded)

    frames = [hud.frame(tick) for tick in range(3, 9)]

    assert [tick for tick, _ in frames] == shown
    assert len(set(frames)) == len(set(shown))


def test_a_window_that_changes_size_is_drawn_afresh_at_once():
    hud = Hud(crowded=True)
    hud.frame(3)

    assert hud.frame(4, scale=2)[0] == 4
