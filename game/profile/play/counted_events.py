"""Translates a run's events into the terms that goals count."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from components import events
from data.content import Content
from data.schema.cards import EnhancementDef, PerkDef, SkillDef
from data.schema.fields import RANKS, RARITIES
from game.profile.core.goals import CountedEvent
from game.profile.siege import run_tracking as siege_tracking
from game.run import Run


def counted_events(event: events.Event, run: Run) -> Iterator[CountedEvent]:
    match event:
        case events.MonstersDamaged(crit=crit):
            if crits := int(np.count_nonzero(crit)):
                yield CountedEvent("crit", amount=crits)
        case events.MonstersKilled():
            bestiary = run.view.bestiary
            columns = (event.kind, event.rank, event.variant)
            dead = zip(*(column.tolist() for column in columns), strict=True)
            for (kind, rank, variant), number in Counter(dead).items():
                tags = (RANKS[rank], bestiary.variant_ids[variant] or "")
                yield CountedEvent("kill", f"monster.{bestiary.ids[kind]}", number, tags)
                if run.content.monster[bestiary.ids[kind]].drinks:
                    yield CountedEvent("drinker", f"monster.{bestiary.ids[kind]}", number)
            yield CountedEvent("combo", amount=run.view.combo.count)
        case events.HeroHurt():
            yield CountedEvent("hurt", event.source)
        case events.HitAvoided():
            yield CountedEvent(event.how)
        case events.Healed():
            yield CountedEvent("heal", amount=event.amount)
        case events.Dashed():
            yield CountedEvent("dash")
        case events.SkillCast(spell) if spell.owner and spell.skill.shape.kind == "summon":
            yield CountedEvent("summon", f"skill.{spell.id}")
        case events.Reloading():
            yield CountedEvent("reload", f"skill.{event.skill}")
        case events.Reacted():
            yield CountedEvent("reaction", amount=event.monsters)
        case events.StatusGained():
            yield CountedEvent("status", f"status.{event.status}")
        case events.PickupCollected():
            yield CountedEvent("collect", f"pickup.{event.pickup}", event.worth)
        case events.LandmarkOpened():
            yield CountedEvent("visit", f"landmark.{event.landmark}")
            captive = run.content.resident.get(run.config.captive or "")
            if captive and captive.cage == event.landmark:
                yield CountedEvent("rescue", f"resident.{run.config.captive}")
        case events.LevelledUp():
            yield CountedEvent("level", amount=event.level)
        case events.CardGained():
            yield CountedEvent("card", event.key, event.level, _card_tags(run.content, event))
        case events.SetCompleted():
            yield CountedEvent("set", f"set.{event.set}")
        case events.BuffBought():
            yield CountedEvent("buy", f"buff.{event.buff}")
        case events.RelicBought():
            relic = run.content.relic[event.relic]
            yield CountedEvent("buy", f"relic.{event.relic}", tags=("relic", *relic.tags))
        case events.WaveStarted():
            yield CountedEvent("wave_start", amount=event.number)
        case events.WaveEnded():
            yield CountedEvent("wave_end", amount=event.number)
            if run.view.stage and event.number == run.view.last_wave:
                yield CountedEvent("act", f"stage.{run.view.stage_id}")
        case events.EndingReached():
            yield CountedEvent("ending", f"hero.{run.view.hero.id}")
        case events.BossArrived():
            yield CountedEvent("boss", f"monster.{event.monster}")
        case events.Revived():
            yield CountedEvent("revive")
        case events.FlaskChanged(what="taken"):
            yield CountedEvent("flask")
        case events.FlaskChanged(what="poured"):
            yield CountedEvent("pour")
        case events.LanternMoved(what="lifted"):
            yield CountedEvent("lift")
        case events.FlareStarted():
            yield CountedEvent("flare")
        case events.BlackoutChanged():
            yield CountedEvent("blackout" if event.began else "relight")
        case events.BreakableBroken():
            yield CountedEvent("break", tags=(event.breakable,))
        case events.CardForgotten():
            card = run.content.cards[event.key]
            gained = events.CardGained(event.key, 1, getattr(card, "rarity", RARITIES[0]))
            yield CountedEvent("forget", event.key, tags=_card_tags(run.content, gained))
        case events.BeaconChanged(lit=True):
            yield CountedEvent("beacon")
        case events.WaveCalled():
            yield CountedEvent("call")
        case _:
            yield from siege_tracking.counted_events(event, run)


def _card_tags(content: Content, gained: events.CardGained) -> list[str]:
    """The tags that a goal can ask of a card that was gained."""
    card = content.cards[gained.key]
    kind = card.kind if isinstance(card, PerkDef) else gained.key.partition(".")[0]
    if gained.level > 1 and not isinstance(card, EnhancementDef):
        return [*card.tags, "upgrade"]
    tags = [*card.tags, gained.rarity, kind]
    if isinstance(card, SkillDef) and card.evolves:
        tags.append("evolution")
    if len(card.requires) > 1:
        tags.append("duo")
    return tags
