"""Works out what each tower gains from its neighbours."""

from components.ecs.tables import Allies
from components.ecs.world import query, resource
from components.hero import Hero
from components.siege import Boost, Tower
from data.schema.fields import at
from data.schema.siege.towers import AuraDef
from systems.combat import spells
from systems.maths import length
from systems.siege import structures
from systems.stats.stat_values import stat

MOST_GUARD = 0.9


def boost_from(hero: Hero, aura: AuraDef, level: int) -> Boost:
    strength = stat(hero, "tower_aura")
    boost = Boost(*(at(getattr(aura, key), level) * strength for key in Boost._fields))
    return boost._replace(guard=min(boost.guard, MOST_GUARD))


def refresh() -> None:
    """Sets every tower's `boost`."""
    allies, towers = resource(Allies), list(query(Tower))
    for _, tower in towers:
        tower.boost = Boost()
    for source, giver in towers:
        aura = structures.form_of(giver.id, giver.branch).aura
        if not (aura and structures.health_fraction(source)):
            continue
        boost, reach = boost_from(giver.owner, aura, giver.level), spells.reach(giver.spell)
        x, y = allies.position(allies.row(source))
        for entity, tower in towers:
            row = allies.row(entity)
            if entity != source and length(allies.x.item(row) - x, allies.y.item(row) - y) <= reach:
                tower.boost = Boost(*map(max, tower.boost, boost))
