"""Finds stages that cannot be played, and stage words where there is never a stage."""

from collections.abc import Iterator
from math import hypot

from data.content import Content
from data.loading.diagnostics import Problem
from data.loading.toml_lines import KeyPath
from data.schema.actions import GainAction
from data.schema.creatures import MonsterDef
from data.schema.effects import Effect
from data.schema.points import Point
from data.schema.stage import StageDef

BOTTOM_EDGE = -150
SMALLEST_FLOOR = 5
"""The horde comes in packs of at least this many."""
_CONDITIONS = {
    "in_light",
    "carrying",
    "blackout",
    "oil_below",
    "oil_at_least",
    "near_obstacle",
    "on_hazard",
}
_WORDS = {"pour", "flare", "blackout", "beacon", "break", "oil", "flasks", "beacons", "flares"}
"""Its events, measures and gains."""


def stage_warnings(content: Content) -> Iterator[Problem]:
    for name, stage in content.stage.items():
        yield from _check_ground(content, stage, ("stage", name))
        yield from _check_oil(content, stage, ("stage", name))
        for chaff in (one for one in stage.horde.chaff if not content.monster[one].chaff):
            yield (
                ("stage", name, "horde", "chaff", chaff),
                f"{chaff} is not chaff. Give it chaff = true, or put it in a wave's floor_mix",
            )
            yield ("monster", chaff, "chaff"), f"must be true, as stage.{name} sends it as chaff"
    for name, monster in content.monster.items():
        yield from _check_chaff(monster, ("monster", name))
        yield from _check_phases(content, monster, ("monster", name))
    yield from _check_waves(content)
    for path, effect in _never_on_a_stage(content).items():
        for place in stage_words(effect):
            yield (*path, *place), f"acts only on a stage, and this {path[0]} is never used on one"


def _check_ground(content: Content, stage: StageDef, path: KeyPath) -> Iterator[Problem]:
    hero, light = content.rules.hero, stage.light

    def gap(point: Point) -> float:
        across = max(hero.left - point.x, 0, point.x - stage.right)
        return hypot(across, max(BOTTOM_EDGE - point.y, 0, point.y - hero.top))

    ground = f"x from {hero.left:g} to {stage.right:g}, and y from {BOTTOM_EDGE} to {hero.top:g}"
    if stage.right <= hero.left:
        yield (*path, "right"), f"leaves the heroes no ground. Make it more than {hero.left:g}"
    elif gap(light.lantern) >= light.pour_radius:
        message = f"no hero can get near enough to the lantern of stage.{path[1]} to pour a flask"
        yield (*path, "light", "lantern"), f"{message}. Heroes walk {ground}"
        yield ("rules", "hero", "left"), f"{message}. It is at x = {light.lantern.x:g}"
    for index, place in enumerate(stage.beacons.places):
        if gap(place) >= stage.beacons.reach:
            yield (*path, "beacons", "places", index), f"is out of reach. Heroes walk {ground}"
    if gap(Point(x=stage.prizes.rescue_x, y=0)) >= content.rules.loot.visit_radius:
        yield (*path, "prizes", "rescue_x"), f"is out of reach. Heroes walk {ground}"


def _check_oil(content: Content, stage: StageDef, path: KeyPath) -> Iterator[Problem]:
    light = stage.light
    if circle := light.circle:
        here = (*path, "light", "circle")
        if circle.low_radius > circle.full_radius:
            yield (*here, "low_radius"), "more oil gives less light. Make it the smaller radius"
        if circle.right < light.lantern.x:
            yield (*here, "right"), f"the lantern starts beyond it, at x = {light.lantern.x:g}"
    elif light.low_front > light.full_front:
        yield (*path, "light", "low_front"), "more oil gives less light. Put low_front to the left"
    if light.burn and not _is_given(content, "oil"):
        if not light.flask:
            yield (*path, "light", "flask"), "is 0, so there is no way to get oil. Raise it"
        elif not (stage.prizes.flask_share or _is_given(content, "flasks")):
            message = "is 0, so the only way to get oil is a blackout's flask. Raise it"
            yield (*path, "prizes", "flask_share"), message


def _is_given(content: Content, gain: str) -> bool:
    """Whether something that every run may meet gives it. A card does not count."""
    effects: list[Effect] = [*content.stage.values(), *content.mode.values()]
    actions = [do for effect in effects for trigger in effect.triggers for do in trigger.do]
    actions += (do for pickup in content.pickup.values() for do in pickup.do)
    # A landmark that a secret holds comes once, and cannot keep the lantern going.
    prizes = {name for stage in content.stage.values() for name in stage.prizes.others}
    prizes |= {one.landmark for s in content.stage.values() for one in s.landmarks if one.returns}
    for name, landmark in content.landmark.items():
        actions += landmark.do if landmark.every or name in prizes else ()
    return any(
        isinstance(do, GainAction) and do.gain == gain and do.amount[0] > 0 for do in actions
    )


def _check_chaff(monster: MonsterDef, path: KeyPath) -> Iterator[Problem]:
    if not monster.chaff:
        return
    if monster.rank != "normal":
        yield (*path, "rank"), f"chaff dies in one hit, so this is no {monster.rank}. Take one out"
    if monster.stops_shots:
        yield (*path, "stops_shots"), "does nothing, as shots pass through chaff. Take it out"


def _check_phases(content: Content, monster: MonsterDef, path: KeyPath) -> Iterator[Problem]:
    skills = [name for phase in monster.phases for name in phase.skills]
    skills += (getattr(do, "cast", "") for phase in monster.phases for do in phase.do)
    summons = any(content.skill[name].shape.kind == "summon" for name in skills if name)
    for index, phase in enumerate(monster.phases):
        here = (*path, "phases", index)
        if not monster.is_boss:
            for key in sorted(
                phase.model_fields_set & {"title", "do", "pace", "drinks", "guarded"}
            ):
                yield (*here, key), 'does nothing unless its rank is "boss" or "elite_boss"'
        elif phase.do and not index:
            yield (*here, "do"), "never happens, as a boss arrives in its first phase. Move it"
        elif phase.guarded and not summons:
            yield (*here, "guarded"), "never holds, as none of its phases summons. Add a summon"


def _check_waves(content: Content) -> Iterator[Problem]:
    staged = {name for mode in content.mode.values() if mode.stage for name in mode.waves}
    staged |= {name for stage in content.stage.values() for name in stage.waves}
    for name, wave in content.wave.items():
        given, path = wave.model_fields_set, ("wave", name)
        if name not in staged:
            for key in sorted(given & {"floor", "xp", "gold"}):
                yield (*path, key), "acts only on a stage, and no mode with one has this wave"
        elif 0 < wave.floor < SMALLEST_FLOOR:
            yield (*path, "floor"), f"brings nothing. Make it at least {SMALLEST_FLOOR}"
        elif "floor" not in given:
            for key in sorted(given & {"floor_rate", "floor_mix"}):
                yield (*path, key), "does nothing without floor. Add floor, or take it out"


def _never_on_a_stage(content: Content) -> dict[KeyPath, Effect]:
    return {
        **{("gear", name): gear for name, gear in content.gear.items()},
        **{("affix", name): affix for name, affix in content.affix.items()},
        **{("gear_set", name): bonus for name, bonus in content.gear_set.items()},
        **{("depth_rule", name): rule for name, rule in content.depth_rule.items()},
        **{("mode", name): mode for name, mode in content.mode.items() if not mode.stage},
        **{("mutator", name): one for name, one in content.mutator.items() if one.siege},
        **{("innate", n): one for n, one in content.innate.items() if one.off_stage or one.honours},
    }


def stage_words(effect: Effect) -> Iterator[KeyPath]:
    for index, modifier in enumerate(effect.modifiers):
        if modifier.per in _WORDS or modifier.when.model_fields_set & _CONDITIONS:
            yield "modifiers", index
    for index, trigger in enumerate(effect.triggers):
        words = {trigger.on, *(getattr(do, "gain", "") for do in trigger.do)}
        if words & _WORDS or trigger.when.model_fields_set & _CONDITIONS:
            yield "triggers", index
