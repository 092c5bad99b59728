"""The planner: the build that the player has pinned, and which cards it marks."""

from collections.abc import Iterable
from typing import Literal

from data.content import Content
from data.schema.progress.hold import Service
from game.profile.core.context import ProfileContext
from game.profile.hold import Hold
from game.profile.store.state import Plan

MOST_PINNED = 24
PlanMark = Literal["pinned", "ingredient"]
_SOLD_KINDS = ("relic", "buff")


class Planner:
    """A `Plan` is plain data, so `pin` takes one from anywhere."""

    def __init__(self, context: ProfileContext) -> None:
        self._context, self._hold = context, Hold(context)

    @property
    def is_open(self) -> bool:
        return self._hold.is_open("planner")

    @property
    def plan(self) -> Plan:
        """The pinned plan, without what the packs lack. That is kept for their return."""
        plan, content = self._context.state.plan, self._context.content
        cards = [key for key in plan.cards if _can_be_pinned(content, key)]
        build = plan.build if plan.build in content.build else None
        return Plan(name=plan.name, build=build, cards=cards)

    def pin(self, plan: Plan) -> None:
        """Replaces the pinned plan. An empty one unpins it."""
        kept = plan.model_copy(update={"cards": list(dict.fromkeys(plan.cards))[:MOST_PINNED]})
        self._context.change(lambda tx: setattr(tx.state, "plan", kept))

    def pin_build(self, name: str) -> None:
        self.pin(Plan(build=name, cards=list(self._context.content.build[name].cards)))

    def can_hold(self, key: str) -> bool:
        """Whether the player may add or remove this by itself."""
        service: Service = "relic_plans" if key.partition(".")[0] in _SOLD_KINDS else "card_plans"
        return _can_be_pinned(self._context.content, key) and self._hold.is_open(service)

    def toggle(self, key: str) -> bool:
        """Adds it to the plan or takes it out, which makes the plan the player's own. Returns
        false if the plan is full, or the planner cannot yet hold such a thing."""
        cards = self.plan.cards
        if not self.can_hold(key) or (key not in cards and len(cards) >= MOST_PINNED):
            return False
        self.pin(Plan(cards=[c for c in cards if c != key] if key in cards else [*cards, key]))
        return True

    def suiting(self, keys: Iterable[str]) -> list[str]:
        """Those that are in the plan, are its ingredients, or share a tag with its skills, or with
        any of its cards if it has no skill."""
        content, cards = self._context.content, self.plan.cards
        parts = {*cards, *(part for key in cards for part in ingredients(content, key))}
        skills = [key for key in cards if key.startswith("skill.")]
        tags = {tag for key in skills or cards for tag in content.entry(key).tags}
        tags.difference_update(content.rules.draft.broad_tags)
        return [key for key in keys if key in parts or tags.intersection(content.entry(key).tags)]

    def marks(self) -> dict[str, PlanMark]:
        """What drafts and the merchant mark, by key."""
        content, cards = self._context.content, self.plan.cards if self.is_open else []
        marks: dict[str, PlanMark] = {}
        if self._hold.is_open("relic_plans"):
            marks = {part: "ingredient" for key in cards for part in ingredients(content, key)}
        return marks | dict.fromkeys(cards, "pinned")


def ingredients(content: Content, key: str) -> list[str]:
    """The other parts of each evolution that a skill is the base or the result of."""
    if not key.startswith("skill."):
        return []
    recipes = ((one.skill, one.evolution, one.perk) for one in content.recipes)
    return [part for recipe in recipes if key in recipe for part in recipe if part != key]


def _can_be_pinned(content: Content, key: str) -> bool:
    kind, _, name = key.partition(".")
    return key in content.cards or (kind in _SOLD_KINDS and name in getattr(content, kind))
