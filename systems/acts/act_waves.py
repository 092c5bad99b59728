"""Makes a stage's waves fit for a later act."""

from math import sqrt

from data.schema.acts import ActDef
from data.schema.waves import ScriptedGroup, WaveDef
from systems.waves.wave_plan import MOST_BUDGET


def scaled(waves: list[WaveDef], rules: ActDef) -> tuple[WaveDef, ...]:
    steps = max(1, len(waves) - 1)
    return tuple(_scaled(wave, rules, index / steps) for index, wave in enumerate(waves))


def _scaled(wave: WaveDef, rules: ActDef, share: float) -> WaveDef:
    def at(ramp: tuple[float, float]) -> float:
        return ramp[0] + (ramp[1] - ramp[0]) * share

    floor, budget = round(at(rules.floor)), min(wave.budget + at(rules.budget), MOST_BUDGET)
    crowd = floor / wave.floor if wave.floor else 1.0
    # Elites and rare monsters grow in number more slowly than the budget does.
    dearer = sqrt(budget / wave.budget)
    return wave.model_copy(
        update={
            "difficulty": wave.difficulty + at(rules.difficulty),
            "attack": max(1, wave.attack),
            "floor": floor,
            "floor_rate": wave.floor_rate * crowd,
            "budget": budget,
            "elite_cost": wave.elite_cost and wave.elite_cost * dearer,
            "rare_cost": wave.rare_cost and wave.rare_cost * dearer,
            "xp": at(rules.xp),
            "gold": at(rules.gold),
            "groups": tuple(_grown(group, crowd) for group in wave.groups),
        }
    )


def _grown(group: ScriptedGroup, crowd: float) -> ScriptedGroup:
    """A surge keeps its size against the horde. The other groups are sharper, so grow less."""
    count = group.count * (crowd if group.surge else sqrt(crowd))
    return group.model_copy(update={"count": max(1, min(round(count), MOST_BUDGET))})
