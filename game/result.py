"""How a run went."""

import hashlib

from pydantic import BaseModel, ConfigDict

from components.config import RunConfig
from components.dice import Dice
from components.hero import Boons, Hero, PerkHolder, Purse
from components.run import Clock, Night, Outcome, Tally
from components.siege import Siege, Tower
from components.start import Piece
from components.store.crowd import Allies, Monsters, Pickups, Shots
from components.world import each, maybe, only
from data.content import Content
from systems.rules.night import waves
from systems.rules.siege import loot, towers, works


class Besieged(BaseModel):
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
    siege: Besieged | None = None


def result_of() -> Result:
    config, night, tally = only(RunConfig), only(Night), only(Tally)
    return Result(
        seed=config.seed,
        mode=config.mode,
        hero=config.hero,
        difficulty=config.difficulty,
        outcome=night.outcome or ("stopped" if night.cleared_at is None else "won"),
        wave=waves.reached(),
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
        siege=_besieged(siege) if (siege := maybe(Siege)) else None,
    )


def _besieged(siege: Siege) -> Besieged:
    whole = only(Night).outcome in ("won", "retreated")
    return Besieged(
        map=only(RunConfig).map or "",
        lantern=round(towers.share(siege.lantern), 3),
        towers=sorted((tower.plot, tower.id, tower.level) for _, tower in each(Tower)),
        found=len(siege.loot),
        loot=siege.loot if whole else loot.kept_after_loss(only(Content), siege.loot),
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
    if siege := maybe(Siege):
        digest.update(works.written(siege).model_dump_json().encode())
    return digest.hexdigest()[:16]


def _largest_first(totals: dict[str, float]) -> dict[str, float]:
    return {key: round(totals[key], 1) for key in sorted(totals, key=lambda key: -totals[key])}
