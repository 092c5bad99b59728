"""What a revive costs, and what it does."""

from components.choices import Answer, ReviveChoice
from components.config import RunConfig
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.events import Revived, emit
from components.hero import Hero
from components.loot import Progression
from data.content import Content
from systems import checkpoints, outcome, party
from systems.combat import hero_health, statuses, targets
from systems.feature import ChoiceRules
from systems.loot import economy
from systems.maths import compound


def offer() -> ReviveChoice | None:
    """Returns None if there is no way to pay for a revive."""
    config, rules, used = resource(RunConfig), resource(Content).rules.loot, resource(Progression)
    price = rules.revive_price * compound(rules.revive_growth, used.revives)
    ads = max(0, rules.spot_revives - used.ad_revives) if config.spots else 0
    if config.revives and (economy.can_afford(price) or config.gem_revives or ads):
        return ReviveChoice(int(price), rules.revive_offer, ads)
    return None


def _allows(hero: Hero, choice: ReviveChoice, answer: Answer) -> bool:
    ways = {
        "accept": economy.can_afford(choice.price),
        "gems": resource(RunConfig).gem_revives,
        "spot": choice.spots_left > 0,
        "leave": True,
    }
    return ways.get(answer.verb, False)


def _answer(hero: Hero, choice: ReviveChoice, answer: Answer) -> None:
    if answer.verb == "leave":
        outcome.end_run()
        return
    rules, used, monsters = resource(Content).rules.loot, resource(Progression), resource(Monsters)
    price = choice.price if answer.verb == "accept" else 0
    economy.spend(price)
    used.revives += answer.verb == "accept"
    used.ad_revives += answer.verb == "spot"
    checkpoints.amend(None, {"revives": used.revives, "spot_revives": used.ad_revives}, price)
    hero_health.restore(hero, rules.spot_health if answer.verb == "spot" else 1.0)
    hero_health.make_invulnerable(hero, rules.revive_guard)
    statuses.cleanse_crowd_control(hero)
    squares = targets.squared_distances(*party.position(hero))
    near = squares <= rules.revive_radius * rules.revive_radius
    monsters.health[near & (monsters.rank == 0)] = 0
    emit(Revived(rules.revive_radius, hero.seat))


RULES = ChoiceRules(_allows, _answer)
