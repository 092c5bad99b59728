"""Effects on the whole picture: shake, flash, darkening and hit stop."""

from math import sin

from game.ui.field.graphics.colours import WHITE, FloatRgb
from game.ui.field.options import FieldOptions

HIT_STOP_SECONDS = 0.05
HIT_STOP_COOLDOWN = 1.5
"""The least seconds between two hit stops, so that play never stutters."""
FLASH_SECONDS, FLASH_COOLDOWN = 0.35, 0.4
DARKEN_SECONDS = 2.5


class ScreenEffects:
    def __init__(self) -> None:
        self._now = 0.0
        self._shake = 0.0
        self._hit_stop = 0.0
        self._hit_stopped_at = self._flashed_at = self._darkened_at = -99.0
        self._flash: tuple[FloatRgb, float, bool] = WHITE, 0.0, False

    def shake(self, pixels: float) -> None:
        self._shake = max(self._shake, pixels)

    def hit_stop(self) -> None:
        """Asks for a short freeze, which makes a big hit felt."""
        if self._now - self._hit_stopped_at >= HIT_STOP_COOLDOWN:
            self._hit_stop, self._hit_stopped_at = HIT_STOP_SECONDS, self._now

    def take_hit_stop(self) -> float:
        """Returns the seconds of freeze that were asked for, and clears them."""
        seconds, self._hit_stop = self._hit_stop, 0.0
        return seconds

    def flash(self, colour: FloatRgb, strength: float, edges_only: bool = False) -> None:
        """Starts a flash, at most three a second: the limit for photosensitive players."""
        if self._now - self._flashed_at >= FLASH_COOLDOWN:
            self._flash, self._flashed_at = (colour, strength, edges_only), self._now

    def end_flash(self) -> None:
        self._flash = WHITE, 0.0, False

    def darken(self) -> None:
        self._darkened_at = self._now

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._shake *= 0.001**seconds

    def offset(self, options: FieldOptions) -> tuple[int, int]:
        """How many pixels the shake moves the picture just now."""
        pixels = self._shake * options.shake
        return round(pixels * sin(self._now * 83)), round(pixels * sin(self._now * 61 + 1) * 0.8)

    def current_flash(self, options: FieldOptions) -> tuple[FloatRgb, float, bool]:
        """The flash's colour and strength, and whether it is only at the edges."""
        colour, strength, edges_only = self._flash
        left = max(0.0, 1 - (self._now - self._flashed_at) / FLASH_SECONDS)
        return colour, strength * left * left * options.flashes, edges_only

    @property
    def darkness(self) -> float:
        fraction = (self._now - self._darkened_at) / DARKEN_SECONDS
        return max(0.0, min(1.0, fraction * 8, (1 - fraction) * 2))
