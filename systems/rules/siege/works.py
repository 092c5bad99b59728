"""Setting a Siege up, and writing its part of a checkpoint."""

import esper

from components.config import RunConfig
from components.siege import Legs, Siege, Tower
from components.start import Held
from components.store.crowd import Allies
from components.world import create, each, only
from data.content import Content
from systems.rules.siege import loot, towers


def lay_out(content: Content, config: RunConfig) -> None:
    ground, rules = content.map[config.map or ""], content.rules.siege
    health, place = rules.lantern_health, ground.lantern
    body = {"health": health, "max_health": health, "size": rules.lantern_size, "built": 1}
    [lantern] = create(only(Allies), 1, place.x, place.y, **body)
    worn = [
        (key, loot.grade(piece))
        for piece in config.gear
        for key in (f"gear.{piece.gear}", *(f"affix.{name}" for name in piece.affixes))
    ]
    esper.create_entity(Siege(ground, Legs(ground), lantern, worn))


def written(siege: Siege) -> Held:
    return Held.model_construct(
        planning=siege.phase == "plan",
        scrap=siege.scrap,
        lantern=towers.share(siege.lantern),
        towers=tuple(
            (t.id, t.plot, t.level, towers.share(entity), t.priority, t.spent)
            for entity, t in each(Tower)
        ),
        loot=tuple(siege.loot),
    )


def resume(siege: Siege, held: Held) -> None:
    """A tower that the packs no longer have, or have no plot for, gives its scrap back."""
    content, allies = only(Content), only(Allies)
    # A pause is resumed from the end of the fight before it, so that it opens afresh.
    siege.phase = "fight" if held.planning else "ready"
    siege.scrap = held.scrap
    siege.loot = [piece for piece in held.loot if piece.gear in content.gear]
    allies.health[allies.row(siege.lantern)] *= held.lantern
    for name, plot, level, share, priority, spent in held.towers:
        if name not in content.tower or plot >= len(siege.map.plots) or towers.on_plot(plot):
            siege.scrap += spent
            continue
        entity = towers.raise_tower(name, plot, min(level, len(content.tower[name].prices)))
        tower = esper.component_for_entity(entity, Tower)
        tower.priority, tower.spent = priority, spent
        allies.health[allies.row(entity)] *= share
