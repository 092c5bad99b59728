"""Runs that are staged rather than played, and a clock that a test can set."""

from datetime import UTC, datetime
from itertools import cycle

import numpy as np

from components.checkpoint import Piece
from components.events import MonstersKilled, WaveEnded, WaveStarted
from data.content import Content
from data.schema.fields import RANKS
from game import Input, Run

DAY = 86_400
NOON = datetime(2027, 2, 3, 12, tzinfo=UTC).timestamp()
"""On a Wednesday."""


class Clock:
    def __init__(self, now=NOON):
        self.now = now

    def __call__(self):
        return self.now


def replacing(content, **kinds):
    fields = {field: getattr(content, field) for field in Content.model_fields}
    return Content.model_construct(**fields | kinds)


def slain(run, monster="slime", number=1, variant=None):
    bestiary = run.view.bestiary
    rank = RANKS.index(run.content.monster[monster].rank)
    columns = (0, 0, bestiary.ids.index(monster), rank, bestiary.variant_ids.index(variant))
    return MonstersKilled(*(np.full(number, value) for value in columns))


def begun(profile, **config):
    """A run at its first checkpoint."""
    playing = profile.runs.begin(Run(profile.content, profile.runs.config(**config)))
    playing.observe(playing.run.step(Input()))
    return playing


def advance(playing, wave=1, gold=0, kills=0, seconds=60, outcome="lost"):
    """Puts the run where it ended: in this wave or, if it was won, just after it."""
    run, view = playing.run, playing.run.view
    view.progression.gold, view.run_stats.kills, view.clock.tick = gold, kills, seconds * 60
    view.waves.number, view.waves.outcome = wave, outcome
    events = [slain(run, number=kills), WaveStarted(wave, False, False)]
    events += [WaveEnded(number, 0, False) for number in range(1, wave + (outcome == "won"))]
    if outcome == "won":
        view.waves.wave, view.waves.cleared_at = None, run.tick
    playing.observe(events)
    return playing


def played(profile, wave=1, gold=0, kills=0, seconds=60, outcome="lost", **config):
    return advance(begun(profile, **config), wave, gold, kills, seconds, outcome).finish()


def pieces(content, count=1, rarity="common", slot="weapon"):
    """Plain gear of one slot, each piece with the next of the affixes that fit."""
    gear = next(name for name, one in content.gear.items() if one.slot == slot and not one.boss)
    affixes = cycle(name for name, one in content.affix.items() if slot in one.slots)
    return [Piece(gear=gear, rarity=rarity, affixes=(next(affixes),)) for _ in range(count)]


def besieged(profile, loot=(), outcome="retreated", wave=2, slew=(), **config):
    """The summary of a Siege that found this loot."""
    playing = begun(profile, mode="siege", **config)
    playing.run.view.siege.loot += loot
    playing.observe([slain(playing.run, monster) for monster in slew])
    return advance(playing, wave, outcome=outcome).finish()


def kinds(profile):
    return [warning.kind for warning in profile.take_warnings()]
