"""Starting runs: configs made from the profile, Continue, the prologue and trials."""

from typing import Any
from uuid import uuid4

from components.checkpoint import Start
from components.config import MOST_HONOURS, RunConfig
from data.content import Content
from data.releases import RULES_VERSION
from game.configs import ConfigError, checked, daily_seed, is_ranked, make_config
from game.profile.ads import RewardedAds
from game.profile.boards import count_honours
from game.profile.challenge_codes import ChallengeRun, lockable_keys, read_challenge
from game.profile.collection import owns
from game.profile.core.context import ProfileContext
from game.profile.core.dates import active_on, day_of
from game.profile.core.transaction import ProfileTransaction
from game.profile.play import demo_runs
from game.profile.play.payout import pay_for_run
from game.profile.play.session import RunSession
from game.profile.siege.inventory import equipped_items, is_known
from game.profile.store.state import RunRecord, SavedRun
from game.profile.store.tables import ProfileTables
from game.releases import ReleaseError, content_for
from game.run import Run
from systems.draft.owned_cards import starting_kit

PROLOGUE = "prologue"


class RunLauncher:
    def __init__(self, context: ProfileContext, spots: RewardedAds) -> None:
        self._context, self._ads = context, spots
        self._practice: set[tuple[object, ...]] = set()
        self._chosen_seeds: set[int] = set()

    def config(self, ranked: bool = False, event: str | None = None, **fields: Any) -> RunConfig:
        """As `make_config`, with the profile's locks, the gem revive and spots. `event` is the id
        of one that is on, whose mutators it adds. `assist=True` also suggests a build. A Siege
        gets the gear that is worn, and honours. Raises `ConfigError` for a locked hero, difficulty
        or map."""
        content, day = self._context.content, day_of(self._context.clock())
        given = {name: value for name, value in fields.items() if value is not None}
        if event and not ranked:
            if event not in active_on(content.event, day):
                raise ConfigError(f'the event "{event}" is not on')
            given["mutators"] = (*given.get("mutators", ()), *content.event[event].mutators)
        state = self._context.state
        own = {
            "hero": self._first_open("hero"),
            "difficulty": self._first_open("difficulty"),
            "locked": tuple(key for key in lockable_keys(content) if not self._owns(key)),
            "gem_revives": True,
            "spots": self._ads.enabled,
            "map": self._first_open("map") if content.map else None,
            "gear": tuple(item.piece for item in equipped_items(content, state).values()),
            "honours": min(count_honours(content, state, day), MOST_HONOURS),
        }
        fair = {"difficulty": content.rules.defaults.difficulty} if ranked else {}
        config = make_config(content, ranked, **own | given | fair)
        if "seed" in given:
            self._chosen_seeds.add(config.seed)
        if content.mode[config.mode].daily_mutators is not None:
            seed = given.get("seed", daily_seed(day))
            return checked(content, config.model_copy(update={"seed": seed}))
        if kind := self._locked(config, ranked):
            raise ConfigError(f'the {kind} "{getattr(config, kind)}" is locked')
        if config.assist and "suggested" not in fields:
            return config.model_copy(update={"suggested": self.suggested_build(config.hero)})
        return config

    def check_ownership(self, config: RunConfig, chosen_seed: bool = False) -> bool:
        """For a config made elsewhere. If it needs what is locked, or gear that is not worn, this
        is false, and its run will earn nothing."""
        if chosen_seed:
            self._chosen_seeds.add(config.seed)
        content = self._context.content
        own = {item.piece for item in equipped_items(content, self._context.state).values()}
        daily = content.mode[config.mode].daily_mutators is not None
        locked = not daily and self._locked(config, is_ranked(content, config))
        if borrows := bool(locked) or not own.issuperset(config.gear):
            self._practice.add(_terms(config))
        return not borrows

    def challenge(self, code: str) -> ChallengeRun:
        """The run that a code stands for. It lends what is locked. Raises `CodeError`."""
        challenge = read_challenge(self._context.content, code)
        self._chosen_seeds.add(challenge.config.seed)
        return challenge

    def begin(self, run: Run, watching: bool = False) -> RunSession:
        """Starts following a new run. `watching` is for a bot or a replay, which earns nothing; nor
        does a run with grants, a time limit or a late start. Any other gives up the saved run,
        which is paid for as it stood."""
        context, config = self._context, run.config
        watching = watching or _terms(config) in self._practice
        if watching or config.grants or config.seconds or config.start != Start():
            return RunSession(context, run, None)
        now, daily = context.clock(), run.content.mode[config.mode].daily_mutators is not None
        other_day = daily and config.seed != daily_seed(day_of(now))
        rules = run.content.rules_version
        record = RunRecord(
            id=uuid4().hex,
            started=now,
            ended=now,
            sitting=context.sitting,
            config=config,
            rules=rules,
            result=run.result(),
            ranked=is_ranked(run.content, config) and rules == RULES_VERSION and not other_day,
            chosen_seed=daily or config.seed in self._chosen_seeds,
        )

        def start(tx: ProfileTransaction) -> None:
            _give_up(tx)
            tx.note("run", id=record.id)
            if tx.state.lent == config.hero:
                tx.state.lent = None

        context.change(start)
        return RunSession(context, run, record)

    def saved(self) -> RunRecord | None:
        """The run that Continue would resume. Its `result` has the hero, wave and level."""
        found = self._resumable()
        return found[0].record if found else None

    def resume(self) -> RunSession | None:
        """Continue. The new run is `playing.run`. It is unranked, and keeps its release's rules."""
        if not (found := self._resumable()):
            return None
        saved, content, config = found
        earned = saved.earned_then.model_copy(update={"choosing": saved.record.earned.choosing})
        update = {"earned": earned, "resumed": True, "ranked": False}
        record = saved.record.model_copy(update=update)
        self._context.note_later("resume", id=record.id)
        return RunSession(self._context, Run(content, config), record)

    def give_up(self) -> None:
        """Ends the saved run, and pays for it as it stood."""
        self._context.change(_give_up)

    @property
    def borrowed_hero(self) -> str | None:
        """The id of a locked hero that a spot has lent for one run."""
        return self._context.state.lent

    @property
    def assist_offered(self) -> bool:
        """The player has lost enough runs in a row to be offered `config(assist=True)`."""
        return self._context.state.losses >= self._context.content.progress.welcome.losses

    def suggested_build(self, hero: str) -> str | None:
        """The id of the build whose core this hero has most of, and that is least locked."""
        content = self._context.content
        kit = set(starting_kit(content, hero))

        def fit(name: str) -> tuple[int, float]:
            core = content.build[name].core
            return len(kit.intersection(core)), sum(map(self._owns, core)) / len(core)

        return max(content.build, key=fit, default=None)

    @property
    def prologue_due(self) -> bool:
        return PROLOGUE not in self._context.state.done

    def prologue(self) -> RunConfig:
        """Also marks it as seen, so that skipping it needs no more."""
        self._context.change(lambda tx: tx.once(PROLOGUE))
        return demo_runs.prologue(self._context.content)

    def trial(self, hero: str) -> RunConfig:
        """A short run with any hero. A bot can play it as the live preview."""
        return demo_runs.trial(self._context.content, hero)

    def _resumable(self) -> tuple[SavedRun, Content, RunConfig] | None:
        self._context.store.wait()
        for saved in self._context.store.read(ProfileTables.saves):
            if saved.fallen:
                continue
            try:
                content = content_for(self._context.content, saved.record.rules)
                start = Start.model_validate(saved.checkpoint)
                config = saved.record.config.model_copy(update={"start": start})
                held = start.carried and start.carried.siege
                if not held or all(is_known(content, piece) for piece in held.loot):
                    return saved, content, checked(content, config)
            except (ValueError, ReleaseError):
                continue  # It needs a pack that is not loaded, and waits for its return.
        return None

    def _locked(self, config: RunConfig, ranked: bool) -> str | None:
        """The first of its terms that the player may not choose."""
        waived = {
            "hero": config.hero == self.borrowed_hero and not ranked,
            "difficulty": ranked,
            "map": not config.map,
        }
        shut = (k for k in waived if not (waived[k] or self._owns(f"{k}.{getattr(config, k)}")))
        return next(shut, None)

    def _owns(self, key: str) -> bool:
        return owns(self._context.content, self._context.state, key)

    def _first_open(self, kind: str) -> str:
        content = self._context.content
        entries = getattr(content, kind)
        names = sorted(entries, key=lambda name: entries[name].order)
        default = getattr(content.rules.defaults, kind, names[0])
        return str(next((n for n in (default, *names) if self._owns(f"{kind}.{n}")), default))


def _terms(config: RunConfig) -> tuple[object, ...]:
    return config.seed, config.hero, config.difficulty, config.map, config.gear


def end_fallen_runs(tx: ProfileTransaction) -> None:
    """Pays for each run that was left with its hero dead."""
    for saved in tx.tables.saves():
        if saved.fallen:
            _end_saved_run(tx, saved)


def _give_up(tx: ProfileTransaction) -> None:
    for saved in tx.tables.saves():
        _end_saved_run(tx, saved)


def _end_saved_run(tx: ProfileTransaction, saved: SavedRun) -> None:
    record = saved.record
    if not set(record.config.packs) <= set(tx.content.packs):
        return
    if saved.fallen and record.result.outcome == "stopped":
        lost = record.result.model_copy(update={"outcome": "lost"})
        record = record.model_copy(update={"result": lost})
    pay_for_run(tx, record)
