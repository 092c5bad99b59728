"""The stars that Sieges earn: three on each map and difficulty."""

from typing import Literal

from data.content import Content
from data.schema.fields import in_order
from data.schema.siege.maps import MapDef
from game.profile.core.goals import CountedEvent
from game.profile.core.transaction import ProfileTransaction
from game.profile.store.state import ProfileState
from game.result import Result

Star = Literal["clear", "lantern", "challenge"]


def offered_by(siege_map: MapDef) -> tuple[Star, ...]:
    return ("clear", "lantern", "challenge") if siege_map.challenge else ("clear", "lantern")


def earned_by(result: Result) -> set[Star]:
    if not result.siege or result.outcome != "won":
        return set()
    earned: dict[Star, bool] = {
        "clear": True,
        "lantern": result.siege.lantern == 1,
        "challenge": result.challenge_met,
    }
    return {star for star in earned if earned[star]}


def can_be_earned(content: Content, mode: str) -> bool:
    """A mode that picks the map itself, as the weekly Siege does, earns none."""
    return mode in content.mode and not content.mode[mode].period


def held(content: Content, state: ProfileState, name: str, difficulty: str) -> set[Star]:
    """A star that was earned on one difficulty is held on every easier one too."""
    record, least = state.stands.get(name), content.difficulty[difficulty].order
    earned = {
        star
        for other, stars in (record.stars if record else {}).items()
        if other in content.difficulty and content.difficulty[other].order >= least
        for star in stars
    }
    return {star for star in offered_by(content.map[name]) if star in earned}


def total(content: Content, state: ProfileState) -> int:
    return sum(
        len(held(content, state, name, difficulty))
        for name in content.map
        for difficulty in content.difficulty
    )


def award(tx: ProfileTransaction, result: Result) -> int:
    """Records a run's stars, and returns by how many the total rose."""
    if not result.siege:
        return 0
    before = total(tx.content, tx.state)
    _record(tx, result)
    return _count(tx) - before


def catch_up(tx: ProfileTransaction) -> None:
    """Gives stars for what was cleared before there were any, and counts them toward goals that
    may be new."""
    stands, difficulties = tx.state.stands, tx.content.difficulty
    unstarred = [one for one in stands.values() if one.ticks is not None and not one.stars]
    if unstarred:
        for run in tx.tables.records():
            _record(tx, run.result)
    easiest = in_order(difficulties)[0]
    for record in unstarred:
        record.stars = record.stars or {easiest: {"clear"}}
    if stands:
        _count(tx)
        tx.pay_completed_goals(tx.now)


def _record(tx: ProfileTransaction, result: Result) -> None:
    record = tx.state.stands.get(result.siege.map) if result.siege else None
    if record and (stars := earned_by(result)) and can_be_earned(tx.content, result.mode):
        record.stars.setdefault(result.difficulty, set()).update(stars)


def _count(tx: ProfileTransaction) -> int:
    if count := total(tx.content, tx.state):
        tx.count(CountedEvent("star", amount=count))
    return count
