"""Starting runs: configs made from the profile, Continue, the prologue and trials."""

from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from components.config import MOST_EXTRA_ROADS, ConfigError, RunConfig
from data.releases import RULES_VERSION
from data.schema.fields import in_order
from game.configs import checked, dated_seed, is_ranked, make_config
from game.profile.ads import RewardedAds
from game.profile.challenge_codes import ChallengeRun, lockable_keys, read_challenge
from game.profile.core.context import ProfileContext
from game.profile.core.dates import active_on, day_of
from game.profile.core.goals import CountedEvent, GoalContext
from game.profile.core.transaction import ProfileTransaction
from game.profile.core.unlocks import owns
from game.profile.hold import Hold
from game.profile.pacts import PactChoice
from game.profile.play import demo_runs
from game.profile.play.payout import pay_for_events
from game.profile.play.room_session import begin_in_room
from game.profile.play.saved_runs import end_saved_runs, find_resumable
from game.profile.play.session import RunSession
from game.profile.siege import run_setup as siege_setup
from game.profile.siege.depth_records import deepest_open
from game.profile.store.state import RunRecord
from game.profile.store.tables import ProfileTables
from game.run import Run
from systems.draft.owned_cards import starting_kit

PROLOGUE = "prologue"


class RunLauncher:
    def __init__(self, context: ProfileContext, ads: RewardedAds) -> None:
        self._context, self._ads = context, ads
        self._unowned_setups: set[tuple[object, ...]] = set()
        self._chosen_seeds: set[int] = set()

    def config(self, ranked: bool = False, event: str | None = None, **fields: Any) -> RunConfig:
        """As `make_config`, with the player's unlocks, gear, honours, gem revives and adverts,
        and the resident who waits for them.

        `event` is the id of an active event, whose mutators are added. `assist=True` also suggests
        a build. Raises `ConfigError` for a choice that is locked."""
        content, day = self._context.content, self._context.today
        given = {name: value for name, value in fields.items() if value is not None}
        if event and not ranked:
            if event not in active_on(content.event, day):
                raise ConfigError(f'the event "{event}" is not on')
            given["mutators"] = (*given.get("mutators", ()), *content.event[event].mutators)
        from_profile = {
            "hero": self._default_owned("hero"),
            "difficulty": self._default_owned("difficulty"),
            "locked": tuple(key for key in lockable_keys(content) if not self._owns(key)),
            "gem_revives": True,
            "spots": self._ads.enabled,
            "map": self._default_owned("map") if content.map else None,
            **siege_setup.config_fields(content, self._context.state, day),
        }
        ranked_fields = {"difficulty": content.rules.defaults.difficulty} if ranked else {}
        config = make_config(content, ranked, **from_profile | given | ranked_fields)
        if config.stage and not ranked:
            config = config.model_copy(update=self._hold_fields(config.stage))
        if "seed" in given:
            self._chosen_seeds.add(config.seed)
        if (mode := content.mode[config.mode]).period:
            seed = given.get("seed", dated_seed(mode, day))
            return checked(content, config.model_copy(update={"seed": seed}))
        if pact := self._first_locked_pact(config):
            raise ConfigError(f'the pact "{pact}" is locked')
        if kind := self._first_locked_field(config, ranked):
            chosen = ", ".join(config.party) if kind == "party" else getattr(config, kind)
            raise ConfigError(f'the {kind} "{chosen}" is locked')
        if config.assist and "suggested" not in fields:
            return config.model_copy(update={"suggested": self.suggested_build(config.hero)})
        return config

    def check_ownership(self, config: RunConfig, chosen_seed: bool = False) -> bool:
        """Whether the player owns all that a config from elsewhere, such as the command line,
        uses. If not, its run will earn nothing. Say if they chose its seed."""
        if chosen_seed:
            self._chosen_seeds.add(config.seed)
        content = self._context.content
        if content.mode[config.mode].period:
            return True
        unlocked = not self._first_locked_field(config, is_ranked(content, config))
        unlocked = unlocked and not self._first_locked_pact(config)
        if unlocked and siege_setup.wears_own_gear(content, self._context.state, config):
            return True
        self._unowned_setups.add(_setup_key(config))
        return False

    def challenge(self, code: str) -> ChallengeRun:
        """The run for a challenge code, which may use what is locked. Raises
        `ChallengeCodeError`."""
        challenge = read_challenge(self._context.content, code)
        self._chosen_seeds.add(challenge.config.seed)
        return challenge

    def begin(self, run: Run, watching: bool = False, split: str | None = None) -> RunSession:
        """Starts following a new run. `split` is for its record.

        A run earns nothing if it is only watched (a bot's or a replay), or has grants, a time limit
        or a late start. Any other run ends the saved one, which is paid for as it stood."""
        context, config = self._context, run.config
        watching = watching or _setup_key(config) in self._unowned_setups
        if watching or not config.is_whole_game:
            return RunSession(context, run, None)
        now, mode = context.clock(), run.content.mode[config.mode]
        out_of_date = mode.period and config.seed != dated_seed(mode, day_of(now))
        rules = run.content.rules_version
        record = RunRecord(
            id=uuid4().hex,
            started=now,
            ended=now,
            sitting=context.session_id,
            config=config,
            rules=rules,
            result=run.result(),
            ranked=is_ranked(run.content, config) and rules == RULES_VERSION and not out_of_date,
            chosen_seed=bool(mode.period) or config.seed in self._chosen_seeds,
            split=split,
        )

        def start(tx: ProfileTransaction) -> None:
            end_saved_runs(tx)
            record.chosen_seed |= siege_setup.was_finished(tx.state, config)
            tx.log("run", id=record.id)
            if tx.state.lent == config.hero:
                tx.state.lent = None

        context.change(start)
        return RunSession(context, run, record)

    def begin_in_room(self, run: Run, run_id: str) -> RunSession:
        """Starts following a room's run, given as `run.for_seat` of the player's seat. Each
        `run_id` is paid for once, and the player's own saved run stays saved."""
        return begin_in_room(self._context, run, run_id)

    def pay_for(
        self, record: RunRecord, events: Sequence[tuple[CountedEvent, GoalContext]]
    ) -> None:
        """Pays for a run that was played elsewhere, as the lab's careers do."""
        self._context.change(lambda tx: pay_for_events(tx, record, events))

    def saved(self) -> RunRecord | None:
        """The run that Continue would resume. Its `result` has the hero, wave and level."""
        found = find_resumable(self._context)
        return found.saved.record if found else None

    def saved_packs(self) -> set[str]:
        """The packs that saved runs need, loaded or not."""
        self._context.store.wait()
        saves = self._context.store.read(ProfileTables.saves)
        return {pack for saved in saves for pack in saved.record.config.packs}

    def resume(self) -> RunSession | None:
        """Continues the saved run, as `session.run`. It is unranked, and keeps its release's
        rules."""
        if not (found := find_resumable(self._context)):
            return None
        saved, content, config = found
        earned = saved.earned_then.model_copy(update={"choosing": saved.record.earned.choosing})
        update = {"earned": earned, "resumed": True, "ranked": False}
        record = saved.record.model_copy(update=update)
        self._context.log_later("resume", id=record.id)
        return RunSession(self._context, Run(content, config), record)

    def give_up(self) -> None:
        """Ends the saved run, and pays for it as it stood."""
        self._context.change(end_saved_runs)

    @property
    def borrowed_hero(self) -> str | None:
        """The id of a locked hero that an advert has lent for one run."""
        return self._context.state.lent

    @property
    def assist_offered(self) -> bool:
        """Whether the player has lost enough runs in a row to be offered `config(assist=True)`."""
        return self._context.state.losses >= self._context.content.progress.welcome.losses

    def suggested_build(self, hero: str) -> str | None:
        """The id of the build that best fits the hero's starting cards, and is least locked."""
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
        """The prologue's config. This also marks it as seen, whether or not it is then played."""
        self._context.change(lambda tx: tx.claim_once(PROLOGUE))
        return demo_runs.prologue(self._context.content)

    def trial(self, hero: str) -> RunConfig:
        """The config of a short run with any hero, locked or not."""
        return demo_runs.trial(self._context.content, hero)

    def _hold_fields(self, stage: str) -> dict[str, object]:
        hold = Hold(self._context)
        roads = min(hold.times_opened("extra_road"), MOST_EXTRA_ROADS)
        return {"captive": hold.captive_for(stage), "extra_roads": roads}

    def _first_locked_field(self, config: RunConfig, ranked: bool) -> str | None:
        """The name of a field, such as `hero`, whose value the player has yet to unlock."""
        allowed_anyway = {
            "hero": config.hero == self.borrowed_hero and not ranked,
            "difficulty": ranked,
            "map": not config.map,
            "stage": config.stage == self._context.content.mode[config.mode].stage,
        }
        for field, allowed in allowed_anyway.items():
            if not (allowed or self._owns(f"{field}.{getattr(config, field)}")):
                return field
        friends = [f"hero.{name}" for name in config.party if ranked or name != self.borrowed_hero]
        arms = [f"skill.{name}" for name in config.party_weapons if name and not ranked]
        if not all(map(self._owns, friends + arms)):
            return "party"
        if config.depth > deepest_open(self._context.state, config.map or ""):
            return "depth"
        has_weapon = ranked or not config.weapon or self._owns(f"skill.{config.weapon}")
        return None if has_weapon else "weapon"

    def _first_locked_pact(self, config: RunConfig) -> str | None:
        available = PactChoice(self._context).available()
        return next((name for name, _ in config.pacts if name not in available), None)

    def _owns(self, key: str) -> bool:
        return owns(self._context.content, self._context.state, key)

    def _default_owned(self, kind: str) -> str:
        """The default entry of this kind if the player owns it, or else the first that they own."""
        content = self._context.content
        entries = getattr(content, kind)
        names = in_order(entries)
        default = getattr(content.rules.defaults, kind, names[0])
        return str(
            next((name for name in (default, *names) if self._owns(f"{kind}.{name}")), default)
        )


def _setup_key(config: RunConfig) -> tuple[object, ...]:
    """Identifies a config that `check_ownership` refused, even after a screen adjusts it."""
    return config.seed, config.heroes, config.difficulty, config.map, config.gear, config.depth
