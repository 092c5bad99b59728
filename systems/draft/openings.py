"""What levels and acts open: skill slots, talents and the ultimate."""

from components.acts import Acts
from components.config import RunConfig
from components.draft import Opening
from components.ecs.world import optional_resource, resource
from components.events import Opened, emit
from components.hero import Hero
from components.loot import Progression
from data.content import Content
from data.schema.modes import ModeDef
from systems import party
from systems.stats.stat_values import stat
from systems.waves import act_progress

HIGHEST_LEVEL = 1000


def level_cap() -> int:
    """Returns the lowest of the mode's cap, the mutators' and the omen's."""
    content, act = resource(Content), act_progress.current()
    names = (*resource(RunConfig).mutators, act.road.omen if act else None)
    caps = (content.mutator[name].level_cap for name in names if name)
    return min(cap for cap in (HIGHEST_LEVEL, resource(ModeDef).level_cap, *caps) if cap)


def skill_slots(hero: Hero) -> int:
    """Returns how many skills the hero may hold now."""
    usual = resource(Content).rules.levels.slots(resource(Progression).level, _act())
    return max(1, usual + int(stat(hero, "skill_slots")))


def ahead(hero: Hero) -> list[Opening]:
    """Returns what this run can still open, by level first and then by act."""
    level, cap, mode = resource(Progression).level, level_cap(), resource(ModeDef)
    openings = [one for one in of_levels(hero) if level < one.level <= cap]
    goes_on = optional_resource(Acts) and mode.push_on and mode.clear_wave
    for act in range(_act() + 1, len(mode.acts) + 2 if goes_on else 0):
        openings += [Opening("slot", act=act)] * resource(Content).rules.levels.slots_per_act
    return openings


def of_levels(hero: Hero) -> list[Opening]:
    """Returns all that levels open for this hero, in order."""
    content = resource(Content)
    rules = content.rules.levels
    openings = [Opening("talents", rules.talents_at)]
    openings += [Opening("slot", level) for level in rules.slots_at]
    if content.hero[hero.id].ultimate:
        openings.append(Opening("ultimate", rules.ultimate_at))
    return sorted(openings, key=lambda opening: opening.level)


def of_present_level(hero: Hero) -> list[Opening]:
    return [one for one in of_levels(hero) if one.level == resource(Progression).level]


def announce_level() -> None:
    for hero in party.heroes():
        for opening in of_present_level(hero):
            emit(Opened(opening.what, hero.seat))


def announce_act() -> None:
    if resource(Content).rules.levels.slots_per_act:
        for hero in party.heroes():
            emit(Opened("slot", hero.seat))


def _act() -> int:
    acts = optional_resource(Acts)
    return len(acts.begun) if acts else 1
