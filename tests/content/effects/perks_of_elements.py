"""Perks of the elements, and duos."""

from components.ecs.tables import Monsters
from components.hero import Hero
from tests.content.effects import gauges as g
from tests.content.effects.checks import (
    AMOUNT,
    BOLT,
    COLD,
    FIRE,
    RATE,
    bonus,
    casts,
    critting,
    leaves,
    only_on,
)
from tests.content.effects.fight import HIT, same, some

ELEMENTS = {
    "kindling": lambda f: only_on(f, "burning", FIRE, COLD),
    "pyromancy": lambda f: bonus(f, f.dealt("fire"), f.dealt("cold")),
    "searing": lambda f: bonus(f, g.ticking(f, "burning"), f.dealt("fire")),
    "wildfire": (
        lambda f: casts(f.among().killing().killing(status="burning")),
        lambda f: leaves(f.among().killing(status="burning"), "burning"),
        lambda f: same(f.among().killing().blow(), 0),
    ),
    "ember_trail": (
        lambda f: casts(f.among((15, 0)).dashing()),
        lambda f: leaves(f.among((15, 0)).dashing(), "burning"),
    ),
    "thermal_shock": (
        lambda f: same(
            f.among().striking("cold", status="burning").blows(),
            [f.number("triggers.0.do.1.of_hit") * HIT] * 2,
        ),
        lambda f: same(f.striking("cold").striking("holy", status="burning").blow(), 0),
    ),
    "bitter_cold": (
        lambda f: bonus(f, f.dealt("cold"), f.dealt("fire")),
        lambda f: only_on(f, "chilled", COLD, FIRE),
    ),
    "hypothermia": lambda f: bonus(f, f.dealt(status="chilled"), f.dealt()),
    "deep_freeze": (
        lambda f: bonus(f, f.dealt(status="frozen"), f.dealt(), 1 + f.value(1)),
        lambda f: some(
            f.among((80, 0), speed=30, status="frozen").after(0.3).position(f.dummies[0])[0] < 79
        ),
    ),
    "shatter": lambda f: casts(f.among((20, 0)).killing(status="frozen"), 0.3),
    "crystallize": (
        lambda f: same(g.dropped(f.striking(x=90, status="frozen").after(), "ice_mote"), 1),
        lambda f: same(
            f.having("perk.warding").among((5, 0), status="frozen").after().the(Hero).shield
            / f.stat("max_shield"),
            f.number("do.0.amount", "pickup.ice_mote"),
        ),
    ),
    "winter_coat": (
        lambda f: casts(f.among().wounded()),
        lambda f: leaves(f.among().wounded(), "frozen"),
    ),
    "conductive": lambda f: bonus(f, f.dealt("lightning", status="soaked"), f.dealt("lightning")),
    "forked": lambda f: same(g.reached(f, "chain"), 2 + f.value()),
    "overcharge": (
        lambda f: same([f.crit_rate("lightning"), f.crit_rate()], [f.value(), 0], RATE),
        lambda f: some(critting(f, "lightning").lasts("stunned")),
    ),
    "storm_caller": (
        lambda f: casts(f.striking(role="attack", times=f.number("triggers.0.every"))),
        lambda f: same(f.striking(role="attack", times=f.number("triggers.0.every") - 1).blow(), 0),
    ),
    "cloudburst": (
        lambda f: casts(f.among((100, 0)), 0.3),
        lambda f: leaves(f.among((100, 0)), "soaked", 0.3),
    ),
    "chain_reaction": (
        lambda f: casts(critting(f.among(), times=4)),
        lambda f: same(len(critting(f.among(), times=30).blows()), 15, 3),
    ),
    "devotion": (
        lambda f: bonus(f, f.dealt("holy"), f.dealt()),
        lambda f: same(g.healing(f), 1 + f.value(1)),
    ),
    "dawnbringer": lambda f: casts(f.among(), 0.4),
    "corpse_blast": (
        lambda f: casts(f.among().killing()),
        lambda f: same(
            f.among(*((55 + 15 * n, 0) for n in range(8)), health=1)
            .killing()
            .after(0.3)
            .the(Monsters)
            .count,
            0,
        ),
    ),
}

DUOS = {
    "frostfire": (
        lambda f: bonus(f, f.dealt("fire", status="chilled"), f.dealt("fire")),
        lambda f: only_on(f, "chilled", FIRE, BOLT),
        lambda f: only_on(f, "burning", COLD, BOLT),
    ),
    "plasma": (
        lambda f: casts(f.striking("lightning"), 0.6),
        lambda f: leaves(f.striking("lightning"), "burning", 0.6),
    ),
    "superconductor": (
        lambda f: same(
            [f.crit_rate(type, status="chilled") for type in ("lightning", "fire")], [1, 0]
        ),
        lambda f: only_on(f, "chilled", BOLT, FIRE),
    ),
    "eclipse": lambda f: casts(f.striking("holy"), 0.5),
    "blood_hounds": (
        lambda f: bonus(f, f.dealt(role="summon", status="bleeding"), f.dealt(status="bleeding")),
        lambda f: only_on(f, "bleeding", {"role": "summon"}, {}),
    ),
    "gilded_ward": lambda f: same(
        g.collecting(g.collecting(f, "gem"), "coin").the(Hero).shield, f.number(AMOUNT)
    ),
}
