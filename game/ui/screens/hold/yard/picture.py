"""Draws one page of the yard: its ground, all that stands in it, and its smoke and sparks."""

import math
from collections.abc import Callable
from functools import cached_property, partial

from data.schema.presentation.yard import YardDef, YardPoint, YardProp
from game.ui.art import Art
from game.ui.input.input_mapper import FIELD_SCALE, field_to_page
from game.ui.kit import theme
from game.ui.kit.box import PAGE, Box
from game.ui.kit.widgets import Ui
from game.ui.screens.hold.yard.layout import PlacedBuilding, PlacedPerson, YardLayout
from game.ui.screens.hold.yard.lighting import YardLighting, top_left

FRAMES_PER_SECOND = 5
PUFFS, FIREFLIES_PER_STEP, MOST_FIREFLIES = 9, 2, 40
GOLDEN = 0.618
"""Multiples of it spread evenly between 0 and 1, which scatters things with no random numbers."""


class YardPicture:
    def __init__(self, art: Art, yard: YardDef, layout: YardLayout) -> None:
        self._art, self._yard, self.layout = art, yard, layout
        self._key = hash((layout.ground, layout.props, *(b[1:] for b in layout.buildings)))
        """The same for two layouts that are lit alike, so that they share their pictures."""

    def box_of(self, sprite: str, at: YardPoint, lift: float = 0) -> Box:
        """Where a sprite with its foot at this point is on the page."""
        image = self._art.image(sprite)
        return Box(*(FIELD_SCALE * n for n in (*top_left(image, at.x, at.y + lift), *image.size)))

    def draw(self, ui: Ui, outlined: str | None = None) -> None:
        """`outlined` is the id of a building to mark."""
        ui.pixel_art((self._key, "ground"), lambda: self._lighting.ground(), PAGE)
        layout = self.layout
        figures: list[tuple[float, Callable[[], None]]] = [
            *((prop.y, partial(self._draw_prop, ui, prop)) for prop in layout.props),
            *((one.at.y, partial(self._draw_person, ui, one)) for one in layout.people),
            *(
                (one.at.y, partial(self._draw_building, ui, one, one.status.id == outlined))
                for one in layout.buildings
            ),
        ]
        for _, draw in sorted(figures, key=lambda figure: -figure[0]):
            draw()
        haze = 0.7 + 0.07 * math.sin(ui.time * 7) + 0.05 * math.sin(ui.time * 11.3)
        ui.pixel_art((self._key, "bloom"), lambda: self._lighting.bloom(), PAGE, haze, light=True)
        for _, look, at in layout.buildings:
            for chimney in look.smoke:
                _draw_smoke(ui, *field_to_page(at.x + chimney.x, at.y + chimney.y))
        for prop in layout.props:
            if prop.light:
                self._draw_flame(ui, prop)
        _draw_fireflies(ui, sum(one.status.restored for one in layout.buildings))

    @cached_property
    def _lighting(self) -> YardLighting:
        return YardLighting(self._art, self.layout, self._yard.gate.y)

    def _frame(self, ui: Ui, sprite: str, x: float) -> int:
        return int(ui.time * FRAMES_PER_SECOND + abs(x) * GOLDEN) % len(self._art.frames(sprite))

    def _draw_lit(self, ui: Ui, sprite: str, at: YardPoint, box: Box) -> None:
        frame = self._frame(ui, sprite, at.x)
        key = self._key, sprite, frame, at
        ui.pixel_art(key, lambda: self._lighting.lit(sprite, frame, at.x, at.y), box)

    def _draw_building(self, ui: Ui, building: PlacedBuilding, outlined: bool) -> None:
        sprite, box = building.look.sprite, self.box_of(building.look.sprite, building.at)
        for x, y in ((-2, 0), (2, 0), (0, -2), (0, 2)) if outlined else ():
            ui.picture(sprite, box.shifted(x, y), theme.GOLD, silhouette=True)
        self._draw_lit(ui, sprite, building.at, box)

    def _draw_prop(self, ui: Ui, prop: YardProp) -> None:
        at = YardPoint.model_construct(x=prop.x, y=prop.y + prop.lift)
        box = self.box_of(prop.sprite, at)
        if prop.roams:
            # It overshoots, so that it rests a while at each end.
            turn = ui.time * 6 / max(prop.roams, 6) + prop.x
            way = min(max(math.sin(turn) * 1.5, -1), 1)
            box = box.shifted(round(way * prop.roams) * FIELD_SCALE, 0)
            box = box if math.cos(turn) > 0 else _mirrored(box)
        self._draw_lit(ui, prop.sprite, at, box)

    def _draw_person(self, ui: Ui, person: PlacedPerson) -> None:
        """People are not dimmed, and they face the fire. A hero stands still, and breathes."""
        sprite, box = person.sprite, self.box_of(person.sprite, person.at)
        ui.shape("glow", Box.around(box.cx, box.bottom - 2, 76, 26), theme.INK)
        frame = self._frame(ui, sprite, person.at.x) if person.resident else 0
        if not person.resident and (ui.time * 0.7 + person.at.x * GOLDEN) % 1 < 0.5:
            box = Box(box.x, box.y + 1, box.w, box.h - 1)
        box = _mirrored(box) if person.at.x > self._yard.fire.x else box
        ui.pixel_art(("person", sprite, frame), partial(self._art.image, sprite, frame), box)

    def _draw_flame(self, ui: Ui, prop: YardProp) -> None:
        height, colour = self._art.image(prop.sprite).height, self._art.colour(prop.colour)
        x, y = field_to_page(prop.x, prop.y + prop.lift + height * 0.6)
        flicker = 0.45 + 0.07 * math.sin(ui.time * 9 + y) + 0.05 * math.sin(ui.time * 14.1 + x)
        side = 50 + prop.light * 1.1
        ui.shape("glow", Box.around(x, y, side, side), colour, flicker, light=True)
        for index in range(int(prop.light // 20) - 2):
            age = (ui.time * 0.3 + index * GOLDEN) % 1
            drift = math.sin(age * 7 + index * 2.4) * (4 + 22 * age)
            ui.rect(Box(x + drift, y - age * 90, 2, 2), theme.GOLD, 1 - age)


def draw_puff(ui: Ui, x: float, y: float, size: float, colour: theme.Colour, alpha: float) -> None:
    """A round cloud, in the picture's own pixels."""
    ui.shape(
        "puff", Box.around(x // 2 * 2, y // 2 * 2, size // 4 * 4, size // 4 * 4), colour, alpha
    )


def _draw_smoke(ui: Ui, x: float, y: float) -> None:
    for index in range(PUFFS):
        age = (ui.time * 0.2 + index / PUFFS + x * GOLDEN) % 1
        drift = age**2 * 46 + math.sin(age * 6 + index * 2.4) * 7 * age
        draw_puff(ui, x + drift, y - age * 84, 10 + age * 26, theme.MIST, 0.36 * (1 - age))


def _draw_fireflies(ui: Ui, steps: int) -> None:
    for index in range(min(steps * FIREFLIES_PER_STEP, MOST_FIREFLIES)):
        x = index * GOLDEN % 1 * PAGE.w + math.sin(ui.time * 0.31 + index) * 50
        y = 300 + index * 0.755 % 1 * 290 + math.sin(ui.time * 0.53 + index * 1.7) * 24
        if (glow := math.sin(ui.time * 1.1 + index * 2.4)) > 0:
            ui.shape("glow", Box.around(x, y, 22, 22), theme.LIME, glow * 0.6, light=True)
            ui.rect(Box.around(x, y, 2, 2), theme.WHITE, glow)


def _mirrored(box: Box) -> Box:
    return Box(box.right, box.y, -box.w, box.h)
