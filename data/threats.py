"""What makes a monster hard for some towers. Players know these threats as counters."""

from collections import Counter

from data.content import Content
from data.schema import shapes
from data.schema.creatures import MonsterDef
from data.schema.fields import THREATS, Threat, at


def threats_of(content: Content, monster: MonsterDef) -> dict[Threat, float]:
    """Returns the monster's threats, each with its size: the share of damage that its armour or
    ward stops, its speed, the share of health healed each second, the share of its time spent
    underground, the seconds until it bombards, or else 1."""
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
        "bombarding": monster.bombards_after or 0,
    }
    return {threat: float(sizes[threat]) for threat in THREATS if sizes[threat]}


def chief_monsters(content: Content, map_id: str, mode: str) -> list[str]:
    """Returns a map's monsters by what its waves spend on them, favouring those with threats."""
    spent = Counter[str]()
    for wave_id in content.map[map_id].waves or content.mode[mode].waves:
        wave = content.wave[wave_id]
        for monster, weight in wave.mix.items():
            spent[monster] += round(wave.budget * weight / sum(wave.mix.values()))
    threatens = {name: bool(threats_of(content, content.monster[name])) for name in spent}
    return sorted(spent, key=lambda name: -spent[name] * (1 + 3 * threatens[name]))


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
