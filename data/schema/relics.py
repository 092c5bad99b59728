"""Relics, which the merchant sells."""

from typing import Annotated

from pydantic import Field

from data.schema.bot_hints import BotHint
from data.schema.effects import Effect
from data.schema.fields import Amount, Model, Ref, Tags, Text
from data.schema.progress.goals import Lock


class RelicHints(Model):
    """How the `skilled` bot treats a relic."""

    worth: Annotated[float, Field(ge=0, le=10)] = 1
    """It buys one worth 1 or more. Tags that its hero `likes` add half, and those that they
    `avoid` rule it out."""
    habits: Annotated[tuple[BotHint, ...], Field(max_length=16)] = ()
    """How it moves while it has the relic. These come after its hero's."""


class RelicDef(Effect):
    """Something costly that the merchant sells, and that lasts the run. Its description states its
    gift, and its modifiers and triggers make both the gift and the drawback."""

    drawback: Annotated[Text, Field(min_length=1)]
    """What it takes in return, with placeholders as in a description."""
    price: Amount
    """In gold, for a hero who has no relic yet."""
    weight: Annotated[float, Field(ge=0, le=1000)] = 1
    """How often the merchant carries it, relative to others. At 0 he never does."""
    requires: Tags = ()
    """He offers it only to a hero with all of these tags."""
    conflicts: tuple[Annotated[str, Ref(among=("relic", "perk", "skill", "hero"))], ...] = ()
    """He does not offer it beside these. An id with no kind means a relic."""
    needs_stage: bool = False
    """It is not offered in a run with no light and oil, such as a Siege."""
    needs_movement: bool = False
    """It is not offered in the anchored stance."""
    unlock: Lock = None
    """He does not carry it until it is earned."""
    bot: RelicHints = RelicHints()
    """How the bots treat it."""
