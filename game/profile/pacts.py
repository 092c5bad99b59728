"""The pacts that the player has chosen for their next runs."""

from collections.abc import Mapping
from random import Random

from game.profile.core.context import ProfileContext
from game.profile.core.unlocks import owns
from game.profile.hold import Hold


class PactChoice:
    """Pacts are named by id. In the anchored stance, those that need movement are left out."""

    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def available(self, anchored: bool = False) -> list[str]:
        """Those that the player can take, in order."""
        content, state = self._context.content, self._context.state
        names = content.pact if Hold(self._context).is_open("pacts") else ()
        return [
            name
            for name in sorted(names, key=lambda name: content.pact[name].order)
            if owns(content, state, f"pact.{name}")
            and not (anchored and content.pact[name].needs_movement)
        ]

    def chosen(self, anchored: bool = False) -> dict[str, int]:
        """The rank of each pact that is taken. One whose pack is missing waits for its return."""
        known, ranks = self._context.content.pact, self._context.state.pacts
        taken = (name for name in self.available(anchored) if ranks.get(name, 0) > 0)
        return {name: min(ranks[name], known[name].ranks) for name in taken}

    def choose(self, ranks: Mapping[str, int]) -> None:
        """Remembers these ranks beside the others. A rank of 0 drops the pact."""
        self._context.change(lambda tx: tx.state.pacts.update(ranks))

    def draw(self, heat: int, anchored: bool, rng: Random) -> dict[str, int]:
        """Random ranks for all that are available. They come to this heat, or else to the next
        that can be made, or else to the most."""
        names = self.available(anchored)
        by_heat: dict[int, dict[str, int]] = {0: {}}
        for name in rng.sample(names, len(names)):
            pact = self._context.content.pact[name]
            ways = [
                (so_far + pact.heat_at(rank), ranks | {name: rank})
                for so_far, ranks in by_heat.items()
                for rank in range(pact.ranks + 1)
            ]
            by_heat = dict(rng.sample(ways, len(ways)))
        return by_heat[min((made for made in by_heat if made >= heat), default=max(by_heat))]
