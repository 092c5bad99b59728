"""Follows a run in progress: counts its goals, saves its checkpoints, and pays for it at the
end."""

from components.choices import Answer, DraftChoice, ReviveChoice
from components.events import CardGained, Event
from data.schema.progress.goals import HintDef
from game.profile.chests import open_chests
from game.profile.core.context import ProfileContext
from game.profile.core.dates import day_of
from game.profile.core.goals import ActiveGoal
from game.profile.core.transaction import ProfileTransaction, RewardNotice
from game.profile.goal_progress import ProfileGoals
from game.profile.play.goal_tracker import GoalTracker
from game.profile.play.hints import HintQueue
from game.profile.play.lessons import Lesson, Lessons
from game.profile.play.payout import Payout, RunSummary, pay_for_run
from game.profile.sharing import run_highlights
from game.profile.siege.loot_payout import forfeits_loot, without_loot
from game.profile.siege.run_tracking import tutorials_for
from game.profile.store.state import ProfileState, RunRecord, SavedRun
from game.profile.store.tables import ProfileTables
from game.replay import Replay
from game.run import Run


class RunSession:
    """Pass `observe` the events of every step and every answer, and call `finish` at the end. To
    leave a run for Continue, just drop the session: its last checkpoint is already saved."""

    def __init__(self, context: ProfileContext, run: Run, record: RunRecord | None) -> None:
        """With no `record`, the run earns nothing."""
        self.run, self.earns = run, record is not None
        self._context, self._record = context, record
        self._summary: RunSummary | None = None
        self._checkpoint, self._fallen = run.checkpoint, False
        self._draft_opened_at: float | None = None
        self._toasts: list[RewardNotice] = []
        self._paid_early: list[RewardNotice] = []
        state = context.state
        tutorials = tutorials_for(run.config).difference(state.done)
        self._hints = HintQueue(run, context.content.hint, tutorials)
        learnt = state.learnt | (record.earned.learnt if record else set())
        self._lessons = Lessons(run.view, context.content.hint, learnt)
        if record:
            goals = context.goal_index.unfinished_for_day(day_of(record.started), state)
            goals += self._hints.goals() + self._lessons.goals()
            self._tracker = self._track(record, goals)
            for active in self._lessons.goals():  # A continued run may have met some already.
                if active.progress(record.earned.counts) >= active.target:
                    self._lessons.add(active.key)

    def observe(self, events: list[Event]) -> None:
        """Takes the events of one step or answer. It never waits for the disk."""
        if not self._record or self._summary:
            return
        self._tracker.observe(events)
        self._time_draft(self._record, events)
        self._update_hints_and_toasts()
        self._autosave(self._record)

    @property
    def can_continue(self) -> bool:
        """Whether Continue would resume this run, if the player left it now."""
        return self.earns and bool(self.run.checkpoint) and not self._fallen

    @property
    def forfeits_loot(self) -> bool:
        """Whether this is a Siege that keeps none of its loot, since its seed was chosen."""
        return self._record is not None and forfeits_loot(self._record)

    def take_toasts(self) -> list[RewardNotice]:
        """The goals met since the last call, to announce in the fight. They are paid at the end."""
        toasts, self._toasts = self._toasts, []
        return toasts

    @property
    def hint(self) -> HintDef | None:
        """The tutorial hint to show now, in the current language."""
        key = self._hints.current
        return self._context.content.hint.get(key.removeprefix("hint.")) if key else None

    @property
    def lesson(self) -> Lesson | None:
        """The lesson to show now, in the current language."""
        if not (current := self._lessons.current) or self.run.outcome:
            return None
        hint = self._context.content.hint.get(current[0])
        return Lesson(hint, current[1]) if hint else None

    @property
    def gems(self) -> int:
        """The player's gems, with those of the goals that this run has met."""
        state = self._context.state
        return state.gems + sum(goal.reward.gems for goal in self._goals_owing_gems(state))

    def can_revive_with_gems(self) -> bool:
        price = self._context.content.progress.gems.revive
        return self.run.can(Answer("gems")) and self.gems >= price

    def pay_for_revive(self) -> bool:
        """Charges the gems for a revive. If this returns true, give the run `Answer("gems")`.

        A player who is short is first paid for the goals that the run has met."""

        def charge(tx: ProfileTransaction) -> bool:
            price = tx.content.progress.gems.revive
            if tx.state.gems < price:
                for goal in self._goals_owing_gems(tx.state):
                    tx.complete(goal)
            if tx.state.gems < price:
                return False
            tx.state.gems -= price
            return True

        if not self.can_revive_with_gems():
            return False
        charged, notices = self._context.change_returning_notices(charge)
        self._paid_early += notices
        return charged

    def finish(self) -> RunSummary:
        """Pays for the run, whether it is over or given up. A second call pays nothing more."""
        if not self._summary:
            nothing = RunSummary(None, [], [], False, None)
            self._summary = self._pay(self._record) if self._record else nothing
        return self._summary

    def _track(self, record: RunRecord, goals: list[ActiveGoal]) -> GoalTracker:
        counts, friends = self._context.state.counts, record.own_heroes[1:]
        return GoalTracker(self.run, record.earned, goals, counts, record.ranked, friends=friends)

    def _goals_owing_gems(self, state: ProfileState) -> list[ActiveGoal]:
        if not self._record:
            return []
        index = self._context.goal_index
        unpaid = index.unfinished_for_day(day_of(self._record.started), state)
        receipts = {goal.receipt for goal in unpaid if goal.reward.gems}
        return [goal for goal in self._tracker.met_goals() if goal.receipt in receipts]

    def _autosave(self, record: RunRecord) -> None:
        """Saves at each new checkpoint, and when the hero falls or is revived."""
        checkpoint, fallen = self.run.checkpoint, isinstance(self.run.choice, ReviveChoice)
        if not checkpoint or self.run.outcome:
            return
        if checkpoint is self._checkpoint and fallen == self._fallen:
            return
        self._checkpoint, self._fallen = checkpoint, fallen
        record = self._updated_record(record, hashed=False)
        earned_then = self._tracker.at_checkpoint

        def save(_: ProfileState, tables: ProfileTables) -> None:
            start = checkpoint.model_dump()
            tables.put_save(
                SavedRun(record=record, checkpoint=start, earned_then=earned_then, fallen=fallen)
            )

        self._context.store.write_later(save)

    def _pay(self, begun: RunRecord) -> RunSummary:
        self._tracker.end()
        context, record = self._context, self._updated_record(begun)
        replay = Replay.of(self.run).model_dump_json().encode()

        def pay(tx: ProfileTransaction) -> Payout:
            payout = pay_for_run(tx, record, replay)
            open_chests(tx, at_once=not context.ads_enabled)
            return payout

        payout, notices = context.change_returning_notices(pay)
        notices = self._paid_early + notices
        context.store.back_up_later()
        return RunSummary(
            record,
            notices,
            highlights=run_highlights(self.run.content, record, payout.broken_records, notices),
            chest=record.earned.cleared_ticks is not None,
            nearest=ProfileGoals(context).nearest_unlock(),
            loot=payout.loot,
            new_stars=payout.new_stars,
        )

    def _updated_record(self, record: RunRecord, hashed: bool = True) -> RunRecord:
        """A copy of the record, with the run's result and earnings as they are now."""
        earned, bank = self._tracker.totals(), self._context.content.progress.bank
        earned.gold = bank.gold_for(self.run.view.progression.gold, earned.waves)
        result = self.run.result(hashed).for_seat(self.run.view.hero.seat)
        if forfeits_loot(record):
            result = without_loot(result)
        update = {"earned": earned, "result": result, "ended": self._context.clock()}
        return record.model_copy(update=update)

    def _time_draft(self, record: RunRecord, events: list[Event]) -> None:
        """Records how many real seconds each card took to choose."""
        if self._draft_opened_at is not None and any(
            isinstance(event, CardGained) for event in events
        ):
            record.earned.choosing.append(
                round(max(0, self._context.clock() - self._draft_opened_at), 2)
            )
            self._draft_opened_at = None
        if self._draft_opened_at is None and isinstance(self.run.choice, DraftChoice):
            self._draft_opened_at = self._context.clock()

    def _update_hints_and_toasts(self) -> None:
        tracker = self._tracker
        tracker.earned.learnt |= self._lessons.update(tracker.happened)
        self._hints.update(tracker.happened, self._lessons.current is not None)
        for active in tracker.newly_met:
            if active.source == "hint":
                self._hints.add(active.key)
                self._lessons.add(active.key)
            elif not self._context.goal_index.waits(active.key, self._context.state):
                self._toasts.append(RewardNotice(active.source, active.key, active.reward))
            if active.source == "gift":
                self._hints.finish_tutorial(active.counter)
        tracker.happened.clear()
        tracker.newly_met.clear()
