"""Reads a run's events as facts that goals can count."""

from collections import Counter
from collections.abc import Iterator

from components import events as told
from data.content import Content
from data.schema.cards import EnhancementDef, PerkDef, SkillDef
from data.schema.fields import RANKS
from data.schema.progress.goals import GoalEvent
from game.profile.core.goals import CountedEvent
from game.profile.siege.inventory import piece_event
from game.run import Run

_TOWER_EVENTS: dict[str, GoalEvent] = {
    "built": "build",
    "repaired": "repair",
    "dismantled": "dismantle",
}


def counted_events(event: told.Event, run: Run) -> Iterator[CountedEvent]:
    match event:
        case told.MonstersDamaged(crit=crit):
            if crits := int(crit.sum()):
                yield CountedEvent("crit", amount=crits)
        case told.MonstersKilled():
            bestiary = run.view.bestiary
            columns = (event.kind, event.rank, event.variant)
            dead = zip(*(column.tolist() for column in columns), strict=True)
            for (kind, rank, variant), number in Counter(dead).items():
                tags = (RANKS[rank], bestiary.variant_ids[variant] or "")
                yield CountedEvent("kill", f"monster.{bestiary.ids[kind]}", number, tags)
            yield CountedEvent("combo", amount=run.view.combo.count)
        case told.HeroHurt():
            yield CountedEvent("hurt", event.source)
        case told.HitAvoided():
            yield CountedEvent(event.how)
        case told.Healed():
            yield CountedEvent("heal", amount=event.amount)
        case told.Dashed():
            yield CountedEvent("dash")
        case told.StatusGained():
            yield CountedEvent("status", f"status.{event.status}")
        case told.PickupCollected():
            yield CountedEvent("collect", f"pickup.{event.pickup}", event.worth)
        case told.LandmarkOpened():
            yield CountedEvent("visit", f"landmark.{event.landmark}")
        case told.LevelledUp():
            yield CountedEvent("level", amount=event.level)
        case told.CardGained():
            yield CountedEvent("card", event.key, event.level, _card_tags(run.content, event))
        case told.SetCompleted():
            yield CountedEvent("set", f"set.{event.set}")
        case told.BuffBought():
            yield CountedEvent("buy", f"buff.{event.buff}")
        case told.WaveStarted():
            yield CountedEvent("wave_start", amount=event.number)
        case told.WaveEnded():
            yield CountedEvent("wave_end", amount=event.number)
        case told.BossArrived():
            yield CountedEvent("boss", f"monster.{event.monster}")
        case told.Revived():
            yield CountedEvent("revive")
        case told.BuildPhaseStarted():
            yield CountedEvent("pause", amount=event.before_wave)
        case told.TowerChanged(what="upgraded"):
            top = event.level == len(run.content.tower[event.tower].prices)
            yield CountedEvent("upgrade", f"tower.{event.tower}", event.level, ("top",) * top)
        case told.TowerChanged():
            yield CountedEvent(_TOWER_EVENTS[event.what], f"tower.{event.tower}")
        case told.StructureDamaged() if event.lantern or event.fell:
            yield CountedEvent("breach" if event.lantern else "wreck", event.source)
        case told.GearFound():
            yield piece_event("find", run.content, event.piece)
        case told.RunEnded(outcome="retreated"):
            yield CountedEvent("retreat", f"map.{run.config.map}")


def _card_tags(content: Content, gained: told.CardGained) -> list[str]:
    card = content.cards[gained.key]
    kind = card.kind if isinstance(card, PerkDef) else gained.key.partition(".")[0]
    if gained.level > 1 and not isinstance(card, EnhancementDef):
        return [*card.tags, "upgrade"]
    tags = [*card.tags, gained.rarity, kind]
    if isinstance(card, SkillDef) and card.evolves:
        tags.append("evolution")
    return tags + ["duo"] * (len(card.requires) > 1)
