"""A skill's numbers in someone's hands."""

from components.combat import EffectInstance, Source, Spell, SpellBook
from components.ecs.world import resource
from data.content import Content
from data.schema import shapes
from data.schema.conditions import Role
from data.schema.fields import DamageType, at
from data.schema.stats import Stat
from systems.stats import stat_sheet
from systems.stats.stat_values import stat


def spell(
    name: str, level: int, role: Role, credit: str | None = None, summoner: Spell | None = None
) -> Spell:
    """The run's one copy of this spell. A summon's deals its summoner's damage."""
    book = resource(SpellBook)
    known = (name, level, role, credit, summoner)
    found = book.sources.get(known)
    if not isinstance(found, Spell):
        found = book.sources[known] = unbound(name, level, role, credit, summoner)
        book.spells.append(found)
    return found


def unbound(
    name: str, level: int, role: Role, credit: str | None = None, summoner: Spell | None = None
) -> Spell:
    """A spell that the run does not know of, to look at and not to cast."""
    skill, key = resource(Content).skill[name], credit or f"skill.{name}"
    hooks = stat_sheet.triggers_of(EffectInstance(key, skill, level), f"skill.{name}")
    return Spell(
        key,
        role,
        skill.type,
        skill.tags + (summoner.tags if summoner else ()),
        id=name,
        skill=skill,
        level=level,
        damage=summoner.damage if summoner else at(skill.damage, level),
        hooks={on: own for on, own in hooks.items() if on in stat_sheet.OWN_EVENTS},
        index=len(resource(SpellBook).spells),
    )


def source(
    key: str, role: Role, kind: DamageType = "physical", tags: tuple[str, ...] = ()
) -> Source:
    """The run's one copy of a source that is no skill."""
    sources, known = resource(SpellBook).sources, (key, role, kind, tags)
    if known not in sources:
        sources[known] = Source(key, role, kind, tags)
    return sources[known]


def scaled(spell: Spell, values: tuple[float, ...], name: Stat) -> float:
    """A shape's number, multiplied by the hero's stat unless a monster casts it."""
    return at(values, spell.level) * (1 if spell.hostile else stat(name, spell))


def counted(spell: Spell, values: tuple[float, ...], name: Stat) -> int:
    """A shape's count, with the hero's stat added unless a monster casts it."""
    return int(at(values, spell.level) + (0 if spell.hostile else stat(name, spell)))


def cooldown(spell: Spell) -> float:
    seconds = at(spell.skill.cooldown, spell.level)
    if spell.role in ("attack", "summon"):
        return seconds / stat("attack_speed", spell)
    return scaled(spell, spell.skill.cooldown, "cooldown")


def reach(spell: Spell) -> float:
    """How near a foe must be for it to be cast."""
    shape, stated = spell.skill.shape, spell.skill.range
    if stated is None:
        match shape:
            case shapes.Arc() | shapes.Placed(at="self"):
                return scaled(spell, shape.radius, "area")
            case shapes.Beam() | shapes.Charge():
                return scaled(spell, shape.length, "range")
        stated = resource(Content).rules.combat.usual_range
    return scaled(spell, (stated,), "range")
