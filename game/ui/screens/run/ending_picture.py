"""Draws the ending's landscape: the sky, the two suns, the thief, and the lights flying home."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from data.schema.presentation.ending import EndingBeatDef, EndingDef
from game.run import Run
from game.ui.common.card_icons import held_passives, held_skills
from game.ui.context import AppContext
from game.ui.kit import theme
from game.ui.kit.box import PAGE, Box
from game.ui.kit.icons import icon_of
from game.ui.kit.theme import Colour, mix
from game.ui.kit.widgets import Ui
from game.ui.screens.run.story_villain import thief_of

PIXEL, HORIZON, SKY_BAND = 5, 520, 10
SUNRISE = 105
"""How far the sun climbs."""
FLIGHT = 0.3
"""The share of `freed` that one light's way home takes."""
TRAIL, MOST_CARDS, BIRDS = 9, 14, 7
_STARS = np.random.default_rng(11).random((110, 3)).tolist()
_SPARKS = np.random.default_rng(12).random((60, 3)).tolist()

Place = tuple[float, float]


class BeatBlend(NamedTuple):
    """The fields of an `EndingBeatDef`, somewhere between two beats."""

    sky: list[Colour]
    land: list[Colour]
    thief: float
    freed: float
    day: float


def blend_at(beats: Sequence[EndingBeatDef], seconds: float) -> BeatBlend:
    """`beats` are in order."""
    before = next((beat for beat in reversed(beats) if beat.at <= seconds), beats[0])
    after = next((beat for beat in beats if beat.at > seconds), before)
    share = _clamped((seconds - before.at) / (after.at - before.at or 1))

    def tones(start: Sequence[str], end: Sequence[str]) -> list[Colour]:
        return [mix(_rgb(a), _rgb(b), share) for a, b in zip(start, end, strict=True)]

    return BeatBlend(
        tones(before.sky, after.sky),
        tones(before.land, after.land),
        before.thief + (after.thief - before.thief) * share,
        before.freed + (after.freed - before.freed) * share,
        before.day + (after.day - before.day) * share,
    )


class EndingPicture:
    def __init__(self, app: AppContext, ending: EndingDef, run: Run) -> None:
        self._art, self._ending, levels = app.art, ending, run.view.build.levels
        self._hero = app.art.hero_sprite_id(run.config.hero)
        self._thief = thief_of(app.content).sprite or ""
        held = (held_skills(levels) + held_passives(levels))[:MOST_CARDS]
        self._icons = [icon_of(run.content.cards[key]) for key, _ in held]
        self._mouth = ending.sun_at.x, ending.sun_at.y

    def holds_lit(self, blend: BeatBlend) -> int:
        count = len(self._ending.holds)
        return sum(_flown(blend.freed, index, count) >= 1 for index in range(count))

    def draw(self, ui: Ui, blend: BeatBlend, age: float) -> None:
        _draw_sky(ui, blend, age)
        self._draw_suns(ui, blend, age)
        self._draw_birds(ui, blend, age)
        far, middle, near = zip(self._ending.ridges, blend.land, strict=True)
        self._stand(ui, far[0], PAGE.cx, PAGE.bottom, PIXEL, far[1])
        self._draw_thief(ui, blend.thief, age)
        self._stand(ui, middle[0], PAGE.cx, PAGE.bottom, PIXEL, middle[1])
        self._draw_holds(ui, blend, age)
        self._stand(ui, near[0], PAGE.cx, PAGE.bottom, PIXEL, near[1])
        self._draw_hero(ui, blend, age)

    def _stand(
        self, ui: Ui, sprite: str, x: float, y: float, scale: int, tint: Colour, frame: int = 0
    ) -> Box:
        """Draws a sprite with its feet at this point."""
        width, height = (side * scale for side in self._art.image(sprite).size)
        box = Box(x - width / 2, y - height, width, height)
        ui.picture(sprite, box, tint, frame=frame)
        return box

    def _draw_suns(self, ui: Ui, blend: BeatBlend, age: float) -> None:
        """The black sun slides off the true one, and sets behind the mountains."""
        ending, day = self._ending, blend.day
        x, y, bared = ending.sun_at.x, ending.sun_at.y - SUNRISE * day, _clamped(day * 5)
        ui.shape("glow", Box.around(x, y, 900, 900), theme.PLUM, 0.6 * (1 - day), light=True)
        ui.shape("glow", Box.around(x, y + 60, 2000, 900), theme.ORANGE, 0.5 * day, light=True)
        ui.rays(Box.around(x, y, 1500, 1500), theme.GOLD, 0.2 * day, age * 0.03, fade_out=True)
        ui.shape("glow", Box.around(x, y, 620, 620), theme.GOLD, 0.8 * day, light=True)
        ui.picture(ending.sun, self._around(ending.sun, x, y, 2), alpha=bared)
        cover = self._around(ending.black_sun, x + 300 * day**1.3, y + 380 * day**1.5, 2)
        ui.picture(ending.black_sun, cover, alpha=_clamped((1 - day) * 8))
        bead = math.sin(_clamped(day * 2.2) * math.pi)
        for width, height in ((420, 420), (1000, 50), (50, 520)):
            gleam = Box.around(x - 80, y - 58, width * bead, height * bead)
            ui.shape("glow", gleam, theme.WHITE, bead, light=True)

    def _draw_thief(self, ui: Ui, left: float, age: float) -> None:
        """It shakes, fills with the light that it took, and is gone."""
        if not left:
            return
        (x, y), burning = self._mouth, _clamped(1.6 - left * 2.2)
        box = self._around(self._thief, x + math.sin(age * 40) * 5 * burning, y, PIXEL)
        glare = math.sin(left**1.5 * math.pi)
        ui.rays(box.inset(-420), theme.GOLD, 0.9 * glare, -age * 0.2, fade_out=True)
        ui.picture(self._thief, box, alpha=_clamped(left * 3 - 1), frame=int(age * 3) % 2)
        ui.picture(self._thief, box, theme.CREAM, burning**2 * _clamped(left * 3), silhouette=True)
        ui.shape("glow", box.inset(-200), theme.ORANGE, glare, light=True)

    def _draw_holds(self, ui: Ui, blend: BeatBlend, age: float) -> None:
        holds = self._ending.holds
        for index, hold in enumerate(holds):
            flown = _flown(blend.freed, index, len(holds))
            tint = mix(blend.land[1], theme.CREAM, 0.75 if flown >= 1 else 0.12)
            box = self._stand(ui, self._ending.hold, hold.x, hold.y, 3, tint, int(flown >= 1))
            top = box.cx, box.y + 10
            if flown >= 1:
                flash = _clamped(1 - (flown - 1) * 5) if blend.freed < 1 else 0
                side = 170 + 12 * math.sin(age * 6 + index) + 240 * flash
                halo = Box.around(*top, side, side)
                ui.shape("glow", halo, theme.ORANGE, 0.85 - 0.55 * blend.day, light=True)
                ui.gem(*top, 11, theme.GOLD, theme.WHITE)
            for step in range(TRAIL if 0 < flown < 1 else 0):
                way = max(flown - step * 0.014, 0)
                _draw_light(ui, _arc(self._mouth, top, way, index), 1 - step / TRAIL)
        # Most go farther, to holds that are out of sight.
        for index, (across, up, size) in enumerate(_SPARKS):
            if 0 < (way := _flown(blend.freed, index, len(_SPARKS))) < 1:
                goal = across * PAGE.w, HORIZON - 40 - up * 330
                _draw_light(
                    ui, _arc(self._mouth, goal, way, index), (0.4 + size / 3) * (1 - way**3)
                )

    def _draw_hero(self, ui: Ui, blend: BeatBlend, age: float) -> None:
        """The cards that the prologue took come back, and sink into the hero."""
        x, y = self._ending.hero_at.x, self._ending.hero_at.y
        flicker = 0.8 + 0.05 * math.sin(age * 7) + 0.04 * math.sin(age * 11.3)
        lantern = self._stand(ui, self._ending.lantern, x + 92, y, 4, theme.WHITE)
        ui.shape("glow", lantern.inset(-190), theme.ORANGE, flicker - 0.5 * blend.day, light=True)
        hero = self._stand(ui, self._hero, x, y, PIXEL, theme.WHITE)
        for index, icon in enumerate(self._icons):
            turn = index / len(self._icons) * math.tau + age * 0.5
            reach = 1 - _clamped(blend.day * 2.5)
            ring = x + math.cos(turn) * 150 * reach, hero.cy - (130 - math.sin(turn) * 50) * reach
            if (way := _flown(blend.freed, index, len(self._icons))) > 0 and reach:
                box = Box.around(*_arc(self._mouth, ring, min(way, 1), index), 40, 40)
                with ui.moved(alpha=_clamped(min(way * 6, reach * 3))):
                    ui.shape("glow", box.inset(-26), theme.GOLD, 0.5, light=True)
                    ui.picture(icon, box)

    def _draw_birds(self, ui: Ui, blend: BeatBlend, age: float) -> None:
        for index, (across, up, pace) in enumerate(_STARS[:BIRDS]):
            x = (across * 420 + age * (20 + pace * 5) - 330) % (PAGE.w + 80) - 40
            box = self._around(self._ending.bird, x, 210 + up * 110 + math.sin(age + index) * 8, 3)
            flap = int(age * 4 + index) % 2
            ui.picture(self._ending.bird, box, alpha=_clamped(blend.day * 3 - 2), frame=flap)

    def _around(self, sprite: str, x: float, y: float, scale: int) -> Box:
        width, height = self._art.image(sprite).size
        return Box.around(x, y, width * scale, height * scale)


def _draw_sky(ui: Ui, blend: BeatBlend, age: float) -> None:
    top, middle, low = blend.sky
    for y in range(0, int(PAGE.h), SKY_BAND):
        depth = min(y / HORIZON, 1) * 2
        colour = mix(top, middle, depth) if depth < 1 else mix(middle, low, depth - 1)
        ui.rect(PAGE.row(y, SKY_BAND), colour)
    # The stars were eaten too, and come back one by one.
    for across, down, turn in _STARS:
        shown = _clamped((blend.freed - turn * 0.9) * 10) * _clamped(1 - blend.day * 1.5)
        twinkle, side = 0.7 + 0.3 * math.sin(age * 3 + turn * 90), 15 if turn % 0.1 < 0.02 else 5
        star = Box.around(across * PAGE.w, 110 + down * (HORIZON - 170), side, side)
        ui.shape("spark", star, theme.CREAM, shown * twinkle)


def _draw_light(ui: Ui, place: Place, size: float) -> None:
    ui.shape("glow", Box.around(*place, 110 * size, 110 * size), theme.ORANGE, 0.7, light=True)
    ui.shape("diamond", Box.around(*place, 16 * size, 16 * size), theme.CREAM, size)


def _flown(freed: float, index: int, count: int) -> float:
    """How far one of several lights has got: 0 as it leaves, and 1 as it arrives."""
    return (freed - (1 - FLIGHT) * index / count) / FLIGHT


def _arc(start: Place, end: Place, way: float, index: int) -> Place:
    """A point on a high arc, which each `index` flies differently."""
    way = way * way * (3 - 2 * way)
    lift = math.sin(way * math.pi)
    x = start[0] + (end[0] - start[0]) * way + lift * 90 * math.sin(index * 2.4)
    return x, start[1] + (end[1] - start[1]) * way - lift * (190 + 70 * math.sin(index * 1.7))


def _clamped(value: float) -> float:
    return min(max(value, 0.0), 1.0)


def _rgb(text: str) -> Colour:
    red, green, blue = bytes.fromhex(text[1:7])
    return red, green, blue
