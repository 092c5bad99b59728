"""Writing a run down at the start of a wave, and taking it up again."""

from collections import deque

import esper
import numpy as np

from components.checkpoint import Checkpoint, Start
from components.choices import PendingChoices
from components.draft import Deck, PerkHolder
from components.ecs.tables import Allies, Monsters, Pickups
from components.ecs.world import optional_resource, query, resource
from components.hero import Hero
from components.loot import Landmark, Progression
from components.monsters import Bestiary
from components.run import Clock, RunStats
from components.siege import Siege
from components.stats import ActiveEffect, ActiveEffects, TriggerState
from components.units import NEVER
from components.waves import Adaptive, SpawnGroup, WaveState
from data.content import Content
from systems.combat import hero_health
from systems.loot import drops
from systems.monsters import spawning
from systems.siege import siege_state
from systems.stats import stat_sheet

_TALLIED = ("kills", "peak_monsters", "best_combo", "gold_earned", "gold_spent")


def take(wave: int) -> None:
    """Call it as a wave begins, or the pause before it."""
    night, progression, holder = resource(WaveState), resource(Progression), resource(PerkHolder)
    build = tuple(
        (key, grade)
        for key, level in holder.levels.items()
        for grade in holder.grades.get(key, (level,))
    )
    resource(Deck).seen.clear()
    night.checkpoint = Start.model_construct(
        wave=wave,
        level=progression.level,
        gold=int(progression.gold),
        build=build,
        carried=_carried(),
    )


def record_revive(price: int) -> None:
    """Charges the checkpoint for a revive too, so that resuming from it refunds nothing."""
    night, progression = resource(WaveState), resource(Progression)
    if (start := night.checkpoint) and start.carried:
        used = {"revives": progression.revives, "spot_revives": progression.spot_revives}
        carried, gold = start.carried.model_copy(update=used), max(0, start.gold - price)
        night.checkpoint = start.model_copy(update={"gold": gold, "carried": carried})


def resume(carried: Checkpoint) -> None:
    """Call it once the hero has their build. What the packs no longer have is left behind."""
    content, night, tally = resource(Content), resource(WaveState), resource(RunStats)
    resource(Clock).tick = night.next_wave_at = carried.tick
    night.cleared_at, night.streamed = carried.cleared_at, carried.streamed
    night.visits = dict(carried.visits)
    resource(Adaptive).factor = carried.adaptive
    resource(PendingChoices).drafts = deque(
        name for name in carried.drafts if name in content.draft
    )
    deck = resource(Deck)
    deck.out, deck.banished = set(carried.out_of_bag), set(carried.banished)
    deck.banishes, deck.paid_rerolls = carried.banishes, carried.paid_rerolls
    deck.since_epic, deck.owed = carried.since_epic, deque(carried.hands)
    if (siege := optional_resource(Siege)) and carried.siege:
        siege_state.resume(siege, carried.siege)
    _resume_hero(carried)
    _resume_field(carried)
    for name in _TALLIED:
        setattr(tally, name, getattr(carried, name))
    tally.damage_dealt, tally.damage_taken = dict(carried.damage_dealt), dict(carried.damage_taken)


def _carried() -> Checkpoint:
    night, hero, progression = resource(WaveState), resource(Hero), resource(Progression)
    deck, tally, allies = resource(Deck), resource(RunStats), resource(Allies)
    return Checkpoint.model_construct(
        tick=resource(Clock).tick,
        cleared_at=night.cleared_at,
        place=hero_health.place(),
        health=allies.health.item(0) / allies.max_health.item(0),
        shield=hero.shield,
        blocks=hero.blocks,
        xp=progression.xp,
        shards=progression.shards,
        revives=progression.revives,
        spot_revives=progression.spot_revives,
        picks=tuple(resource(PerkHolder).picks),
        boons=tuple(
            (key, boon.stacks, boon.until) for key, boon in resource(ActiveEffects).active.items()
        ),
        fired=dict(resource(TriggerState).fired),
        out_of_bag=tuple(sorted(deck.out)),
        banished=tuple(sorted(deck.banished)),
        banishes=deck.banishes,
        paid_rerolls=deck.paid_rerolls,
        since_epic=deck.since_epic,
        drafts=tuple(resource(PendingChoices).drafts),
        hands=tuple(deck.owed),
        monsters=_monsters(),
        pickups=_pickups(),
        landmarks=tuple(
            (mark.id, mark.x, mark.y, None if mark.until == NEVER else mark.until)
            for entity, mark in query(Landmark)
            if esper.entity_exists(entity)
        ),
        visits={name: due for name, due in night.visits.items() if due != NEVER},
        streamed=night.streamed,
        adaptive=resource(Adaptive).factor,
        damage_dealt=dict(tally.damage_dealt),
        damage_taken=dict(tally.damage_taken),
        siege=siege_state.written(siege) if (siege := optional_resource(Siege)) else None,
        **{name: getattr(tally, name) for name in _TALLIED},
    )


def _monsters() -> tuple[tuple[str, str | None, float, float, float, bool], ...]:
    table, bestiary = resource(Monsters), resource(Bestiary)
    share = np.maximum(table.health / table.max_health, 0)
    columns = (table.kind, table.variant, table.x, table.y, share, table.summoner > 0)
    rows = zip(*(column[table.dead == 0].tolist() for column in columns), strict=True)
    return tuple(
        (bestiary.ids[k], bestiary.variant_ids[v], x, y, h, s) for k, v, x, y, h, s in rows
    )


def _pickups() -> tuple[tuple[str, float, float, float], ...]:
    table, names = resource(Pickups), list(resource(Content).pickup)
    columns = (table.kind, table.x, table.y, table.worth)
    rows = zip(*(column[table.dead == 0].tolist() for column in columns), strict=True)
    return tuple((names[kind], x, y, worth) for kind, x, y, worth in rows)


def _resume_hero(carried: Checkpoint) -> None:
    content, hero, progression, allies = (
        resource(Content),
        resource(Hero),
        resource(Progression),
        resource(Allies),
    )
    resource(PerkHolder).picks = [key for key in carried.picks if key in content.cards]
    resource(TriggerState).fired = dict(carried.fired)
    known = {f"{kind}.{name}" for kind in ("status", "buff") for name in getattr(content, kind)}
    for key, stacks, until in carried.boons:
        if key in known:
            resource(ActiveEffects).active[key] = ActiveEffect(stacks, carried.tick, until)
    stat_sheet.rebuild()
    allies.x[0], allies.y[0] = allies.last_x[0], allies.last_y[0] = carried.place
    allies.health[0] = carried.health * allies.max_health[0]
    hero.shield, hero.blocks = carried.shield, carried.blocks
    progression.xp, progression.shards = carried.xp, carried.shards
    progression.revives, progression.spot_revives = carried.revives, carried.spot_revives
    hero_health.make_invulnerable(content.rules.hero.resume_guard)


def _resume_field(carried: Checkpoint) -> None:
    content, monsters = resource(Content), resource(Monsters)
    for name, variant, x, y, share, summoned in carried.monsters:
        if name in content.monster:
            kept = variant if variant in content.variant else None
            # Naming the hero marks it as summoned, and counts it against no monster's limit.
            summoner = resource(Hero).entity if summoned else 0
            spawning.spawn(SpawnGroup(name, np.array([x]), np.array([y]), kept), summoner)
            monsters.health[-1] *= share
            monsters.carrier[-1] = 0
    for name, x, y, worth in carried.pickups:
        if name in content.pickup:
            drops.scatter(name, np.array([x]), np.array([y]), worth)
    for name, x, y, until in carried.landmarks:
        if name in content.landmark:
            esper.create_entity(Landmark(name, x, y, carried.tick, until or NEVER, touched=True))
