"""Configs for short runs that earn nothing: the prologue, and a hero's trial."""

from itertools import cycle
from random import Random

from components.checkpoint import Checkpoint, StageCheckpoint, Start
from components.config import RunConfig
from components.units import HALF_DEPTH, HALF_WIDTH, ticks
from data.content import Content
from data.schema.progress.rules import DemoRunDef
from game.configs import make_config
from systems.draft.owned_cards import starting_kit, top_grant


def trial(content: Content, hero: str) -> RunConfig:
    return _demo_config(content, content.progress.trial, hero)


def prologue(content: Content) -> RunConfig:
    """Starts with a large shield, facing a crowd of the simplest monsters. On a stage it waits in
    the dark with the chaff, and a flask lies in front of it."""
    rules = content.progress.prologue
    config = _demo_config(content, rules, (*rules.heroes, content.rules.defaults.hero)[0])
    ordinary = {
        name: monster
        for name, monster in content.monster.items()
        if monster.spawn and monster.rank == "normal" and content.admits(config.stage, name)
    }
    kinds = [
        name
        for name, monster in ordinary.items()
        if not (monster.unlock or monster.skills or monster.on_death)
    ]
    stage, nearest = None, 40.0
    if config.stage:
        place = content.stage[config.stage]
        nearest = place.light.full_front
        stage = StageCheckpoint(
            oil=1, flasks=((nearest + rules.flask_beyond, 0),), next_prize_at=ticks(rules.seconds)
        )
        kinds = [name for pair in zip(cycle(place.horde.chaff), kinds) for name in pair]
    rng, crowd = Random(config.seed), []
    for _ in range(rules.crowd if kinds else 0):
        y, depth = rng.uniform(-HALF_DEPTH, HALF_DEPTH), rng.random()
        x = depth * HALF_WIDTH * 1.2 + nearest - y * y / 300
        crowd.append((kinds[int(depth * len(kinds))], None, x, y, 1.0, False))
    checkpoint = Checkpoint(
        place=(-HALF_WIDTH / 2, 0), shield=rules.shield, monsters=tuple(crowd), stage=stage
    )
    return config.model_copy(
        update={"start": config.start.model_copy(update={"carried": checkpoint})}
    )


def _demo_config(content: Content, rules: DemoRunDef, hero: str) -> RunConfig:
    kit = dict.fromkeys(starting_kit(content, hero), rules.skill_level)
    max_levels = {key: top_grant(content.cards[key]) for key in (*kit, *rules.cards)}
    build = tuple(
        (key, min(max_level, kit.get(key, max_level))) for key, max_level in max_levels.items()
    )
    start = Start(wave=rules.wave, level=rules.level, build=build)
    no_help = {"revives": False, "adaptive": False, "level_scaling": False}
    return make_config(
        content, hero=hero, seed=rules.seed, seconds=rules.seconds, start=start, **no_help
    )
