"""Queries on the current esper world, in an order that is the same on every machine."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import esper

_C = TypeVar("_C")


class _Singles(dict[type, Any]):
    """What `only` has found. esper's own cache is emptied by every spawn."""

    world = ""

    def __missing__(self, kind: type) -> Any:
        self[kind] = esper.get_component(kind)[0][1]
        return self[kind]


_singles = _Singles()
resource: Callable[[type[_C]], _C] = _singles.__getitem__
"""The component that a single entity has: the hero's, or the run's own."""


def activate_world(world: str) -> None:
    """esper has one current world, and each run has its own."""
    if not esper.current_world == _singles.world == world:
        esper.switch_world(world)
        _singles.clear()
        _singles.world = world


def optional_resource(kind: type[_C]) -> _C | None:
    """As `only`, for what some runs lack."""
    found = esper.get_component(kind)
    return found[0][1] if found else None


def query(kind: type[_C]) -> Sequence[tuple[int, _C]]:
    """Every entity with the component, oldest first. Never use it on the crowd."""
    found = esper.get_component(kind)
    return sorted(found) if len(found) > 1 else found
