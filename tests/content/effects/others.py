"""Enhancements, buffs, sets, the heroes' gifts, what is innate, and mutators."""

from components.events import LandmarkAppeared
from components.loot import Combo, Progression
from components.waves import WaveState
from systems import TriggerSystem, party
from systems.combat import triggers
from tests.content.effects import gauges as g
from tests.content.effects.checks import AMOUNT, BOSS, ELITE, RATE, TICK, again, bonus
from tests.content.effects.fight import HIT, Fight, same, some


def scrolls(f):
    return sum(seen.landmark == "scroll" for seen in f.told(LandmarkAppeared))


def streak(f, *crits):
    """The multiplier after attacks that crit, or do not."""
    f.having("perk.bloodlust")
    for crit in crits:
        f.striking(role="attack", status="bleeding" if crit else None)
    return f.dealt()


def lucky_moments(f):
    f.set(WaveState, number=2)
    for _ in range(3):
        for _ in range(3000):
            triggers.queue_event(party.leader(), "time")
        f.run(TriggerSystem)
        yield g.xp(f)
        f.later(30).after().the(Progression).xp = 0


def horde(f):
    usual = Fight("hero.warrior")
    cost = g.horde(usual)
    usual.close()
    return g.horde(f) / cost


def freeze_rate(f):
    f.hit(*f.among(*[(90, 0)] * 200).dummies, damage=1, type="cold")
    return sum(f.has(dummy, "frozen") for dummy in f.after(1 / 60).dummies) / 200


def burst_rate(f):
    return len(f.among().killing(100).after().blows()) / 100


ENHANCEMENTS = {
    "attack": lambda f: same(f.dealt(), f.by_level(1.05, 1.12, 1.20, 1.35, 1.50)),
    "health": (
        lambda f: same(g.max_health(f), 100 + f.by_level(10, 25, 40, 65, 100)),
        lambda f: same(again(f.having("perk.famine").at_health(0.1)).health(), g.max_health(f)),
    ),
    "attack_speed": lambda f: same(g.pace(f), f.by_level(1.08, 1.15, 1.25, 1.40, 1.60), TICK),
    "crit_chance": lambda f: same(f.crit_rate(), f.value(), RATE),
    "crit_damage": lambda f: same(f.crit_size(), 2 + f.value()),
    "dodge": lambda f: same(f.dodge_rate(), f.value(), 0.03),
    "defence": lambda f: same(f.taken(), 100 / (100 + f.value())),
    "cooldown": lambda f: same(g.wait(f), 1 + f.value(), TICK),
    "skill_damage": (
        lambda f: bonus(f, f.dealt(), f.dealt(role="attack")),
        lambda f: bonus(f, f.dealt(role="summon"), f.dealt(role="attack")),
    ),
    "special": lambda f: same(g.echo_rate(f, "attack"), f.value(), 0.045),
}

BUFFS = {
    "attack_up": lambda f: same(
        [f.later(28.5).after().dealt(), f.later(0.5).after().dealt()], [1.1, 1]
    ),
    "speed_up": lambda f: same(g.speed(f), 1.1),
    "pickup_range_up": lambda f: same(g.pull(f), 1.2, 0.01),
    "cooldown_down": lambda f: same(g.wait(f), 0.9, TICK),
    "shield": lambda f: same([f.later(100).after().taken() for _ in range(4)], [0, 0, 0, 1]),
    "exp_boost": lambda f: same(g.xp(f), 1.5),
    "gold_boost": lambda f: same(g.gold(f), 1.5),
    "crit_boost": lambda f: same(f.crit_rate(), 0.15, 0.01),
}

SETS = {
    "pyre": (
        lambda f: bonus(f, f.dealt("fire"), f.dealt()),
        lambda f: some(f.striking().lasts("burning")),
    ),
    "long_winter": (
        lambda f: bonus(f, f.dealt("cold"), f.dealt()),
        lambda f: same(freeze_rate(f), f.number("triggers.0.chance"), 0.05),
    ),
    "red_harvest": (
        lambda f: same(f.crit_size(), 2 + f.value()),
        lambda f: some(f.striking().lasts("bleeding")),
    ),
}

HEROES = {}

INNATE = {
    "assist": lambda f: same([f.taken(), f.dealt()], [1 + f.value(), 1 + f.value(1)]),
    "anchored": (
        lambda f: same([f.taken(), f.dealt()], [1 + f.value(), 1 + f.value(2)]),
        lambda f: same(g.regained(f)[2], f.value(1)),
    ),
    "flash_freeze": lambda f: same(
        [f.striking("cold", status="soaked").lasts("frozen") > 0, f.lasts("soaked")], [True, 0]
    ),
    "electrocute": lambda f: same(
        f.striking("lightning", status="soaked").lasts("stunned"),
        f.number("triggers.0.do.0.seconds"),
        0.05,
    ),
    "ignite": (
        lambda f: same(
            f.among().striking("fire", status="oiled").blows(), [f.of_cast("damage")] * 2
        ),
        lambda f: same(
            [f.striking("fire", status="oiled").lasts("burning") > 0, f.lasts("oiled")], [True, 0]
        ),
    ),
    "scald": lambda f: same(
        [f.striking("fire", status="soaked").blow(), f.lasts("soaked")],
        [HIT * f.number("triggers.0.do.1.damage"), 0],
    ),
    "combo": (
        lambda f: same([g.gold(f.killing(n).after()) for n in (4, 1, 5, 10)], [1, 1.1, 1.25, 1.5]),
        lambda f: same([scrolls(f.killing(n)) for n in (49, 1, 1)], [0, 1, 1]),
        lambda f: same(
            scrolls(
                f.set(Combo, count=50, breaks_at=999)
                .killing()
                .killing(monster=BOSS, x=300)
                .killing()
            ),
            2,
        ),
    ),
    "crit_streak": (
        lambda f: same([streak(f, 1, 1, 0, 1, 1), streak(f, 1)], [1, 2]),
        lambda f: same(
            [streak(f, 1, 1, 1), f.later(9.5).after().dealt(), f.later(0.5).after().dealt()],
            [2, 2, 1],
        ),
    ),
    "lucky_moment": lambda f: same(list(lucky_moments(f)), [1.5, 1, 1]),
    "clutch_kill": lambda f: same(
        [f.at_health(s).killing(monster=ELITE).stat("game_speed") < 1 for s in (0.1, 0.09)],
        [False, True],
    ),
}

MUTATORS = {
    "damp_night": lambda f: same(
        [f.dealt("fire"), f.dealt("lightning")], [1 + f.value(), 1 + f.value(1)]
    ),
    "swarming": lambda f: same(
        [horde(f), g.newcomer(f, "health")], [1 + f.value(), 1 + f.value(1)], 0.1
    ),
    "giants": lambda f: same(
        [horde(f), g.newcomer(f, "health"), g.xp(f)], [1 + f.value(n) for n in range(3)], 0.1
    ),
    "stampede": lambda f: same(
        [g.speed(f), g.newcomer(f, "speed")], [1 + f.value(1), 1 + f.value()]
    ),
    "knife_edge": lambda f: same([f.dealt(), f.taken()], [1 + f.value(), 1 + f.value(1)]),
    "drought": lambda f: same(
        [g.pace(f), g.regained(f)[0] / f.number("base", "stat.mana_regen")],
        [1 + f.value(1), 1 + f.value()],
        TICK,
    ),
    "gold_rush": lambda f: same([g.gold(f), g.prices(f)], [1 + f.value(), 1 + f.value(1)], 0.01),
    "powder_keg": lambda f: same(
        [burst_rate(f), g.newcomer(f, "health")],
        [f.number("triggers.0.chance"), 1 + f.value()],
        0.07,
    ),
    "long_fast": lambda f: same(
        [g.healing(f), f.healed(lambda: g.ending_wave(f))], [1 + f.value(), 100 * f.number(AMOUNT)]
    ),
    "short_wick": lambda f: same(
        [g.luck(f), f.view.level_cap()], [1 + f.value(), f.number("level_cap")]
    ),
    "dark_bargain": (
        lambda f: same(g.luck(f), 1 + f.value()),
        lambda f: some(
            getattr(f.set(WaveState, next_wave_at=0).after().choice, "draft", None) == "curse"
        ),
    ),
}
