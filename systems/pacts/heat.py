"""Adds up the heat of pacts."""

from collections.abc import Iterable

from data.content import Content


def heat_of(content: Content, pacts: Iterable[tuple[str, int]]) -> int:
    """Returns the heat of these (id, rank) pairs. A pact that the content lacks adds none."""
    return sum(content.pact[name].heat_at(rank) for name, rank in pacts if name in content.pact)
