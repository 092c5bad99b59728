"""Casts a hero's skill from each lit beacon, and from each of their summons that counts as one."""

from components.combat import Cast, CombatQueues, Spell
from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.hero import Hero
from components.skills import Minion
from components.stage import Beacon
from data.content import Content
from systems.combat import spells, targets


def queue(spell: Spell, hero: Hero, power: float, depth: int) -> None:
    monsters, casts = resource(Monsters), resource(CombatQueues).casts
    room = max(0, resource(Content).rules.combat.most_waiting - len(casts))
    for x, y in _places(hero)[:room]:
        foe = targets.nearest(x, y, spells.reach(spell))
        if foe is not None or not spell.damage:
            aim = (x, y) if foe is None else (monsters.x.item(foe), monsters.y.item(foe))
            casts.append(Cast(spell, hero.entity, x, y, *aim, power, depth))


def _places(hero: Hero) -> list[tuple[float, float]]:
    allies, kinds = resource(Allies), resource(Content).monster
    rows = [
        allies.row_of[entity]
        for entity, minion in query(Minion)
        if minion.owner is hero and kinds[minion.monster].beacon
    ]
    lit = [(beacon.x, beacon.y) for _, beacon in query(Beacon) if beacon.flame]
    return lit + [(allies.x.item(row), allies.y.item(row)) for row in rows]
