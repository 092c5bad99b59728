"""How a run went."""

from pydantic import BaseModel, ConfigDict

from components.config import RunConfig
from components.draft import PerkHolder
from components.ecs.world import resource
from components.hero import DamageLog, Deeds, Hero
from components.loot import Progression
from components.relics import Relics
from components.run import Clock, Outcome, RunStats, RunStatus
from components.siege import SiegeResult
from systems import feature, party
from systems.state_hash import state_hash
from systems.waves import wave_progress

_OF_ONE_HERO = {"hero", "build", "relics", "damage_dealt", "damage_taken"}


class HeroResult(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    hero: str
    build: dict[str, int]
    damage_dealt: dict[str, float]
    damage_taken: dict[str, float]
    relics: list[str] = []
    kills: int = 0
    reactions: int = 0
    raises: int = 0
    """Of friends, by standing at their embers."""
    falls: int = 0


class Result(BaseModel):
    """Its hero, build, relics and damage are the first hero's. Unknown keys are ignored, so that
    a later release's results still open."""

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
    party: list[HeroResult] = []
    relics: list[str] = []
    stages: list[str] = []
    """Those played, in order."""
    ending: bool = False
    """The last act was won."""
    pacts: dict[str, int] = {}
    """The rank of each."""
    heat: int = 0
    challenge_met: bool = False
    """The Siege was won, and met its map's challenge."""

    def for_seat(self, seat: int) -> "Result":
        """Returns it with that seat's hero, build, relics and damage."""
        return self.model_copy(update=self.party[seat].model_dump(include=_OF_ONE_HERO))


def result_of(hashed: bool = True) -> Result:
    config, status, stats = resource(RunConfig), resource(RunStatus), resource(RunStats)
    heroes = list(map(_hero_result, party.heroes()))
    return Result(
        seed=config.seed,
        mode=config.mode,
        difficulty=config.difficulty,
        outcome=status.outcome or ("stopped" if status.cleared_at is None else "won"),
        wave=wave_progress.reached(),
        ticks=resource(Clock).tick,
        level=resource(Progression).level,
        kills=stats.kills,
        peak_monsters=stats.peak_monsters,
        gold_earned=int(stats.gold_earned),
        gold_spent=int(stats.gold_spent),
        state_hash=state_hash() if hashed else "",
        party=heroes,
        **heroes[0].model_dump(include=_OF_ONE_HERO),
        **{key: value for one in feature.active() for key, value in one.report().items()},
    )


def _hero_result(hero: Hero) -> HeroResult:
    log = hero.get(DamageLog)
    return HeroResult(
        hero=hero.id,
        build=dict(hero.get(PerkHolder).levels),
        damage_dealt=_largest_first(log.dealt),
        damage_taken=_largest_first(log.taken),
        relics=list(hero.get(Relics).held),
        **vars(hero.get(Deeds)),
    )


def _largest_first(totals: dict[str, float]) -> dict[str, float]:
    return {key: round(totals[key], 1) for key in sorted(totals, key=lambda key: -totals[key])}
