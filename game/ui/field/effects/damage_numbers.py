"""Floating damage numbers. Hits that land close together merge into one number."""

from dataclasses import dataclass

import numpy as np

from components.events import MonstersDamaged
from game.ui.field.graphics.colours import FloatRgb, solid
from game.ui.field.graphics.layers import NUMBERS_DEPTH, RenderLayers

MOST_NUMBERS = 22
MOST_IN_A_HORDE = 9
MOST_FOR_A_BATCH = 8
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


@dataclass(slots=True)
class _Cell:
    """The hits of one batch that land close together."""

    x: float
    y: float
    damage: float = 0.0
    crit_damage: float = 0.0
    ranked: bool = False


def abbreviate(amount: float) -> str:
    whole = max(1, round(amount))
    if whole < 10_000:
        return str(whole)
    return f"{whole // 1000}k" if whole < 10**7 else f"{min(whole // 10**6, 9999)}M"


class DamageNumbers:
    def __init__(self) -> None:
        self.shown: list[FloatingNumber] = []

    def add_hits(self, hits: MonstersDamaged, most: int = MOST_NUMBERS) -> None:
        """Any hit kills chaff, so they get no number. Once `most` are shown, only a hit on an elite
        or a boss starts another."""
        if not len(rows := (hits.damage * np.logical_not(hits.chaff)).nonzero()[0]):
            return
        # The more numbers there are, the wider the area that merges into each.
        reach = 1 + len(self.shown) / most + (len(hits.x) > 12)
        width, height = MERGE_RANGE_X * reach, MERGE_RANGE_Y * reach
        cells: dict[float, _Cell] = {}
        columns = hits.x, hits.y, hits.damage, hits.crit, hits.rank
        for x, y, damage, crit, rank in zip(*[one[rows].tolist() for one in columns], strict=True):
            if (cell := cells.get(key := x // width * 1000 + y // height)) is None:
                cell = cells[key] = _Cell(x, y + HEIGHT_ABOVE_HIT)
            cell.damage += damage
            cell.crit_damage += damage * crit
            cell.ranked |= rank > 0
        for cell in sorted(cells.values(), key=lambda cell: -cell.damage)[:MOST_FOR_A_BATCH]:
            number = FloatingNumber(cell.x, cell.y, cell.damage, cell.crit_damage * 2 > cell.damage)
            self.add(number, reach, MOST_NUMBERS if cell.ranked else most)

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
