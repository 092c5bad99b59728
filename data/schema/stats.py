"""Stats: the numbers that modifiers change."""

from typing import Annotated, Literal

from data.schema.fields import Cosmetic, Entry, Number

Stat = Literal[
    "max_health", "attack", "defence", "move_speed",
    "damage", "attack_speed", "cooldown", "crit_chance", "crit_damage", "armour_pierce", "echo",
    "area", "splash", "range", "projectiles", "pierce", "bounces", "knockback", "duration",
    "summons", "status_duration", "hold",
    "damage_taken", "dodge", "invulnerable", "health_regen", "healing", "life_steal",
    "max_shield", "shield_recharge", "shield_delay", "shield_guards", "steal_to_shield",
    "max_mana", "mana_regen", "mana_cost", "mana_guard", "health_pays", "shield_pays",
    "dash_cooldown", "dash_distance",
    "pickup_range", "gold_range", "xp_gain", "gold_gain", "prices", "buff_duration", "luck",
    "monster_health", "monster_attack", "monster_speed", "monster_count", "game_speed",
    "drafts", "scrap_gain", "refund", "lantern_damage", "tower_health", "tower_price",
    "tower_targets", "tower_strain", "tower_mending", "tower_follows", "tower_scrap",
    "draft_cards", "glow", "kindling", "ricochets", "raising", "tower_aura", "tower_income",
    "skill_slots", "free_rerolls", "revives",
    "elite_copies", "variant_chance", "relighting", "light_slows",
]  # fmt: skip
Measure = Literal[
    "level", "gold", "combo", "missing_health", "shield", "mana", "blocks", "allies", "nearby",
    "towers", "scrap", "missing_lantern", "oil", "beacons", "wave", "kills", "monsters",
    "charmed", "drawbacks", "fallen",
]  # fmt: skip
"""The counts that `per` and `of` may name, beside stats."""
WORLD_STATS: tuple[Stat, ...] = (
    "monster_health", "monster_attack", "monster_speed", "monster_count", "game_speed",
    "elite_copies", "variant_chance", "relighting", "light_slows",
)  # fmt: skip
"""They have one value for the whole party."""


class StatDef(Entry):
    """A stat's name, starting value and caps. Its id is the stat."""

    base: Number = 0
    """The value before any modifier. Health, attack, defence and speed come from the hero."""
    least: Number = 0
    """The lowest that it can be."""
    most: Number = 1e6
    """The highest that it can be."""
    shown: Literal["number", "percent", "switch"] = "number"
    """How cards and the pause screen show it."""
    burden: Annotated[bool, Cosmetic()] = False
    """Less of it is better, so cards show a rise in red."""
    shared: bool = False
    """Every modifier of it counts for towers too, and not only those for `role = "tower"`."""
    listed: Annotated[bool, Cosmetic()] = False
    """The pause screen always lists it. It lists any other stat only while something changes it."""
    siege: Annotated[bool, Cosmetic()] = False
    """It matters only in a Siege, and is listed only there."""


HERO_STATS: tuple[Stat, ...] = ("max_health", "attack", "defence", "move_speed")
"""Their base is the hero's or the monster's own number."""
PER_TARGET_STATS: tuple[Stat, ...] = (
    "damage", "crit_chance", "crit_damage", "armour_pierce", "damage_taken", "attack_speed",
)  # fmt: skip
"""The stats that are read for each target, and so can depend on one."""
PER_SKILL_STATS: tuple[Stat, ...] = (
    "attack", "damage", "attack_speed", "cooldown", "crit_chance", "crit_damage", "armour_pierce",
    "echo", "area", "splash", "range", "projectiles", "pierce", "bounces", "knockback", "duration",
    "summons", "life_steal", "mana_cost", "tower_targets", "ricochets",
)  # fmt: skip
"""The stats that are read for each skill of the hero's side, and so can be a skill's own."""
PER_SOURCE_STATS: tuple[Stat, ...] = (
    *PER_SKILL_STATS, "defence", "dodge", "damage_taken", "status_duration", "hold",
)  # fmt: skip
"""Those, and the stats that are read for each status or for each attack on the hero."""


MOST_DRAFT_CARDS = 6
ADDED_STATS: dict[Stat, StatDef] = {
    "draft_cards": StatDef(name="Cards in a Hand", base=3, least=1, most=MOST_DRAFT_CARDS),
    "ricochets": StatDef(name="Ricochets", most=12),
    "kindling": StatDef(name="Beacon lighting", base=1, most=10, shown="percent"),
    "raising": StatDef(name="Raising speed", base=1, most=10, shown="percent"),
    "tower_aura": StatDef(name="Tower auras", base=1, most=5, shown="percent", siege=True),
    "tower_income": StatDef(name="Tower income", base=1, most=10, shown="percent", siege=True),
    "glow": StatDef(name="Glow", base=1, most=4, shown="percent"),
    "skill_slots": StatDef(name="Extra skill slots", least=-8, most=2),
    "free_rerolls": StatDef(name="Extra free rerolls", least=-20, most=20),
    "revives": StatDef(name="Bought revives", base=1, most=1, shown="switch"),
    "elite_copies": StatDef(name="Elites at a time", base=1, least=1, most=4),
    "variant_chance": StatDef(name="Variant chance", least=-1, most=1, shown="percent"),
    "relighting": StatDef(name="Beacons relight", base=1, most=1, shown="switch"),
    "light_slows": StatDef(name="Light slows monsters", base=1, most=1, shown="switch"),
}
"""The stats that release 1's base pack lacks, as its runs have them."""
