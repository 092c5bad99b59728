"""Saves and resumes a Siege's towers, scrap, loot and lantern."""

from components.checkpoint import SiegeCheckpoint
from components.ecs.tables import Allies
from components.ecs.world import query, resource
from components.siege import Siege, Tower
from components.waves import WaveState
from data.content import Content
from systems import party
from systems.siege import structures


def save(siege: Siege) -> SiegeCheckpoint:
    return SiegeCheckpoint.model_construct(
        planning=siege.phase == "plan",
        scrap=siege.scrap,
        lantern=structures.health_fraction(siege.lantern),
        towers=tuple(
            (t.id, t.plot, t.level, structures.health_fraction(entity), t.priority, t.spent)
            for entity, t in query(Tower)
        ),
        branches=tuple((t.plot, t.branch) for _, t in query(Tower) if t.branch),
        owners=tuple((t.plot, t.owner.seat) for _, t in query(Tower) if t.owner.seat),
        loot=tuple(siege.loot),
    )


def resume(siege: Siege, saved: SiegeCheckpoint) -> None:
    """A tower that the packs no longer have, or have no plot for, gives its scrap back."""
    content, allies = resource(Content), resource(Allies)
    # A pause is resumed from the end of the fight before it, so that it opens afresh.
    siege.phase = "fight" if saved.planning else "ready"
    if saved.planning:
        resource(WaveState).first -= 1
    siege.scrap = saved.scrap
    siege.loot = [piece for piece in saved.loot if piece.gear in content.gear]
    allies.health[allies.row(siege.lantern)] *= saved.lantern
    for name, plot, level, share, priority, spent in saved.towers:
        if name not in content.tower or plot >= len(siege.map.plots) or structures.on_plot(plot):
            siege.scrap += spent
            continue
        level = min(level, len(content.tower[name].prices))
        owner = party.heroes()[min(dict(saved.owners).get(plot, 0), len(party.heroes()) - 1)]
        entity, tower = structures.build_on_plot(owner, name, plot, level)
        if (branch := dict(saved.branches).get(plot)) in content.tower[name].branches:
            structures.set_level(entity, tower, len(content.tower[name].prices) + 1, branch)
        tower.priority, tower.spent = priority, spent
        allies.health[allies.row(entity)] *= share
