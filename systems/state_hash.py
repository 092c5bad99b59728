"""A hash of all that decides play. Each feature declares its fields, in `Feature.hashed`.

Only values are hashed, in the declared order, so renaming a class or a field changes nothing.
"""

import hashlib
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np
from pydantic import BaseModel

from components.combat import Source, Spell
from components.ecs.rng import Rng, RngStreams
from components.ecs.table import Table
from components.ecs.world import query
from components.hero import Hero
from components.run import Clock, FieldRules, RunStats, RunStatus
from systems import feature

_RUN: dict[type, str] = {
    Clock: "tick",
    RngStreams: "seed draft combat loot shop gear",
    FieldRules: "drops_to landmarks_to hit_immunity melee_windup combo_tiers landmarks_wait",
    RunStatus: "cleared_at outcome",
    RunStats: "kills spawned peak_monsters best_combo xp_earned gold_earned gold_spent",
}


def declared() -> dict[type, list[str]]:
    """Returns the hashed fields of each class, for the current run."""
    tables = (_RUN, *(one.hashed for one in feature.active()))
    return {kind: names.split() for table in tables for kind, names in table.items()}


def state_hash() -> str:
    digest = hashlib.sha256()
    for _, value in _values():
        digest.update(_encoded(value))
    return digest.hexdigest()[:16]


def field_hashes() -> dict[str, str]:
    """Returns a hash of each field, under a name such as `Hero 2 mana`."""
    return {name: hashlib.sha256(_encoded(value)).hexdigest()[:8] for name, value in _values()}


def first_difference(ours: dict[str, str], theirs: dict[str, str]) -> str | None:
    """Returns the first field in which two runs' `field_hashes` differ."""
    return next((name for name in ours | theirs if ours.get(name) != theirs.get(name)), None)


def _values() -> Iterator[tuple[str, Any]]:
    for kind, names in declared().items():
        found: Sequence[tuple[int, Any]] = query(kind)
        yield f"{kind.__name__} entities", [entity for entity, _ in found]
        for entity, component in found:
            for name in names:
                yield f"{kind.__name__} {entity} {name}", getattr(component, name)
            if isinstance(component, Table):
                for name in sorted(component.extra_columns):
                    yield f"{kind.__name__} {entity} {name}", component.extra_column(name)


def _encoded(value: Any) -> bytes:
    if isinstance(value, np.ndarray):
        return b"%d:" % len(value) + value.tobytes()
    return repr(_plain(value)).encode() + b";"


def _plain(value: Any) -> Any:
    """Reduces a value to floats, strings and lists, whose `repr` is the same everywhere."""
    if (kind := type(value)) is float or kind is int:
        return float(value)  # Most values are these, and `match` is slow.
    match value:
        case str() | None:
            return value
        case int() | float() | np.number() | np.bool_():
            return float(value)
        case tuple() | list() | deque():
            return [_plain(item) for item in value]
        case Hero():
            return value.seat
        case Spell():
            return _plain((value.key, value.role, value.owner, value.id, value.level))
        case Source():
            return _plain((value.key, value.role, value.owner, value.status))
        case Rng():
            return value.drawn
        case BaseModel():
            return value.model_dump_json(exclude_defaults=True)
        case np.ndarray():
            return value.tolist()
        case Mapping():
            return _plain(list(value.items()))
        case set():
            return sorted(value)
    assert is_dataclass(value), f"{type(value).__name__} cannot be hashed"
    return [_plain(getattr(value, one.name)) for one in fields(value)]
