"""How a run went."""

import hashlib

from pydantic import BaseModel, ConfigDict

from components.config import RunConfig
from components.dice import Dice
from components.hero import Boons, Hero, PerkHolder, Purse
from components.run import Clock, Night, Outcome, Tally
from components.store.crowd import Allies, Monsters, Pickups, Shots
from components.world import only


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


def result_of() -> Result:
    config, night, tally = only(RunConfig), only(Night), only(Tally)
    return Result(
        seed=config.seed,
        mode=config.mode,
        hero=config.hero,
        difficulty=config.difficulty,
        outcome=night.outcome or ("stopped" if night.cleared_at is None else "won"),
        wave=max(night.number, config.start.wave),
        ticks=only(Clock).tick,
        level=only(Purse).level,
        kills=tally.kills,
        peak_monsters=tally.peak_monsters,
        gold_earned=int(tally.gold_earned),
        gold_spent=int(tally.gold_spent),
        build=dict(only(PerkHolder).levels),
        damage_dealt=_largest_first(tally.damage_dealt),
        damage_taken=_largest_first(tally.damage_taken),
        state_hash=state_hash(),
    )


def state_hash() -> str:
    digest = hashlib.sha256()
    for table in (only(Allies), only(Monsters), only(Shots), only(Pickups)):
        digest.update(table.floats[:, : table.count].tobytes())
        digest.update(table.ints[:, : table.count].tobytes())
    dice = only(Dice)
    drawn = [stream.drawn for stream in (dice.draft, dice.combat, dice.loot, dice.shop)]
    hero = [only(kind) for kind in (Clock, Hero, Purse, PerkHolder, Boons, Tally)]
    digest.update(repr((drawn, hero, only(Night).number)).encode())
    return digest.hexdigest()[:16]


def _largest_first(totals: dict[str, float]) -> dict[str, float]:
    return {key: round(totals[key], 1) for key in sorted(totals, key=lambda key: -totals[key])}
