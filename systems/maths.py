"""Arithmetic that gives the same bits on every machine, as `sin` and `**` do not."""

import math

import numpy as np

STEPS = 720
# Rounding hides the last bits, in which maths libraries differ.
COS = np.array([round(math.cos(math.tau * step / STEPS), 9) for step in range(STEPS)]) + 0.0
SIN = np.roll(COS, STEPS // 4)
TINY = 1e-9
MOST_AMOUNT = 1e12
"""Bounds gold, XP, scrap and any one gain, which a pack could otherwise grow without end."""


def direction(degrees: float) -> tuple[float, float]:
    step = round(degrees * STEPS / 360) % STEPS
    return COS.item(step), SIN.item(step)


def turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    cos, sin = direction(degrees)
    return x * cos - y * sin, x * sin + y * cos


def length(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)


def unit(x: float, y: float) -> tuple[float, float]:
    """Points right where there is no direction."""
    size = length(x, y)
    return (x / size, y / size) if size > TINY else (1.0, 0.0)


def fanned(count: int, spread: float) -> list[float]:
    """Angles `spread` apart about zero, or evenly all round if they would overlap."""
    if spread * count >= 360:
        return [360 * index / count for index in range(count)]
    return [spread * (index - (count - 1) / 2) for index in range(count)]


def compound(factor: float, times: int) -> float:
    return math.prod([factor] * times, start=1.0)


def clamp(value: float, least: float, most: float) -> float:
    value = least if least > value else value
    return most if most < value else value
