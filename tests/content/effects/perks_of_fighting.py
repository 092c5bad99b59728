"""Plain perks, and those of weapons, mana and summons."""

from components.hero import Hero
from components.loot import Progression
from tests.content.effects import gauges as g
from tests.content.effects.checks import (
    AMOUNT,
    BOSS,
    ELITE,
    FIRE,
    RATE,
    TICK,
    again,
    bonus,
    casts,
    only_on,
)
from tests.content.effects.fight import HIT, STURDY, same

STEPS = (1.10, 1.15, 1.20, 1.25, 1.30)
PLAIN = {
    "attack_speed": lambda f: same(g.pace(f), 1 + f.value(), TICK),
    "move_speed": lambda f: same(g.speed(f), f.by_level(*STEPS)),
    "crit_chance": lambda f: same(f.crit_rate(), f.value(), 0.01),
    "brutality": lambda f: bonus(f, f.dealt(), f.dealt("fire")),
    "alacrity": lambda f: same(g.pace(f), 1 + f.value(), TICK),
    "tenacity": lambda f: same(g.max_health(f), 100 + 100 * f.value()),
    "energy_regen": lambda f: same(
        g.regained(f)[0] / f.number("base", "stat.mana_regen"), 1 + f.value()
    ),
    "warding": lambda f: same(g.shield(f), f.value()),
    "evasion": lambda f: same(f.dodge_rate(), f.value(), 0.04),
    "broad_strokes": lambda f: same(g.radius(f), 1 + f.value()),
    "keen_edge": lambda f: same(f.crit_size(), 2 + f.value()),
    "piercing": lambda f: same(g.reached(f, "shot"), 1 + f.value()),
    "lingering": lambda f: same(g.field_time(f), 1 + f.value(), TICK),
    "exp_boost": lambda f: same(g.xp(f), 1.2),
    "slayer": (
        lambda f: bonus(f, f.dealt(monster=ELITE), f.dealt()),
        lambda f: same(f.dealt(monster=BOSS), 1 + f.value()),
    ),
    "melee_mastery": lambda f: bonus(f, f.dealt(tag="melee"), f.dealt(tag="ranged")),
    "ranged_mastery": lambda f: bonus(f, f.dealt(tag="ranged"), f.dealt(tag="melee")),
    "wide_blast": lambda f: same(g.radius(f), 1 + f.value()),
    "whetstone": lambda f: same(again(f).dealt(), 1 + 2 * f.value()),
    "feast": lambda f: same(f.healed(lambda: again(f), 0.01), 100 * f.number(AMOUNT)),
    "purse": lambda f: same(f.the(Progression).gold, f.number(AMOUNT)),
}

FIGHTING = {
    "serrated_edge": lambda f: only_on(f, "bleeding", {"role": "attack"}, {"role": "skill"}),
    "bloodlust": lambda f: same([f.crit_rate(status="bleeding"), f.crit_rate()], [1, 0]),
    "haemorrhage": lambda f: bonus(f, g.ticking(f, "bleeding"), f.dealt()),
    "blood_feast": lambda f: same(
        [f.healed(f.killing), f.healed(lambda: f.killing(status="bleeding"))], [0, f.number(AMOUNT)]
    ),
    "ambush": lambda f: same([f.crit_rate(), f.crit_rate(share=0.99)], [f.value(), 0], RATE),
    "adrenaline": lambda f: same(
        g.hastened(f.having("perk.bloodlust"), lambda: f.striking(status="bleeding")),
        f.number("triggers.0.do.0.seconds"),
        0.01,
    ),
    "perfect_focus": lambda f: same(
        [f.crit_rate(), f.at_health(0.99).crit_rate()], [f.value(), 0], RATE
    ),
    "combo_master": (
        lambda f: same([f.killing(n).crit_rate(role="attack") for n in (2, 1)], [0, 1]),
        lambda f: same(
            f.killing(3).striking(role="attack", times=2).blows("test.hit")[-2:], [2 * HIT, HIT]
        ),
        lambda f: same(
            [
                f.killing(3).striking(role="attack").later(s).killing(3).crit_rate(role="attack")
                for s in (f.number("triggers.0.cooldown") - 0.5, 0.5)
            ],
            [0, 1],
        ),
    ),
    "execute": lambda f: bonus(
        f,
        *(f.dealt(share=f.number("modifiers.0.when.target_health_below") - by) for by in (0.01, 0)),
        2,
    ),
    "blood_frenzy": lambda f: same(
        g.pace(f.killing(3)), 1 + 3 * f.number("modifiers.0.value", "status.frenzied"), TICK
    ),
    "berserker": lambda f: same([f.dealt(), f.at_health(0.25).dealt()], [1, 1 + 0.75 * f.value()]),
    "vampirism": lambda f: same(g.stolen(f.at_health(0.5)), f.value()),
    "sunder": (
        lambda f: only_on(f, "sundered", {}, FIRE),
        lambda f: same(
            f.striking(times=2, defence=100).blows("test.hit"),
            [HIT / 2, HIT * (1 + f.number("modifiers.1.value", "status.sundered"))],
        ),
    ),
    "long_shot": lambda f: same([f.dealt(x=x) for x in (0, 40, 300)], [1, 1 + 4 * f.value(), 1.4]),
    "point_blank": lambda f: bonus(f, f.dealt(x=15), f.dealt(x=200)),
    "rooted": (
        lambda f: bonus(f, f.dealt(), f.after(move_x=16).dealt()),
        lambda f: same([f.taken(), f.after(move_x=16).taken()], [100 / (100 + f.value(1)), 1]),
    ),
    "hunters_mark": (
        lambda f: same([f.crit_rate(locked=True), f.crit_rate()], [f.value(), 0], RATE),
        lambda f: same(
            [f.crit_rate(monster=ELITE, locked=b) for b in (0, 1)], [f.value(1)] * 2, RATE
        ),
    ),
    "giant_killer": lambda f: same(
        f.striking(role="attack").striking(role="attack", monster=BOSS).blows(),
        [STURDY * f.number("triggers.0.do.0.damage")],
    ),
    "multishot": (
        lambda f: same(g.shots(f), 3),
        lambda f: same(
            g.reached(f, "shot") and f.blow(key="skill.probe_shot"), (1 + f.value(1)) * HIT
        ),
    ),
    "spell_echo": lambda f: same(g.echo_rate(f), f.value(), 0.05),
    "blood_magic": (
        lambda f: same(g.price(f), [0, 0, 10 * f.value()]),
        lambda f: bonus(f, f.dealt(), f.dealt(role="attack"), 1 + f.value(1)),
        lambda f: bonus(f, f.dealt(role="summon"), f.dealt(role="attack"), 1 + f.value(2)),
    ),
    "soul_tap": lambda f: same(
        f.set(Hero, mana=0.0).killing(20).the(Hero).mana, 20 * f.number(AMOUNT), 1.5
    ),
    "overflow": lambda f: bonus(f, f.dealt(), f.set(Hero, mana=0.0).dealt()),
    "grave_pact": lambda f: same(g.allies(g.flanked(f)), 2 + f.value()),
    "war_banner": lambda f: same([g.pace(f, "summon"), g.pace(f)], [1 + f.value(), 1], TICK),
    "pack_leader": lambda f: same([f.taken(), g.flanked(f).taken()], [1, 1 + 2 * f.value()]),
    "raise_dead": lambda f: casts(f.among().killing(40), 1),
    "familiar": lambda f: casts(f.among((60, 0)), 1),
}
