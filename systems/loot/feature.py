"""Registers loot's actions, choices and saved state, and offers adverts after each wave."""

from typing import Any

import numpy as np

from components.checkpoint import Checkpoint
from components.choices import OfferChoice
from components.config import RunConfig
from components.ecs.tables import Pickups
from components.ecs.world import resource
from components.loot import GONE_AT, AdOffers, Combo, Landmark, LandmarkTimers, Progression
from components.run import Clock, RunStats
from components.units import NEVER, ticks
from data.content import Content
from data.schema.waves import WaveDef
from systems.feature import Feature
from systems.loot import drops, landmarks, loot_actions
from systems.loot.lying_pickup_system import LyingPickupSystem


class LootFeature(Feature):
    words = loot_actions.WORDS
    choices = {OfferChoice: landmarks.OFFER_RULES}
    hashed = {
        Pickups: "entity dead x y last_x last_y vx vy worth kind pulled spare",
        Progression: "level xp gold shards revives ad_revives",
        Combo: "count breaks_at",
        Landmark: "id x y start until touched prize",
        LandmarkTimers: "due",
        AdOffers: "until earned_before_wave last_wave_earnings",
    }

    def on_wave_start(self, wave: WaveDef) -> None:
        stats = resource(RunStats)
        resource(AdOffers).earned_before_wave = stats.gold_earned, stats.xp_earned

    def on_wave_end(self, wave: WaveDef, rest: bool) -> None:
        if rest:
            resource(Pickups).pulled[:] = 1
        if resource(RunConfig).spots:
            _offer_ads(rest)

    def save(self) -> dict[str, Any]:
        progression, table = resource(Progression), resource(Pickups)
        names, columns = list(resource(Content).pickup), (table.kind, table.x, table.y, table.worth)
        rows = zip(*(column[table.dead == 0].tolist() for column in columns), strict=True)
        return {
            "xp": progression.xp,
            "shards": progression.shards,
            "revives": progression.revives,
            "spot_revives": progression.ad_revives,
            "pickups": tuple((names[kind], x, y, worth) for kind, x, y, worth in rows),
            "landmarks": landmarks.saved(prizes=False),
            "visits": {
                name: at for name, at in resource(LandmarkTimers).due.items() if at != NEVER
            },
        }

    def resume(self, saved: Checkpoint) -> None:
        content, progression = resource(Content), resource(Progression)
        progression.xp, progression.shards = saved.xp, saved.shards
        progression.revives, progression.ad_revives = saved.revives, saved.spot_revives
        resource(LandmarkTimers).due = dict(saved.visits)
        for name, x, y, worth in saved.pickups:
            if name in content.pickup:
                drops.drop_pickups(name, np.array([x]), np.array([y]), worth)
        landmarks.restore(saved.landmarks, prizes=False)


class LyingPickupsFeature(Feature):
    systems = {"rewards": (LyingPickupSystem,)}
    columns = (GONE_AT,)

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return any(kind.seconds for kind in content.pickup.values())


def _offer_ads(rest: bool) -> None:
    offers, stats, rules = resource(AdOffers), resource(RunStats), resource(Content).rules
    (gold, xp), tick = offers.earned_before_wave, resource(Clock).tick
    offers.last_wave_earnings = stats.gold_earned - gold, max(0.0, stats.xp_earned - xp)
    offers.until = {"rest": tick + ticks(rules.waves.rest_seconds)} if rest else {}
    offers.until["wave"] = tick + ticks(rules.loot.spot_offer)
