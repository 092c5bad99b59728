"""Reads a run's events as facts that goals can count."""

from collections import Counter
from collections.abc import Iterator

from components import events as told
from data.content import Content
from data.schema.cards import EnhancementDef, PerkDef, SkillDef
from data.schema.fields import RANKS
from data.schema.progress.goals import GoalEvent
from game.profile.ledger.aims import Fact
from game.profile.siege.stores import piece_fact
from game.run import Run

_WORKS: dict[str, GoalEvent] = {"built": "build", "repaired": "repair", "dismantled": "dismantle"}


def facts_of(event: told.Event, run: Run) -> Iterator[Fact]:
    match event:
        case told.MonstersDamaged(crit=crit):
            if crits := int(crit.sum()):
                yield Fact("crit", amount=crits)
        case told.MonstersKilled():
            bestiary = run.view.bestiary
            columns = (event.kind, event.rank, event.variant)
            dead = zip(*(column.tolist() for column in columns), strict=True)
            for (kind, rank, variant), number in Counter(dead).items():
                tags = (RANKS[rank], bestiary.variant_ids[variant] or "")
                yield Fact("kill", f"monster.{bestiary.ids[kind]}", number, tags)
            yield Fact("combo", amount=run.view.combo.count)
        case told.HeroHurt():
            yield Fact("hurt", event.source)
        case told.HitAvoided():
            yield Fact(event.how)
        case told.Healed():
            yield Fact("heal", amount=event.amount)
        case told.Dashed():
            yield Fact("dash")
        case told.StatusGained():
            yield Fact("status", f"status.{event.status}")
        case told.PickupCollected():
            yield Fact("collect", f"pickup.{event.pickup}", event.worth)
        case told.LandmarkOpened():
            yield Fact("visit", f"landmark.{event.landmark}")
        case told.LevelledUp():
            yield Fact("level", amount=event.level)
        case told.CardGained():
            yield Fact("card", event.key, event.level, _tags(run.content, event))
        case told.SetCompleted():
            yield Fact("set", f"set.{event.set}")
        case told.BuffBought():
            yield Fact("buy", f"buff.{event.buff}")
        case told.WaveStarted():
            yield Fact("wave_start", amount=event.number)
        case told.WaveEnded():
            yield Fact("wave_end", amount=event.number)
        case told.BossArrived():
            yield Fact("boss", f"monster.{event.monster}")
        case told.Revived():
            yield Fact("revive")
        case told.BuildPhaseStarted():
            yield Fact("pause", amount=event.before_wave)
        case told.TowerChanged(what="upgraded"):
            top = event.level == len(run.content.tower[event.tower].prices)
            yield Fact("upgrade", f"tower.{event.tower}", event.level, ("top",) * top)
        case told.TowerChanged():
            yield Fact(_WORKS[event.what], f"tower.{event.tower}")
        case told.StructureDamaged() if event.lantern or event.fell:
            yield Fact("breach" if event.lantern else "wreck", event.source)
        case told.GearFound():
            yield piece_fact("find", run.content, event.piece)
        case told.RunEnded(outcome="retreated"):
            yield Fact("retreat", f"map.{run.config.map}")


def _tags(content: Content, gained: told.CardGained) -> list[str]:
    card = content.cards[gained.key]
    kind = card.kind if isinstance(card, PerkDef) else gained.key.partition(".")[0]
    if gained.level > 1 and not isinstance(card, EnhancementDef):
        return [*card.tags, "upgrade"]
    tags = [*card.tags, gained.rarity, kind]
    if isinstance(card, SkillDef) and card.evolves:
        tags.append("evolution")
    return tags + ["duo"] * (len(card.requires) > 1)
