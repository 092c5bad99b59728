"""A run in progress, as the profile follows it."""

from components.choices import Answer, DraftChoice, ReviveChoice
from components.events import CardGained, Event
from components.units import TICKS_PER_SECOND
from data.schema.progress.goals import HintDef, Reward
from game.profile.challenge_codes import challenge_code
from game.profile.core.context import ProfileContext
from game.profile.core.dates import day_of
from game.profile.core.goals import SIEGE_TUTORIAL, TUTORIAL, ActiveGoal
from game.profile.core.transaction import ProfileTransaction, RewardNotice
from game.profile.goal_progress import ProfileGoals
from game.profile.play.goal_tracker import GoalTracker
from game.profile.play.payout import RunSummary, pay_for_run
from game.profile.sharing import Highlight
from game.profile.siege.loot_payout import without_loot
from game.profile.store.state import ProfileState, RunRecord, SavedRun
from game.profile.store.tables import ProfileTables
from game.replay import Replay
from game.run import Run


class RunSession:
    """Give `observe` the events of every step and every answer, and call `finish` at the end. To
    leave a run for Continue, just drop this: its last checkpoint is stored already."""

    def __init__(self, context: ProfileContext, run: Run, record: RunRecord | None) -> None:
        self.run, self.earns = run, record is not None
        self._context, self._record = context, record
        self._summary: RunSummary | None = None
        self._checkpoint, self._fallen = run.checkpoint, False
        self._asked_at: float | None = None
        self._known_hints = context.content.hint
        self._hints: list[str] = []
        self._hint_since = 0
        courses = {TUTORIAL, SIEGE_TUTORIAL} if run.config.map else {TUTORIAL}
        self._teaching = courses.difference(context.state.done)
        self._toasts: list[RewardNotice] = []
        if record:
            aims = context.aims.open_on(day_of(record.started), context.state)
            hints = {
                f"hint.{n}": h.goal for n, h in context.content.hint.items() if self._teaches(h)
            }
            aims += [ActiveGoal("hint", key, key, goal, Reward()) for key, goal in hints.items()]
            self._tracker = GoalTracker(
                run, record.earned, aims, context.state.counts, record.ranked
            )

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

    def take_toasts(self) -> list[RewardNotice]:
        """Goals met just now, to show in the fight. They are paid when the run ends."""
        toasts, self._toasts = self._toasts, []
        return toasts

    @property
    def hint(self) -> HintDef | None:
        """The hint to show now. Those of the fight wait for a Siege's pause to end."""
        hint = self._context.content.hint.get(self._hints[0]) if self._hints else None
        return None if hint and self._planning and not hint.siege else hint

    def can_revive_with_gems(self) -> bool:
        price = self._context.content.progress.gems.revive
        return self.run.can(Answer("gems")) and self._context.state.gems >= price

    def pay_for_revive(self) -> bool:
        """Takes the gems. If this is true, answer the run with `Answer("gems")`."""

        def charge(tx: ProfileTransaction) -> bool:
            price = tx.content.progress.gems.revive
            enough = tx.state.gems >= price
            tx.state.gems -= price * enough
            return enough

        return self.run.can(Answer("gems")) and self._context.change(charge)

    def finish(self) -> RunSummary:
        """Pays for the run, whether it is over or given up. A second call pays nothing more."""
        if not self._summary:
            nothing = RunSummary(None, [], [], False, None)
            self._summary = self._paid(self._record) if self._record else nothing
        return self._summary

    def _autosave(self, record: RunRecord) -> None:
        """Saves at each new checkpoint, and when the hero falls or is revived."""
        checkpoint, fallen = self.run.checkpoint, isinstance(self.run.choice, ReviveChoice)
        if not checkpoint or self.run.outcome:
            return
        if checkpoint is self._checkpoint and fallen == self._fallen:
            return
        self._checkpoint, self._fallen = checkpoint, fallen
        record, then = self._so_far(record), self._tracker.at_checkpoint

        def save(_: ProfileState, tables: ProfileTables) -> None:
            start = checkpoint.model_dump()
            tables.put_save(
                SavedRun(record=record, checkpoint=start, earned_then=then, fallen=fallen)
            )

        self._context.store.write_later(save)

    def _paid(self, begun: RunRecord) -> RunSummary:
        self._tracker.end()
        context, record = self._context, self._so_far(begun)
        replay = Replay.of(self.run).model_dump_json().encode()
        (broken, loot), notices = context.change_returning_notices(
            lambda tx: pay_for_run(tx, record, replay)
        )
        context.store.back_up_later()
        code, pick = challenge_code(self.run.content, record.config), record.earned.legendary
        heroes = (key for one in notices for key in one.reward.unlocks if key.startswith("hero."))
        highlights = [
            *(Highlight("record", name, code, record) for name in broken[:1]),
            *(Highlight("hero", key, code, record) for key in heroes),
            *([Highlight("legendary", pick, code, record)] if pick else []),
            *(
                Highlight("achievement", n.key, code, record)
                for n in notices
                if n.cause == "achievement"
            ),
        ]
        cleared = record.earned.cleared_ticks is not None
        return RunSummary(
            record, notices, highlights, cleared, ProfileGoals(context).nearest_unlock(), loot
        )

    def _so_far(self, record: RunRecord) -> RunRecord:
        view, bank = self.run.view, self._context.content.progress.bank
        earned = record.earned.model_copy(deep=True)
        held = view.waves.number - (view.waves.wave is not None)
        earned.gold = int(view.progression.gold * bank.share) + held * bank.per_wave
        earned.kills, earned.waves = view.run_stats.kills, held
        result = self.run.result()
        if record.chosen_seed:
            result = without_loot(result)
        update = {"earned": earned, "result": result, "ended": self._context.clock()}
        return record.model_copy(update=update)

    def _time_choice(self, record: RunRecord, events: list[Event]) -> None:
        if self._asked_at is not None and any(isinstance(one, CardGained) for one in events):
            record.earned.choosing.append(round(max(0, self._context.clock() - self._asked_at), 2))
            self._asked_at = None
        if self._asked_at is None and isinstance(self.run.choice, DraftChoice):
            self._asked_at = self._context.clock()

    @property
    def _planning(self) -> bool:
        siege = self.run.view.siege
        return bool(siege and siege.phase == "plan")

    def _teaches(self, hint: HintDef) -> bool:
        return (SIEGE_TUTORIAL if hint.siege else TUTORIAL) in self._teaching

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
                self._toasts.append(RewardNotice(aim.purpose, aim.key, aim.reward))
            elif self._teaches(hints[name := aim.key.partition(".")[2]]):
                first = self._planning and hints[name].siege
                self._hints.insert(0 if first else len(self._hints), name)
            if aim.purpose == "gift":
                self._teaching.discard(aim.counter)
