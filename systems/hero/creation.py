"""Creates the heroes' entities, and gives them their first cards."""

import esper

from components.checkpoint import Grants
from components.choices import PendingChoices
from components.combat import DiminishingReturns
from components.config import RunConfig
from components.draft import Deck, PerkHolder
from components.ecs.spawn import spawn_creatures
from components.ecs.tables import Allies
from components.ecs.world import resource
from components.hero import Controls, DamageLog, Deeds, Hero, Party
from components.legacy import LegacyRules
from components.skills import SkillSlots
from components.stats import ActiveEffects, StatSheet, TriggerState
from data.content import Content
from data.schema.stats import Stat
from systems import party
from systems.combat import triggers
from systems.draft import granting, owned_cards
from systems.merchant import relics
from systems.stats import stat_sheet
from systems.stats.stat_values import stat

SEAT_GAP = 28.0
"""Heroes start in a column, this far apart."""


def create_party() -> None:
    for seat, name in enumerate(resource(RunConfig).heroes):
        _create_hero(name, seat)


def move_to_start(hero: Hero) -> None:
    allies, row = resource(Allies), hero.seat
    allies.x[row], allies.y[row] = allies.last_x[row], allies.last_y[row] = _start_place(row)


def _start_place(seat: int) -> tuple[float, float]:
    config, rules = resource(RunConfig), resource(Content).rules.hero
    x = rules.anchor_x if config.anchored else rules.start_x
    return x, ((len(config.heroes) - 1) / 2 - seat) * SEAT_GAP


def equip_party() -> None:
    config, start = resource(RunConfig), resource(RunConfig).start
    saved = [member.build for member in start.carried.party] if start.carried else []
    for hero in party.heroes():
        stat_sheet.rebuild(hero)
        granting.rebuild_skill_slots(hero)
        if not (start.carried or resource(LegacyRules).only_cards_fire_pick):
            for instance in list(stat_sheet.effects_of(hero)):
                triggers.fire_pick(hero, instance)
        build = saved[hero.seat - 1] if 0 < hero.seat <= len(saved) else start.build
        _give_cards(hero, build, () if start.carried else config.grants)
        if not start.carried:
            triggers.queue_event(hero, "run_start")
        hero.mana, hero.shield = stat(hero, "max_mana"), stat(hero, "max_shield")


def _create_hero(name: str, seat: int) -> None:
    content = resource(Content)
    kind, rules = content.hero[name], content.rules.hero
    body = {"health": kind.health, "max_health": kind.health, "size": rules.size}
    [entity] = spawn_creatures(resource(Allies), 1, *_start_place(seat), **body)
    base: dict[Stat, float] = {name: rule.base for name, rule in content.stat.items()}
    base |= {"max_health": kind.health, "attack": kind.attack}
    base |= {"defence": kind.defence, "move_speed": kind.speed}
    of_skills = (modifier for skill in content.skill.values() for modifier in skill.modifiers)
    chosen = resource(RunConfig).weapon_of(seat)
    hero = Hero(name, entity, seat, weapon=chosen or next(iter(kind.attacks), None))
    sheet = StatSheet(hero, base, tuple(filter(stat_sheet.is_conditional, of_skills)))
    deck = Deck(banishes=content.rules.draft.banishes)
    for component in (
        hero, sheet, deck, Controls(), SkillSlots(), DamageLog(), Deeds(), DiminishingReturns(),
        ActiveEffects(), TriggerState(), PerkHolder(), PendingChoices(),
    ):  # fmt: skip
        esper.add_component(entity, component)
    resource(Party).heroes.append(hero)
    party.set_standing(hero, True)


def _give_cards(hero: Hero, build: Grants | None, grants: Grants) -> None:
    kit = tuple((key, 1) for key in owned_cards.starting_kit(resource(Content), hero.id))
    for key, level in (*(kit if build is None else build), *grants):
        if key.startswith("relic."):
            relics.give(hero, key.partition(".")[2])
        else:
            granting.grant(hero, key, level)
    hero.get(PerkHolder).picks.clear()
