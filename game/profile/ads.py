"""Spots, the rewarded adverts: when one may be offered, who shows it, and what it pays."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import entry_points
from typing import Literal, Protocol

from data.schema.progress.goals import Reward
from game.profile.core.context import ProfileContext
from game.profile.core.dates import day_of
from game.profile.core.transaction import ProfileTransaction

ENTRY_POINT = "lanternhold.spots"

Placement = Literal["rest", "wave", "death", "chest", "hero", "unprompted"]


class AdImpression(Protocol):
    def watched(self) -> bool | None:
        """None while it plays. It is asked on every frame, and must not block."""

    def skip(self) -> None:
        """The player has left it."""


class AdProvider(Protocol):
    """A distributor names a class like this, made with no arguments, under `ENTRY_POINT`."""

    def ready(self) -> bool: ...

    def show(self, placement: Placement) -> AdImpression: ...


@dataclass
class TipImpression:
    """The built-in provider's spot. The game draws the card; other providers draw their own."""

    key: str
    """`tip.ID`."""
    started: float
    seconds: float
    clock: Callable[[], float]
    skipped: bool = False

    @property
    def seconds_left(self) -> float:
        return max(0, self.seconds - abs(self.clock() - self.started))

    def watched(self) -> bool | None:
        return False if self.skipped else None if self.seconds_left else True

    def skip(self) -> None:
        self.skipped = bool(self.seconds_left)


class BuiltinAdProvider:
    """Shows the packs' tips in turn."""

    def __init__(self, context: ProfileContext) -> None:
        self._context = context
        self._turn = sum(context.state.pacing.by_day.values())

    def ready(self) -> bool:
        return bool(self._context.content.tip)

    def show(self, placement: Placement) -> AdImpression:
        context, tips = self._context, list(self._context.content.tip)
        self._turn += 1
        key = f"tip.{tips[self._turn % len(tips)]}"
        return TipImpression(
            key, context.clock(), context.content.progress.spots.seconds, context.clock
        )


class RewardedAds:
    """While `available()`, draw the offer and call `offered` once. Then either `refuse`, or `show`
    and, when the showing's `watched()` is no longer None, `settle`. If that is true, claim a run's
    reward from the run: `Input(spot=...)`, or `Answer("spot")` at death."""

    def __init__(self, context: ProfileContext, provider: AdProvider | None = None) -> None:
        self.enabled = True
        """The player's setting."""
        self._context = context
        self._provider: AdProvider = provider or _installed_provider() or BuiltinAdProvider(context)
        self._quiet_since = context.clock()
        self._showing: AdImpression | None = None

    def available(self) -> bool:
        """Whether the pacing rules allow an offer now. It is cheap to ask."""
        now, rules = self._context.clock(), self._context.content.progress.spots
        pacing = self._context.state.pacing
        return (
            self.enabled
            and abs(now - pacing.watched_at) >= rules.apart
            and abs(now - pacing.refused_at) >= rules.after_refusal
            and (pacing.in_a_row < rules.in_a_row or abs(now - pacing.watched_at) >= rules.row_ends)
            and pacing.by_day.get(str(day_of(now)), 0) < rules.a_day
            and self._provider.ready()
        )

    def unprompted_due(self) -> bool:
        """Ask between runs only. If so, `show("unprompted")`, and let it be skipped."""
        rules = self._context.content.progress.spots
        waited = abs(self._context.clock() - self._quiet_since) >= rules.unprompted_every
        return rules.unprompted and waited and self.available()

    def offered(self, placement: Placement) -> None:
        self._context.note_later("spot_offered", placement=placement)

    def refuse(self, placement: Placement) -> None:
        """The player said no, or left a spot early. An icon that merely lapses is no refusal."""

        def refusal(tx: ProfileTransaction) -> None:
            tx.state.pacing.refused_at, tx.state.pacing.in_a_row = tx.now, 0
            tx.note("spot_refused", placement=placement)

        self._context.change(refusal)

    def show(self, placement: Placement) -> AdImpression | None:
        """None if the rules do not allow one now."""
        self._showing = self._provider.show(placement) if self.available() else None
        return self._showing

    def finish(self, placement: Placement, hero: str | None = None) -> bool:
        """Ends the showing, and pays if it was watched: gems, and for `chest` the oldest chest, and
        for `hero` that hero for one run."""
        showing, self._showing, self._quiet_since = self._showing, None, self._context.clock()
        if showing and showing.watched():
            self._context.change(lambda tx: _pay_for_ad(tx, placement, hero))
            return True
        if showing:
            showing.skip()
            self.refuse(placement)
        return False


@cache
def _installed_provider() -> AdProvider | None:
    points = sorted(entry_points(group=ENTRY_POINT), key=lambda point: point.name)
    return points[0].load()() if points else None


def _pay_for_ad(tx: ProfileTransaction, placement: Placement, hero: str | None) -> None:
    state, rules, day = tx.state, tx.content.progress, str(day_of(tx.now))
    pacing = state.pacing
    rested = abs(tx.now - pacing.watched_at) >= rules.spots.row_ends
    pacing.in_a_row, pacing.watched_at = 1 if rested else pacing.in_a_row + 1, tx.now
    pacing.by_day[day] = pacing.by_day.get(day, 0) + 1
    tx.note("spot_watched", placement=placement)
    tx.pay("spot", "", Reward(gems=rules.gems.spot))
    if placement == "chest" and state.chests:
        state.chests.remove(min(state.chests))
        tx.pay("chest", "", Reward(gems=rules.gems.chest))
    if placement == "hero":
        state.lent = hero
