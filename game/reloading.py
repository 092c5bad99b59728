"""Carries a run over to content that has just been reloaded."""

from components.checkpoint import Checkpoint, Grants, PartyMemberCheckpoint, StageCheckpoint, Start
from components.config import RunConfig
from data.content import Content
from game.run import Run
from game.view import View
from systems.draft.owned_cards import top_grant
from systems.siege import siege_checkpoints
from systems.stage import lighting


def config_after_reload(run: Run, content: Content) -> RunConfig:
    """A config with the run's heroes, wave, level, gold and light, and the cards that remain."""
    view, *others = run.views
    wave, siege = view.waves.number, None
    if view.siege:
        # A Siege goes back to the pause before this wave, with its towers, scrap and loot.
        run.enter()
        siege = siege_checkpoints.save(view.siege).model_copy(update={"planning": True})
        wave += view.waves.wave is None
    party = tuple(
        PartyMemberCheckpoint(place=_place(one), build=_build(one, content)) for one in others
    )
    stage = _stage(view)
    roads = tuple((road.stage, road.omen) for road in view.acts.roads[1:]) if view.acts else ()
    start = Start(
        wave=max(wave, run.config.start.wave, view.acts.begun[-1].first if view.acts else 1),
        level=view.progression.level,
        gold=int(view.progression.gold),
        build=_build(view, content),
        carried=Checkpoint(place=_place(view), siege=siege, stage=stage, party=party, roads=roads)
        if siege or stage or party
        else None,
    )
    return run.config.model_copy(update={"start": start, "grants": ()})


def _stage(view: View) -> StageCheckpoint | None:
    if not (view.light and view.prizes):
        return None
    return StageCheckpoint(
        **lighting.saved(view.light),
        flasks=tuple((flask.x, flask.y) for flask in view.flasks()),
        beacons=tuple(beacon.flame for beacon in view.beacons(with_spent=True)),
        spent_beacons=tuple(beacon.spent for beacon in view.beacons(with_spent=True)),
        next_prize_at=max(view.prizes.next_at - view.clock.tick, 0),
        flask_credit=view.prizes.flask_credit,
    )


def _build(view: View, content: Content) -> Grants:
    relics = ((f"relic.{name}", 1) for name in view.relics.held if name in content.relic)
    cards = (
        (key, min(grade, top_grant(content.cards[key])))
        for key, grade in view.build.graded()
        if key in content.cards
    )
    return *cards, *relics


def _place(view: View) -> tuple[float, float]:
    return view.position.x, view.position.y
