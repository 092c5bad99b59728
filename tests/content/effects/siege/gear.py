"""Plain gear, named legendaries and affixes."""

from components.combat import TriggerEvent
from components.ecs.tables import Shots
from components.siege import Siege
from components.skills import SkillSlot, SkillSlots
from systems import party
from systems.combat import spells, triggers
from systems.stats.stat_values import stat
from tests.content.effects import gauges as g
from tests.content.effects.checks import AMOUNT, ELITE, TICK, bonus, casts
from tests.content.effects.fight import HIT, RELOAD, same
from tests.content.effects.siege import scenes as s
from tests.content.effects.siege.scenes import EVERY, FAR, SECONDS, SHARE

BESIDE = (40, 14)
"""Next to where a victim stands."""


def attacking(f, times=1):
    return f.striking(role="attack", times=times)


def spills(f, act, share=SHARE):
    """`act` deals the first dummy a share of its hit, once."""
    act()
    same(f.after(2 / 60).blows(on=f.dummies[0]), [HIT * f.number(share)])


def nth_attack_reaches(spot):
    def check(f):
        same(attacking(f.among(spot), f.number(EVERY) - 1).blows(), [])
        spills(f, lambda: attacking(f))

    return check


def nth_kill(f, measure):
    """What is measured one tower kill short of the trigger's count, and then at it."""
    return [measure(s.killing(f, count)) for count in (f.number(EVERY) - 1, 1)]


def marks(f):
    same(attacking(f).lasts("marked"), f.number("seconds", "status.marked"), 0.05)
    bonus(f, s.dealt(f, status="marked"), s.dealt(f))


def cracks(f):
    through = 100 / (100 + 100 * (1 - f.value()))
    measured = [s.dealt(f, defence=100, status=status) for status in ("chilled", None)]
    same(measured, [through * (1 + f.value(1)), 0.5])


def hastened(f, role, kills):
    """The seconds that this many tower kills take off a cooldown. The hero's own take none."""
    slot = SkillSlot(spells.spell(party.leader(), "probe_blast", 1, role))
    slot.ready_at = 10_000
    f.the(SkillSlots).slots.append(slot)
    s.killing(f.killing(kills), kills)
    return (10_000 - slot.ready_at) / 60


def avenges(f):
    waits = (0, 0, f.number("triggers.0.cooldown"))
    same([s.reloaded(f.later(wait), f.wounded) >= RELOAD for wait in waits], [True, False, True])


def alarms(f):
    s.battered(f, s.lantern(f))
    assert f.dealt() > 1 and f.stat("move_speed") > 100
    same(f.later(f.number(SECONDS)).after().dealt(), 1)


def interest(f, held):
    """What a wave's end pays to one who holds this much, beyond what it pays to one with none."""

    def paid(scrap):
        return s.earned(f.set(Siege, scrap=scrap, phase="fight"), lambda: g.ending_wave(f))

    return paid(held) - paid(0)


def trophies(f):
    usual = f.content.rules.siege.scrap["elite"]
    same(s.share(s.towered(f, share=0.1).killing()), 0.1)
    same([s.earned(f, lambda: f.killing(monster=ELITE)), s.share(f)], [usual + f.number(AMOUNT), 1])


def lays_a_mine(f):
    mines = f.dashing().later(2).after().the(Shots)
    same(mines.count, 1)
    casts(f.among((mines.x.item() + 20, mines.y.item())), 1)


def drops_a_star(f):
    gained = s.lantern_gain(f, lambda: f.among(BESIDE).killing(f.number(EVERY)))
    same(gained, f.number("triggers.0.do.1.amount"))
    casts(f, 0.5)


def pierces(f):
    for source in (spells.spell(party.leader(), "probe_blast", 1, "attack"), s.spell(f, "arrow")):
        same(stat(party.leader(), "pierce", source), f.value(1))


def starts_with_blocks(f):
    f.game.enter()
    triggers.queue_for_party("wave_start")
    same(f.after().view.hero.blocks, f.number(AMOUNT))


def sounds_the_horn(f):
    ultimate = spells.spell(party.leader(), "probe_blast", 1, "ultimate")
    same(spells.factor(ultimate, "cooldown"), 1 + f.value())
    triggers.dispatch(TriggerEvent("cast", party.leader(), ultimate))
    same(s.pace(f.after()), 2, 0.1)


PLAIN = {
    "sabre": (
        lambda f: bonus(f, f.dealt(), s.dealt(f)),
        lambda f: same(
            s.earned(f, lambda: f.striking(role="attack", health=1)) - s.earned(f, f.killing),
            f.number(AMOUNT),
        ),
    ),
    "crossbow": (lambda f: same([g.pace(f), s.pace(f)], [1 + f.value(), 1], TICK), pierces),
    "mallet": (
        lambda f: bonus(f, s.dealt(f), f.dealt()),
        lambda f: same(s.afflicted(f, "arrow", 2 * f.number(EVERY), "stunned"), 2),
    ),
    "mail": (lambda f: same(f.taken(), 100 / (100 + f.value())), starts_with_blocks),
    "cloak": (
        lambda f: same(g.speed(f), 1 + f.value()),
        lambda f: same(s.reloaded(f, f.dashing), f.number(SECONDS), 0.01),
    ),
    "apron": (
        lambda f: same(s.sturdiness(f), 1 + f.value()),
        lambda f: same(s.share(g.ending_wave(s.towered(f, share=0.1))), 0.1 + f.number(AMOUNT)),
    ),
    "ring": (
        lambda f: same(g.wait(f), 1 + f.value(), TICK),
        lambda f: same(hastened(f, "skill", f.number(EVERY)), f.number(SECONDS), 0.02),
    ),
    "spyglass": (
        lambda f: same([s.reach(f, "arrow"), s.reach(f, "frost")], [1 + f.value()] * 2),
        lambda f: same(f.stat("tower_follows"), 1),
    ),
    "lodestone": (
        lambda f: same(s.scrap(f), 1 + f.value()),
        lambda f: same(f.among((0, 55)).dashing().after(0.3).position(f.dummies[0])[1] < 50, True),
    ),
}

LEGENDARIES = {
    "oathbreaker": nth_attack_reaches((160, 0)),
    "wyrm_fang": lambda f: same([s.dealt(f), s.aims(f, "ballista")], [1 + f.value(1), 2]),
    "broodsilk": lambda f: same(
        [attacking(f).lasts("webbed"), s.hitting(f).lasts("webbed")], [0, f.number(SECONDS)], 0.05
    ),
    "bog_plate": lambda f: same(
        [f.has(one, "soaked") for one in f.among((30, 0), (FAR, 0)).after(0.2).dummies],
        [True, False],
    ),
    "hollow_crown": lambda f: same(nth_kill(f, g.allies), [0, 1]),
    "swallowed_star": drops_a_star,
    "morning_horn": sounds_the_horn,
}

ARMS = {
    "splash": (
        lambda f: spills(f.among(BESIDE), lambda: attacking(f)),
        lambda f: spills(f.among(BESIDE), lambda: s.hitting(f)),
        lambda f: same(s.hitting(f.among(BESIDE).striking(), "ballista").blows(), []),
    ),
    "twin_arrows": lambda f: same(
        [s.dealt(f), s.dealt(f, "ballista"), s.aims(f, "arrow"), s.aims(f, "ballista")],
        [1 + f.value(1), 1, 2, 1],
    ),
    "ricochet": nth_attack_reaches((70, 25)),
    "tracer": marks,
    "drumbeat": lambda f: same(s.reloaded(f, lambda: attacking(f, 2)), f.number(SECONDS), 0.01),
    "rime": lambda f: same(
        [f.striking().lasts("chilled"), attacking(f).lasts("chilled")], [0, f.number(SECONDS)], 0.05
    ),
    "fire_arrows": lambda f: same(
        [s.afflicted(f, "arrow", 2 * f.number(EVERY), "burning"), f.lasts("burning")],
        [2, f.number(SECONDS)],
        0.05,
    ),
    "culling": lambda f: bonus(f, s.dealt(f, share=0.1), s.dealt(f, share=0.9)),
    "bursting": lambda f: spills(f.among(BESIDE), lambda: s.killing(f, f.number(EVERY))),
    "concussion": lambda f: same(
        [s.hitting(f, name).lasts("stunned") for name in ("arrow", "mortar")],
        [0, f.number(SECONDS)],
        0.05,
    ),
    "brittle": cracks,
    "reaping": lambda f: same(hastened(f, "ultimate", 10), 10 * f.number(SECONDS), 0.02),
}

WARDS = {
    "sheltering": lambda f: same([f.taken(), s.towered(f).taken()], [1, 1 + f.value()]),
    "repelling": lambda f: casts(f.among().wounded()),
    "frost_wake": lambda f: same(
        [f.among((10, 0)).dashing().blow(0.6), f.after().lasts("chilled") > 0],
        [f.of_cast("damage"), True],
    ),
    "sapper": lays_a_mine,
    "mending": lambda f: same([s.mending(f, FAR), s.mending(f)], [0, f.value()]),
    "vengeful": avenges,
    "vigilant": lambda f: bonus(f, s.lantern_taken(f), s.lantern_taken(f.at_health(0.1))),
    "answering": alarms,
    "kindred": lambda f: same(
        nth_kill(f.at_health(0.5), lambda f: f.health()), [50, 50 + f.number(AMOUNT)]
    ),
    "last_light": lambda f: same(
        [s.dealt(f), s.dealt(s.worn_to(f, s.lantern(f), 0.25))], [1, 1 + 0.75 * f.value()]
    ),
    "salvaging": lambda f: same(
        [s.earned(f, lambda: s.wrecking(f)), f.taken(), f.taken()], [f.number(AMOUNT), 0, 1]
    ),
    "lamp_oil": lambda f: same(s.lantern_gain(f, lambda: g.ending_wave(f)), f.number(AMOUNT)),
    "thrifty": lambda f: same(interest(f, 50), 50 * f.number(AMOUNT)),
    "trophy": trophies,
    "sentry": lambda f: casts(f.among((60, 0)).after(move_y=16).after(move_y=0), 0.6),
}
