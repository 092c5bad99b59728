"""Floating damage numbers. Hits that land close together merge into one number."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from components.ecs.table import Floats
from components.events import MonstersDamaged
from game.ui.field.graphics.colours import FloatRgb, solid
from game.ui.field.graphics.layers import NUMBERS_DEPTH, RenderLayers

MOST_NUMBERS = 22
MOST_IN_A_HORDE = 9
MOST_AT_ONCE = 12
LIFE_SECONDS, MERGE_SECONDS = 0.75, 0.4
MERGE_RANGE_X, MERGE_RANGE_Y = 26, 15
HEIGHT_ABOVE_HIT = 15


@dataclass(slots=True)
class FloatingNumber:
    x: float
    y: float
    amount: float
    crit: bool = False
    colour: FloatRgb | None = None
    """Set, like `sign`, only for the hero's own damage and healing."""
    sign: str = ""
    age: float = 0.0
    last_merged_at: float = 0.0


def _columns(hits: MonstersDamaged) -> Floats:
    damage = hits.damage * np.logical_not(hits.chaff)
    return np.array((hits.x, hits.y, damage, hits.crit, hits.rank), float)


def abbreviate(amount: float) -> str:
    whole = max(1, round(amount))
    if whole < 10_000:
        return str(whole)
    return f"{whole // 1000}k" if whole < 10**7 else f"{min(whole // 10**6, 9999)}M"


class DamageNumbers:
    def __init__(self) -> None:
        self.shown: list[FloatingNumber] = []

    def add_hits(self, batches: Sequence[MonstersDamaged], most: int = MOST_NUMBERS) -> None:
        """Any hit kills chaff, so they get no number. Once `most` are shown, only a hit on an elite
        or a boss starts another."""
        hits = np.concatenate([_columns(one) for one in batches], axis=1)
        x, y, damage, crit, rank = hits.compress(hits[2] > 0, axis=1)
        if not len(x):
            return
        # The more numbers there are, the wider the area that merges into each.
        reach = 1 + len(self.shown) / most + (hits.shape[1] > 12)
        cells = x // (MERGE_RANGE_X * reach) * 1000 + y // (MERGE_RANGE_Y * reach)
        _, firsts, cell = np.unique(cells, return_index=True, return_inverse=True)
        totals, crits, ranks = (np.bincount(cell, one) for one in (damage, damage * crit, rank))
        for index in (-totals).argsort()[:MOST_AT_ONCE].tolist():
            first, total = firsts.item(index), totals.item(index)
            at = x.item(first), y.item(first) + HEIGHT_ABOVE_HIT
            number = FloatingNumber(*at, total, crits.item(index) * 2 > total)
            self.add(number, reach, MOST_NUMBERS if ranks.item(index) else most)

    def add(self, new: FloatingNumber, reach: float = 1, most: int = MOST_NUMBERS) -> None:
        """Shows a number, or adds it to a recent one nearby. `reach` scales how near."""
        for number in self.shown:
            near = (
                abs(number.x - new.x) < MERGE_RANGE_X * reach
                and abs(number.y - new.y) < MERGE_RANGE_Y * reach
            )
            if near and number.sign == new.sign:
                if number.age < MERGE_SECONDS:
                    number.crit = new.crit if new.amount > number.amount * 0.5 else number.crit
                    number.amount += new.amount
                    number.last_merged_at = number.age
                    return
                number.age = max(number.age, LIFE_SECONDS - 0.1)
        if len(self.shown) < most or new.sign:
            self.shown.append(new)

    def update(self, seconds: float) -> None:
        for number in self.shown:
            number.age += seconds
        self.shown = [number for number in self.shown if number.age < LIFE_SECONDS]

    def draw(self, layers: RenderLayers, under_warnings: bool) -> None:
        """The hero's own damage and healing are always drawn on top."""
        palette, digit = layers.palette, layers.atlas.digit
        for number in self.shown:
            layer, depth = (
                (layers.air, NUMBERS_DEPTH)
                if under_warnings and not number.sign
                else (layers.front, -3)
            )
            step = 9 if number.crit else 6
            text = number.sign + abbreviate(number.amount) + "!" * number.crit
            colour = number.colour or (palette.fire if number.crit else palette.cream)
            if number.crit and number.age - number.last_merged_at < 0.05:
                colour = palette.gold
            tint = solid(colour, min(1, (LIFE_SECONDS - number.age) / 0.12))
            half = (len(text) - 1) * step / 2
            x = round(max(-314 + half, min(314 - half, number.x)) - half)
            y = min(143, number.y + 13 * (1 - (1 - number.age / LIFE_SECONDS) ** 3))
            y += 2 * (number.age - number.last_merged_at < 0.05)
            for char in text:
                layer.add(digit(char, number.crit), x, y, tint, 1.0, 1.0, 0.0, depth + number.crit)
                x += step
