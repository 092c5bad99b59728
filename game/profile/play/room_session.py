"""Follows one player's part in a room's run, and pays for it once however often they rejoin."""

from components.events import Event, MonstersDamaged, SkillCast
from components.units import ticks
from game.profile.core.context import ProfileContext
from game.profile.core.dates import day_of
from game.profile.core.goals import ActiveGoal
from game.profile.core.transaction import ProfileTransaction
from game.profile.play.goal_tracker import GoalTracker
from game.profile.play.saved_runs import end_runs_left
from game.profile.play.session import RunSession
from game.profile.siege import run_setup as siege_setup
from game.profile.store.state import GoalCounts, RoomPlace, RunEarnings, RunRecord, SavedRun
from game.run import Run

SAVE_TICKS = ticks(5)
"""The most play that goes unpaid if the game is killed and the player never rejoins."""


class RoomSession(RunSession):
    """A player who rejoins plays the run again from its first tick, so everything is counted
    again. The record keeps its id, and so only what it has gained since is paid."""

    def __init__(self, context: ProfileContext, run: Run, record: RunRecord, paid: RunEarnings):
        self._paid, self._saved_at = paid, record.result.ticks
        super().__init__(context, run, record)

    @property
    def can_continue(self) -> bool:
        return False

    def observe(self, events: list[Event]) -> None:
        own = None, self.run.view.hero.seat
        super().observe([event for event in events if _seat_of(event) in own])

    def _track(self, record: RunRecord, goals: list[ActiveGoal]) -> GoalTracker:
        assert record.room
        # A quest that an earlier payment dealt must not be met by the play that earned it.
        goals = [one for one in goals if one.source != "quest" or one.counter in record.room.quests]
        now, paid = self._context.state.counts, self._paid.counts.amounts
        amounts = {name: max(0, total - paid.get(name, 0)) for name, total in now.amounts.items()}
        before = GoalCounts(amounts=amounts, subjects=now.subjects)
        return GoalTracker(self.run, record.earned, goals, before, ranked=False)

    def _autosave(self, record: RunRecord) -> None:
        if self.run.tick >= self._saved_at + SAVE_TICKS:
            self._saved_at, record = self.run.tick, self._updated_record(record)
            saved = SavedRun(record=record, checkpoint={}, earned_then=RunEarnings())
            self._context.store.write_later(lambda _, tables: tables.put_save(saved))


def begin_in_room(context: ProfileContext, run: Run, run_id: str) -> RunSession:
    config = run.config
    if not config.is_whole_game:
        return RunSession(context, run, None)
    record_id, now = f"room-{run_id}", context.clock()

    def start(tx: ProfileTransaction) -> RoomPlace | RunRecord:
        end_runs_left(tx)
        if earlier := tx.tables.record(record_id):
            return earlier
        tx.log("run", id=record_id)
        goals = context.goal_index.goals_for_day(day_of(now), tx.state)
        return RoomPlace(quests={one.counter for one in goals if one.source == "quest"})

    context.store.wait()
    found = context.change(start)
    if isinstance(found, RunRecord):
        again = found.model_copy(update={"earned": RunEarnings()})
        return RoomSession(context, run, again, found.earned)
    record = RunRecord(
        id=record_id,
        started=now,
        ended=now,
        sitting=context.session_id,
        config=config,
        rules=run.content.rules_version,
        result=run.result(),
        ranked=False,
        chosen_seed=config.custom or siege_setup.was_finished(context.state, config),
        room=found,
    )
    return RoomSession(context, run, record, RunEarnings())


def _seat_of(event: Event) -> int | None:
    """Returns whose deed it is, or None for what the party shares, such as a kill."""
    if isinstance(event, MonstersDamaged | SkillCast):
        owner = (event.source if isinstance(event, MonstersDamaged) else event.spell).owner
        return owner.seat if owner else None
    return getattr(event, "seat", None)
