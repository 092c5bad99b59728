"""Setting a Siege up, and writing its part of a checkpoint."""

import esper

from components.checkpoint import SiegeCheckpoint
from components.config import RunConfig
from components.ecs.spawn import spawn_creatures
from components.ecs.tables import Allies
from components.ecs.world import query, resource
from components.siege import LaneSegments, Siege, Tower
from data.content import Content
from systems.siege import gear_rolls, structures


def lay_out(content: Content, config: RunConfig) -> None:
    ground, rules = content.map[config.map or ""], content.rules.siege
    health, place = rules.lantern_health, ground.lantern
    body = {"health": health, "max_health": health, "size": rules.lantern_size, "built": 1}
    [lantern] = spawn_creatures(resource(Allies), 1, place.x, place.y, **body)
    worn = [
        (key, gear_rolls.grade(piece))
        for piece in config.gear
        for key in (f"gear.{piece.gear}", *(f"affix.{name}" for name in piece.affixes))
    ]
    esper.create_entity(Siege(ground, LaneSegments(ground), lantern, worn))


def written(siege: Siege) -> SiegeCheckpoint:
    return SiegeCheckpoint.model_construct(
        planning=siege.phase == "plan",
        scrap=siege.scrap,
        lantern=structures.health_fraction(siege.lantern),
        towers=tuple(
            (t.id, t.plot, t.level, structures.health_fraction(entity), t.priority, t.spent)
            for entity, t in query(Tower)
        ),
        loot=tuple(siege.loot),
    )


def resume(siege: Siege, held: SiegeCheckpoint) -> None:
    """A tower that the packs no longer have, or have no plot for, gives its scrap back."""
    content, allies = resource(Content), resource(Allies)
    # A pause is resumed from the end of the fight before it, so that it opens afresh.
    siege.phase = "fight" if held.planning else "ready"
    siege.scrap = held.scrap
    siege.loot = [piece for piece in held.loot if piece.gear in content.gear]
    allies.health[allies.row(siege.lantern)] *= held.lantern
    for name, plot, level, share, priority, spent in held.towers:
        if name not in content.tower or plot >= len(siege.map.plots) or structures.on_plot(plot):
            siege.scrap += spent
            continue
        entity = structures.build_tower(name, plot, min(level, len(content.tower[name].prices)))
        tower = esper.component_for_entity(entity, Tower)
        tower.priority, tower.spent = priority, spent
        allies.health[allies.row(entity)] *= share
