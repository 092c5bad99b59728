"""Which threats a tower answers, and which foil it. Both follow from its data alone."""

from data.content import Content
from data.schema.actions import ApplyAction
from data.schema.cards import SkillDef
from data.schema.creatures import StatusDef
from data.schema.fields import THREATS, Threat, at
from data.schema.siege.towers import TowerForm

QUICK_RELOAD = 1.0
"""Fliers cut corners, so a tower has only a moment to fire at them."""
SLOW_RELOAD = 2.0
"""A tower that aims, and waits this many seconds between shots, lets the fast go by."""


def statuses_given(
    content: Content, skill: SkillDef, level: int = 1
) -> list[tuple[StatusDef, float, Threat | None]]:
    """Returns each status that the skill's hits give, its seconds, and the threat that it needs."""
    return [
        (status, at(action.seconds or (status.seconds,), level), trigger.when.target_threat)
        for trigger in skill.triggers
        for action in trigger.do
        if trigger.on == "hit" and isinstance(action, ApplyAction)
        for status in [content.status[action.apply]]
    ]


def good_against(content: Content, form: TowerForm) -> list[Threat]:
    skill = content.skill[form.skill]
    given = statuses_given(content, skill)
    general = [status for status, _, threat in given if not threat]
    changed = {modifier.stat for status in general for modifier in status.modifiers}
    hinders = "move_speed" in changed or any(status.holds for status in general)
    quick, looks_up = at(skill.cooldown, 1) < QUICK_RELOAD, form.priority == "fliers"
    good = {
        "armour": "defence" in changed or any(m.stat == "armour_pierce" for m in skill.modifiers),
        "ward": _fights(skill, form) and skill.type == "physical",
        "flight": _fights(skill, form) and not skill.grounded and (quick or looks_up),
        "speed": hinders or form.soldiers or skill.knockback,
        "healing": any(status.stops_healing for status in general),
        "burrowing": skill.unearths,
        "breaking": form.soldiers or (form.aura and any(form.aura.guard)),
    }
    named = {threat for *_, threat in given} | {m.when.target_threat for m in skill.modifiers}
    return [threat for threat in THREATS if good.get(threat) or threat in named]


def poor_against(content: Content, form: TowerForm) -> list[Threat]:
    skill, good = content.skill[form.skill], good_against(content, form)
    poor = {
        "armour": True,
        "ward": True,
        "flight": skill.grounded,
        "speed": at(skill.cooldown, 1) >= SLOW_RELOAD,
    }
    return [t for t in THREATS if poor.get(t) and t not in good and _fights(skill, form)]


def _fights(skill: SkillDef, form: TowerForm) -> bool:
    """Whether damage is its job."""
    return any(skill.damage) and not (form.aura or any(form.income))
