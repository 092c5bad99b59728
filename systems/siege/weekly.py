"""What the seed of a weekly Siege picks for everyone."""

from components.ecs.rng import RngStreams
from data.content import Content
from data.schema.fields import RARITIES
from data.schema.modes import WeeklyDef
from data.schema.siege.gear import SLOTS
from systems.siege import gear_rolls


def config_fields(content: Content, weekly: WeeklyDef, seed: int) -> dict[str, object]:
    rng = RngStreams(seed).stream("weekly")
    maps = [name for name, ground in content.map.items() if not ground.secret]
    hero, ground = rng.pick(list(content.hero)), rng.pick(maps or list(content.map))
    by_slot = ([n for n, g in content.gear.items() if g.named and g.slot == s] for s in SLOTS)
    gear = tuple(
        gear_rolls.forge(content, rng, rng.pick(names), RARITIES[-1], weekly.item_level)
        for names in by_slot
        if names
    )
    return {
        "hero": hero,
        "map": ground,
        "gear": gear,
        "depth": weekly.depth,
        "difficulty": content.rules.defaults.difficulty,
        "mutators": (),
        "honours": 0,
        "legendary_due": False,
    }
