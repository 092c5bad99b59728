"""Makes spells and other sources of damage, and works out a spell's numbers."""

from components.combat import EffectInstance, Source, Spell, SpellBook
from components.ecs.world import resource
from components.hero import Hero
from data.content import Content
from data.schema import shapes
from data.schema.conditions import Role
from data.schema.fields import DamageType, at
from data.schema.stats import Stat
from systems.stats import conditions, stat_sheet
from systems.stats.stat_values import stat


def spell(
    owner: Hero | None,
    name: str,
    level: int,
    role: Role,
    credit: str | None = None,
    summoner: Spell | None = None,
) -> Spell:
    """Returns the run's one copy of this spell. A summon's deals its `summoner`'s damage."""
    book, known = resource(SpellBook), (owner, name, level, role, credit, summoner)
    found = book.sources.get(known)
    if not isinstance(found, Spell):
        found = book.sources[known] = unregistered(*known)
        book.spells.append(found)
    return found


def unregistered(
    owner: Hero | None,
    name: str,
    level: int,
    role: Role,
    credit: str | None = None,
    summoner: Spell | None = None,
) -> Spell:
    """Returns a spell that the run does not know of, for previews. It must not be cast."""
    skill, key = resource(Content).skill[name], credit or f"skill.{name}"
    triggers = stat_sheet.triggers_of(EffectInstance(key, skill, level), f"skill.{name}")
    return Spell(
        key,
        role,
        owner,
        skill.type,
        skill.tags + (summoner.tags if summoner else ()),
        id=name,
        skill=skill,
        level=level,
        damage=summoner.damage if summoner else at(skill.damage, level),
        triggers={on: own for on, own in triggers.items() if on in stat_sheet.OWN_EVENTS},
        index=len(resource(SpellBook).spells),
    )


def in_its_place(usual: Spell, hero: Hero) -> Spell:
    """Returns what the hero's spell `becomes` just now, or else the spell itself."""
    for other in usual.skill.becomes:
        if conditions.of_hero(hero, other.when):
            return spell(hero, other.cast, usual.level, usual.role, usual.key)
    return usual


def source(
    owner: Hero | None,
    key: str,
    role: Role,
    kind: DamageType = "physical",
    tags: tuple[str, ...] = (),
    status: str | None = None,
) -> Source:
    """Returns the run's one copy of a source that is no skill."""
    sources, known = resource(SpellBook).sources, (key, role, owner, kind, tags, status)
    if known not in sources:
        sources[known] = Source(*known)
    return sources[known]


def factor(source: Source, name: Stat) -> float:
    """Returns the owner's stat, or 1 for a monster's source."""
    return stat(source.owner, name, source) if source.owner else 1


def scaled(spell: Spell, values: tuple[float, ...], name: Stat) -> float:
    """Returns a shape's number, multiplied by the owner's stat."""
    return at(values, spell.level) * factor(spell, name)


def counted(spell: Spell, values: tuple[float, ...], name: Stat) -> int:
    """Returns a shape's count, with the owner's stat added."""
    return int(at(values, spell.level) + (stat(spell.owner, name, spell) if spell.owner else 0))


def cooldown(spell: Spell) -> float:
    if spell.role in ("attack", "summon"):
        return at(spell.skill.cooldown, spell.level) / factor(spell, "attack_speed")
    return scaled(spell, spell.skill.cooldown, "cooldown")


def is_allowed(spell: Spell, hero: Hero) -> bool:
    """Whether the skill's `when` holds of the hero."""
    return not spell.skill.when.about_hero or conditions.of_hero(hero, spell.skill.when)


def mana_cost(spell: Spell) -> float:
    return scaled(spell, spell.skill.mana, "mana_cost")


def reach(spell: Spell) -> float:
    """Returns how near a foe must be for it to be cast."""
    shape, stated = spell.skill.shape, spell.skill.range
    if stated is None:
        match shape:
            case shapes.Arc() | shapes.Placed(at="self"):
                return scaled(spell, shape.radius, "area")
            case shapes.Beam() | shapes.Charge():
                return scaled(spell, shape.length, "range")
        stated = resource(Content).rules.combat.usual_range
    return scaled(spell, (stated,), "range")
