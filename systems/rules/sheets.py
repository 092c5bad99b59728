"""Builds the hero's sheet from everything that they hold."""

from collections.abc import Iterable, Iterator

from components.combat import Holding, Hook
from components.config import RunConfig
from components.hero import Boons, Hero, PerkHolder, Sheet, Term
from components.siege import Siege
from components.store.crowd import Allies
from components.world import maybe, only
from data.content import Content
from data.schema.cards import Enhancement, Skill
from data.schema.creatures import Status
from data.schema.effects import Modifier, Occasion
from systems.rules import conditions, stats

OWN_OCCASIONS = ("hit", "strike", "kill", "cast")
"""A skill's triggers on these answer that skill alone."""


def rebuild() -> None:
    """Call it whenever a card, status or buff comes or goes."""
    _write(only(Sheet), _held())
    _fit_hero()


def reweigh() -> None:
    """Follows the hero's health, movement and the like."""
    sheet = only(Sheet)
    weights = _weights(sheet)
    if weights != sheet.weights:
        sheet.weights = weights
        sheet.values.clear()
        sheet.aimed.clear()
        _fit_hero()


def with_card(key: str, level: int) -> Sheet:
    """A sheet as it would be after this pick, with any set that it completes."""
    content, holder = only(Content), only(PerkHolder)
    card, owned = content.cards[key], {key, *holder.levels, *holder.evolved}
    kept = [held for held in _held() if held.key != key or isinstance(card, Enhancement)]
    for name, bonus in content.set.items():
        if name not in holder.sets and owned.issuperset(bonus.pieces):
            kept.append(Holding(f"set.{name}", bonus, 1))
    trial = Sheet(only(Sheet).base)
    _write(trial, [*kept, Holding(key, card, level)])
    return trial


def hooks_of(holding: Holding, owner: str | None = None) -> dict[Occasion, list[Hook]]:
    """`owner` names the triggers, where their entry is not the one that gets the credit."""
    hooks: dict[Occasion, list[Hook]] = {}
    for index, trigger in enumerate(holding.effect.triggers):
        name = f"{owner or holding.key} {index}"
        hooks.setdefault(trigger.on, []).append(Hook(trigger, holding, name))
    return hooks


def _held() -> Iterator[Holding]:
    content, config, holder = only(Content), only(RunConfig), only(PerkHolder)
    always = [
        f"hero.{config.hero}",
        f"mode.{config.mode}",
        f"difficulty.{config.difficulty}",
        *(f"mutator.{name}" for name in config.mutators),
        *(f"set.{name}" for name in holder.sets),
    ]
    for key in always:
        yield Holding(key, content.entry(key), 1)
    for name, innate in content.innate.items():
        level = config.honours if innate.honours else 1
        if level and config.assist >= innate.assist and config.anchored >= innate.anchored:
            yield Holding(f"innate.{name}", innate, level)
    for key, grade in siege.worn if (siege := maybe(Siege)) else ():
        yield Holding(key, content.entry(key), grade)
    for key, level in holder.levels.items():
        for grade in holder.grades.get(key, (level,)):
            yield Holding(key, content.cards[key], grade)
    for key, boon in only(Boons).active.items():
        yield Holding(key, content.entry(key), boon.stacks)


def _write(sheet: Sheet, held: Iterable[Holding]) -> None:
    sheet.terms, sheet.hooks, sheet.values, sheet.aimed = {}, {}, {}, {}
    sheet.changeable = list(only(Sheet).of_skills)
    sheet.held = False
    for holding in held:
        effect = holding.effect
        skill = isinstance(effect, Skill)
        for modifier in () if skill else effect.modifiers:
            term = Term(modifier, stats.worth(modifier, holding.level))
            sheet.terms.setdefault(modifier.stat, []).append(term)
            if changeable(modifier):
                sheet.changeable.append(modifier)
        for on, hooks in hooks_of(holding).items() if effect.triggers else ():
            if not (skill and on in OWN_OCCASIONS):
                sheet.hooks.setdefault(on, []).extend(hooks)
        sheet.held |= isinstance(effect, Status) and effect.holds
    sheet.weights = _weights(sheet)


def changeable(modifier: Modifier) -> bool:
    return modifier.when.about_hero or conditions.is_measure(modifier.per)


def _weights(sheet: Sheet) -> dict[int, float]:
    return {id(modifier): _weight(modifier) for modifier in sheet.changeable}


def _weight(modifier: Modifier) -> float:
    if modifier.when.about_hero and not conditions.of_hero(modifier.when):
        return 0
    return conditions.measure(modifier.per) if conditions.is_measure(modifier.per) else 1


def _fit_hero() -> None:
    """Health keeps its share of a new maximum, so that a passing effect neither heals nor hurts."""
    allies, hero, sheet = only(Allies), only(Hero), only(Sheet)
    most = stats.stat("max_health")
    if most != allies.max_health[0]:
        allies.health[0] = allies.health[0] / allies.max_health[0] * most
        allies.max_health[0] = most
    sheet.max_mana = stats.stat("max_mana")
    hero.mana = min(hero.mana, sheet.max_mana)
