import arcade
import numpy as np
import pytest

from game.testing import Arena
from game.ui.art import Art
from game.ui.field import FieldOptions, FieldRenderer

WHOLE = (0, 0, 640, 360)


class Camera:
    """Photographs an arena, one pixel to a unit."""

    def __init__(self, field, arena):
        self.field, self.arena = field, arena
        ctx = arcade.get_window().ctx
        self.target = ctx.framebuffer(color_attachments=[ctx.texture((640, 360))])

    def play(self, ticks):
        game = self.arena.game
        for _ in range(ticks):
            if game.choice or game.outcome:
                break
            self.field.on_events(game.step(self.arena.view.controls.input), self.arena.view)
            self.field.update(1 / 60)

    def capture(self, viewport=WHOLE):
        """RGB, with row 0 at the bottom."""
        with self.target.activate():
            self.target.clear()
            self.field.draw(self.arena.view, 1, viewport)
        pixels = np.frombuffer(self.target.read(components=4), np.uint8)
        return pixels.reshape(360, 640, 4)[..., :3].astype(int)

    def changed(self, before):
        return (self.capture() != before).any(axis=2)


@pytest.fixture(scope="session")
def _field(base_content):
    return FieldRenderer(Art(base_content), base_content)


@pytest.fixture
def stage_camera(_field, base_content):
    """On the Gate Road, with the front at x = 0 and the hero out of the way, by the gate."""
    arena = Arena(base_content, stage="open_field")
    arena.view.light.oil, arena.view.light.front = 0.5, 0
    arena.view.position.x, arena.view.position.y = -250, -110
    _field._now = 0  # The light moves with it, and other tests have run it on.
    _field.reset()
    _field.options = FieldOptions(shake=0)
    yield Camera(_field, arena)
    arena.close()


@pytest.fixture
def camera(_field, base_content):
    arena = Arena(base_content)
    _field._now = 0
    _field.reset()
    _field.options = FieldOptions(shake=0)
    yield Camera(_field, arena)
    arena.close()
