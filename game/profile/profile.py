"""A player's profile."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

from data.content import Content
from data.home import home
from data.schema.progress.goals import Reward
from game.profile import boards
from game.profile.collection import Collection
from game.profile.history import History
from game.profile.ledger.aims import Aims, Fact
from game.profile.ledger.book import Book
from game.profile.ledger.dates import day_of
from game.profile.ledger.ledger import Ledger, News
from game.profile.play.runs import Runs, end_fallen_runs
from game.profile.pursuits import Pursuits
from game.profile.sharing import Sharing
from game.profile.siege.armoury import Armoury
from game.profile.siege.maps import Maps
from game.profile.spots import Provider, Spots
from game.profile.store.store import Store, Trouble


class Profile:
    """Opening it counts as a launch. It never raises for a bad file or disk: see `take_troubles`.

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
        provider: Provider | None = None,
    ) -> None:
        self._book = book = Book(Aims(content), Store(folder or home()), clock)
        self.collection, self.pursuits = Collection(book), Pursuits(book)
        self.boards, self.history = boards.Boards(book), History(book)
        self.sharing, self.spots = Sharing(book), Spots(book, provider)
        self.armoury, self.maps = Armoury(book), Maps(book)
        self.runs = Runs(book, self.spots)
        book.change(_launch)

    @property
    def content(self) -> Content:
        """Set it when the packs or the language change."""
        return self._book.content

    @content.setter
    def content(self, content: Content) -> None:
        self._book.aims = Aims(content)
        self.refresh()

    @property
    def gold(self) -> int:
        return self._book.state.gold

    @property
    def gems(self) -> int:
        return self._book.state.gems

    @property
    def now(self) -> float:
        """The clock that countdowns are held against."""
        return self._book.clock()

    def refresh(self) -> None:
        """Pays what time has made due: a new day, a chest, a board's turnover. Call it whenever the
        title screen opens, and when a countdown runs out."""
        self._book.change(_catch_up)

    def take_news(self) -> list[News]:
        """What has been earned since last asked, apart from what a `Summary` has listed."""
        news, self._book.news = self._book.news, []
        return news

    def take_troubles(self) -> list[Trouble]:
        """What has gone wrong with the file since last asked. It is cheap to ask."""
        troubles = self._book.store.troubles
        return [troubles.pop(0) for _ in range(len(troubles))]

    def close(self) -> None:
        """Finishes writing, and makes a backup."""
        self._book.change(lambda ledger: ledger.note("quit"))
        self._book.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _launch(ledger: Ledger) -> None:
    ledger.note("launch")
    end_fallen_runs(ledger)
    _catch_up(ledger)


def _catch_up(ledger: Ledger) -> None:
    gems, state = ledger.content.progress.gems, ledger.state
    _restart_future_timers(ledger)
    if ledger.once(f"day@{day_of(ledger.now)}"):
        ledger.pay("day", "", Reward(gems=gems.first_launch))
        ledger.happen(Fact("day"))
    for opens in [opens for opens in state.chests if opens <= ledger.now]:
        state.chests.remove(opens)
        ledger.pay("chest", "", Reward(gems=gems.chest))
    boards.turn_over(ledger)
    ledger.recount()


def _restart_future_timers(ledger: Ledger) -> None:
    """A timer that was started while the clock was ahead starts again from now."""
    state, latest_chest = ledger.state, ledger.now + ledger.content.progress.gems.chest_seconds
    state.stamina.since = min(state.stamina.since, ledger.now)
    state.chests = [min(opens, latest_chest) for opens in state.chests]
