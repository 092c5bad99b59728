"""Draws a `DrawList` with OpenGL, in one draw call."""

from typing import TYPE_CHECKING

from arcade import ArcadeContext
from arcade.gl import BufferDescription
from pyglet import gl

from game.ui.kit.box import PageFit
from game.ui.kit.gl_buffers import refill
from game.ui.kit.quads import ATLAS_SIZE, OFFSET, QUAD, Quads, Region
from game.ui.kit.theme import INK

if TYPE_CHECKING:  # The cached title is drawn before numpy is imported.
    from game.ui.kit.draw_list import DrawList

_VERTEX = """
#version 330
uniform vec2 window;
uniform vec3 page;
in vec4 place;
in vec4 region;
in vec4 colour;
in vec2 spin_and_light;
in vec3 offset;
out vec2 texel;
flat out vec4 tint;
flat out float cover;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    // Rounded apart, so that a letter keeps its exact size wherever its line is put.
    vec2 pixel = page.xy + floor(offset.xy * page.z + 0.5)
        + floor((place.xy + corner * place.zw) * page.z + 0.5);
    gl_Position = vec4((pixel / window * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    float c = cos(spin_and_light.x), s = sin(spin_and_light.x);
    texel = region.xy + region.zw / 2.0 + mat2(c, s, -s, c) * ((corner - 0.5) * region.zw * 0.9999);
    tint = vec4(colour.rgb / 255.0, clamp(colour.a * offset.z, 0.0, 1.0));
    cover = 1.0 - spin_and_light.y;
}
"""
_FRAGMENT = """
#version 330
uniform sampler2D atlas;
in vec2 texel;
flat in vec4 tint;
flat in float cover;
out vec4 shade;
void main() {
    vec4 ink = texelFetch(atlas, ivec2(texel), 0) * tint;
    shade = vec4(ink.rgb * ink.a, ink.a * cover);
}
"""


class UiRenderer:
    def __init__(self, context: ArcadeContext) -> None:
        self._context = context
        self._program = context.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._texture = context.texture(
            (ATLAS_SIZE, ATLAS_SIZE), filter=(context.NEAREST, context.NEAREST)
        )
        self._atlas = context.framebuffer(color_attachments=[self._texture])
        self._quads = context.buffer(reserve=QUAD.size, usage="stream")
        self._offsets = context.buffer(reserve=OFFSET.size, usage="stream")
        names = ["place", "region", "colour", "spin_and_light"]
        self._geometry = context.geometry(
            [
                BufferDescription(self._quads, "4f 4f 4f 2f", names, instanced=True),
                BufferDescription(self._offsets, "3f", ["offset"], instanced=True),
            ],
            mode=context.TRIANGLE_STRIP,
        )

    def clear(self, fit: PageFit) -> None:
        _use_whole_framebuffer(fit)
        gl.glClearColor(INK[0] / 255, INK[1] / 255, INK[2] / 255, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def upload(self, draw_list: "DrawList") -> None:
        """The CPU's half of `draw`."""
        self.upload_pictures(draw_list.atlas.pending_uploads)
        self._upload_quads(draw_list.quads())

    def upload_pictures(self, pending: list[tuple[Region, bytes]]) -> None:
        """Puts them in the atlas, and empties the list."""
        for region, pixels in pending:
            self._texture.write(pixels, viewport=region)
        pending.clear()

    def draw(self, draw_list: "DrawList", fit: PageFit) -> None:
        self.upload_pictures(draw_list.atlas.pending_uploads)
        for region, render in draw_list.render_targets:
            with self._atlas.activate():
                render(region)
        self.draw_quads(draw_list.quads(), fit)

    def draw_quads(self, quads: Quads, fit: PageFit) -> None:
        if not (count := len(quads.quads) // QUAD.size):
            return
        self._upload_quads(quads)
        left, bottom, _, height = fit.viewport
        self._program["window"] = fit
        self._program["page"] = left, fit.height - height - bottom, fit.scale
        self._texture.use(0)
        context = self._context
        _use_whole_framebuffer(fit)
        blending = context.blend_func
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
        with context.enabled_only(context.BLEND):
            self._geometry.render(self._program, vertices=4, instances=count)
        context.blend_func = blending

    def _upload_quads(self, quads: Quads) -> None:
        refill(self._quads, quads.quads)
        refill(self._offsets, quads.offsets)


def _use_whole_framebuffer(fit: PageFit) -> None:
    # Arcade's own viewport is in points on a window but in pixels elsewhere.
    gl.glViewport(0, 0, *fit)
    gl.glScissor(0, 0, *fit)
