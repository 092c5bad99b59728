"""Checks and scenes that the tables share."""

from systems import party
from systems.draft import granting
from tests.content.effects.fight import same, some

RATE = 0.02
"""How near a measured chance must be."""
TICK = 0.01
"""How near a time must be, as a share, since it is rounded to ticks."""
ELITE, BOSS = "dread_knight", "hollow_king"
AMOUNT = "triggers.0.do.0.amount"
FIRE, COLD, BOLT = ({"type": type} for type in ("fire", "cold", "lightning"))


def again(f):
    """Picks the card once more."""
    granting.gain(party.leader(), f.key, "common")
    return f


def casts(f, within=0.0):
    """The skill that the card casts has hit for its own damage."""
    same(f.blow(within), f.of_cast("damage"))


def leaves(f, status, within=0.0):
    f.blow(within)
    some(f.lasts(status, f.dummies[0] if hasattr(f, "dummies") else None))


def bonus(f, with_it, without_it, expected=None):
    same([with_it, without_it], [expected or 1 + f.value(), 1])


def only_on(f, status, these, others):
    """Hits like `these` leave the status, and hits like `others` do not."""
    same([f.striking(**hit).lasts(status) > 0 for hit in (these, others)], [True, False])


def dodging(f):
    f.having(*["enhancement.dodge"] * 15)
    while f.taken():
        f.at_health(0.5)
    return f.after()


def critting(f, type="physical", times=1):
    return f.having("perk.bloodlust").striking(type, status="bleeding", times=times)
