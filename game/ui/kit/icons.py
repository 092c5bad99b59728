"""The ids of the sprites that the interface shows. A pack may redraw any of them."""

from data.content import Content
from data.schema.fields import Entry
from data.schema.siege.gear import AffixDef

LANTERN, DASH, BLOCK = "icon_lantern", "icon_boots", "icon_ward"
FLARE, DARK, TALE = "icon_flare", "icon_dark", "icon_tale"
HEAT, PIN, RUMOUR = "icon_heat", "icon_pin", "icon_rumour"
SEATS, EMBER = ("seat_1", "seat_2", "seat_3", "seat_4"), "ember"

GEM, GEM_CHEST, SPOT = "reward_gem", "reward_chest", "reward_spot"
MEDAL, RIBBON, FRAME = "reward_medal", "reward_ribbon", "reward_frame"

BOOK, TROPHY, HOURGLASS = "perk_exp_boost", "perk_bounty", "perk_lingering"
COAT, CLOVER, BANNER = "perk_winter_coat", "status_lucky", "perk_war_banner"
BLADE, HEART = "icon_blade", "icon_heart"

PLOT, WRECK, SCRAP = "plot", "tower_wreck", "icon_scrap"
UPGRADE, AIM, DISMANTLE = "icon_upgrade", "icon_aim", "icon_dismantle"
UNDO = "icon_undo"
ARMOUR, WARD, FLIGHT, SPEED = "threat_armour", "threat_ward", "threat_flight", "threat_speed"
HEALING, BURROWING, BREAKING = "threat_healing", "threat_burrowing", "threat_breaking"
BOMBARDING = "threat_bombarding"
STAMINA, ANVIL, LOOT = "icon_stamina", "icon_anvil", "icon_loot"
DEPTH = "icon_depth"
STAR, EMPTY_STAR, STOPPED = "icon_star", "icon_star_empty", "tower_stopped"
EMPTY_SLOTS = {"weapon": "slot_weapon", "armour": "slot_armour", "charm": "slot_charm"}


def icon_of(entry: Entry) -> str:
    usual = LOOT if isinstance(entry, AffixDef) else ""
    return entry.icon or getattr(entry, "sprite", None) or usual


def coin_sprite(content: Content) -> str:
    return content.pickup[content.rules.loot.coin].sprite or ""
