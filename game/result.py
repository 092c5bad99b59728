"""How a run went."""

import hashlib

from pydantic import BaseModel, ConfigDict

from components.checkpoint import Piece
from components.config import RunConfig
from components.draft import PerkHolder
from components.ecs.rng import RngStreams
from components.ecs.tables import Allies, Monsters, Pickups, Shots
from components.ecs.world import optional_resource, query, resource
from components.hero import Hero
from components.loot import Progression
from components.run import Clock, Outcome, RunStats
from components.siege import Siege, Tower
from components.stats import ActiveEffects
from components.waves import WaveState
from data.content import Content
from systems.siege import gear_rolls, siege_state, structures
from systems.waves import wave_progress


class SiegeResult(BaseModel):
    """How a Siege went."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    map: str
    lantern: float
    """The share of its health that is left."""
    towers: list[tuple[int, str, int]]
    """As (plot, id, level)."""
    found: int
    loot: list[Piece]
    """What is kept of the pieces found: all, after a win or a retreat."""


class Result(BaseModel):
    """Unknown keys are passed over, so that a later release's results still open."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    seed: int
    mode: str
    hero: str
    difficulty: str
    outcome: Outcome
    wave: int
    ticks: int
    level: int
    kills: int
    peak_monsters: int
    gold_earned: int
    gold_spent: int
    build: dict[str, int]
    damage_dealt: dict[str, float]
    damage_taken: dict[str, float]
    state_hash: str
    siege: SiegeResult | None = None


def result_of() -> Result:
    config, night, tally = resource(RunConfig), resource(WaveState), resource(RunStats)
    return Result(
        seed=config.seed,
        mode=config.mode,
        hero=config.hero,
        difficulty=config.difficulty,
        outcome=night.outcome or ("stopped" if night.cleared_at is None else "won"),
        wave=wave_progress.reached(),
        ticks=resource(Clock).tick,
        level=resource(Progression).level,
        kills=tally.kills,
        peak_monsters=tally.peak_monsters,
        gold_earned=int(tally.gold_earned),
        gold_spent=int(tally.gold_spent),
        build=dict(resource(PerkHolder).levels),
        damage_dealt=_largest_first(tally.damage_dealt),
        damage_taken=_largest_first(tally.damage_taken),
        state_hash=state_hash(),
        siege=_besieged(siege) if (siege := optional_resource(Siege)) else None,
    )


def _besieged(siege: Siege) -> SiegeResult:
    whole = resource(WaveState).outcome in ("won", "retreated")
    return SiegeResult(
        map=resource(RunConfig).map or "",
        lantern=round(structures.health_fraction(siege.lantern), 3),
        towers=sorted((tower.plot, tower.id, tower.level) for _, tower in query(Tower)),
        found=len(siege.loot),
        loot=siege.loot if whole else gear_rolls.kept_after_loss(resource(Content), siege.loot),
    )


def state_hash() -> str:
    digest = hashlib.sha256()
    for table in (resource(Allies), resource(Monsters), resource(Shots), resource(Pickups)):
        digest.update(table.floats[:, : table.count].tobytes())
        digest.update(table.ints[:, : table.count].tobytes())
    dice = resource(RngStreams)
    drawn = [stream.drawn for stream in (dice.draft, dice.combat, dice.loot, dice.shop)]
    hero = [
        resource(kind) for kind in (Clock, Hero, Progression, PerkHolder, ActiveEffects, RunStats)
    ]
    digest.update(repr((drawn, hero, resource(WaveState).number)).encode())
    if siege := optional_resource(Siege):
        digest.update(siege_state.written(siege).model_dump_json().encode())
    return digest.hexdigest()[:16]


def _largest_first(totals: dict[str, float]) -> dict[str, float]:
    return {key: round(totals[key], 1) for key in sorted(totals, key=lambda key: -totals[key])}
