"""Reads the current esper world, in an order that is the same on every machine.

A resource is state of which a run has exactly one, such as its clock. A component belongs to an
entity, such as a hero or a tower.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import esper

_T = TypeVar("_T")


class _ResourceHolder:
    """Marks an entity whose other components are resources."""


class _ResourceCache(dict[type, Any]):
    """esper's own cache is emptied by every spawn, and resources are read all the time."""

    world = ""

    def __missing__(self, kind: type) -> Any:
        if (found := optional_resource(kind)) is None:
            raise KeyError(f"this run has no resource {kind.__name__}")
        self[kind] = found
        return found


_cache = _ResourceCache()
resource: Callable[[type[_T]], _T] = _cache.__getitem__
"""Returns the run's resource of this class. Change it in place, or through `set_resource`."""


def optional_resource(kind: type[_T]) -> _T | None:
    """Returns a resource that only some runs have, or None."""
    if kind in _cache:
        return resource(kind)
    found = esper.get_component(kind)
    return found[0][1] if found and esper.has_component(found[0][0], _ResourceHolder) else None


def add_resources(*resources: object) -> None:
    esper.create_entity(_ResourceHolder(), *resources)


def set_resource(new: object) -> None:
    """Adds a resource, or replaces the one of its class. It is for frozen ones, such as the stage:
    whoever has kept the old one does not see the change."""
    if holders := esper.get_component(type(new)):
        esper.add_component(holders[0][0], new)
    else:
        add_resources(new)
    _cache.pop(type(new), None)


def query(kind: type[_T]) -> Sequence[tuple[int, _T]]:
    """Returns every entity with the component, oldest first. For the crowd, use the tables."""
    found = esper.get_component(kind)
    return sorted(found) if len(found) > 1 else found


def query_live(kind: type[_T]) -> list[tuple[int, _T]]:
    """As `query`, without the entities that have been despawned in this tick."""
    return [(entity, one) for entity, one in query(kind) if esper.entity_exists(entity)]


def activate_world(world: str) -> None:
    """Makes a run's world esper's current one."""
    if not esper.current_world == _cache.world == world:
        esper.switch_world(world)
        _cache.clear()
        _cache.world = world
