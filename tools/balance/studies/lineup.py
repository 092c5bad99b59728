"""Which runs a study plays."""

from collections.abc import Collection, Iterable
from itertools import product

from game import BOTS, ConfigError, Content, make_config
from game.configs import known_id
from systems.draft.owned_cards import starting_kit
from tools.balance.options import Lineup
from tools.balance.trials.chase import Chase
from tools.balance.trials.whole_run import WholeRun
from tools.cli.options import RunOptions

MOST_JOBS = 200_000
EVERY = "all"


def jobs_of(content: Content, lineup: Lineup) -> list[WholeRun]:
    """Seed by seed, so that work which is cut short has sampled every kind of run."""
    if lineup.chase and not lineup.build:
        raise ConfigError("--chase needs a build to chase: add --build")
    defaults = content.rules.defaults
    kinds = []
    for mode, difficulty, ground, build in product(
        named("mode", lineup.mode or [defaults.mode], content.mode),
        named("difficulty", lineup.difficulty or [defaults.difficulty], content.difficulty),
        named("map", lineup.map or [], content.map) or [""],
        named("build", lineup.build or [], content.build) or [""],
    ):
        sieged = content.mode[mode].siege
        heroes = lineup.hero or [_fittest(content, build) if build else EVERY]
        for hero in named("hero", heroes, content.hero):
            asked = RunOptions(
                mode=mode,
                map=ground if ground and sieged else None,
                gear=lineup.gear if sieged else None,
                hero=hero,
                difficulty=difficulty,
                mutator=lineup.mutator,
                grant=lineup.grant,
            )
            kinds.append(dict(asked.config(content)) | {"suggested": build or None})
    bots, limit = named("bot", lineup.bot or ["skilled"], BOTS), lineup.seconds
    within_limit(len(kinds) * len(bots) * lineup.runs)
    trial = Chase if lineup.chase else WholeRun
    jobs = (
        trial(config=make_config(content, **kind | {"seed": seed}), bot=bot, seconds=limit)
        for seed in range(lineup.seed, lineup.seed + lineup.runs)
        for kind, bot in product(kinds, bots)
    )
    # A Daily picks its own hero, which makes several jobs one.
    return list({job.key: job for job in jobs}.values())


def named(kind: str, names: Iterable[str], ids: Collection[str]) -> list[str]:
    """The ids as the content spells them. `all` stands for every one."""
    found: list[str] = []
    for name in names:
        wanted = name.strip().lower().removeprefix(f"{kind}.")
        found += ids if wanted == EVERY and EVERY not in ids else [known_id(kind, wanted, ids)]
    return list(dict.fromkeys(found))


def within_limit(jobs: int) -> None:
    if jobs > MOST_JOBS:
        raise ConfigError(f"that is {jobs:,} jobs, and one command does at most {MOST_JOBS:,}")


def _fittest(content: Content, name: str) -> str:
    """The hero who starts with the most of a build's core, or else of its tags."""
    build = content.build[name]
    tags = {tag for key in build.core for tag in content.cards[key].tags}
    tags.difference_update(content.rules.draft.broad_tags)

    def fit(hero: str) -> tuple[int, int, int]:
        kit = starting_kit(content, hero)
        shared = sum(tag in tags for key in kit for tag in content.cards[key].tags)
        return len(set(kit) & set(build.core)), shared, -content.hero[hero].order

    return max(content.hero, key=fit)
