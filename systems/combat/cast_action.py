"""The `cast` action. Its `at` says who casts: the trigger's owner, their summons, or beacons.

A skill's own `origin` is another matter: `casting.py` applies it to every cast, whoever made it."""

from collections.abc import Iterator
from itertools import islice

from components.combat import ActionContext, Cast, CombatQueues
from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.hero import Hero
from components.skills import Minion
from components.stage import Beacon
from data.content import Content
from data.schema.actions import CastAction
from data.schema.fields import at
from systems import party
from systems.combat import spells, statuses, targets
from systems.combat.action_context import limited, places
from systems.stats import conditions


def queue_casts(action: CastAction, context: ActionContext) -> None:
    if not conditions.of_hero(context.hero, resource(Content).skill[action.cast].when):
        return
    if not (cast := _cast_in_place(action, context)):
        return
    queue = resource(CombatQueues).casts
    room = max(0, resource(Content).rules.combat.most_waiting - len(queue))
    if action.at == "beacons":
        # The crowd does not multiply these, so a stage's ceiling does not count them.
        queue.extend(_from_beacons(cast, context.hero, room))
        return
    if action.at == "summons":
        casts = _from_summons(cast, context.hero)
    else:
        casts = _per_target(cast, action, context)
    for one in islice(casts, room):
        if not (one.power and limited("casts", 1, context)):
            break
        queue.append(one)


def _cast_in_place(action: CastAction, context: ActionContext) -> Cast | None:
    """Returns the cast where its caster stands, not yet aimed, or None if they have gone."""
    hero, monsters = context.hero, resource(Monsters)
    stacks = statuses.remove_from_hero(hero, action.spend) if action.spend else 1
    place, power, health = party.position(hero), float(stacks) * action.power, 0.0
    if context.monster:
        if (row := monsters.row_of.get(context.monster)) is None:
            return None
        place, health = monsters.position(row), monsters.max_health.item(row)
        power *= monsters.attack.item(row) / resource(Content).rules.combat.par_attack
    spell = spells.spell(context.owner, action.cast, context.level, context.role, context.key)
    caster = context.monster or hero.entity
    return Cast(spell, caster, *place, *place, power, context.depth, caster_health=health)


def _per_target(cast: Cast, action: CastAction, context: ActionContext) -> Iterator[Cast]:
    found = context.targets
    entities = [0] if found is None else found.entities.tolist()
    hits = [context.damage] if found is None else found.damage.tolist()
    from_target = action.at == "target" and found is not None
    share = at(action.of_hit, context.level) if action.of_hit else None
    for entity, x, y, hit in zip(entities, *places(context), hits, strict=True):
        # A monster that is its own event's target aims at the hero.
        is_self = entity and entity == context.monster
        aim_x, aim_y = party.position(context.hero) if is_self else (x, y)
        fixed = None if share is None else (hit or context.damage) * share
        aimed = cast._replace(aim_x=aim_x, aim_y=aim_y, fixed_damage=fixed)
        yield aimed._replace(x=x, y=y, ignored_entity=entity) if from_target else aimed


def _from_summons(cast: Cast, hero: Hero) -> Iterator[Cast]:
    allies = resource(Allies)
    for row in (allies.summoner == hero.entity).nonzero()[0].tolist():
        yield cast._replace(x=allies.x.item(row), y=allies.y.item(row))


def _from_beacons(cast: Cast, hero: Hero, most: int) -> Iterator[Cast]:
    """From each lit beacon, and each of the hero's summons that counts as one."""
    allies, monsters, kinds = resource(Allies), resource(Monsters), resource(Content).monster
    starts = [(beacon.x, beacon.y) for _, beacon in query(Beacon) if beacon.flame]
    starts += [
        allies.position(allies.row_of[entity])
        for entity, minion in query(Minion)
        if minion.owner is hero and kinds[minion.monster].beacon
    ]
    for start in starts[:most]:
        foe = targets.nearest(*start, spells.reach(cast.spell))
        if foe is not None or not cast.spell.damage:
            aim = start if foe is None else monsters.position(foe)
            yield Cast(cast.spell, hero.entity, *start, *aim, cast.power, cast.depth)
