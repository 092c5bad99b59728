"""Writing a run down at the start of a wave, and taking it up again."""

from collections import deque

import esper
import numpy as np

from components.choices import Deck, Menus
from components.ground import Landmark
from components.hero import Boon, Boons, Hero, PerkHolder, Purse, Tries
from components.monsters import Bestiary
from components.run import Adaptive, Clock, Group, Night, Tally
from components.siege import Siege
from components.start import Carried, Start
from components.store.crowd import Allies, Monsters, Pickups
from components.world import NEVER, each, maybe, only
from data.content import Content
from systems.rules import sheets, vitals
from systems.rules.night import drops, spawning
from systems.rules.siege import works

_TALLIED = ("kills", "peak_monsters", "best_combo", "gold_earned", "gold_spent")


def take(wave: int) -> None:
    """Call it as a wave begins, or the pause before it."""
    night, pocket, holder = only(Night), only(Purse), only(PerkHolder)
    build = tuple(
        (key, grade)
        for key, level in holder.levels.items()
        for grade in holder.grades.get(key, (level,))
    )
    only(Deck).seen.clear()
    night.checkpoint = Start.model_construct(
        wave=wave,
        level=pocket.level,
        gold=int(pocket.gold),
        build=build,
        carried=_carried(),
    )


def record_revive(price: int) -> None:
    """Charges the checkpoint for a revive too, so that resuming from it refunds nothing."""
    night, pocket = only(Night), only(Purse)
    if (start := night.checkpoint) and start.carried:
        used = {"revives": pocket.revives, "spot_revives": pocket.spot_revives}
        carried, gold = start.carried.model_copy(update=used), max(0, start.gold - price)
        night.checkpoint = start.model_copy(update={"gold": gold, "carried": carried})


def resume(carried: Carried) -> None:
    """Call it once the hero has their build. What the packs no longer have is left behind."""
    content, night, tally = only(Content), only(Night), only(Tally)
    only(Clock).tick = night.next_wave_at = carried.tick
    night.cleared_at, night.streamed = carried.cleared_at, carried.streamed
    night.visits = dict(carried.visits)
    only(Adaptive).factor = carried.adaptive
    only(Menus).drafts = deque(name for name in carried.drafts if name in content.draft)
    deck = only(Deck)
    deck.out, deck.banished = set(carried.out_of_bag), set(carried.banished)
    deck.banishes, deck.paid_rerolls = carried.banishes, carried.paid_rerolls
    deck.since_epic, deck.owed = carried.since_epic, deque(carried.hands)
    if (siege := maybe(Siege)) and carried.siege:
        works.resume(siege, carried.siege)
    _resume_hero(carried)
    _resume_field(carried)
    for name in _TALLIED:
        setattr(tally, name, getattr(carried, name))
    tally.damage_dealt, tally.damage_taken = dict(carried.damage_dealt), dict(carried.damage_taken)


def _carried() -> Carried:
    night, hero, pocket = only(Night), only(Hero), only(Purse)
    deck, tally, allies = only(Deck), only(Tally), only(Allies)
    return Carried.model_construct(
        tick=only(Clock).tick,
        cleared_at=night.cleared_at,
        place=vitals.place(),
        health=allies.health.item(0) / allies.max_health.item(0),
        shield=hero.shield,
        blocks=hero.blocks,
        xp=pocket.xp,
        shards=pocket.shards,
        revives=pocket.revives,
        spot_revives=pocket.spot_revives,
        picks=tuple(only(PerkHolder).picks),
        boons=tuple((key, boon.stacks, boon.until) for key, boon in only(Boons).active.items()),
        fired=dict(only(Tries).fired),
        out_of_bag=tuple(sorted(deck.out)),
        banished=tuple(sorted(deck.banished)),
        banishes=deck.banishes,
        paid_rerolls=deck.paid_rerolls,
        since_epic=deck.since_epic,
        drafts=tuple(only(Menus).drafts),
        hands=tuple(deck.owed),
        monsters=_monsters(),
        pickups=_pickups(),
        landmarks=tuple(
            (mark.id, mark.x, mark.y, None if mark.until == NEVER else mark.until)
            for entity, mark in each(Landmark)
            if esper.entity_exists(entity)
        ),
        visits={name: due for name, due in night.visits.items() if due != NEVER},
        streamed=night.streamed,
        adaptive=only(Adaptive).factor,
        damage_dealt=dict(tally.damage_dealt),
        damage_taken=dict(tally.damage_taken),
        siege=works.written(siege) if (siege := maybe(Siege)) else None,
        **{name: getattr(tally, name) for name in _TALLIED},
    )


def _monsters() -> tuple[tuple[str, str | None, float, float, float, bool], ...]:
    table, bestiary = only(Monsters), only(Bestiary)
    share = np.maximum(table.health / table.max_health, 0)
    columns = (table.kind, table.variant, table.x, table.y, share, table.summoner > 0)
    rows = zip(*(column[table.gone == 0].tolist() for column in columns), strict=True)
    return tuple(
        (bestiary.ids[k], bestiary.variant_ids[v], x, y, h, s) for k, v, x, y, h, s in rows
    )


def _pickups() -> tuple[tuple[str, float, float, float], ...]:
    table, names = only(Pickups), list(only(Content).pickup)
    columns = (table.kind, table.x, table.y, table.worth)
    rows = zip(*(column[table.gone == 0].tolist() for column in columns), strict=True)
    return tuple((names[kind], x, y, worth) for kind, x, y, worth in rows)


def _resume_hero(carried: Carried) -> None:
    content, hero, pocket, allies = only(Content), only(Hero), only(Purse), only(Allies)
    only(PerkHolder).picks = [key for key in carried.picks if key in content.cards]
    only(Tries).fired = dict(carried.fired)
    known = {f"{kind}.{name}" for kind in ("status", "buff") for name in getattr(content, kind)}
    for key, stacks, until in carried.boons:
        if key in known:
            only(Boons).active[key] = Boon(stacks, carried.tick, until)
    sheets.rebuild()
    allies.x[0], allies.y[0] = allies.last_x[0], allies.last_y[0] = carried.place
    allies.health[0] = carried.health * allies.max_health[0]
    hero.shield, hero.blocks = carried.shield, carried.blocks
    pocket.xp, pocket.shards = carried.xp, carried.shards
    pocket.revives, pocket.spot_revives = carried.revives, carried.spot_revives
    vitals.guard(content.rules.hero.resume_guard)


def _resume_field(carried: Carried) -> None:
    content, monsters = only(Content), only(Monsters)
    for name, variant, x, y, share, summoned in carried.monsters:
        if name in content.monster:
            kept = variant if variant in content.variant else None
            # Naming the hero marks it as summoned, and counts it against no monster's limit.
            summoner = only(Hero).entity if summoned else 0
            spawning.spawn(Group(name, np.array([x]), np.array([y]), kept), summoner)
            monsters.health[-1] *= share
            monsters.carrier[-1] = 0
    for name, x, y, worth in carried.pickups:
        if name in content.pickup:
            drops.scatter(name, np.array([x]), np.array([y]), worth)
    for name, x, y, until in carried.landmarks:
        if name in content.landmark:
            esper.create_entity(Landmark(name, x, y, carried.tick, until or NEVER, touched=True))
