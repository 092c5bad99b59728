"""The gear of a depth: the best that some clears of it drop."""

from collections import Counter

from components.checkpoint import Piece
from components.ecs.rng import Rng
from data.schema.siege.gear import SLOTS
from game import Content, Run, RunConfig
from systems.siege import gear_rolls
from systems.waves import wave_plan

CLEARS = 5


def gear_of_depth(content: Content, config: RunConfig, depth: int) -> tuple[Piece, ...]:
    """The strongest piece for each slot, from `CLEARS` clears of this map at that depth.

    No run is played. A clear kills every elite and boss of its waves, and each drops by fixed odds,
    so its loot has the same odds as a roll for each of them."""
    rng, found = Rng(config.seed, depth), list[Piece]()
    quality = gear_rolls.drop_quality(content, config.map or "", config.difficulty, depth)
    for _ in range(CLEARS):
        clear = {"seed": rng.pick(range(10**9)), "depth": depth, "gear": ()}
        waves, champions = _planned_waves(content, config.model_copy(update=clear))
        found += gear_rolls.roll_clear(content, rng, quality, waves, champions)
    by_slot = ([p for p in found if content.gear[p.gear].slot == slot] for slot in SLOTS)
    return tuple(max(pieces, key=_strength) for pieces in by_slot if pieces)


def _strength(piece: Piece) -> tuple[int, int]:
    return gear_rolls.power(piece), sum(piece.rolls)


def _planned_waves(content: Content, config: RunConfig) -> tuple[int, Counter[str]]:
    """How many waves a clear has, and how many of each elite and boss they bring."""
    champions: Counter[str] = Counter()
    with Run(content, config) as run:
        run.enter()
        waves = wave_plan.mode().clear_wave or len(wave_plan.mode().waves)
        for number in range(1, waves + 1):
            for group in (group for groups in wave_plan.arrivals(number) for group in groups):
                if content.monster[group.monster].rank != "normal":
                    champions[group.monster] += len(group.x)
    return waves, champions
