"""Plugs a run's pacts into the game."""

from collections.abc import Iterable
from typing import Any

from components.combat import EffectInstance
from components.config import ConfigError, RunConfig, known_id
from components.ecs.world import resource
from components.hero import Hero
from data.content import Content
from systems.feature import Feature
from systems.pacts.heat import heat_of


class PactsFeature(Feature):
    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return bool(config.pacts)

    def complete_config(self, content: Content, config: RunConfig) -> RunConfig:
        """Puts the pacts in the content's order, so that the order given cannot change a run."""
        ranks: dict[str, int] = {}
        for given, rank in config.pacts:
            if config.start.carried and given not in content.pact:
                continue  # A checkpoint outlives its release, whose pacts may since have changed.
            name = known_id("pact", given, content.pact)
            rank = min(rank, content.pact[name].ranks) if config.start.carried else rank
            _check(content, config, name, rank)
            ranks[name] = max(rank, ranks.get(name, 0))
        pacts = tuple((name, ranks[name]) for name in content.pact if name in ranks)
        return config.model_copy(update={"pacts": pacts})

    def effects(self, hero: Hero) -> Iterable[EffectInstance]:
        known = resource(Content).pact
        for name, rank in resource(RunConfig).pacts:
            yield EffectInstance(f"pact.{name}", known[name], rank)

    def report(self) -> dict[str, Any]:
        pacts = resource(RunConfig).pacts
        return {"pacts": dict(pacts), "heat": heat_of(resource(Content), pacts)}


def _check(content: Content, config: RunConfig, name: str, rank: int) -> None:
    pact = content.pact[name]
    if not content.mode[config.mode].stage:
        raise ConfigError(f"pacts are for a run on a stage, and {config.mode} has none")
    if rank > pact.ranks:
        ranks = f"ranks 1 to {pact.ranks}" if pact.ranks > 1 else "only rank 1"
        raise ConfigError(f'the pact "{name}" has {ranks}, not {rank}')
    if pact.needs_movement and config.anchored:
        raise ConfigError(f'the pact "{name}" cannot be taken in the anchored stance')
