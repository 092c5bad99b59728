"""Refills the OpenGL buffers that change in every frame."""

from arcade.gl import Buffer
from pyglet import gl


def refill(buffer: Buffer, data: bytes) -> None:
    """Arcade's `orphan` and `write` in half the calls. The buffer's `size` is not kept up, so give
    every draw its count."""
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.glo)  # type: ignore[attr-defined]
    gl.glBufferData(gl.GL_ARRAY_BUFFER, len(data), data, gl.GL_STREAM_DRAW)
