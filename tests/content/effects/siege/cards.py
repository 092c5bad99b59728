"""Tower perks, the Engineer's ultimate, and Siege's own innate gift and mutators."""

from components.choices import Answer, DraftChoice, PendingChoices
from components.ecs.tables import Shots
from components.hero import Hero
from components.siege import Siege, Tower
from systems import DraftSystem, TowerSystem
from tests.content.effects import gauges as g
from tests.content.effects import skills
from tests.content.effects.checks import AMOUNT, TICK, bonus
from tests.content.effects.fight import HIT, RELOAD, same, some
from tests.content.effects.siege import scenes as s
from tests.content.effects.siege.scenes import EVERY, SECONDS, SHARE


def recycled(f):
    """The scrap lost and the health gained by pulling down a tower that has fought."""
    before = s.pausing(f).the(Siege).scrap
    f.answer(f.choice.building(0, 0))
    f.view.towers()[0][1].undoable.clear()
    healed = f.healed(lambda: f.answer(Answer("dismantle", 0)))
    return [before - f.the(Siege).scrap, healed]


def strained(f, shots):
    tower = s.firing(f).of(f.tower, Tower)
    for _ in range(shots - 1):
        tower.ready_at = 0
        f.run(TowerSystem)
    return s.share(f)


def follows_the_lock(f):
    tower = s.towered(f).among((5, 0), (-20, 50)).of(f.tower, Tower)
    tower.priority, tower.ready_at = "nearest", 0
    f.set(Hero, locked=f.dummies[1]).run(TowerSystem)
    same(f.the(Shots).vx.item(), 0)


def one_in_every(tower, other, status):
    def check(f):
        count = 2 * f.number(EVERY)
        same([s.afflicted(f, name, count, status) for name in (other, tower)], [0, 2])

    return check


def rings(f):
    f.among((f.position(s.lantern(f))[0] + 40, f.position(s.lantern(f))[1]))
    assert s.reloaded(f, lambda: s.battered(f, s.lantern(f))) >= RELOAD
    same(s.battered(f, s.lantern(f)).blows(), [f.of_cast("damage")])


def scatters_shards(f):
    same(s.hitting(f).the(Shots).count, 0)
    same(
        s.hitting(f.among((-40, 60)), "mortar", x=-60, y=60).the(Shots).count,
        f.of_cast("shape.count"),
    )
    same(f.blow(0.3), HIT * f.number(SHARE))


def charges(f):
    s.hitting(f.set(Hero, mana=0.0), "storm")
    same(f.the(Hero).mana, f.number(AMOUNT), f.number("base", "stat.mana_regen") / 10 + 1e-6)


def drafts(f):
    f.the(PendingChoices).drafts.append("level")
    f.set(Siege, phase="plan").run(DraftSystem)
    return isinstance(f.choice, DraftChoice)


def mends(f):
    same(s.share(skills.cast(s.towered(f, share=0.1))), 1)


PERKS = {
    "artificer": (
        lambda f: same([s.pace(f, x=55), g.pace(f)], [1, 1], TICK),
        lambda f: same([s.pace(f, x=45), g.pace(f)], [1.15, 1.15], TICK),
    ),
    "scrapper": lambda f: same([s.scrap(s.towered(f), 20), s.scrap(f, 290)], [1.2, 1]),
    "overclock": (
        lambda f: same([s.pace(f), g.pace(f)], [1.3, 1], TICK),
        lambda f: same([strained(f, 1), strained(f, 9)], [1 - 0.05 * RELOAD / 1.3, 0.25]),
    ),
    "recycling": lambda f: same(recycled(f), [0.2 * f.content.tower["arrow"].prices[0], 25]),
    "hive_mind": (
        follows_the_lock,
        lambda f: same([s.dealt(f, locked=True), s.dealt(f), f.dealt(locked=True)], [1.2, 1, 1]),
    ),
    "rapid_arrows": lambda f: same([s.pace(f), s.pace(f, "fire"), g.pace(f)], [1.4, 1, 1], TICK),
    "spotter": lambda f: bonus(f, s.dealt(f, x=65), s.dealt(f, x=75)),
    "masons": lambda f: same([s.sturdiness(f), s.mending(f)], [1 + f.value(), f.value(1)]),
    "powder_store": lambda f: same(
        [s.wrecking(f.among()).blow(), f.after(1 / 60).lasts("stunned") > 0],
        [f.of_cast("damage"), True],
    ),
    "alarm_bell": rings,
    "pitch_pots": one_in_every("fire", "arrow", "oiled"),
    "hoarfrost": one_in_every("frost", "arrow", "frozen"),
    "shrapnel": scatters_shards,
    "live_wire": (
        charges,
        lambda f: same(
            g.hastened(f, lambda: s.hitting(f, "storm")), f.number("triggers.0.do.1.seconds"), 0.01
        ),
    ),
    "harpoons": lambda f: same(
        [
            s.hitting(f).lasts("stunned"),
            s.hitting(f, "ballista").lasts("stunned"),
            f.lasts("sundered") > 0,
        ],
        [0, f.number(SECONDS), True],
        0.05,
    ),
}

ULTIMATES = {"grand_battery": (skills.hits((100, 0), (104, 13)), skills.raises, mends)}

INNATE = {"honours": lambda f: same([f.dealt(), s.dealt(f)], [1 + f.value(), 1 + f.value(1)])}

MUTATORS = {
    "plain_steel": lambda f: some(not drafts(f)),
    "bare_walls": lambda f: same([s.scrap(f), f.the(Siege).scrap], [0, 0]),
}
