"""The actions that give gold and XP, leave things on the field, and open drafts and shops."""

from components.choices import PendingChoices
from components.combat import ActionContext
from components.ecs.world import resource
from components.loot import Progression
from components.run import Clock, RunStats
from data.content import Content
from data.schema.actions import DraftAction, DropAction, PlaceAction, ShopAction
from data.schema.fields import at
from systems import party
from systems.combat.action_context import places
from systems.feature import Words
from systems.loot import drops, economy, landmarks
from systems.maths import MOST_AMOUNT, clamp
from systems.stats.stat_values import stat


def _drop_pickup(action: DropAction, context: ActionContext) -> None:
    drops.drop_within_limit(action.drop, *places(context), at(action.worth, context.level))


def _place_landmark(action: PlaceAction, context: ActionContext) -> None:
    x, y = places(context)
    landmarks.place_landmark(action.place, x[0], y[0])


def _queue_draft(action: DraftAction, context: ActionContext) -> None:
    for hero in party.heroes() if action.party else [context.hero]:
        if _reserve_choice(pending := hero.get(PendingChoices)):
            pending.drafts.append(action.draft)


def _queue_shop(action: ShopAction, context: ActionContext) -> None:
    for hero in party.standing() if action.party else [context.hero]:
        if _reserve_choice(pending := hero.get(PendingChoices)):
            pending.shops.append(action.shop)


def _reserve_choice(pending: PendingChoices) -> bool:
    """Returns whether there is room for one more. A card that deals a draft when it is picked
    could otherwise keep the run stopped for ever."""
    tick, most = resource(Clock).tick, resource(Content).rules.loot.most_choices
    if pending.added_at != tick:
        pending.added, pending.added_at = 0, tick
    pending.added += 1
    return pending.added <= most and len(pending.drafts) + len(pending.shops) < most


def _gain_gold(amount: float, context: ActionContext) -> None:
    if amount < 0:
        economy.spend(min(-amount, resource(Progression).gold))
    elif context.key.startswith("pickup."):
        economy.earn(amount * stat(context.hero, "gold_gain"))
    else:
        economy.earn(amount)


def _gain_xp(amount: float, context: ActionContext) -> None:
    progression = resource(Progression)
    gained = max(-progression.xp, amount * stat(context.hero, "xp_gain"))
    progression.xp += gained
    resource(RunStats).xp_earned += gained


def _gain_shards(amount: float, context: ActionContext) -> None:
    progression = resource(Progression)
    progression.shards = int(clamp(progression.shards + int(amount), 0, MOST_AMOUNT))


WORDS = Words(
    actions={
        DropAction: _drop_pickup,
        PlaceAction: _place_landmark,
        DraftAction: _queue_draft,
        ShopAction: _queue_shop,
    },
    gains={"gold": _gain_gold, "xp": _gain_xp, "shards": _gain_shards},
)
