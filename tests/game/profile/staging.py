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


class FakeClock:
    def __init__(self, now=NOON):
        self.now = now

    def __call__(self):
        return self.now


def with_kinds(content, **kinds):
    fields = {field: getattr(content, field) for field in Content.model_fields}
    return Content.model_construct(**fields | kinds)


def kill_event(run, monster="slime", number=1, variant=None):
    bestiary = run.view.bestiary
    rank = RANKS.index(run.content.monster[monster].rank)
    columns = (0, 0, bestiary.ids.index(monster), rank, bestiary.variant_ids.index(variant))
    return MonstersKilled(*(np.full(number, value) for value in columns))


def begin_run(profile, **config):
    """A run at its first checkpoint."""
    session = profile.runs.begin(Run(profile.content, profile.runs.config(**config)))
    session.observe(session.run.step(Input()))
    return session


def renew_checkpoint(run):
    """Makes the run's checkpoint a new object, as the start of a wave does."""
    run._last_checkpoint.start = run.checkpoint.model_copy()


def stage_ending(session, wave=1, gold=0, kills=0, seconds=60, outcome="lost"):
    """Puts the run where it ended: in this wave or, if it was won, just after it."""
    run, view = session.run, session.run.view
    view.progression.gold, view.run_stats.kills, view.clock.tick = gold, kills, seconds * 60
    view.waves.number, view.status.outcome = wave, outcome
    events = [kill_event(run, number=kills), WaveStarted(wave, False, False)]
    events += [WaveEnded(number, 0, False) for number in range(1, wave + (outcome == "won"))]
    if outcome == "won":
        view.waves.wave, view.status.cleared_at = None, run.tick
    session.observe(events)
    return session


def finish_run(profile, wave=1, gold=0, kills=0, seconds=60, outcome="lost", **config):
    return stage_ending(begin_run(profile, **config), wave, gold, kills, seconds, outcome).finish()


def make_pieces(content, count=1, rarity="common", slot="weapon"):
    """Plain gear of one slot, each piece with the next of the affixes that fit."""
    gear = next(name for name, one in content.gear.items() if one.slot == slot and not one.named)
    affixes = cycle(name for name, one in content.affix.items() if slot in one.slots)
    return [Piece(gear=gear, rarity=rarity, affixes=(next(affixes),)) for _ in range(count)]


def finish_siege(profile, loot=(), outcome="retreated", wave=2, killed=(), **config):
    """The summary of a Siege that found this loot."""
    session = begin_run(profile, mode="siege", **config)
    session.run.view.siege.loot += loot
    session.observe([kill_event(session.run, monster) for monster in killed])
    return stage_ending(session, wave, outcome=outcome).finish()


def warning_kinds(profile):
    return [warning.kind for warning in profile.take_warnings()]


def change_state(profile, **fields):
    def change(tx):
        for name, value in fields.items():
            setattr(tx.state, name, value)

    profile._context.change(change)


def free_residents(profile, *names):
    """Frees these residents, or all."""
    keys = {f"resident.{name}" for name in names or profile.content.resident}
    change_state(profile, owned=profile._context.state.owned | keys)
    profile.refresh()


def restore_buildings(profile, *names):
    """Restores these buildings in full, or all, and leaves the gold as it was."""
    gold = profile.gold
    free_residents(profile)
    change_state(profile, gold=10**9)
    for name in names or profile.content.building:
        while profile.hold.restore(name):
            pass
    change_state(profile, gold=gold)


def restore_to_step(profile, building, steps):
    """Skips the rescue and the gold that these steps would take."""
    profile._context.change(lambda tx: [tx.restore(building, n + 1) for n in range(steps)])
    profile.take_notices()
