"""A player's profile."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

from data.content import Content
from data.home import home
from data.schema.progress.goals import Reward
from game.profile import boards
from game.profile.ads import AdProvider, RewardedAds
from game.profile.chests import open_chests
from game.profile.collection import PlayerCollection
from game.profile.core.context import ProfileContext
from game.profile.core.dates import day_of
from game.profile.core.goal_index import GoalIndex
from game.profile.core.goals import CountedEvent
from game.profile.core.transaction import ProfileTransaction, RewardNotice
from game.profile.goal_progress import ProfileGoals
from game.profile.history import RunHistory
from game.profile.hold import Hold
from game.profile.marks import Marks
from game.profile.pacts import PactChoice
from game.profile.planner import Planner
from game.profile.play.launcher import RunLauncher
from game.profile.play.saved_runs import end_runs_left
from game.profile.rescaling import rescale_once
from game.profile.sharing import Sharing
from game.profile.siege import stars
from game.profile.siege.armoury import GearInventory
from game.profile.siege.depth_records import DepthRecords
from game.profile.siege.maps import SiegeMaps
from game.profile.siege.smithing import Smithing
from game.profile.store.store import ProfileStore, StorageWarning
from game.profile.talk import Talk


class Profile:
    """Opening a profile counts as a launch. A bad file or disk never raises: see `take_warnings`.

        with Profile(content) as profile:
            run = Run(content, profile.runs.config(hero="warrior"))
            session = profile.runs.begin(run)
            while not run.outcome:
                session.observe(run.answer(...) if run.choice else run.step(...))
            summary = session.finish()

    `runs`: making configs, starting and continuing runs, the prologue and trials.
    `collection`: unlocks, purchases, cosmetics, the codex and chests.
    `goals`: achievements, quests, events, seasons and the nearest unlock.
    `hold`: the residents who are free, and restoring buildings.
    `pacts`, `marks`, `planner`: the pacts chosen, the best heats, and the pinned build.
    `armoury`, `maps`: a Siege's gear; its maps, sweeps and stamina.
    `smithing`, `depths`: reforging and tempering that gear; the depths that are open.
    `boards`, `history`, `sharing`, `ads`: leaderboards, past runs, share cards and adverts.

    `boards`, `history` and `runs.saved` read the file, and lists are built anew on each call, so
    ask when a screen opens or after an action, not on every frame.
    """

    def __init__(
        self,
        content: Content,
        folder: Path | None = None,
        clock: Callable[[], float] = time.time,
        provider: AdProvider | None = None,
    ) -> None:
        self._context = context = ProfileContext(
            GoalIndex(content), ProfileStore(folder or home()), clock
        )
        self.collection, self.goals = PlayerCollection(context), ProfileGoals(context)
        self.boards, self.history = boards.LocalBoards(context), RunHistory(context)
        self.sharing, self.ads = Sharing(context), RewardedAds(context, provider)
        self.armoury, self.maps = GearInventory(context), SiegeMaps(context)
        self.smithing, self.depths = Smithing(context), DepthRecords(context)
        self.hold = Hold(context)
        self.pacts, self.marks, self.planner = PactChoice(context), Marks(context), Planner(context)
        self.runs = RunLauncher(context, self.ads)
        context.change(_on_launch)

    @property
    def content(self) -> Content:
        """The content in use. Set it when the packs or the language change."""
        return self._context.content

    @content.setter
    def content(self, content: Content) -> None:
        self._context.goal_index = GoalIndex(content)
        self.refresh()

    @property
    def gold(self) -> int:
        return self._context.state.gold

    @property
    def gems(self) -> int:
        return self._context.state.gems

    @property
    def now(self) -> float:
        """The time by the profile's clock, for countdowns."""
        return self._context.clock()

    def talk(self) -> Talk:
        """What the Hold's residents have to say, as things stand."""
        return Talk(self._context)

    def refresh(self) -> None:
        """Pays what has become due: a new day, a chest, a board whose period ended. Call it when
        the title screen opens, and when a countdown runs out."""
        self._context.change(lambda tx: _pay_what_is_due(tx, every_chest=not self.ads.enabled))

    def take_notices(self) -> list[RewardNotice]:
        """The rewards earned since the last call, apart from those in a `RunSummary`."""
        notices, self._context.notices = self._context.notices, []
        return notices

    def take_warnings(self) -> list[StorageWarning]:
        """The problems with the file since the last call. It is cheap enough for every frame."""
        warnings = self._context.store.warnings
        return [warnings.pop(0) for _ in range(len(warnings))]

    def close(self) -> None:
        """Finishes writing, and makes a backup."""
        self._context.change(lambda tx: tx.log("quit"))
        self._context.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _on_launch(tx: ProfileTransaction) -> None:
    tx.log("launch")
    rescale_once(tx)
    end_runs_left(tx)
    stars.catch_up(tx)
    _pay_what_is_due(tx, every_chest=False)  # Whether adverts are on is not yet known.


def _pay_what_is_due(tx: ProfileTransaction, every_chest: bool) -> None:
    _restart_future_timers(tx)
    if tx.claim_once(f"day@{day_of(tx.now)}"):
        tx.pay("day", "", Reward(gems=tx.content.progress.gems.first_launch))
        tx.count(CountedEvent("day"))
    open_chests(tx, every_chest)
    boards.pay_ended_periods(tx)
    tx.recount_one_time_events()


def _restart_future_timers(tx: ProfileTransaction) -> None:
    """A timer that was started while the clock was ahead starts again from now."""
    state, latest_chest = tx.state, tx.now + tx.content.progress.gems.chest_seconds
    state.stamina.since = min(state.stamina.since, tx.now)
    state.chests = [min(opens_at, latest_chest) for opens_at in state.chests]
