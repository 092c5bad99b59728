"""Checks of validated content that involve more than one field."""

from collections.abc import Collection, Iterator

from data.content import Content
from data.loading.checks.colours import colour_faults
from data.loading.checks.goals import goal_faults
from data.loading.checks.ground import ground_warnings
from data.loading.checks.hold import hold_faults, hold_warnings
from data.loading.checks.maps import map_faults, map_warnings
from data.loading.checks.no_effect import no_effect_warnings
from data.loading.checks.placeholders import placeholder_faults, placeholder_warnings
from data.loading.checks.playability import playability_faults
from data.loading.checks.sprites import sprite_faults, sprite_warnings
from data.loading.checks.stages import stage_warnings
from data.loading.checks.unused import (
    dealt_by_mistake_warnings,
    language_warnings,
    unused_warnings,
)
from data.loading.diagnostics import Problem

__all__ = ["entry_faults", "entry_warnings", "playability_faults", "unused_warnings"]


def entry_faults(content: Content, palette: Collection[str]) -> Iterator[Problem]:
    """The faults within single entries, which can be found even while others are broken."""
    yield from placeholder_faults(content)
    yield from colour_faults(content, palette)
    yield from sprite_faults(content)
    yield from map_faults(content)
    yield from goal_faults(content)
    yield from hold_faults(content)


def entry_warnings(content: Content) -> Iterator[Problem]:
    """The mistakes that do not stop a pack from loading."""
    yield from no_effect_warnings(content)
    yield from stage_warnings(content)
    yield from ground_warnings(content)
    yield from map_warnings(content)
    yield from hold_warnings(content)
    yield from placeholder_warnings(content)
    yield from sprite_warnings(content)
    yield from dealt_by_mistake_warnings(content)
    yield from language_warnings(content)
