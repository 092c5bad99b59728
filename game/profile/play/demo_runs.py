"""Short runs that show what is to come: the prologue, and a hero's trial."""

from random import Random

from components.checkpoint import Checkpoint, Start
from components.config import RunConfig
from components.units import HALF_DEPTH, HALF_WIDTH
from data.content import Content
from data.schema.progress.rules import DemoRunDef
from game.configs import make_config
from systems.draft.owned_cards import starting_kit, top_grant


def trial(content: Content, hero: str) -> RunConfig:
    return _demo_config(content, content.progress.trial, hero)


def prologue(content: Content) -> RunConfig:
    """Opens on a full field, in ranks of the plainest monsters, and with a deep shield."""
    rules = content.progress.prologue
    config = _demo_config(content, rules, (*rules.heroes, content.rules.defaults.hero)[0])
    usual = {n: m for n, m in content.monster.items() if m.spawn and m.rank == "normal"}
    kinds = [name for name, m in usual.items() if not (m.unlock or m.skills or m.on_death)]
    dice, crowd = Random(config.seed), []
    for _ in range(rules.crowd if kinds else 0):
        y, depth = dice.uniform(-HALF_DEPTH, HALF_DEPTH), dice.random()
        x = depth * HALF_WIDTH * 1.2 + 40 - y * y / 300
        crowd.append((kinds[int(depth * len(kinds))], None, x, y, 1.0, False))
    carried = Checkpoint(place=(-HALF_WIDTH / 2, 0), shield=rules.shield, monsters=tuple(crowd))
    return config.model_copy(update={"start": config.start.model_copy(update={"carried": carried})})


def _demo_config(content: Content, rules: DemoRunDef, hero: str) -> RunConfig:
    kit = dict.fromkeys(starting_kit(content, hero), rules.skill_level)
    tops = {key: top_grant(content.cards[key]) for key in (*kit, *rules.cards)}
    build = tuple((key, min(top, kit.get(key, top))) for key, top in tops.items())
    start = Start(wave=rules.wave, level=rules.level, build=build)
    plain = {"revives": False, "adaptive": False, "level_scaling": False}
    return make_config(
        content, hero=hero, seed=rules.seed, seconds=rules.seconds, start=start, **plain
    )
