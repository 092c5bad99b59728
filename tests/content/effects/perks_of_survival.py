"""Perks of staying alive, moving and getting rich, and curses."""

from components.draft import Deck
from components.hero import Hero
from components.loot import Progression
from components.stats import ActiveEffects
from tests.content.effects import gauges as g
from tests.content.effects.checks import (
    AMOUNT,
    ELITE,
    TICK,
    casts,
    dodging,
    leaves,
)
from tests.content.effects.fight import HIT, same, some

SURVIVAL = {
    "shield_on_hit": (
        lambda f: same(f.wounded(20).the(Hero).shield, 10),
        lambda f: same(
            [f.wounded(20).later(s).wounded(20).the(Hero).shield for s in (4, 0)], [0, 0]
        ),
        lambda f: same(f.wounded(20).later(5).wounded(20).the(Hero).shield, 10),
    ),
    "mana_shield": lambda f: same(
        [f.taken(), 100 - f.the(Hero).mana], [1 - f.value(), 10 * f.value()]
    ),
    "eldritch_battery": (
        lambda f: same(g.price(f.set(Hero, shield=6.0)), [4, 6, 0]),
        lambda f: same(f.set(Hero, shield=50.0).taken(), 1),
        lambda f: same(g.wait(f), 1 + f.value(2), TICK),
    ),
    "ghost_reaver": lambda f: same(
        [g.stolen(f.having("perk.vampirism").at_health(0.5)), f.the(Hero).shield],
        [0, HIT * f.stat("life_steal")],
    ),
    "capacitor": lambda f: same(
        [f.set(Hero, shield=s).dealt() for s in (0, 10, 1e4)],
        [1, 1 + 10 * f.value(), 1 + f.number("modifiers.0.most")],
    ),
    "shield_burst": lambda f: casts(f.among().set(Hero, shield=5.0).wounded()),
    "bulwark": lambda f: same([f.after().taken(), f.taken()], [0, 1]),
    "riposte": (
        lambda f: casts(f.among().set(Hero, blocks=1).wounded()),
        lambda f: casts(dodging(f.among())),
    ),
    "thorns": (
        lambda f: same(
            f.among().wounded(by=f.dummies[0]).blow(), f.number("triggers.0.do.0.damage")
        ),
        lambda f: leaves(f.among().wounded(by=f.dummies[0]), "stunned"),
        lambda f: same(f.wounded().has(f.hero, "stunned"), False),
    ),
    "spiked_armor": lambda f: same(
        [f.having("enhancement.defence").dealt(), f.taken()],
        [1 + f.number("modifiers.0.value", "enhancement.defence") / 30, 1],
    ),
    "last_stand": (
        lambda f: same([f.at_health(share).taken() for share in (0.3, 0.29)], [1, 1 + f.value()]),
        lambda f: same([g.stolen(f.at_health(share)) for share in (0.5, 0.2)], [0, f.value(1)]),
    ),
    "second_wind": lambda f: same(
        [f.healed(f.wounded, share) for share in (1, 0.15, 0.15)],
        [-10, 100 * f.number(AMOUNT) - 10, -10],
    ),
    "forager": lambda f: same(
        [g.dropped(f.killing(n, x=90), "heart") for n in (f.number("triggers.0.every") - 1, 1)],
        [0, 1],
    ),
    "dodge_recovery": lambda f: same(f.healed(lambda: dodging(f)), 100 * f.number(AMOUNT)),
    "moving_target": (
        lambda f: same([f.dealt(), f.after(move_x=16).dealt()], [1, 1 + f.value()]),
        lambda f: same([f.taken(), f.after(move_x=16).taken()], [1, 1 + f.value(1)]),
    ),
    "phase_shift": (
        lambda f: some(f.among((-40, 0)).dashing().after(0.3).lasts("taunted")),
        lambda f: same(
            [g.allies(f.dashing().later(2.6).after(0.2)), g.allies(f.after(0.4))], [1, 0]
        ),
    ),
    "momentum": lambda f: same(
        [f.dealt(), f.having("perk.move_speed").dealt()], [1, 1 + 0.1 * f.value()]
    ),
    "static_field": (
        lambda f: same(
            f.after(4, move_y=1).among().after(move_y=0).blow(), 100 * f.of_cast("damage")
        ),
        lambda f: leaves(f.after(1.5, move_y=1).among().after(move_y=0), "stunned"),
    ),
    "quickstep": lambda f: same(g.dash_wait(f), 1 + f.value(), TICK),
    "slipstream": lambda f: same(
        [f.dealt(), f.dashing().dealt()],
        [1, 1 + f.number("modifiers.0.value", "status.slipstream")],
    ),
    "knife_dance": lambda f: casts(f.among((-40, 0)).dashing(), 0.4),
    "caltrops": (
        lambda f: casts(f.among((10, 0)).after(move_y=1), 0.2),
        lambda f: leaves(f.among((10, 0)).after(move_y=1), "bleeding", 0.2),
    ),
    "gold_magnet": (lambda f: same(g.pull(f, "coin"), 2, 0.01), lambda f: same(g.pull(f), 1, 0.01)),
    "compound_interest": (
        lambda f: same(g.interest(f, 400), 40),
        lambda f: same(g.interest(f, 5000), 100),
    ),
    "greed": (
        lambda f: same(g.pull(f), 2, 0.01),
        lambda f: same([g.gold(f), f.taken()], [1.2, 1.1]),
    ),
    "midas_touch": lambda f: same(
        [f.set(Progression, gold=n).dealt() for n in (100, 1e6)],
        [1 + 100 * f.value(), 1 + f.number("modifiers.0.most")],
    ),
    "coin_toss": lambda f: casts(g.collecting(f.among(), "coin"), 0.4),
    "haggler": (
        lambda f: same(g.prices(f), 1 + f.value(), 0.01),
        lambda f: same(
            (
                f.having("buff.attack_up").the(ActiveEffects).active["buff.attack_up"].until
                - f.game.tick
            )
            / 60,
            30 * (1 + f.value(1)),
        ),
    ),
    "bounty": lambda f: same(
        [f.healed(lambda: f.killing().killing(monster=ELITE)), f.the(Progression).gold],
        [100 * f.number("triggers.0.do.1.amount"), f.number(AMOUNT)],
    ),
    "lucky_charm": lambda f: same(
        [g.luck(f), f.the(Deck).banishes], [1 + f.value(), 3 + f.number(AMOUNT)]
    ),
}

CURSES = {
    "glass_cannon": lambda f: same([f.dealt(), f.taken()], [1.5, 1.5]),
    "gravity": (
        lambda f: same(g.speed(f), 0.8),
        lambda f: same([g.walked(f, 70), g.walked(f, 300)], [0.8, 1], 0.03),
    ),
    "thin_blood": lambda f: same(
        [g.max_health(f), g.stolen(f.at_health(0.5))], [100 + 100 * f.value(), f.value(1)]
    ),
    "leaden_boots": lambda f: same(
        [f.taken(), g.dash_wait(f)], [100 / (100 + f.value(1)), 1 + f.value()], TICK
    ),
    "famine": lambda f: same([g.healing(f), g.xp(f)], [1 + f.value(), 1 + f.value(1)]),
    "torn_pocket": (
        lambda f: same(g.gold(f), 1 + f.value()),
        lambda f: same(
            f.set(Progression, gold=500).wounded().the(Progression).gold, 500 + f.number(AMOUNT)
        ),
    ),
    "hunted": lambda f: same([g.newcomer(f, "speed"), g.luck(f)], [1 + f.value(), 1 + f.value(1)]),
    "fever": (
        lambda f: same(g.wait(f), 1 + f.value(), TICK),
        lambda f: same(g.price(f)[0], 10 + 10 * f.value(1)),
    ),
}
