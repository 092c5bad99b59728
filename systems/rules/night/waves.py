"""Where the night stands."""

from itertools import chain

from components.config import RunConfig
from components.events import RunEnded, tell
from components.monsters import Boss
from components.run import Group, Night, Warned
from components.store.crowd import Monsters
from components.world import each, only, ticks
from data.content import Content
from systems.rules.night import plans


def warn(groups: list[Group], tick: int) -> None:
    """Every group waits alike, in view or not, so that they always come in their order."""
    lands = tick + ticks(only(Content).rules.waves.warning)
    only(Night).warned.extend(Warned(group, tick, lands) for group in groups)


def reached() -> int:
    """The last wave that has begun, or the one that a run has yet to start with."""
    start = only(RunConfig).start
    in_a_pause = bool(start.carried and start.carried.siege and start.carried.siege.planning)
    return max(only(Night).number, start.wave - in_a_pause, 1)


def boss_awaited() -> bool:
    """A boss is on the field, or still to come in this wave."""
    monsters, night = only(Content).monster, only(Night)
    alive = any(only(Monsters).live_row(entity) is not None for entity, _ in each(Boss))
    coming = chain(*night.arrivals, (warned.group for warned in night.warned))
    return alive or any(monsters[group.monster].rank in ("boss", "elite_boss") for group in coming)


def boss_looms() -> bool:
    """A boss is awaited, or is about two drafts away."""
    night, lead = only(Night), only(Content).rules.draft.defence_lead
    left = len(night.arrivals) / night.wave.arrivals if night.wave else 0
    return boss_awaited() or (bool(plans.wave_at(night.number + 1).boss) and left <= lead)


def end_run(retreat: bool = False) -> None:
    """A clear stays a win, however the pushing on ends."""
    night = only(Night)
    night.outcome = "retreated" if retreat else "lost" if night.cleared_at is None else "won"
    tell(RunEnded(night.outcome))
