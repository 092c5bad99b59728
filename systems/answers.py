"""What each answer to a choice does."""

import esper

from components.choices import (
    Answer,
    BuildChoice,
    DraftChoice,
    OfferChoice,
    PendingChoices,
    PushOnChoice,
    ReviveChoice,
    ShopChoice,
    Verb,
)
from components.config import RunConfig
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.events import Revived, emit
from components.loot import Progression
from data.content import Content
from systems import checkpoints
from systems.combat import hero_health, statuses, targets
from systems.draft import drafts
from systems.loot import economy, landmarks, shop
from systems.siege import build_phase
from systems.waves import wave_progress


def allowed(answer: Answer) -> bool:
    choice, gold = resource(PendingChoices).open, resource(Progression).gold
    match choice, answer.verb:
        case DraftChoice(), _:
            return drafts.allowed(choice, answer)
        case BuildChoice(), _:
            return build_phase.allowed(choice, answer)
        case ShopChoice(wares=wares), "buy":
            return 0 <= answer.slot < len(wares) and wares[answer.slot].price <= gold
        case ShopChoice(refresh_price=price), "refresh":
            return price <= gold
        case ReviveChoice(price=price), "accept":
            return price <= gold
        case ReviveChoice(), "gems":
            return resource(RunConfig).gem_revives
        case ReviveChoice(spots_left=left), "spot":
            return left > 0
        case OfferChoice() | PushOnChoice(), "accept":
            return True
    return choice is not None and answer.verb == "leave"


def give(answer: Answer) -> None:
    menus = resource(PendingChoices)
    choice, menus.open = menus.open, None
    match choice, answer.verb:
        case DraftChoice(), _:
            menus.open = drafts.answer(choice, answer)
        case BuildChoice(), _:
            menus.open = build_phase.answer(choice, answer)
        case ShopChoice(), "buy":
            shop.buy(choice.wares[answer.slot])
            menus.open = choice
        case ShopChoice(), "refresh":
            economy.spend(choice.refresh_price)
            menus.open = shop.stock(len(choice.wares), choice.wares)
        case ReviveChoice(), "accept" | "gems" | "spot":
            _revive(choice, answer.verb)
        case OfferChoice(), "accept" if esper.entity_exists(choice.entity):
            landmarks.open_landmark(choice.entity)
        case ReviveChoice() | PushOnChoice(), "leave":
            wave_progress.end_run()
    hero_health.make_invulnerable(resource(Content).rules.hero.grace)


def _revive(choice: ReviveChoice, paid_by: Verb) -> None:
    rules, monsters = resource(Content).rules.loot, resource(Monsters)
    if paid_by == "spot":
        resource(Progression).spot_revives += 1
        hero_health.restore(rules.spot_health)
    else:
        hero_health.restore()
    if paid_by == "accept":
        economy.spend(choice.price)
        resource(Progression).revives += 1
    checkpoints.record_revive(choice.price if paid_by == "accept" else 0)
    hero_health.make_invulnerable(rules.revive_guard)
    statuses.cleanse_crowd_control()
    near = (
        targets.squared_distances(*hero_health.place()) <= rules.revive_radius * rules.revive_radius
    )
    monsters.health[near & (monsters.rank == 0)] = 0
    emit(Revived(rules.revive_radius))
