"""Where each skill hits when the hero casts it unprompted, and what else it does."""

from components.ecs.tables import Allies, Shots
from components.events import SkillCast
from components.hero import Hero
from components.skills import SkillSlots
from tests.content.effects import gauges as g
from tests.content.effects.checks import AMOUNT
from tests.content.effects.fight import same, some

NEAR, BESIDE, BEHIND, IN_LINE = (28, 0), (30, 13), (-36, 0), (85, 0)
AWAY = (-300, 140)
SECONDS = "triggers.0.do.0.seconds"


def cast(f, *spots, **columns):
    """Lets the skill go off once at these dummies. It holds the key for an ultimate."""
    f.among(*spots or [NEAR], **columns).after(1 / 60, ultimate=True)
    for slot in f.the(SkillSlots).slots:
        slot.ready_at += 6000
    return f


def hits(*spots, spares=(), times=1, factor=1):
    """Each of `spots` is hit at least `times`, for the skill's damage."""

    def check(f):
        cast(f, *spots, *spares, AWAY)
        for _ in range(25):
            counts = [len(f.after().blows(on=dummy)) for dummy in f.dummies]
            if min(counts[: len(spots)]) >= times:
                break
        assert min(counts[: len(spots)]) >= times
        assert not any(counts[len(spots) :])
        same(f.blows(), [f.number("damage") * factor] * len(f.blows()))

    return check


def circles(f):
    radius = f.number("shape.radius")
    hits((radius, 0), (-radius, 1), spares=[(0, radius + 40)])(f)
    same(f.the(Shots).count, f.number("shape.count"))


def leaves(status, seconds=None, on=None):
    def check(f):
        cast(f, status=on).blow(1.5)
        some(f.lasts(status))
        if seconds:
            same(f.lasts(status), f.number(seconds), 0.11)

    return check


def bounces(f):
    spots = [(28 + 12 * n, 0) for n in range(22)]
    same(len(cast(f, *spots).blows()), 1 + f.number("shape.bounces"))


def falls(f):
    released = (
        cast(f)
        .after(f.card.windup + f.number("shape.count") * getattr(f.card.shape, "stagger", 0) + 0.05)
        .told(SkillCast)
    )
    same(sum(one.moment == "cast" for one in released), f.number("shape.count"))


def fires(f):
    same(cast(f, (100, 0)).the(Shots).count, f.number("shape.count"))


def raises(f):
    same(g.allies(cast(f)), min(f.number("shape.count"), f.number("shape.limit")))


def stands(f):
    """What it summons stays where it was set down, even with a foe out of its reach."""
    allies = cast(f, (f.content.rules.combat.usual_range - 5, 0)).the(Allies)
    before = allies.x[1:].tolist()
    same(f.after(0.3).the(Allies).x[1:].tolist(), before)


def lie_in_wait(f):
    same(cast(f, (150, 0)).later(3).after().the(Shots).count, f.number("shape.count"))


def throws(f):
    some(cast(f).blow(1.5) and f.after(0.2).position(f.dummies[0])[0] > NEAR[0] + 1)


def drags(f):
    cast(f, NEAR, (58, 0)).after(0.7)
    first, second = (f.position(dummy)[0] for dummy in f.dummies)
    assert abs(second - first) < 25


def heals(f):
    same(f.healed(lambda: cast(f)), f.number(AMOUNT))


def drains(f):
    healed = f.healed(lambda: cast(f).after(0.5))
    some(healed)
    same(healed, sum(f.blows()) * f.value(), 0.01)


def blocks(f):
    count = int(f.number(AMOUNT))
    cast(f)
    same([f.taken() for _ in range(count + 1)], [0] * count + [1])


def hallows(f):
    same([cast(f).taken(), f.later(f.number(SECONDS)).after().taken()], [0, 1])


def hastens_dash(f):
    f.set(Hero, dash_ready=1000)
    some(cast(f, health=1).blow(1) and f.the(Hero).dash_ready < 1000)


def stated(damage, cooldown=None, **shape):
    """The design's own numbers, each as a function of the levels gained."""

    def check(f):
        gained, [slot] = f.level - 1, f.the(SkillSlots).slots
        same(f.among(NEAR).blow(0.5), damage(gained))
        if cooldown:
            same((slot.ready_at - slot.cast_at) / 60, cooldown(gained))
        for path, rule in shape.items():
            same(f.number(f"shape.{path}"), rule(gained))

    return check


def freezes_as_stated(f):
    same(cast(f).lasts("frozen"), 1.5 + 0.5 * f.level)
    first = f.card.shape.radius[0]
    same(f.told(SkillCast)[0].area.radius, first * (0.8 + 0.2 * f.level))


ACTIVES = {
    "slash": (hits(NEAR, BESIDE, spares=[BEHIND]), throws),
    "shield": (hits(NEAR, BEHIND), blocks),
    "fireball": (
        hits(NEAR, BESIDE, spares=[IN_LINE]),
        stated(lambda n: 50 * (1 + 0.2 * n), lambda n: 2 - 0.2 * n),
    ),
    "frost_nova": (hits(NEAR, BEHIND), stated(lambda n: 40), freezes_as_stated),
    "lightning": (bounces, stated(lambda n: 30 * (1 + 0.15 * n), bounces=lambda n: 3 + n)),
    "arrow_rain": hits(NEAR, BESIDE, times=3),
    "critical_shot": hits(NEAR, IN_LINE, spares=[BEHIND], factor=2),
    "holy_light": (hits(NEAR, BESIDE), heals),
    "divine_shield": (circles, hallows),
    "summon_skeleton": (hits(NEAR), raises, leaves("taunted")),
    "life_drain": (hits(NEAR, BESIDE), bounces, drains),
    "tidal_wave": (hits(NEAR, IN_LINE, spares=[BEHIND]), leaves("soaked"), throws),
    "oil_flask": (hits(NEAR, BESIDE), leaves("oiled")),
    "whirling_blades": circles,
    "ice_lance": (hits(NEAR, (42, 0), spares=[BEHIND]), leaves("chilled")),
    "meteor": (hits(NEAR, BESIDE), leaves("burning")),
    "glaive": hits(NEAR, times=2),
    "thunderstorm": (hits(NEAR), falls, leaves("stunned")),
    "spirit_wolves": (hits(NEAR), raises, leaves("bleeding")),
    "ember_totem": (hits(NEAR, (70, 0)), leaves("burning")),
    "void_well": (hits(NEAR, BESIDE, times=2), drags),
    "sunbeam": hits(NEAR, (250, 0), spares=[BEHIND]),
    "turret": (hits(IN_LINE, times=2), raises, stands),
    "mines": (hits(NEAR, BESIDE, spares=[(150, 0)]), fires, lie_in_wait),
}

EVOLUTIONS = {
    "phoenix_fire": (hits(NEAR, BESIDE), fires, leaves("burning")),
    "absolute_zero": (hits(NEAR, BEHIND, IN_LINE), leaves("frozen", SECONDS)),
    "tempest": (hits(NEAR, IN_LINE), bounces, leaves("soaked")),
    "whirlwind": hits(NEAR, BEHIND, times=2),
    "bastion": (hits(NEAR, BEHIND), blocks, leaves("stunned", "triggers.1.do.0.seconds")),
    "endless_volley": (hits(NEAR, BESIDE, times=4), falls),
    "deadeye": hits(NEAR, (280, 0), spares=[BEHIND], factor=2),
    "dawnbreak": (hits(NEAR, BESIDE), falls, heals),
    "aegis": (circles, hallows),
    "bone_legion": (hits(NEAR, BESIDE), raises),
    "soul_harvest": (hits(NEAR, BEHIND), fires, drains),
    "blade_storm": (
        circles,
        lambda f: some(cast(f, (f.number("shape.radius"), 0)).after().lasts("bleeding")),
    ),
    "armageddon": (hits(NEAR, BESIDE), leaves("burning"), falls),
    "moon_reaver": (hits(NEAR, IN_LINE), fires, hastens_dash),
    "glacial_spike": (
        hits(NEAR, (180, 0)),
        leaves("chilled"),
        leaves("frozen", SECONDS, on="chilled"),
    ),
    "maelstrom": (hits(NEAR, BESIDE, times=2), leaves("soaked"), drags),
    "tesla_coil": (hits(NEAR, BESIDE, (60, -20)), raises, stands),
}

ATTACKS = {
    "sword": hits(NEAR, BESIDE, spares=[BEHIND, IN_LINE]),
    "arcane_bolt": hits(IN_LINE),
    "mace": hits(NEAR, BESIDE, spares=[BEHIND]),
    "soul_bolt": hits(NEAR, (33, 5)),
    "spanner": hits(NEAR, (50, 0), spares=[(150, 0)], times=2),
}

ULTIMATES = {
    "earthshatter": (hits(NEAR, BEHIND, IN_LINE), leaves("stunned", SECONDS)),
    "starfall": (hits(NEAR), falls),
    "thousand_arrows": (hits(NEAR, BEHIND, IN_LINE), fires),
    "judgement": (
        hits(NEAR, BEHIND, (0, 120)),
        lambda f: same(f.healed(lambda: cast(f)), 100 * f.number(AMOUNT)),
    ),
    "army_of_the_dead": (hits(NEAR), raises),
}
