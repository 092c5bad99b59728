"""What sets a party's heroes apart: a numbered badge over each, and the embers of the fallen."""

from math import hypot, sin

from components.areas import Circle
from data.content import Content
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import FloatRgb, solid
from game.ui.field.graphics.layers import RenderLayers
from game.ui.kit import icons, theme

BADGE_LIFT, BADGE_DROP, BADGE_WIDTH, BADGE_DEPTH = 34, 26, 23, 8
BADGE_SCALE = 1.5
HIGHEST_BADGE = 140
"""Above this the top bar would cover a badge, so it hangs under its hero instead."""


def seat_colour(seat: int) -> FloatRgb:
    red, green, blue = theme.SEATS[seat]
    return red / 255, green / 255, blue / 255


def draw_party_markers(
    content: Content, layers: RenderLayers, frame: FrameContext, xs: list[float], ys: list[float]
) -> None:
    """`xs` and `ys` are where the allies are drawn, the heroes first."""
    count = len(frame.view.heroes)
    for hero, ember in frame.view.embers():
        area = Circle(xs[hero.seat], ys[hero.seat], content.rules.party.raise_radius)
        _draw_ember(layers, frame.now, area, hero.seat, ember.warmth)
    if frame.view.siege and frame.view.siege.phase == "plan":
        return  # Badges are then the players' cursors.
    heroes = list(zip(xs[:count], ys[:count], strict=True))
    for seat, (x, y) in enumerate(badge_places([_wanted_place(*at, heroes) for at in heroes])):
        badge = layers.atlas.animation(icons.SEATS[seat], BADGE_SCALE).pose(0)
        shade = solid(layers.palette.dark, 0.8)
        with layers.following(seat):
            add = layers.front.add
            add(layers.builtin["glow"], x, y, shade, 0.5, 0.5, depth=BADGE_DEPTH - 2)
            add(badge.outline, x, y, solid(layers.palette.cream), depth=BADGE_DEPTH - 1)
            add(badge.body, x, y, depth=BADGE_DEPTH)


def _wanted_place(x: float, y: float, heroes: list[tuple[float, float]]) -> tuple[float, float]:
    """A badge slides down beside its hero, as far as it would otherwise cover a friend."""
    if y + BADGE_LIFT > HIGHEST_BADGE:
        return x, y - BADGE_DROP
    gap = min(hypot(other_x - x, other_y - y - BADGE_LIFT + 5) for other_x, other_y in heroes)
    aside = min(1, max(0, 2 - gap / 14))
    return x - BADGE_WIDTH * aside, y + BADGE_LIFT * (1 - 0.8 * aside)


def badge_places(wanted: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """Moves badges apart sideways, so that heroes in a huddle each keep theirs in sight."""
    xs, ys = ([place[axis] for place in wanted] for axis in (0, 1))
    order = sorted(range(len(xs)), key=xs.__getitem__)
    for _ in range(3 * len(order)):
        for index, left in enumerate(order):
            for right in order[index + 1 :]:
                overlap = BADGE_WIDTH - (xs[right] - xs[left])
                if overlap > 0 and abs(ys[right] - ys[left]) < BADGE_WIDTH - 3:
                    xs[left], xs[right] = xs[left] - overlap / 2, xs[right] + overlap / 2
    return list(zip(xs, ys, strict=True))


def _draw_ember(layers: RenderLayers, now: float, area: Circle, seat: int, warmth: float) -> None:
    colour, palette = seat_colour(seat), layers.palette
    layers.warnings.add(area._replace(radius=area.radius + 2), AreaStyle.HALO, palette.dark, 0)
    layers.warnings.add(area, AreaStyle.HALO, colour, 0)
    if warmth:
        layers.blasts.add(area, AreaStyle.DIAL, colour, warmth)
    layers.glow(layers.air, area.x, area.y + 8, 30, palette.fire, 0.6 + 0.2 * sin(now * 5))
    flame, size = layers.atlas.animation(icons.EMBER).pose(0).body, 1 + warmth * 0.6
    facing = 1 if now % 0.4 < 0.2 else -1
    layers.front.add(
        flame, area.x, area.y + 13 + sin(now * 3), scale_x=facing * size, scale_y=size, depth=3
    )
