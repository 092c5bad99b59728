"""A hero who falls among friends leaves an ember, and rises from it."""

import esper

from components.ecs.world import resource
from components.events import HeroFell, Revived, emit
from components.hero import Deeds, Ember, Hero
from data.content import Content
from systems import party
from systems.combat import hero_health, statuses, triggers


def of_fallen() -> list[tuple[Hero, Ember]]:
    """Returns each fallen hero, with their ember."""
    standing = party.standing()
    return [(hero, hero.get(Ember)) for hero in party.heroes() if hero not in standing]


def fall(hero: Hero) -> None:
    lay_down(hero)
    hero.get(Deeds).falls += 1
    triggers.queue_event(hero, "fall")
    emit(HeroFell(hero.seat))


def lay_down(hero: Hero) -> None:
    """Takes the hero out of the fight. A cold ember replaces any from an earlier fall."""
    party.set_standing(hero, False)
    esper.add_component(hero.entity, Ember())


def rise(hero: Hero, share: float, guard: float) -> None:
    """Gives the hero this share of their health, and ends the statuses that hold or hurt them."""
    hero_health.restore(hero, share)
    hero_health.make_invulnerable(hero, guard)
    for name, status in resource(Content).status.items():
        if status.holds or status.damage:
            statuses.remove_from_hero(hero, name)
    emit(Revived(0, hero.seat))
