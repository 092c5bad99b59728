"""What each answer to a choice does."""

import esper

from components.choices import (
    Answer,
    BuildChoice,
    DraftChoice,
    Menus,
    OfferChoice,
    PushOnChoice,
    ReviveChoice,
    ShopChoice,
    Verb,
)
from components.config import RunConfig
from components.events import Revived, tell
from components.hero import Purse
from components.store.crowd import Monsters
from components.world import only
from data.content import Content
from systems.rules import purse, vitals
from systems.rules.combat import statuses, targets
from systems.rules.draft import drafts
from systems.rules.night import checkpoints, shop, visits, waves
from systems.rules.siege import planning


def allowed(answer: Answer) -> bool:
    choice, gold = only(Menus).open, only(Purse).gold
    match choice, answer.verb:
        case DraftChoice(), _:
            return drafts.allowed(choice, answer)
        case BuildChoice(), _:
            return planning.allowed(choice, answer)
        case ShopChoice(wares=wares), "buy":
            return 0 <= answer.slot < len(wares) and wares[answer.slot].price <= gold
        case ShopChoice(refresh_price=price), "refresh":
            return price <= gold
        case ReviveChoice(price=price), "accept":
            return price <= gold
        case ReviveChoice(), "gems":
            return only(RunConfig).gem_revives
        case ReviveChoice(spots_left=left), "spot":
            return left > 0
        case OfferChoice() | PushOnChoice(), "accept":
            return True
    return choice is not None and answer.verb == "leave"


def give(answer: Answer) -> None:
    menus = only(Menus)
    choice, menus.open = menus.open, None
    match choice, answer.verb:
        case DraftChoice(), _:
            menus.open = drafts.answer(choice, answer)
        case BuildChoice(), _:
            menus.open = planning.answer(choice, answer)
        case ShopChoice(), "buy":
            shop.buy(choice.wares[answer.slot])
            menus.open = choice
        case ShopChoice(), "refresh":
            purse.spend(choice.refresh_price)
            menus.open = shop.stock(len(choice.wares), choice.wares)
        case ReviveChoice(), "accept" | "gems" | "spot":
            _revive(choice, answer.verb)
        case OfferChoice(), "accept" if esper.entity_exists(choice.entity):
            visits.open_landmark(choice.entity)
        case ReviveChoice() | PushOnChoice(), "leave":
            waves.end_run()
    vitals.guard(only(Content).rules.hero.grace)


def _revive(choice: ReviveChoice, paid_by: Verb) -> None:
    rules, monsters = only(Content).rules.loot, only(Monsters)
    if paid_by == "spot":
        only(Purse).spot_revives += 1
        vitals.restore(rules.spot_health)
    else:
        vitals.restore()
    if paid_by == "accept":
        purse.spend(choice.price)
        only(Purse).revives += 1
    checkpoints.record_revive(choice.price if paid_by == "accept" else 0)
    vitals.guard(rules.revive_guard)
    statuses.free_hero()
    near = targets.squared_distances(*vitals.place()) <= rules.revive_radius * rules.revive_radius
    monsters.health[near & (monsters.rank == 0)] = 0
    tell(Revived(rules.revive_radius))
