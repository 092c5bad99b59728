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
from game.profile.collection import PlayerCollection
from game.profile.core.context import ProfileContext
from game.profile.core.dates import day_of
from game.profile.core.goals import CountedEvent, GoalIndex
from game.profile.core.transaction import ProfileTransaction, RewardNotice
from game.profile.goal_progress import ProfileGoals
from game.profile.history import RunHistory
from game.profile.play.launcher import RunLauncher, end_fallen_runs
from game.profile.sharing import Sharing
from game.profile.siege.armoury import GearInventory
from game.profile.siege.maps import SiegeMaps
from game.profile.store.store import ProfileStore, StorageWarning


class Profile:
    """Opening it counts as a launch. It never raises for a bad file or disk: see `take_warnings`.

        with Profile(content) as profile:
            run = Run(content, profile.runs.config(hero="warrior"))
            playing = profile.runs.begin(run)
            while not run.outcome:
                playing.observe(run.answer(...) if run.choice else run.step(...))
            summary = playing.finish()

    `runs`: configs, Continue, the prologue, trials and the assist.
    `collection`: locks, buying, wearing, the codex and chests.
    `pursuits`: achievements, quests, events, seasons and the nearest unlock.
    `armoury`, `maps`: a Siege's gear; its maps, sweeps and stamina.
    `boards`, `history`, `sharing`, `spots`: as they are named.

    `boards`, `history` and `runs.saved` read the file, and lists are made afresh on each call, so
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
        self.runs = RunLauncher(context, self.ads)
        context.change(_launch)

    @property
    def content(self) -> Content:
        """Set it when the packs or the language change."""
        return self._context.content

    @content.setter
    def content(self, content: Content) -> None:
        self._context.aims = GoalIndex(content)
        self.refresh()

    @property
    def gold(self) -> int:
        return self._context.state.gold

    @property
    def gems(self) -> int:
        return self._context.state.gems

    @property
    def now(self) -> float:
        """The clock that countdowns are held against."""
        return self._context.clock()

    def refresh(self) -> None:
        """Pays what time has made due: a new day, a chest, a board's turnover. Call it whenever the
        title screen opens, and when a countdown runs out."""
        self._context.change(_catch_up)

    def take_notices(self) -> list[RewardNotice]:
        """What has been earned since last asked, apart from what a `Summary` has listed."""
        notices, self._context.notices = self._context.notices, []
        return notices

    def take_warnings(self) -> list[StorageWarning]:
        """What has gone wrong with the file since last asked. It is cheap to ask."""
        warnings = self._context.store.warnings
        return [warnings.pop(0) for _ in range(len(warnings))]

    def close(self) -> None:
        """Finishes writing, and makes a backup."""
        self._context.change(lambda tx: tx.note("quit"))
        self._context.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _launch(tx: ProfileTransaction) -> None:
    tx.note("launch")
    end_fallen_runs(tx)
    _catch_up(tx)


def _catch_up(tx: ProfileTransaction) -> None:
    gems, state = tx.content.progress.gems, tx.state
    _restart_future_timers(tx)
    if tx.once(f"day@{day_of(tx.now)}"):
        tx.pay("day", "", Reward(gems=gems.first_launch))
        tx.happen(CountedEvent("day"))
    for opens in [opens for opens in state.chests if opens <= tx.now]:
        state.chests.remove(opens)
        tx.pay("chest", "", Reward(gems=gems.chest))
    boards.pay_ended_periods(tx)
    tx.recount()


def _restart_future_timers(tx: ProfileTransaction) -> None:
    """A timer that was started while the clock was ahead starts again from now."""
    state, latest_chest = tx.state, tx.now + tx.content.progress.gems.chest_seconds
    state.stamina.since = min(state.stamina.since, tx.now)
    state.chests = [min(opens, latest_chest) for opens in state.chests]
