"""Chooses the sound for each of a run's events."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from components import events as ev
from components.combat import Source, Spell
from data.content import Content
from data.schema.fields import RANKS
from data.schema.presentation.sound import Cue, Moment, SoundCondition
from game.view import View

Facts = dict[str, str | int | bool]

_SIMPLE_EVENTS: dict[type, Moment] = {
    ev.HeroFell: "fall",
    ev.Revived: "revive",
    ev.TollPaid: "toll",
    ev.LevelledUp: "level_up",
    ev.Opened: "opening",
    ev.SetCompleted: "set",
    ev.BuffBought: "buy",
    ev.RelicOffered: "relic_offer",
    ev.RelicBought: "relic",
    ev.CardForgotten: "forget",
    ev.ComboBroken: "combo_break",
    ev.WaveEnded: "wave_end",
    ev.Healed: "heal",
    ev.Reloading: "reload",
    ev.BuildPhaseStarted: "plan",
    ev.FlareStarted: "flare",
    ev.WaveCalled: "wave_call",
    ev.Reacted: "reaction",
    ev.ActStarted: "act",
    ev.EndingReached: "ending",
    ev.MenaceEarned: "menace",
    ev.SendMade: "send",
    ev.SendAnnounced: "arrival",
}
_FLASK_CHANGES: dict[str, Moment] = {
    "fell": "flask_fall",
    "taken": "flask_take",
    "poured": "pour",
    "broke": "break",
}
_BUILD_ACTIONS: dict[str, Moment] = {
    "built": "build",
    "upgraded": "upgrade",
    "repaired": "repair",
    "dismantled": "dismantle",
    "undone": "dismantle",
}
_MONSTER_EVENTS: dict[type, Moment] = {
    ev.MonsterFled: "flee",
    ev.BossArrived: "boss",
    ev.PhaseChanged: "phase",
}


class SoundEvent(NamedTuple):
    """Something that may have a sound, with the facts that a sound's `when` can test."""

    on: Cue | Moment
    facts: Facts
    """By the names in `SoundCondition`."""
    x: float = 0.0


class SoundMap:
    """The sounds for each cue and moment, sorted with the most specific first."""

    def __init__(self, content: Content) -> None:
        def specificity(name: str) -> tuple[object, ...]:
            when, pack = content.sound[name].when, name.rpartition(":")[0]
            conditions = [getattr(when, field) is not None for field in SoundCondition.model_fields]
            return (
                conditions,
                when.tier or 0,
                content.packs.index(pack) if pack in content.packs else -1,
            )

        self._fitting: dict[tuple[object, ...], list[str]] = {}
        self._candidates: dict[str | None, list[tuple[str, int, Facts]]] = {}
        for name in sorted(content.sound, key=specificity, reverse=True):
            definition = content.sound[name]
            conditions = definition.when.model_dump(exclude_none=True)
            self._candidates.setdefault(definition.on, []).append(
                (name, conditions.pop("tier", 0), conditions)
            )

    def choose(self, sound_event: SoundEvent, excluded: Container[str] = ()) -> str | None:
        """The id of the most specific sound whose conditions are met."""
        key = sound_event.on, *sound_event.facts.items()
        if (fitting := self._fitting.get(key)) is None:
            fitting = self._fitting[key] = [
                name
                for name, tier, conditions in self._candidates.get(sound_event.on, ())
                if conditions.items() <= sound_event.facts.items()
                and int(sound_event.facts.get("tier", 0)) >= tier
            ]
        for name in fitting:
            if name not in excluded:
                return name
        return None


def sound_events(events: Iterable[ev.Event], view: View, content: Content) -> Iterator[SoundEvent]:
    """Translates a run's events into sound events."""
    tier = sum(view.combo.count >= least for least in view.field.combo_tiers)
    for event in events:
        if sound_event := _sound_event(event, view, content):
            sound_event.facts.setdefault("tier", tier)
            yield sound_event


def lantern_sounds(view: View) -> Iterator[SoundEvent]:
    """These go on for as long as their cause does, and each sound's `gap` paces it."""
    if view.stage and view.light and view.light.oil:
        x = view.light.x
        if view.light.drinkers:
            yield SoundEvent("drink", {}, x)
        if view.light.oil < view.stage.light.flask:
            yield SoundEvent("low_oil", {}, x)


def _sound_event(event: ev.Event, view: View, content: Content) -> SoundEvent | None:
    """A batch of hits or kills gives one sound event, for the most notable of them. Chaff dies
    of any hit, so only its death is heard."""
    hero = view.position.x
    match event:
        case ev.SkillCast():
            return SoundEvent(event.moment, _source_facts(event.spell), event.x)
        case ev.SkillWindup():
            return SoundEvent("windup", _source_facts(event.spell))
        case ev.MonstersDamaged() if np.count_nonzero(event.chaff) < len(event.x):
            most_notable = (event.crit * len(RANKS) + event.rank).argmax()
            facts = _source_facts(event.source)
            facts.update(crit=bool(event.crit[most_notable]), rank=RANKS[event.rank[most_notable]])
            return SoundEvent("hit", facts, float(event.x[most_notable]))
        case ev.MonstersKilled() if len(event.x):
            chaff = view.bestiary.chaff[event.kind]
            most_notable = (event.rank - chaff).argmax()
            facts = {
                "monster": view.bestiary.ids[event.kind[most_notable]],
                "rank": RANKS[event.rank[most_notable]],
                "chaff": bool(chaff[most_notable]),
            }
            return SoundEvent("kill", facts, float(event.x[most_notable]))
        case ev.MonstersSpawned() if len(event.group.x):
            return SoundEvent(
                "spawn", _monster_facts(event.group.monster, content), float(event.group.x[0])
            )
        case ev.MonsterFled() | ev.BossArrived() | ev.PhaseChanged():
            return SoundEvent(_MONSTER_EVENTS[type(event)], _monster_facts(event.monster, content))
        case ev.HeroHurt(shield_broke=True):
            return SoundEvent("shield_break", {}, hero)
        case ev.HeroHurt():
            return SoundEvent("hurt" if event.damage > event.absorbed else "absorb", {}, hero)
        case ev.HitAvoided():
            return SoundEvent(event.how, {}, hero)
        case ev.Dashed():
            return SoundEvent("parry" if event.parry else "dash", {}, hero)
        case ev.StatusGained():
            return SoundEvent("status", {"status": event.status}, hero)
        case ev.PickupCollected():
            return SoundEvent("collect", {"pickup": event.pickup}, hero)
        case ev.LandmarkAppeared():
            return SoundEvent("landmark", {"landmark": event.landmark}, event.x)
        case ev.LandmarkOpened():
            return SoundEvent("open", {"landmark": event.landmark}, event.x)
        case ev.CardGained():
            return SoundEvent("card", {"rarity": event.rarity})
        case ev.ComboReached():
            return SoundEvent("combo", {"tier": event.tier})
        case ev.WaveStarted():
            rank = "boss" if event.boss else "elite" if event.elite else "normal"
            return SoundEvent("wave", {"rank": rank})
        case ev.TowerChanged():
            return SoundEvent(_BUILD_ACTIONS[event.what], {})
        case ev.IncomePaid():
            return SoundEvent("income", {})
        case ev.StructureDamaged():
            on: Moment = "wreck" if event.fell else "alarm" if event.lantern else "batter"
            return SoundEvent(on, {}, event.x)
        case ev.GearFound():
            return SoundEvent("gear", {"rarity": event.piece.rarity}, event.x)
        case ev.FlaskChanged():
            return SoundEvent(_FLASK_CHANGES[event.what], {}, event.x)
        case ev.LanternMoved():
            return SoundEvent("lift" if event.what == "lifted" else "set_down", {}, event.x)
        case ev.BlackoutChanged():
            return SoundEvent("blackout" if event.began else "blackout_end", {})
        case ev.BeaconChanged():
            return SoundEvent("beacon" if event.lit else "beacon_out", {}, event.x)
        case ev.WatchfireChanged():
            return SoundEvent("watchfire" if event.lit else "watchfire_out", {}, event.x)
        case ev.GateTurned():
            return SoundEvent("gate", {}, event.x)
        case ev.SurgeChanged():
            return SoundEvent("surge" if event.what == "came" else "surge_break", {})
        case ev.BreakableBroken():
            return SoundEvent("break", _ground_facts(event.breakable, view), event.x)
        case ev.ShotsStopped():
            return SoundEvent("shot_stop", {}, float(event.x[0]))
        case ev.BlastLanded():
            return SoundEvent("blast", _ground_facts(event.breakable, view), event.area.x)
        case ev.HazardChanged(state="warned"):
            return SoundEvent("hazard", _ground_facts(event.hazard, view))
        case ev.HazardChanged(state="on"):
            return SoundEvent("hazard_on", _ground_facts(event.hazard, view))
        case ev.Teleported():
            return SoundEvent("teleport", {}, event.x)
        case ev.MonstersRemoved("charmed"):
            return SoundEvent("charm", {}, float(event.x[0]))
        case ev.MonstersRemoved() | ev.Dismissed():
            return SoundEvent("dismiss", {}, float(event.x[0]))
        case ev.RunEnded() if view.ends_in_dawn():
            return SoundEvent("dawn", {})
        case ev.RunEnded():
            return SoundEvent("defeat" if event.outcome == "lost" else "victory", {})
    return SoundEvent(_SIMPLE_EVENTS[type(event)], {}) if type(event) in _SIMPLE_EVENTS else None


def _source_facts(source: Source) -> Facts:
    facts: Facts = {"role": source.role, "type": source.type}
    if isinstance(source, Spell):
        facts.update(skill=source.id, shape=source.skill.shape.kind)
    return facts


def _ground_facts(name: str, view: View) -> Facts:
    return {"ground": name, "stage": view.stage_id or ""}


def _monster_facts(name: str, content: Content) -> Facts:
    return {"monster": name, "rank": content.monster[name].rank}
