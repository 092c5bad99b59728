"""The layer of warnings, which can draw those that overlap as one shape."""

from arcade.gl import Program, geometry
from pyglet import gl

from components.areas import Area
from game.ui.field.graphics import canvas
from game.ui.field.graphics.areas import AreaLayer, AreaStyle
from game.ui.field.graphics.colours import FloatRgb
from game.ui.field.graphics.followed_rows import FollowedRows


class WarningLayer(AreaLayer):
    """Merged warnings go into a mask, where each pixel keeps its greatest depth inside any of
    them. So a border that lies inside another warning is not drawn."""

    def __init__(self, program: Program, followed: FollowedRows) -> None:
        super().__init__(program, followed)
        ctx = program.ctx
        self.merged = AreaLayer(program, followed)
        self._mask = ctx.texture((canvas.WIDTH, canvas.HEIGHT))
        self._target = ctx.framebuffer(color_attachments=[self._mask])
        self._quad = geometry.quad_2d_fs()
        self._shader = canvas.load_program("fullscreen", "warnings")
        self._look: tuple[FloatRgb, bool] = (1, 0, 0), False

    def add_merged(self, area: Area, colour: FloatRgb, progress: float, dotted: bool) -> None:
        """All of a frame's merged warnings share one colour and pattern."""
        self._look = colour, dotted
        self.merged.add(area, AreaStyle.MASK, colour, progress)

    def discard(self) -> None:
        """Drops what this frame has added so far."""
        self.records.clear()
        self.merged.records.clear()

    def upload(self) -> None:
        super().upload()
        self.merged.upload()

    def render(self) -> None:
        if self.merged.count:
            with self._target.activate():
                self._target.clear(color=(0, 0, 0, 0))
                gl.glBlendEquation(gl.GL_MAX)
                self.merged.render()
                gl.glBlendEquation(gl.GL_FUNC_ADD)
            self._shader["tint"], self._shader["dotted"] = self._look[0], 0.8 * self._look[1]
            self._mask.use(0)
            self._quad.render(self._shader)
        super().render()
