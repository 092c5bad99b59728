"""Gives relics, and chooses and prices the one that the merchant carries for each hero."""

from components.combat import EffectInstance
from components.config import RunConfig
from components.draft import PerkHolder
from components.ecs.rng import RngStreams
from components.ecs.world import resource
from components.events import RelicOffered, emit
from components.hero import Hero
from components.relics import Relics
from data.content import Content
from systems.combat import triggers
from systems.draft import granting, owned_cards
from systems.stats import stat_sheet
from systems.stats.stat_values import stat


def give(hero: Hero, name: str) -> None:
    """A hero has at most one of each."""
    held = hero.get(Relics).held
    if name not in held:
        held.append(name)
        stat_sheet.rebuild(hero)
        granting.rebuild_skill_slots(hero)
        triggers.fire_pick(hero, effect(name))


def effect(name: str) -> EffectInstance:
    return EffectInstance(f"relic.{name}", resource(Content).relic[name], 1)


def price(hero: Hero, name: str) -> int:
    """Returns what the merchant asks of this hero."""
    content = resource(Content)
    markup = 1 + content.rules.merchant.relic_markup * len(hero.get(Relics).held)
    return round(content.relic[name].price * markup * stat(hero, "prices"))


def offer(hero: Hero) -> str | None:
    """Returns what the merchant carries for the hero. He chooses it now, if he has not yet."""
    own = hero.get(Relics)
    if own.offered is None and (names := suitable(hero)):
        kinds = resource(Content).relic
        fresh = [name for name in names if name not in own.seen] or names
        # A stream for each offer, so that neither a refresh nor continuing the run changes it.
        rng = resource(RngStreams).stream(f"relics {hero.seat}", len(own.seen))
        own.offered = rng.weighted({name: kinds[name].weight for name in fresh})
        own.seen.append(own.offered)
        emit(RelicOffered(own.offered, hero.seat))
    return own.offered


def suitable(hero: Hero) -> list[str]:
    """Returns the relics that the hero could be offered."""
    content, config = resource(Content), resource(RunConfig)
    held = [f"relic.{name}" for name in hero.get(Relics).held]
    owned = {f"hero.{hero.id}", *held, *hero.get(PerkHolder).levels}
    barred = {*held, *config.locked, *(k for key in held for k in content.entry(key).conflicts)}
    tags = owned_cards.tags(hero)
    return [
        name
        for name, relic in content.relic.items()
        if relic.weight
        and f"relic.{name}" not in barred
        and owned.isdisjoint(relic.conflicts)
        and tags.issuperset(relic.requires)
        and not content.hero[hero.id].refuses(relic)
        and not (relic.needs_stage and not config.stage)
        and not (relic.needs_movement and config.anchored)
    ]
