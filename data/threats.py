"""What makes a monster hard for some towers. Players know these threats as counters."""

from data.content import Content
from data.schema import shapes
from data.schema.creatures import MonsterDef
from data.schema.fields import THREATS, Threat, at


def threats_of(content: Content, monster: MonsterDef) -> dict[Threat, float]:
    """Returns the monster's threats, each with its size: the share of damage that its armour or
    ward stops, its speed, the share of health healed each second, the share of its time spent
    underground, or else 1."""
    rules, par = content.rules.siege, content.rules.combat.par_defence
    armoured = monster.defence >= rules.armoured_from
    sizes: dict[Threat, float] = {
        "armour": armoured * monster.defence / (par + monster.defence),
        "ward": monster.ward,
        "flight": monster.flies,
        "speed": monster.speed * (monster.speed >= rules.fast_from),
        "healing": monster.regrows + _heals_others(content, monster),
        "burrowing": _time_underground(content, monster),
        "breaking": monster.seeks == "towers",
    }
    return {threat: float(sizes[threat]) for threat in THREATS if sizes[threat]}


def _skills(monster: MonsterDef) -> list[str]:
    return [*monster.skills, *(name for phase in monster.phases for name in phase.skills)]


def _heals_others(content: Content, monster: MonsterDef) -> float:
    rates = (
        at(skill.shape.share, 1) / (at(skill.cooldown, 1) + skill.windup)
        for name in _skills(monster)
        if isinstance((skill := content.skill[name]).shape, shapes.Heal)
    )
    return max(rates, default=0.0)


def _time_underground(content: Content, monster: MonsterDef) -> float:
    if monster.burrows:
        return monster.burrows.under / (monster.burrows.under + monster.burrows.above)
    shares = (
        skill.windup / (at(skill.cooldown, 1) + skill.windup)
        for name in _skills(monster)
        if getattr((skill := content.skill[name]).shape, "leap", None) == "burrow"
    )
    return max(shares, default=0.0)
