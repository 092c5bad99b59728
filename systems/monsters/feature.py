"""Registers the `summon` shape, and the monsters' saved state."""

from typing import Any

import numpy as np

from components.checkpoint import Checkpoint
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.monsters import Bestiary, Boss, Charging, Elite, Fleeing, Rare
from components.waves import SpawnGroup
from data.content import Content
from systems import party
from systems.feature import Feature, Words
from systems.monsters import spawning, summons


class MonstersFeature(Feature):
    words = Words(shapes={"summon": summons.summon})
    hashed = {
        Monsters: "entity dead x y last_x last_y vx vy health max_health size attack defence speed"
        " xp coin_chance healing_left target_distance target kind rank variant carrier running"
        " summoner melee_lands_at melee_ready_at cast_at casts busy_until hidden_until hit_at"
        " unlit chaff status_last",
        Boss: "id phase born_at worn guarded shrouded",
        Elite: "id",
        Rare: "id",
        Fleeing: "flees_at",
        Charging: "cast line speed until struck",
    }

    def save(self) -> dict[str, Any]:
        table, bestiary = resource(Monsters), resource(Bestiary)
        share = np.maximum(table.health / table.max_health, 0)
        columns = (table.kind, table.variant, table.x, table.y, share, table.summoner > 0)
        rows = zip(*(column[table.dead == 0].tolist() for column in columns), strict=True)
        named = ((bestiary.ids[k], bestiary.variant_ids[v], *rest) for k, v, *rest in rows)
        return {"monsters": tuple(named)}

    def resume(self, saved: Checkpoint) -> None:
        content, monsters = resource(Content), resource(Monsters)
        for name, variant, x, y, share, summoned in saved.monsters:
            if name in content.monster:
                kept = variant if variant in content.variant else None
                # Naming a hero marks it as summoned, and counts it against no monster's limit.
                summoner = party.leader().entity if summoned else 0
                spawning.spawn_group(SpawnGroup(name, np.array([x]), np.array([y]), kept), summoner)
                monsters.health[-1] *= share
                monsters.carrier[-1] = 0
