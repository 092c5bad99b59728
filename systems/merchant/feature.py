"""Registers the shop, counts each hero's relics on their stat sheet, and saves them."""

from collections.abc import Iterable
from typing import Any

import esper

from components.checkpoint import HeroCheckpoint
from components.choices import ShopChoice
from components.combat import EffectInstance
from components.ecs.world import resource
from components.hero import Hero
from components.relics import Relics
from data.content import Content
from systems import party
from systems.draft import granting
from systems.feature import Feature
from systems.merchant import relics, shop
from systems.merchant.relic_offer_system import RelicOfferSystem
from systems.stats import stat_sheet


class MerchantFeature(Feature):
    systems = {"rewards": (RelicOfferSystem,)}
    choices = {ShopChoice: shop.RULES}
    hashed = {Relics: "held offered seen"}

    def set_up(self) -> None:
        for hero in party.heroes():
            esper.add_component(hero.entity, Relics())

    def effects(self, hero: Hero) -> Iterable[EffectInstance]:
        return map(relics.effect, hero.get(Relics).held)

    def save_hero(self, hero: Hero) -> dict[str, Any]:
        own = hero.get(Relics)
        return {
            "relics": tuple(own.held),
            "relic_offered": own.offered,
            "relics_seen": tuple(own.seen),
        }

    def resume_hero(self, hero: Hero, saved: HeroCheckpoint) -> None:
        own, known = hero.get(Relics), resource(Content).relic
        own.held = [name for name in dict.fromkeys((*own.held, *saved.relics)) if name in known]
        own.offered = saved.relic_offered if saved.relic_offered in known else None
        own.seen = list(saved.relics_seen)
        if own.held:
            stat_sheet.rebuild(hero)
            granting.rebuild_skill_slots(hero)
