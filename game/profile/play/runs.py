"""Starting runs: configs made from the profile, Continue, the prologue and trials."""

from typing import Any
from uuid import uuid4

from components.checkpoint import Start
from components.config import MOST_HONOURS, RunConfig
from data.content import Content
from data.releases import RULES_VERSION
from game.configs import ConfigError, checked, daily_seed, is_ranked, make_config
from game.profile.boards import honours
from game.profile.collection import owns
from game.profile.ledger.book import Book
from game.profile.ledger.dates import day_of, live
from game.profile.ledger.ledger import Ledger
from game.profile.play import glimpses
from game.profile.play.codes import ChallengeRun, lockable, read_challenge
from game.profile.play.payout import pay_for
from game.profile.play.playing import Playing
from game.profile.siege.stores import is_known, worn
from game.profile.spots import Spots
from game.profile.store.state import Record, Saved
from game.profile.store.tables import Tables
from game.releases import ReleaseError, content_for
from game.run import Run
from systems.draft.owned_cards import starting_kit

PROLOGUE = "prologue"


class Runs:
    def __init__(self, book: Book, spots: Spots) -> None:
        self._book, self._spots = book, spots
        self._practice: set[tuple[object, ...]] = set()
        self._chosen_seeds: set[int] = set()

    def config(self, ranked: bool = False, event: str | None = None, **fields: Any) -> RunConfig:
        """As `make_config`, with the profile's locks, the gem revive and spots. `event` is the id
        of one that is on, whose mutators it adds. `assist=True` also suggests a build. A Siege
        gets the gear that is worn, and honours. Raises `ConfigError` for a locked hero, difficulty
        or map."""
        content, day = self._book.content, day_of(self._book.clock())
        given = {name: value for name, value in fields.items() if value is not None}
        if event and not ranked:
            if event not in live(content.event, day):
                raise ConfigError(f'the event "{event}" is not on')
            given["mutators"] = (*given.get("mutators", ()), *content.event[event].mutators)
        state = self._book.state
        own = {
            "hero": self._first_open("hero"),
            "difficulty": self._first_open("difficulty"),
            "locked": tuple(key for key in lockable(content) if not self._owns(key)),
            "gem_revives": True,
            "spots": self._spots.enabled,
            "map": self._first_open("map") if content.map else None,
            "gear": tuple(item.piece for item in worn(content, state).values()),
            "honours": min(honours(content, state, day), MOST_HONOURS),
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

    def vet(self, config: RunConfig, chosen_seed: bool = False) -> bool:
        """For a config made elsewhere. If it needs what is locked, or gear that is not worn, this
        is false, and its run will earn nothing."""
        if chosen_seed:
            self._chosen_seeds.add(config.seed)
        content = self._book.content
        own = {item.piece for item in worn(content, self._book.state).values()}
        daily = content.mode[config.mode].daily_mutators is not None
        locked = not daily and self._locked(config, is_ranked(content, config))
        if borrows := bool(locked) or not own.issuperset(config.gear):
            self._practice.add(_terms(config))
        return not borrows

    def challenge(self, code: str) -> ChallengeRun:
        """The run that a code stands for. It lends what is locked. Raises `CodeError`."""
        challenge = read_challenge(self._book.content, code)
        self._chosen_seeds.add(challenge.config.seed)
        return challenge

    def begin(self, run: Run, watching: bool = False) -> Playing:
        """Starts following a new run. `watching` is for a bot or a replay, which earns nothing; nor
        does a run with grants, a time limit or a late start. Any other gives up the saved run,
        which is paid for as it stood."""
        book, config = self._book, run.config
        watching = watching or _terms(config) in self._practice
        if watching or config.grants or config.seconds or config.start != Start():
            return Playing(book, run, None)
        now, daily = book.clock(), run.content.mode[config.mode].daily_mutators is not None
        other_day = daily and config.seed != daily_seed(day_of(now))
        rules = run.content.rules_version
        record = Record(
            id=uuid4().hex,
            started=now,
            ended=now,
            sitting=book.sitting,
            config=config,
            rules=rules,
            result=run.result(),
            ranked=is_ranked(run.content, config) and rules == RULES_VERSION and not other_day,
            chosen_seed=daily or config.seed in self._chosen_seeds,
        )

        def start(ledger: Ledger) -> None:
            _give_up(ledger)
            ledger.note("run", id=record.id)
            if ledger.state.lent == config.hero:
                ledger.state.lent = None

        book.change(start)
        return Playing(book, run, record)

    def saved(self) -> Record | None:
        """The run that Continue would resume. Its `result` has the hero, wave and level."""
        found = self._resumable()
        return found[0].record if found else None

    def resume(self) -> Playing | None:
        """Continue. The new run is `playing.run`. It is unranked, and keeps its release's rules."""
        if not (found := self._resumable()):
            return None
        saved, content, config = found
        earned = saved.earned_then.model_copy(update={"choosing": saved.record.earned.choosing})
        update = {"earned": earned, "resumed": True, "ranked": False}
        record = saved.record.model_copy(update=update)
        self._book.note_later("resume", id=record.id)
        return Playing(self._book, Run(content, config), record)

    def give_up(self) -> None:
        """Ends the saved run, and pays for it as it stood."""
        self._book.change(_give_up)

    @property
    def lent(self) -> str | None:
        """The id of a locked hero that a spot has lent for one run."""
        return self._book.state.lent

    @property
    def assist_offered(self) -> bool:
        """The player has lost enough runs in a row to be offered `config(assist=True)`."""
        return self._book.state.losses >= self._book.content.progress.welcome.losses

    def suggested_build(self, hero: str) -> str | None:
        """The id of the build whose core this hero has most of, and that is least locked."""
        content = self._book.content
        kit = set(starting_kit(content, hero))

        def fit(name: str) -> tuple[int, float]:
            core = content.build[name].core
            return len(kit.intersection(core)), sum(map(self._owns, core)) / len(core)

        return max(content.build, key=fit, default=None)

    @property
    def prologue_due(self) -> bool:
        return PROLOGUE not in self._book.state.done

    def prologue(self) -> RunConfig:
        """Also marks it as seen, so that skipping it needs no more."""
        self._book.change(lambda ledger: ledger.once(PROLOGUE))
        return glimpses.prologue(self._book.content)

    def trial(self, hero: str) -> RunConfig:
        """A short run with any hero. A bot can play it as the live preview."""
        return glimpses.trial(self._book.content, hero)

    def _resumable(self) -> tuple[Saved, Content, RunConfig] | None:
        self._book.store.wait()
        for saved in self._book.store.read(Tables.saves):
            if saved.fallen:
                continue
            try:
                content = content_for(self._book.content, saved.record.rules)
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
            "hero": config.hero == self.lent and not ranked,
            "difficulty": ranked,
            "map": not config.map,
        }
        shut = (k for k in waived if not (waived[k] or self._owns(f"{k}.{getattr(config, k)}")))
        return next(shut, None)

    def _owns(self, key: str) -> bool:
        return owns(self._book.content, self._book.state, key)

    def _first_open(self, kind: str) -> str:
        content = self._book.content
        entries = getattr(content, kind)
        names = sorted(entries, key=lambda name: entries[name].order)
        default = getattr(content.rules.defaults, kind, names[0])
        return str(next((n for n in (default, *names) if self._owns(f"{kind}.{n}")), default))


def _terms(config: RunConfig) -> tuple[object, ...]:
    return config.seed, config.hero, config.difficulty, config.map, config.gear


def end_fallen_runs(ledger: Ledger) -> None:
    """Pays for each run that was left with its hero dead."""
    for saved in ledger.tables.saves():
        if saved.fallen:
            _end_saved_run(ledger, saved)


def _give_up(ledger: Ledger) -> None:
    for saved in ledger.tables.saves():
        _end_saved_run(ledger, saved)


def _end_saved_run(ledger: Ledger, saved: Saved) -> None:
    record = saved.record
    if not set(record.config.packs) <= set(ledger.content.packs):
        return
    if saved.fallen and record.result.outcome == "stopped":
        lost = record.result.model_copy(update={"outcome": "lost"})
        record = record.model_copy(update={"result": lost})
    pay_for(ledger, record)
