"""What there is to aim for, and how near it is."""

from typing import NamedTuple

from data.schema.progress.calendar import EventOffer
from data.schema.progress.goals import Goal, Reward
from game.profile.ledger.aims import LOCKABLE, Aim, Purpose, is_hidden, locks
from game.profile.ledger.book import Book
from game.profile.ledger.dates import day_of, live


class Progress(NamedTuple):
    key: str
    """The achievement, quest, season or locked entry, as `KIND.ID`."""
    have: int
    need: int
    done: bool
    reward: Reward
    goal: Goal | None
    """None when it is a price in banked gold."""

    @property
    def share(self) -> float:
        return self.have / max(1, self.need)


class Live(NamedTuple):
    """An event or a season that is on now."""

    key: str
    ends: float
    steps: list[Progress]
    """An event's quests, or the stops of a season's track."""
    offers: tuple[EventOffer, ...] = ()
    """Buy one with `collection.buy(offer.item)`."""


class Pursuits:
    def __init__(self, book: Book) -> None:
        self._book = book

    def achievements(self) -> list[Progress]:
        """A secret is among them only once it is met."""
        content = self._book.content
        feats = self._of("achievement")
        return [feat for feat in feats if feat.done or not content.entry(feat.key).secret]

    def quests(self) -> list[Progress]:
        return self._of("quest")

    def events(self) -> list[Live]:
        """Play one with `runs.config(event=ID)`."""
        events = self._book.content.event
        found = []
        for name, span in live(events, day_of(self._book.clock())).items():
            quests = self._of("event", f"event.{name}@")
            found.append(Live(f"event.{name}", span.ends, quests, events[name].offers))
        return found

    def seasons(self) -> list[Live]:
        """The base has exactly one at a time, and packs may add theirs."""
        return [
            Live(f"season.{name}", span.ends, self._of("season", f"season.{name}@"))
            for name, span in live(self._book.content.season, day_of(self._book.clock())).items()
        ]

    def unlocks(self) -> list[Progress]:
        """The ways toward all that can be played and is still locked, the nearest first."""
        state = self._book.state
        ways = [way for way in self._of("unlock") if not way.done]
        for key, lock in locks(self._book.content).items():
            if lock.gold and key not in state.owned:
                saved = min(state.gold, lock.gold)
                ways.append(Progress(key, saved, lock.gold, False, Reward(unlocks=(key,)), None))
        played = (way for way in ways if way.key.partition(".")[0] in LOCKABLE)
        listed = (way for way in played if not is_hidden(self._book.content, state, way.key))
        return sorted(listed, key=lambda way: (-way.share, way.need))

    def toward(self, key: str) -> Progress | None:
        """The progress of a locked entry's own goal, if it has one."""
        return next((way for way in self._of("unlock", key) if way.key == key), None)

    def nearest_unlock(self) -> Progress | None:
        """With a share of 1, it is a hero that can be bought now."""
        return next(iter(self.unlocks()), None)

    def _of(self, purpose: Purpose, counter: str = "") -> list[Progress]:
        book = self._book
        return [
            self._progress(aim)
            for aim in book.aims.on(day_of(book.clock()), book.state)
            if aim.purpose == purpose and aim.counter.startswith(counter)
        ]

    def _progress(self, aim: Aim) -> Progress:
        state = self._book.state
        done = aim.is_done(state)
        have = aim.target if done else min(aim.target, int(aim.progress(state.counts)))
        return Progress(aim.key, have, aim.target, done, aim.reward, aim.goal)
