"""Expands a command's options into the runs to play."""

from collections.abc import Collection, Iterable
from itertools import product

from components.config import known_id
from game import BOTS, ConfigError, Content, RunConfig, make_config
from systems.draft.owned_cards import starting_kit
from tools.balance.depth_gear import gear_of_depth
from tools.balance.options import RunMatrix
from tools.balance.trials.build_trial import BuildTrial
from tools.balance.trials.run_trial import RunTrial
from tools.options import RunOptions

MAX_JOBS = 200_000
ALL = "all"


def run_trials_of(content: Content, matrix: RunMatrix) -> list[RunTrial]:
    """Ordered by seed, so that work which is cut short has sampled every combination."""
    if matrix.chase and not matrix.build:
        raise ConfigError("--chase needs a build to chase: add --build")
    if matrix.gear and matrix.gear_depth is not None:
        raise ConfigError("--gear-depth picks the gear, so it takes no --gear")
    defaults = content.rules.defaults
    modes = resolve_ids("mode", matrix.mode or [defaults.mode], content.mode)
    for_siege = matrix.depth or matrix.gear_depth is not None or matrix.only_tower
    if for_siege and not any(content.mode[mode].siege for mode in modes):
        raise ConfigError("--only-tower, --depth and --gear-depth are for a Siege: add its --mode")
    configs = []
    for mode, difficulty, stage, map_id, depth, build in product(
        modes,
        resolve_ids("difficulty", matrix.difficulty or [defaults.difficulty], content.difficulty),
        _stages(content, matrix.stage or []) or [""],
        resolve_ids("map", matrix.map or [], content.map) or [""],
        matrix.depth or [0],
        resolve_ids("build", matrix.build or [], content.build) or [""],
    ):
        is_siege = content.mode[mode].siege
        heroes = matrix.hero or [_best_hero_for(content, build) if build else ALL]
        for hero, weapon in _armed(content, heroes, matrix.weapon or []):
            options = RunOptions(
                mode=mode,
                map=map_id if map_id and is_siege else None,
                depth=depth if is_siege else 0,
                gear=matrix.gear if is_siege else None,
                stage=stage if stage and content.mode[mode].stage else None,
                anchored=matrix.anchored,
                wave=matrix.wave,
                hero=hero,
                weapon=weapon,
                party=matrix.party,
                difficulty=difficulty,
                mutator=matrix.mutator,
                grant=matrix.grant,
                pact=matrix.pact,
            )
            config = dict(options.config(content)) | {"suggested": build or None}
            towers = resolve_ids("tower", matrix.only_tower or [], content.tower) * is_siege
            configs += [(config | _only(content, one), one) for one in towers] or [(config, "")]
    bots, limit = resolve_ids("bot", matrix.bot or ["skilled"], BOTS), matrix.seconds
    check_job_count(len(configs) * len(bots) * matrix.runs)
    trial = BuildTrial if matrix.chase else RunTrial
    jobs = (
        trial(
            config=_geared(content, make_config(content, **kind | {"seed": seed}), matrix),
            bot=bot,
            seconds=limit,
            push_on=matrix.push_on,
            still=matrix.still,
            only_tower=tower,
        )
        for seed in range(matrix.seed, matrix.seed + matrix.runs)
        for (kind, tower), bot in product(configs, bots)
    )
    # A Daily picks its own hero, which makes several jobs one.
    return list({job.key: job for job in jobs}.values())


def _geared(content: Content, config: RunConfig, matrix: RunMatrix) -> RunConfig:
    """Each seed has clears of its own, so a rate includes the luck of the loot."""
    if matrix.gear_depth is None or not config.map or content.mode[config.mode].period:
        return config
    return config.model_copy(update={"gear": gear_of_depth(content, config, matrix.gear_depth)})


def resolve_ids(kind: str, names: Iterable[str], ids: Collection[str]) -> list[str]:
    """The ids as the content spells them. `all` stands for every one."""
    found: list[str] = []
    for name in names:
        wanted = name.strip().lower().removeprefix(f"{kind}.")
        found += ids if wanted == ALL and ALL not in ids else [known_id(kind, wanted, ids)]
    return list(dict.fromkeys(found))


def check_job_count(jobs: int) -> None:
    if jobs > MAX_JOBS:
        raise ConfigError(f"that is {jobs:,} jobs, and one command does at most {MAX_JOBS:,}")


def _only(content: Content, tower: str) -> dict[str, tuple[str, ...]]:
    return {"locked": tuple(f"tower.{name}" for name in content.tower if name != tower)}


def _armed(content: Content, heroes: list[str], weapons: list[str]) -> list[tuple[str, str | None]]:
    """Pairs each hero with each of these weapons that they have, or else with their usual one."""
    known = [name for hero in content.hero.values() for name in hero.attacks]
    wanted = resolve_ids("weapon", weapons, known)
    return [
        (hero, weapon or None)
        for hero in resolve_ids("hero", heroes, content.hero)
        for weapon in [name for name in content.hero[hero].attacks if name in wanted] or [""]
    ]


def _stages(content: Content, names: list[str]) -> list[str]:
    """`all` stands for those that a player can start on."""
    hidden = {name for name, stage in content.stage.items() if stage.hidden}
    found = (
        stage
        for name in names
        for stage in resolve_ids("stage", [name], content.stage)
        if stage not in hidden or name.strip().lower() != ALL
    )
    return list(dict.fromkeys(found))


def _best_hero_for(content: Content, name: str) -> str:
    """The hero who starts with the most of a build's core, or else of its tags."""
    build = content.build[name]
    tags = {tag for key in build.core for tag in content.cards[key].tags}
    tags.difference_update(content.rules.draft.broad_tags)

    def fit(hero: str) -> tuple[int, int, int]:
        kit = starting_kit(content, hero)
        shared = sum(tag in tags for key in kit for tag in content.cards[key].tags)
        return len(set(kit) & set(build.core)), shared, -content.hero[hero].order

    return max(content.hero, key=fit)
