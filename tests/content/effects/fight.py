"""A plain hero who holds one entry of the content, and ways to measure what it does."""

import math
from functools import cache, reduce

import numpy as np
import pytest

from components.checkpoint import Start
from components.combat import CombatQueues, DeferredHits
from components.ecs.tables import Allies, Monsters
from components.events import MonstersDamaged
from components.hero import Hero
from components.skills import SkillSlots
from data.content import Content
from data.schema.actions import CastAction
from data.schema.cards import SkillDef
from data.schema.fields import at
from game.testing import Arena, base_content
from systems import AllyDamageSystem, DamageSystem, DespawnSystem, party
from systems.combat import spells
from systems.stats import stat_values

HIT = 100
STURDY = 1e6
RELOAD = 6
PROBES = {
    "blast": {"kind": "nova", "at": "target", "radius": 20},
    "shot": {"kind": "projectile"},
    "chain": {"kind": "chain", "bounces": 1},
    "field": {"kind": "field", "seconds": 10},
    "summon": {"kind": "summon", "monster": "decoy", "count": 20, "limit": 2},
}
"""Skills that measure others, so that retuning the real ones changes no measure."""


def same(measured, expected, within=1e-6):
    assert measured == pytest.approx(expected, abs=within)


def some(measured):
    assert measured


def replaced(content, key, entry):
    kind, _, name = key.partition(".")
    fields = {field: getattr(content, field) for field in Content.model_fields}
    return Content.model_construct(**fields | {kind: fields[kind] | {name: entry}})


def changed(content, key, **fields):
    return replaced(content, key, content.entry(key).model_copy(update=fields))


@cache
def proving_ground():
    """The base content with the probes, and without the usual chance to crit or the mode's own
    modifiers. Its towers are slow, so that each fires once unless something reloads it."""
    content = changed(base_content(), "stat.crit_chance", base=0.0)
    content = changed(content, f"mode.{content.rules.defaults.mode}", modifiers=())
    for tower in content.tower.values():
        content = changed(content, f"skill.{tower.skill}", cooldown=(RELOAD,))
    for name, shape in PROBES.items():
        fields = {"shape": shape, "damage": HIT, "cooldown": 60, "mana": 10, "weight": 0}
        probe = SkillDef.model_validate({"name": name, **fields})
        content = replaced(content, f"skill.probe_{name}", probe)
    return content


class Fight(Arena):
    """Expected numbers come from the base content; `without` changes only what is played."""

    def __init__(self, key, level=1, without=None, mode=None):
        self.key, self.level, self.card = key, level, base_content().entry(key)
        kind, _, name = key.partition(".")
        content = changed(proving_ground(), key, **without or {})
        # The rows count mana at its base rate, though they are played at the ultimate's level.
        content = changed(content, "innate.deepening_well", modifiers=())
        heroes = content.hero.values()
        hero = name if kind == "hero" else content.rules.defaults.hero
        body = {"health": 100.0, "attack": 30.0, "defence": 0.0, "speed": 100.0}
        is_weapon = kind == "skill" and any(name in one.attacks for one in heroes)
        body |= {"basic_attack": name if is_weapon else None, "weapons": ()}
        body["ultimate"] = name if key in {f"skill.{h.ultimate}" for h in heroes} else None
        gifts = {} if kind == "hero" else {"modifiers": (), "triggers": ()}
        super().__init__(
            changed(content, f"hero.{hero}", **body, **gifts),
            plain=False,
            mode=mode or content.rules.defaults.mode,
            hero=hero,
            honours=level * getattr(self.card, "honours", False),
            mutators=[name] if kind == "mutator" else [],
            assist=getattr(self.card, "assist", False),
            anchored=getattr(self.card, "anchored", False),
            start=Start(build=(), level=content.rules.levels.ultimate_at),
        )
        self.view.position.x = 0
        if kind == "set":
            for piece in self.card.pieces:
                self.grant(piece)
            self.the(SkillSlots).slots.clear()
        elif kind in ("buff", "gear", "affix") or (
            key in content.cards and not (body["basic_attack"] or body["ultimate"])
        ):
            self.grant(key, level)
        self.skip(1)

    # What the content says

    def number(self, path, key=None):
        """A field of this entry, or of the entry `key`, at the level held."""
        entry = base_content().entry(key) if key else self.card
        steps = path.split(".")
        found = reduce(lambda o, s: o[int(s)] if s.isdigit() else getattr(o, s), steps, entry)
        return at(found, self.level) if isinstance(found, tuple) else found

    def value(self, index=0):
        return stat_values.modifier_value(self.card.modifiers[index], self.level)

    def of_cast(self, path):
        """A field of the skill that this entry casts."""
        actions = (do for trigger in self.card.triggers for do in trigger.do)
        return self.number(
            path, f"skill.{next(a.cast for a in actions if isinstance(a, CastAction))}"
        )

    def by_level(self, *values):
        return values[self.level - 1]

    # Setting the scene. These give the fight back, so that they chain.

    def dummy(self, x=40, y=0, monster="slime", share=1.0, status=None, **columns):
        idle = {"speed": 0, "attack": 0, "defence": 0, "xp": 0, "coin_chance": 0, "cast_at": 0}
        life = {"health": STURDY * share, "max_health": STURDY}
        entity = self.spawn(monster, x, y, **idle | life | columns)
        if status:
            self.afflict(entity, status)
        return entity

    def among(self, *spots, **columns):
        self.dummies = [self.dummy(*spot, **columns) for spot in spots or [(30, 0)]]
        return self

    def having(self, *keys):
        for key in keys:
            self.grant(key)
        return self

    def at_health(self, share):
        allies = self.the(Allies)
        allies.health[0] = allies.max_health[0] * share
        return self

    def set(self, component, **fields):
        vars(self.the(component)).update(fields)
        return self

    def after(self, seconds=0.1, **keys):
        if keys:
            self.press(**keys)
        self.play(seconds)
        return self

    def later(self, seconds):
        self.skip(seconds)
        return self

    def dashing(self):
        return self.after(1 / 60, dash=True).after(0.05, dash=False)

    def striking(self, type="physical", role="skill", times=1, **dummy):
        """Hits a fresh dummy, which becomes the `victim`, and lets triggers answer."""
        self.victim = self.dummy(**dummy)
        for _ in range(times):
            self.hit(self.victim, damage=HIT, type=type, role=role)
            self.play(3 / 60)
        return self

    def killing(self, count=1, **dummy):
        self.hit(*(self.dummy(health=1, **dummy) for _ in range(count)), damage=HIT, role="skill")
        return self.after(3 / 60)

    def wounded(self, damage=10, by=0):
        self.skip(0.5)
        self.hurt(damage, by)
        return self.after(3 / 60)

    # Blows

    def _volley(self, count, type="physical", role="skill", tag=None, source=None, **dummy):
        locked, queues = dummy.pop("locked", False), self.the(CombatQueues)
        victim = self.dummy(**dummy)
        self.the(Hero).locked = victim * locked
        source = source or spells.source(
            party.leader(), "test.hit", role, type, (tag,) if tag else ()
        )
        queues.deferred_hits.append(DeferredHits(source, np.full(count, victim), HIT))
        self.run(DamageSystem)
        queues.trigger_events.clear()
        monsters = self.the(Monsters)
        monsters.mark_dead(monsters.row_of[victim])
        self.run(DespawnSystem)
        return self.told(MonstersDamaged)[-1]

    def dealt(self, *kind, **dummy):
        """What one hit's damage is multiplied by."""
        return self._volley(1, *kind, **dummy).damage.item() / HIT

    def crit_rate(self, *kind, **dummy):
        return self._volley(4000, *kind, **dummy).crit.mean()

    def crit_size(self):
        """What a critical hit is multiplied by."""
        return self.having("perk.bloodlust").dealt(status="bleeding")

    def taken(self):
        """The share of one hit that reaches the hero's health."""
        before = self.health()
        self.skip(0.5)
        self.hurt(10)
        self.run(AllyDamageSystem)
        return (before - self.health()) / 10

    def dodge_rate(self):
        self.the(Allies).health[0] = STURDY
        return sum(not self.taken() for _ in range(300)) / 300

    def blows(self, key=None, on=None):
        """The damage of each hit credited to this entry, or to `key`."""
        return [
            damage
            for struck in self.told(MonstersDamaged)
            if struck.source.key == (key or self.key)
            for entity, damage in zip(struck.entities, struck.damage.tolist(), strict=True)
            if on in (None, entity)
        ]

    def blow(self, within=0.0, key=None):
        """The first such hit, waiting up to `within` seconds for it; 0 if there is none."""
        for _ in range(math.ceil(within * 10)):
            if self.blows(key):
                break
            self.play(0.1)
        return next(iter(self.blows(key)), 0)

    def lasts(self, status, entity=None):
        """The seconds that a status has left on the victim, or on the first dummy."""
        monsters = self.the(Monsters)
        entity = entity or getattr(self, "victim", None) or self.dummies[0]
        return max(0, monsters.until(status)[monsters.row_of[entity]] - self.game.tick) / 60

    def healed(self, act, share=0.5):
        """The health that `act` gives a hero who has this share of it."""
        before = self.at_health(share).health()
        act()
        return self.health() - before
