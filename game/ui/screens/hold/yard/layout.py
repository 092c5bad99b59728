"""Works out what stands where in the yard, from the content and the profile."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from data.content import Content
from data.schema.fields import in_order
from data.schema.presentation.yard import BuildingLook, YardDef, YardPoint, YardProp
from game.profile.hold import BuildingStatus
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.context import AppContext

DOORSTEP = 52, -14
"""A resident stands this far from their building's foot, toward the middle of the yard."""


class PlacedBuilding(NamedTuple):
    status: BuildingStatus
    look: BuildingLook
    at: YardPoint


class PlacedPerson(NamedTuple):
    sprite: str
    at: YardPoint
    resident: str | None = None
    """None for a hero."""


class YardLayout(NamedTuple):
    """One page of the yard."""

    ground: str
    buildings: tuple[PlacedBuilding, ...]
    people: tuple[PlacedPerson, ...]
    props: tuple[YardProp, ...]


def plot_numbers(content: Content, order: Sequence[str]) -> dict[str, int]:
    """Gives each building a plot, counted from 0 and on through further pages. Those that name a
    plot which is free have it, and the rest fill the gaps."""
    taken: dict[int, str] = {}
    # The base pack's ids have no "pack:" before them, and its buildings keep their places.
    for name in sorted(order, key=lambda name: ":" in name):
        if plot := content.building[name].plot:
            taken.setdefault(plot - 1, name)
    gaps = (number for number in count() if number not in taken)
    placed = {name: number for number, name in taken.items()}
    return {name: placed[name] if name in placed else next(gaps) for name in order}


def look_of(content: Content, yard: YardDef, building: str, restored: int) -> BuildingLook:
    looks = content.building[building].looks or yard.plain_looks
    return looks[min(restored, len(looks) - 1)]


def lay_out_yard(app: AppContext, yard: YardDef) -> list[YardLayout]:
    """Returns each page."""
    content, statuses = app.content, app.profile.hold.buildings()
    steps = sum(len(building.steps) for building in content.building.values())
    growth = sum(status.restored for status in statuses) / max(steps, 1)
    ground = yard.grounds[min(int(growth * len(yard.grounds)), len(yard.grounds) - 1)]
    props = tuple(
        prop
        for prop in yard.props
        if prop.since <= growth and (prop.until is None or growth < prop.until)
    )
    numbers = plot_numbers(content, [status.id for status in statuses])
    pages: dict[int, list[PlacedBuilding]] = {0: []}
    for status in statuses:
        page, plot = divmod(numbers[status.id], len(yard.plots))
        look = look_of(content, yard, status.id, status.restored)
        pages.setdefault(page, []).append(PlacedBuilding(status, look, yard.plots[plot]))
    seated = _seated(app, yard)
    return [
        YardLayout(ground, tuple(buildings), (*_at_work(content, buildings), *seated), props)
        for _, buildings in sorted(pages.items())
    ]


def _at_work(content: Content, buildings: Sequence[PlacedBuilding]) -> list[PlacedPerson]:
    people = {}
    for status, _, at in buildings:
        if (name := content.building[status.id].resident) and not status.missing_resident:
            x = at.x + (DOORSTEP[0] if at.x < 0 else -DOORSTEP[0])
            place = YardPoint(x=x, y=max(at.y + DOORSTEP[1], -400))
            people[name] = PlacedPerson(content.resident[name].sprite or "", place, name)
    return list(people.values())


def _seated(app: AppContext, yard: YardDef) -> list[PlacedPerson]:
    """Free residents who have no building, and then the player's heroes, while seats last."""
    content, profile = app.content, app.profile
    housed = {building.resident for building in content.building.values()}
    guests: list[tuple[str, str | None]] = [
        (content.resident[name].sprite or "", name)
        for name in profile.hold.residents()
        if name not in housed and profile.hold.is_free(name)
    ]
    heroes = (name for name in in_order(content.hero) if profile.collection.owns(f"hero.{name}"))
    guests += [(hero_sprite(app, name), None) for name in heroes]
    return [
        PlacedPerson(sprite, seat, name)
        for (sprite, name), seat in zip(guests, yard.seats, strict=False)
    ]
