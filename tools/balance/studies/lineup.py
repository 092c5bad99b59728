"""Which runs a study plays."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import product

from game import BOTS, ConfigError, Content, make_config
from tools.balance.options import Lineup
from tools.balance.trials.whole_run import WholeRun
from tools.cli.options import RunOptions

MOST_JOBS = 200_000
EVERY = "all"


def jobs_of(content: Content, lineup: Lineup) -> list[WholeRun]:
    """Seed by seed, so that work which is cut short has sampled every kind of run."""
    defaults = content.rules.defaults
    kinds = []
    for mode, difficulty, ground, build in product(
        named("mode", lineup.mode or [defaults.mode], content.mode),
        named("difficulty", lineup.difficulty or [defaults.difficulty], content.difficulty),
        named("map", lineup.map or [], content.map) or [""],
        named("build", lineup.build or [], content.build) or [""],
    ):
        heroes = lineup.hero or [_fittest(content, build) if build else EVERY]
        for hero in named("hero", heroes, content.hero):
            asked = RunOptions(
                mode=mode,
                map=ground or None,
                gear=lineup.gear,
                hero=hero,
                difficulty=difficulty,
                mutator=lineup.mutator,
                grant=lineup.grant,
            )
            kinds.append(dict(asked.config(content)) | {"suggested": build or None})
    bots, limit = named("bot", lineup.bot or ["skilled"], BOTS), lineup.seconds
    within_limit(len(kinds) * len(bots) * lineup.runs)
    jobs = (
        WholeRun(config=make_config(content, **kind | {"seed": seed}), bot=bot, seconds=limit)
        for seed in range(lineup.seed, lineup.seed + lineup.runs)
        for kind, bot in product(kinds, bots)
    )
    # A Daily picks its own hero, which makes several jobs one.
    return list({job.key: job for job in jobs}.values())


def named(kind: str, names: Iterable[str], ids: Iterable[str]) -> list[str]:
    """The ids as the content spells them. `all` stands for every one."""
    known = {one.lower(): one for one in ids}
    found: list[str] = []
    for name in names:
        wanted = name.strip().lower().removeprefix(f"{kind}.")
        if wanted not in known and wanted != EVERY:
            close = get_close_matches(wanted, known, 1, 0.5)
            listed = ", ".join(list(known)[:12])
            hint = f'did you mean "{close[0]}"?' if close else f"there are: {listed}"
            raise ConfigError(f'unknown {kind} "{name}"; {hint}')
        found += [known[wanted]] if wanted in known else known.values()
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
        kit = [f"skill.{skill}" for skill in content.hero[hero].skills]
        shared = sum(tag in tags for key in kit for tag in content.cards[key].tags)
        return len(set(kit) & set(build.core)), shared, -content.hero[hero].order

    return max(content.hero, key=fit)
