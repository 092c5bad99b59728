"""A run in progress, as the profile follows it."""

from components.choices import Answer, DraftChoice, ReviveChoice
from components.events import CardGained, Event
from components.units import TICKS_PER_SECOND
from data.schema.progress.goals import HintDef, Reward
from game.profile.ledger.aims import LESSONS, SIEGE_LESSONS, Aim
from game.profile.ledger.book import Book
from game.profile.ledger.dates import day_of
from game.profile.ledger.ledger import Ledger, News
from game.profile.play.codes import challenge_code
from game.profile.play.payout import Summary, pay_for
from game.profile.play.tracker import Tracker
from game.profile.pursuits import Pursuits
from game.profile.sharing import Moment
from game.profile.siege.spoils import without_loot
from game.profile.store.state import Record, Saved, State
from game.profile.store.tables import Tables
from game.replay import Replay
from game.run import Run


class Playing:
    """Give `observe` the events of every step and every answer, and call `finish` at the end. To
    leave a run for Continue, just drop this: its last checkpoint is stored already."""

    def __init__(self, book: Book, run: Run, record: Record | None) -> None:
        self.run, self.earns = run, record is not None
        self._book, self._record = book, record
        self._summary: Summary | None = None
        self._checkpoint, self._fallen = run.checkpoint, False
        self._asked_at: float | None = None
        self._known_hints = book.content.hint
        self._hints: list[str] = []
        self._hint_since = 0
        courses = {LESSONS, SIEGE_LESSONS} if run.config.map else {LESSONS}
        self._teaching = courses.difference(book.state.done)
        self._toasts: list[News] = []
        if record:
            aims = book.aims.open_on(day_of(record.started), book.state)
            hints = {f"hint.{n}": h.goal for n, h in book.content.hint.items() if self._teaches(h)}
            aims += [Aim("hint", key, key, goal, Reward()) for key, goal in hints.items()]
            self._tracker = Tracker(run, record.earned, aims, book.state.counts, record.ranked)

    def observe(self, events: list[Event]) -> None:
        """Never waits for the disk."""
        if not self._record or self._summary:
            return
        self._tracker.observe(events)
        self._time_choice(self._record, events)
        self._turn_hints()
        self._autosave(self._record)

    @property
    def can_continue(self) -> bool:
        """Whether Continue would resume this run, if the player left it now."""
        return self.earns and bool(self.run.checkpoint) and not self._fallen

    @property
    def forfeits_loot(self) -> bool:
        """Whether this is a Siege that keeps none of its loot, since its seed was chosen."""
        return bool(self._record and self._record.chosen_seed and self.run.config.map)

    def take_toasts(self) -> list[News]:
        """Goals met just now, to show in the fight. They are paid when the run ends."""
        toasts, self._toasts = self._toasts, []
        return toasts

    @property
    def hint(self) -> HintDef | None:
        """The hint to show now. Those of the fight wait for a Siege's pause to end."""
        hint = self._book.content.hint.get(self._hints[0]) if self._hints else None
        return None if hint and self._planning and not hint.siege else hint

    def can_revive_with_gems(self) -> bool:
        price = self._book.content.progress.gems.revive
        return self.run.can(Answer("gems")) and self._book.state.gems >= price

    def pay_for_revive(self) -> bool:
        """Takes the gems. If this is true, answer the run with `Answer("gems")`."""

        def charge(ledger: Ledger) -> bool:
            price = ledger.content.progress.gems.revive
            enough = ledger.state.gems >= price
            ledger.state.gems -= price * enough
            return enough

        return self.run.can(Answer("gems")) and self._book.change(charge)

    def finish(self) -> Summary:
        """Pays for the run, whether it is over or given up. A second call pays nothing more."""
        if not self._summary:
            nothing = Summary(None, [], [], False, None)
            self._summary = self._paid(self._record) if self._record else nothing
        return self._summary

    def _autosave(self, record: Record) -> None:
        """Saves at each new checkpoint, and when the hero falls or is revived."""
        checkpoint, fallen = self.run.checkpoint, isinstance(self.run.choice, ReviveChoice)
        if not checkpoint or self.run.outcome:
            return
        if checkpoint is self._checkpoint and fallen == self._fallen:
            return
        self._checkpoint, self._fallen = checkpoint, fallen
        record, then = self._so_far(record), self._tracker.at_checkpoint

        def save(_: State, tables: Tables) -> None:
            start = checkpoint.model_dump()
            tables.put_save(Saved(record=record, checkpoint=start, earned_then=then, fallen=fallen))

        self._book.store.write_later(save)

    def _paid(self, begun: Record) -> Summary:
        self._tracker.end()
        book, record = self._book, self._so_far(begun)
        replay = Replay.of(self.run).model_dump_json().encode()
        (broken, loot), news = book.change_quietly(lambda ledger: pay_for(ledger, record, replay))
        book.store.back_up_later()
        code, pick = challenge_code(self.run.content, record.config), record.earned.legendary
        heroes = (key for one in news for key in one.reward.unlocks if key.startswith("hero."))
        moments = [
            *(Moment("record", name, code, record) for name in broken[:1]),
            *(Moment("hero", key, code, record) for key in heroes),
            *([Moment("legendary", pick, code, record)] if pick else []),
            *(Moment("achievement", n.key, code, record) for n in news if n.cause == "achievement"),
        ]
        cleared = record.earned.cleared_ticks is not None
        return Summary(record, news, moments, cleared, Pursuits(book).nearest_unlock(), loot)

    def _so_far(self, record: Record) -> Record:
        view, bank = self.run.view, self._book.content.progress.bank
        earned = record.earned.model_copy(deep=True)
        held = view.waves.number - (view.waves.wave is not None)
        earned.gold = int(view.progression.gold * bank.share) + held * bank.per_wave
        earned.kills, earned.waves = view.run_stats.kills, held
        result = self.run.result()
        if record.chosen_seed:
            result = without_loot(result)
        update = {"earned": earned, "result": result, "ended": self._book.clock()}
        return record.model_copy(update=update)

    def _time_choice(self, record: Record, events: list[Event]) -> None:
        if self._asked_at is not None and any(isinstance(one, CardGained) for one in events):
            record.earned.choosing.append(round(max(0, self._book.clock() - self._asked_at), 2))
            self._asked_at = None
        if self._asked_at is None and isinstance(self.run.choice, DraftChoice):
            self._asked_at = self._book.clock()

    @property
    def _planning(self) -> bool:
        siege = self.run.view.siege
        return bool(siege and siege.phase == "plan")

    def _teaches(self, hint: HintDef) -> bool:
        return (SIEGE_LESSONS if hint.siege else LESSONS) in self._teaching

    def _turn_hints(self) -> None:
        tracker, tick = self._tracker, self.run.tick
        hints = self._known_hints
        if self.run.config.map and tracker.happened & {"pause", "wave_start"}:
            # No time passes in a pause, so a Siege's hints go when it begins and when it ends.
            self._hints = [name for name in self._hints if not hints[name].siege]
            self._hint_since = tick
        if hint := self.hint:
            lapsed = tick >= self._hint_since + hint.seconds * TICKS_PER_SECOND
            if lapsed or hint.until in tracker.happened:
                self._hints.pop(0)
                self._hint_since = tick
        else:
            self._hint_since = tick
        tracker.happened.clear()
        while tracker.met:
            aim = tracker.met.pop(0)
            if aim.purpose != "hint":
                self._toasts.append(News(aim.purpose, aim.key, aim.reward))
            elif self._teaches(hints[name := aim.key.partition(".")[2]]):
                first = self._planning and hints[name].siege
                self._hints.insert(0 if first else len(self._hints), name)
            if aim.purpose == "gift":
                self._teaching.discard(aim.counter)
