"""Plugs a map's challenge into a Siege."""

from typing import Any

from components.checkpoint import Checkpoint
from components.config import RunConfig
from components.ecs.world import add_resources, resource
from components.run import RunStatus
from components.siege import Siege
from components.siege_maps import ChallengeTally
from data.content import Content
from systems.feature import Feature
from systems.siege.maps.challenge_system import ChallengeSystem


class ChallengeFeature(Feature):
    systems = {"cleanup": (ChallengeSystem,)}
    hashed = {ChallengeTally: "amount"}

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return bool(config.map and content.map[config.map].challenge)

    def set_up(self) -> None:
        add_resources(ChallengeTally())

    def save(self) -> dict[str, Any]:
        return {"tally": resource(ChallengeTally).amount}

    def resume(self, saved: Checkpoint) -> None:
        resource(ChallengeTally).amount = saved.tally

    def report(self) -> dict[str, Any]:
        challenge, won = resource(Siege).map.challenge, resource(RunStatus).cleared_at is not None
        met = challenge and challenge.is_met_by(resource(ChallengeTally).amount)
        return {"challenge_met": bool(won and met)}
