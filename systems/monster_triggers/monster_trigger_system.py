"""Fires monsters' own triggers: as they spawn, hit, are hurt and die, and as time passes."""

import numpy as np

from components.combat import BoundTrigger, EffectInstance, TriggerEvent
from components.ecs.table import Ints
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.hero import Hero
from components.monsters import Bestiary, MonsterEvents
from components.stats import TriggerState
from data.schema.effects import Effect, TriggerKind
from systems import party
from systems.combat import targets, triggers
from systems.system import System

TIME_EVERY = 6
FORGET_EVERY = 600
MOST_AT_ONCE = 32
"""Only this many monsters hear each kind of event in a tick. The higher ranks go first."""
_NO_EFFECT = Effect(name="-")


class MonsterTriggerSystem(System):
    def run(self, tick: int) -> None:
        monsters, happened = resource(Monsters), resource(MonsterEvents)
        spawned, hits, happened.spawned, happened.hits = happened.spawned, happened.hits, [], []
        if spawned:
            rows = monsters.rows(np.array(spawned))
            _fire_for_each("spawn", rows[rows >= 0], tick)
        for entity, hero, damage in hits:
            if (row := monsters.row_of.get(entity)) is not None:
                _fire(row, TriggerEvent("hit", hero, None, targets.of_hero(hero), damage))
        if "hurt" in happened.awaited and len(hurt := (monsters.hit_at == tick).nonzero()[0]):
            _fire_for_each("hurt", hurt[monsters.dead[hurt] == 0], tick)
        if "death" in happened.awaited and monsters.any_dead:
            _fire_for_each("death", (monsters.health <= 0).nonzero()[0], tick)
        if "time" in happened.awaited and tick % TIME_EVERY == 0:
            _fire_for_each("time", (monsters.dead == 0).nonzero()[0], tick)
        if tick % FORGET_EVERY == 0:
            _forget_gone(party.leader())


def _fire_for_each(on: TriggerKind, rows: Ints, tick: int) -> None:
    monsters, listeners = resource(Monsters), resource(Bestiary).listens_for.get(on)
    if listeners is None or not len(rows := rows[listeners[monsters.kind[rows]]]):
        return
    if len(rows) > MOST_AT_ONCE:
        rows = np.roll(rows, tick // TIME_EVERY * MOST_AT_ONCE)  # So that all get their turn.
        rows = rows[(-monsters.rank[rows]).argsort(kind="stable")[:MOST_AT_ONCE]]
    for row in rows.tolist():
        hero = party.nearest(*monsters.position(row))
        _fire(row, TriggerEvent(on, hero, None, targets.of_monsters(np.array([row]))))


def _fire(row: int, event: TriggerEvent) -> None:
    monsters, bestiary = resource(Monsters), resource(Bestiary)
    entity, kind = monsters.entity.item(row), monsters.kind[row]
    instance = EffectInstance(f"monster.{bestiary.ids[kind]}", _NO_EFFECT, 1)
    for index, trigger in enumerate(bestiary.kinds[kind].triggers):
        if trigger.on == event.on:
            bound = BoundTrigger(trigger, instance, f"{triggers.MONSTER_PREFIX}{entity} {index}")
            triggers.try_to_fire(bound, event, 1, entity)


def _forget_gone(hero: Hero) -> None:
    state, alive = hero.get(TriggerState), resource(Monsters).row_of
    for table in (state.misses, state.counts, state.fired, state.ready_at):
        for name in [name for name in table if name.startswith(triggers.MONSTER_PREFIX)]:
            if int(name.split()[1]) not in alive:
                del table[name]
