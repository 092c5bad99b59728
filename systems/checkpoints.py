"""Saves a run at the start of a wave, and resumes it. Each feature saves its own part."""

from typing import Any

from components.checkpoint import Checkpoint, PartyMemberCheckpoint, Start
from components.ecs.world import resource
from components.hero import Hero
from components.loot import Progression
from components.run import Clock, LastCheckpoint, RunStats, RunStatus
from systems import feature, party

_SAVED_STATS = ("kills", "peak_monsters", "best_combo", "gold_earned", "gold_spent")


def take(wave: int) -> None:
    stats, progression = resource(RunStats), resource(Progression)
    first, *others = map(_hero_fields, party.heroes())
    build = first.pop("build")
    saved = {key: value for one in feature.active() for key, value in one.save().items()}
    extras = {key: saved.pop(key) for key in list(saved) if key not in Checkpoint.model_fields}
    checkpoint = Checkpoint.model_construct(
        tick=resource(Clock).tick,
        cleared_at=resource(RunStatus).cleared_at,
        party=tuple(PartyMemberCheckpoint.model_construct(**fields) for fields in others),
        extras=extras,
        **{name: getattr(stats, name) for name in _SAVED_STATS},
        **first,
        **saved,
    )
    gold, level = int(progression.gold), progression.level
    resource(LastCheckpoint).start = Start.model_construct(
        wave=wave, level=level, gold=gold, build=build, carried=checkpoint
    )


def resume(saved: Checkpoint) -> None:
    """Call it once the heroes have their cards."""
    resource(Clock).tick, resource(RunStatus).cleared_at = saved.tick, saved.cleared_at
    for one in feature.active():
        one.resume(saved)
        for hero, own in zip(party.heroes(), (saved, *saved.party), strict=False):
            one.resume_hero(hero, own)
    for name in _SAVED_STATS:
        setattr(resource(RunStats), name, getattr(saved, name))


def amend(hero: Hero | None, fields: dict[str, Any], gold_paid: int = 0) -> None:
    """Changes a hero's or the run's fields in the last checkpoint, so that what was spent or seen
    since stays so when the run is resumed."""
    last = resource(LastCheckpoint)
    if not (last.start and (saved := last.start.carried)):
        return
    if hero and hero.seat:
        members = list(saved.party)
        members[hero.seat - 1] = members[hero.seat - 1].model_copy(update=fields)
        fields = {"party": tuple(members)}
    gold = max(0, last.start.gold - gold_paid)
    last.start = last.start.model_copy(
        update={"gold": gold, "carried": saved.model_copy(update=fields)}
    )


def _hero_fields(hero: Hero) -> dict[str, Any]:
    return {key: value for one in feature.active() for key, value in one.save_hero(hero).items()}
