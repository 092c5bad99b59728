"""Rewarded adverts ("spots" on the screen): when one may be offered, and what it pays."""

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
    """One advert that is being shown."""

    def watched(self) -> bool | None:
        """None while it plays, then whether it was watched to the end. It is called on every frame,
        and must not block."""

    def skip(self) -> None:
        """Called when the player leaves it early."""


class AdProvider(Protocol):
    """A source of adverts. A distributor registers such a class, which takes no arguments, under
    `ENTRY_POINT`."""

    def ready(self) -> bool: ...

    def show(self, placement: Placement) -> AdImpression: ...


@dataclass
class TipImpression:
    """The built-in advert: a card with a tip. The game draws it; other providers draw their own."""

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
        if self.skipped:
            return False
        return None if self.seconds_left else True

    def skip(self) -> None:
        self.skipped = bool(self.seconds_left)


class BuiltinAdProvider:
    """Shows the packs' tips in turn."""

    def __init__(self, context: ProfileContext) -> None:
        self._context = context
        self._tips_shown = sum(context.state.pacing.by_day.values())

    def ready(self) -> bool:
        return bool(self._context.content.tip)

    def show(self, placement: Placement) -> AdImpression:
        context, tips = self._context, list(self._context.content.tip)
        self._tips_shown += 1
        key = f"tip.{tips[self._tips_shown % len(tips)]}"
        return TipImpression(
            key, context.clock(), context.content.progress.spots.seconds, context.clock
        )


class RewardedAds:
    """Paces adverts and pays for them.

    While `available()`, draw the offer and call `offered` once. Then call `refuse`, or call `show`
    and, once the impression's `watched()` is not None, `finish`. If that returns true, claim a
    reward that acts in a run with `Input(spot=...)`, or `Answer("spot")` at death."""

    def __init__(self, context: ProfileContext, provider: AdProvider | None = None) -> None:
        self._context, provider = context, provider or _installed_provider()
        self.has_provider = self.enabled = provider is not None
        self._provider: AdProvider = provider or BuiltinAdProvider(context)
        self._last_finished_at = context.clock()
        self._impression: AdImpression | None = None

    @property
    def enabled(self) -> bool:
        """The player's setting. With no provider it starts off, and turns on the built-in tips."""
        return self._context.ads_enabled

    @enabled.setter
    def enabled(self, on: bool) -> None:
        self._context.ads_enabled = on

    def available(self) -> bool:
        """Whether the pacing rules allow an offer now. It is cheap enough for every frame."""
        now, rules = self._context.clock(), self._context.content.progress.spots
        pacing = self._context.state.pacing
        # With abs(), a time that was stored while the clock was ahead blocks nothing.
        return (
            self.enabled
            and abs(now - pacing.watched_at) >= rules.apart
            and abs(now - pacing.refused_at) >= rules.after_refusal
            and (pacing.in_a_row < rules.in_a_row or abs(now - pacing.watched_at) >= rules.row_ends)
            and pacing.by_day.get(str(day_of(now)), 0) < rules.a_day
            and self._provider.ready()
        )

    def unprompted_due(self) -> bool:
        """Whether to `show("unprompted")`, which the player can skip. Call it only between runs."""
        rules = self._context.content.progress.spots
        waited = abs(self._context.clock() - self._last_finished_at) >= rules.unprompted_every
        return rules.unprompted and waited and self.available()

    def offered(self, placement: Placement) -> None:
        """Logs that an offer was drawn."""
        self._context.log_later("spot_offered", placement=placement)

    def refuse(self, placement: Placement) -> None:
        """Records that the player said no, or left early. An offer that only expires is no
        refusal."""

        def record_refusal(tx: ProfileTransaction) -> None:
            tx.state.pacing.refused_at, tx.state.pacing.in_a_row = tx.now, 0
            tx.log("spot_refused", placement=placement)

        self._context.change(record_refusal)

    def show(self, placement: Placement) -> AdImpression | None:
        """Starts an advert, or returns None if the pacing rules forbid one now."""
        self._impression = self._provider.show(placement) if self.available() else None
        return self._impression

    def finish(self, placement: Placement, hero: str | None = None) -> bool:
        """Ends the advert, and returns whether it was watched. A watched one pays gems. At `chest`
        it also opens the oldest chest, and at `hero` it lends that hero for one run."""
        impression, self._impression = self._impression, None
        self._last_finished_at = self._context.clock()
        if impression and impression.watched():
            self._context.change(lambda tx: _pay_for_ad(tx, placement, hero))
            return True
        if impression:
            impression.skip()
            self.refuse(placement)
        return False


@cache
def _installed_provider() -> AdProvider | None:
    points = sorted(entry_points(group=ENTRY_POINT), key=lambda point: point.name)
    return points[0].load()() if points else None


def _pay_for_ad(tx: ProfileTransaction, placement: Placement, hero: str | None) -> None:
    state, rules, day = tx.state, tx.content.progress, str(day_of(tx.now))
    pacing = state.pacing
    streak_over = abs(tx.now - pacing.watched_at) >= rules.spots.row_ends
    pacing.in_a_row = 1 if streak_over else pacing.in_a_row + 1
    pacing.watched_at = tx.now
    pacing.by_day[day] = pacing.by_day.get(day, 0) + 1
    tx.log("spot_watched", placement=placement)
    tx.pay("spot", "", Reward(gems=rules.gems.spot))
    if placement == "chest" and state.chests:
        state.chests.remove(min(state.chests))
        tx.pay("chest", "", Reward(gems=rules.gems.chest))
    if placement == "hero":
        state.lent = hero
