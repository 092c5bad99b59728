"""The actions that revive, teleport, charm and dismiss."""

import esper
import numpy as np

from components.areas import Circle
from components.combat import ActionContext, GroundEffect, SpellBook
from components.config import RunConfig
from components.ecs.rng import RngStreams
from components.ecs.spawn import spawn_creatures
from components.ecs.table import Ints
from components.ecs.tables import Allies, Monsters, Shots
from components.ecs.world import query, resource
from components.events import Dismissed, MonstersRemoved, Teleported, emit
from components.hero import Hero, HeroBounds
from components.monsters import Bestiary
from components.run import Clock
from components.skills import Minion
from components.units import HALF_DEPTH, ticks
from data.content import Content
from data.schema.actions import CharmAction, DismissAction, ReviveAction, TeleportAction
from data.schema.fields import at
from systems import party
from systems.combat import hero_health, spells
from systems.combat.actions import monster_rows
from systems.feature import Words
from systems.hero import embers, magazines
from systems.loot import drops
from systems.maths import clamp, direction, length, unit
from systems.stats.stat_values import stat

LEAST_HEALTH = 0.01


def _revive(action: ReviveAction, context: ActionContext) -> None:
    for hero in party.heroes() if action.party else [context.hero]:
        if hero_health.current(hero) <= 0:
            embers.rise(hero, max(LEAST_HEALTH, at(action.revive, context.level)), action.seconds)


def _teleport(action: TeleportAction, context: ActionContext) -> None:
    """An anchored hero stays put."""
    table = resource(Monsters) if context.monster else resource(Allies)
    entity, bounds = context.monster or context.hero.entity, resource(HeroBounds)
    anchored = resource(RunConfig).anchored and not context.monster
    if anchored or (row := table.live_row(entity)) is None:
        return
    x, y = table.position(row)
    dx, dy = _teleport_offset(action, context, x, y)
    to_x = clamp(x + dx, bounds.left, max(bounds.right, x))
    to_y = clamp(y + dy, -HALF_DEPTH, bounds.top)
    table.x[row], table.y[row] = table.last_x[row], table.last_y[row] = to_x, to_y
    emit(Teleported(entity, x, y, to_x, to_y))


def _teleport_offset(
    action: TeleportAction, context: ActionContext, x: float, y: float
) -> tuple[float, float]:
    most, hero = at(action.teleport, context.level), context.hero
    if action.toward == "random":
        dx, dy = direction(resource(RngStreams).combat.roll() * 360)
        return dx * most, dy * most
    if action.toward == "movement" and not context.monster:
        return hero.facing_x * most, hero.facing_y * most
    home = resource(Content).rules.hero.start_x, 0.0
    if not (goal := home if action.toward == "home" else _target_position(context)):
        return 0.0, 0.0
    dx, dy = unit(goal[0] - x, goal[1] - y)
    far = -most if action.toward == "away" else min(most, length(goal[0] - x, goal[1] - y))
    return dx * far, dy * far


def _target_position(context: ActionContext) -> tuple[float, float] | None:
    found, monsters = context.targets, resource(Monsters)
    if found is not None and (not context.monster or found.entities[0] != context.monster):
        return found.x.item(0), found.y.item(0)
    if context.monster:
        return party.position(context.hero)
    row = monsters.live_row(context.hero.target)
    return None if row is None else monsters.position(row)


def _charm(action: CharmAction, context: ActionContext) -> None:
    hero, monsters, content = context.hero, resource(Monsters), resource(Content)
    own = [minion for _, minion in query(Minion) if minion.owner is hero]
    serving = sum(minion.summoned_by == context.key for minion in own)
    attack = spells.spell(hero, action.attack, context.level, "summon", context.key)
    limit = action.limit + int(stat(hero, "summons", attack))
    room = min(limit - serving, content.rules.combat.most_allies - len(own))
    rows = _normal_targets(context)
    rows = rows[~resource(Bestiary).chaff[monsters.kind[rows]]][: max(0, room)]
    if context.monster or not len(rows):
        return
    until = resource(Clock).tick + ticks(spells.scaled(attack, action.charm, "duration"))
    x, y, health = monsters.x[rows], monsters.y[rows], monsters.max_health[rows] * action.health
    body = {"health": health, "max_health": health, "size": monsters.size[rows]}
    entities = spawn_creatures(resource(Allies), len(rows), x, y, summoner=hero.entity, **body)
    for entity, kind in zip(entities, monsters.kind[rows].tolist(), strict=True):
        name = resource(Bestiary).ids[kind]
        minion = Minion(name, hero, context.key, attack, None, until, origin=attack, charmed=True)
        esper.add_component(entity, minion)
    rich = rows[monsters.xp[rows] > 0]
    drops.drop_pickups(content.rules.loot.xp, monsters.x[rich], monsters.y[rich], monsters.xp[rich])
    monsters.mark_dead(rows)
    emit(MonstersRemoved("charmed", x, y))


def _dismiss(action: DismissAction, context: ActionContext) -> None:
    hero, monsters, tick = context.hero, resource(Monsters), resource(Clock).tick
    match action.dismiss:
        case "summons":
            _dismiss_summons(action, context)
        case "fields":
            for _, ground in query(GroundEffect):
                spell = ground.cast.spell
                if spell.owner is hero and action.skill in (None, spell.id):
                    ground.until = tick
        case "target" if len(rows := _normal_targets(context)):
            monsters.mark_dead(rows)
            emit(MonstersRemoved("dismissed", monsters.x[rows], monsters.y[rows]))
        case "shots" if resource(Shots).count:
            _dismiss_shots(action, context)


def _dismiss_summons(action: DismissAction, context: ActionContext) -> None:
    allies, rows = resource(Allies), []
    for entity, minion in query(Minion):
        skill = minion.spell.id if minion.charmed and minion.spell else minion.summoned_by
        if minion.owner is context.hero and action.skill in (None, skill):
            minion.until = resource(Clock).tick
            rows.append(allies.row_of[entity])
    if rows:
        emit(Dismissed(allies.x[rows], allies.y[rows]))


def _dismiss_shots(action: DismissAction, context: ActionContext) -> None:
    shots = resource(Shots)
    named = np.array([action.skill in (None, spell.id) for spell in resource(SpellBook).spells])
    chosen = (shots.hostile > 0) & named[shots.spell]
    if action.radius is not None:
        chosen &= Circle(*party.position(context.hero), action.radius).covers(shots.x, shots.y, 0.0)
    if len(rows := chosen.nonzero()[0]):
        shots.mark_dead(rows)
        emit(Dismissed(shots.x[rows], shots.y[rows]))


def _normal_targets(context: ActionContext) -> Ints:
    monsters, rows = resource(Monsters), monster_rows(context)
    rows = np.empty(0, np.int64) if rows is None else np.unique(rows)
    normal: Ints = rows[(monsters.rank[rows] == 0) & (monsters.dead[rows] == 0)]
    return normal


def _count_charmed(hero: Hero) -> float:
    return sum(minion.charmed and minion.owner is hero for _, minion in query(Minion))


WORDS = Words(
    measures={"charmed": _count_charmed},
    actions={
        ReviveAction: _revive,
        TeleportAction: _teleport,
        CharmAction: _charm,
        DismissAction: _dismiss,
    },
    gains={"rounds": magazines.gain_rounds},
)
