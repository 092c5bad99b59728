"""Fills an empty world with a run at its first tick."""

import esper

from components.choices import Deck, Menus
from components.combat import Fray, SpellBook
from components.config import RunConfig
from components.dice import Dice
from components.events import Outbox
from components.hero import Boons, Caster, Hero, PerkHolder, Purse, Resolve, Sheet, Tries
from components.monsters import Bestiary
from components.run import Adaptive, Clock, Combo, Night, Tally
from components.store.crowd import Allies, Monsters, Pickups, Shots
from components.world import create, only
from data.content import Content
from data.schema.stats import Stat
from systems.rules import sheets
from systems.rules.draft import gaining, holdings
from systems.rules.night import checkpoints
from systems.rules.siege import spoils, works
from systems.rules.stats import stat


def begin_run(content: Content, config: RunConfig) -> None:
    esper.create_entity(
        *(content, config, Clock(), Dice(config.seed), Outbox(), Tally()),
        *(Allies(), Monsters(), Shots(), Pickups(), Bestiary(content), SpellBook(), Fray()),
        *(Night(number=config.start.wave - 1), Combo(), Adaptive()),
        *(Menus(), Deck(banishes=content.rules.draft.banishes)),
    )
    _create_hero(content, config)
    if config.map:
        works.lay_out(content, config)
        sheets.rebuild()
        spoils.earn(content.rules.siege.first_scrap)
    start = config.start
    kit = [(key, 1) for key in holdings.starting_kit(content, config.hero)]
    grants = () if start.carried else config.grants
    for key, level in (*(kit if start.build is None else start.build), *grants):
        gaining.grant(key, level)
    only(PerkHolder).picks.clear()
    only(Hero).mana, only(Hero).shield = stat("max_mana"), stat("max_shield")
    if start.carried:
        # Cards that give something when picked have given it already.
        only(Purse).gold = float(start.gold)
        checkpoints.resume(start.carried)
    only(Outbox).events.clear()


def _create_hero(content: Content, config: RunConfig) -> None:
    hero, rules = content.hero[config.hero], content.rules.hero
    x = rules.anchor_x if config.anchored else rules.start_x
    body = {"health": hero.health, "max_health": hero.health, "size": rules.size}
    [entity] = create(only(Allies), 1, x, 0, **body)
    base: dict[Stat, float] = {name: rule.base for name, rule in content.stat.items()}
    base |= {"max_health": hero.health, "attack": hero.attack}
    base |= {"defence": hero.defence, "move_speed": hero.speed}
    of_skills = (m for skill in content.skill.values() for m in skill.modifiers)
    for component in (
        Hero(config.hero, entity, content.rules.siege.right if config.map else rules.right),
        Purse(level=config.start.level, gold=float(config.start.gold)),
        Sheet(base, tuple(filter(sheets.changeable, of_skills))),
        *(PerkHolder(), Boons(), Resolve(), Caster(), Tries()),
    ):
        esper.add_component(entity, component)
    sheets.rebuild()
    gaining.arm()
