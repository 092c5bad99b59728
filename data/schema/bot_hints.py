"""What a hero's data tells the bots about how the hero is meant to be played."""

from typing import Annotated, Literal

from pydantic import Field

from data.schema.conditions import Condition
from data.schema.fields import Distance, Factor, Model, PickupId, SkillId, Tags

Pull = Annotated[float, Field(ge=0, le=20)]


class BotHint(Model):
    """A habit of a practised player. Of several that hold, a later one's keys replace an earlier
    one's. A pull of 1 is about as strong as the lure of loot, and 3 outweighs a monster at arm's
    length."""

    when: Condition = Condition()
    """It counts only while this holds of the hero."""
    weapon: SkillId | None = None
    """It counts only with this weapon."""
    gap: Distance | None = None
    """How far it keeps from the nearest monster, if not what its weapon's reach suggests."""
    crowd_fear: Factor | None = None
    """Multiplies its fear of melee, but not of warnings and shots."""
    still: Pull | None = None
    """The pull of standing still. Below it, danger still moves it."""
    restless: Pull | None = None
    """The pull of moving at all."""
    faces: Pull | None = None
    """The pull of walking toward its target, for a weapon that fires the way it walks."""
    home: Literal["light", "dark", "beacons"] | None = None
    """Where it fights when it has no errand, on a stage. The usual is `light`."""
    homesick: Pull | None = None
    """It drops any errand but a flask in hand for its `home`, which pulls this many times as
    hard as usual."""
    collects: PickupId | None = None
    """It goes out of its way for this pickup."""
    dash: Literal["danger", "ready", "attack"] | None = None
    """When it dashes: in `danger` alone, as is usual; whenever the dash is `ready` and monsters
    are near; or through them, as an `attack`."""


class BotHints(Model):
    """How the `skilled` bot plays a hero."""

    habits: Annotated[tuple[BotHint, ...], Field(max_length=16)] = ()
    """How it moves."""
    likes: Tags = ()
    """It prefers cards with these tags."""
    avoids: Tags = ()
    """And avoids those with these."""
    saves: Annotated[float, Field(ge=0, le=1e6)] = 0
    """It buys nothing that would leave it less gold than this."""
