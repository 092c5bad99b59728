"""Registers the conditions and measures that every run has."""

from components.stats import ActiveEffects, TriggerState
from systems.feature import Feature, Words
from systems.stats import conditions


class StatsFeature(Feature):
    words = Words(conditions=conditions.HERO_TESTS, measures=conditions.MEASURES)
    hashed = {ActiveEffects: "active", TriggerState: "misses counts fired ready_at"}
