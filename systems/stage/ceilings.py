"""Limits what triggers give a hero each second, and what one hit takes."""

import math

from components.combat import AllyHit
from components.ecs.world import resource
from components.hero import Hero
from components.stage import Allowances
from data.content import Content
from data.schema.stage import StageDef
from systems.stage import horde
from systems.stats.stat_values import stat
from systems.waves import act_progress

_WHOLE = ("casts", "blocks")


def rates(hero: Hero) -> dict[str, float]:
    """Returns what each allowance regains in a second."""
    rules, health = resource(StageDef).ceilings, stat(hero, "max_health")
    return {
        "health": rules.health * health,
        "shield": rules.shield * health,
        "blocks": rules.blocks,
        "casts": rules.casts,
        "invulnerable": rules.invulnerable,
    }


def take(hero: Hero, word: str, amount: float) -> float:
    """Returns as much of the amount as the hero's allowance covers, and uses that up."""
    left = hero.get(Allowances).left
    if word not in left:
        return amount
    given = min(amount, math.floor(left[word]) if word in _WHOLE else left[word])
    left[word] -= given
    return given


def limit_hit(hit: AllyHit) -> AllyHit:
    kind, _, name = hit.source.key.partition(".")
    stage = resource(StageDef)
    most = stage.hardest_hit.get(resource(Content).monster[name].rank) if kind == "monster" else 0
    if not most:
        return hit
    most *= 1 + stage.horde.late_hits * horde.waves_past_authored()
    if (act := act_progress.current()) and act.rules:
        most *= act.rules.hardest_hit
    return hit._replace(damage=min(hit.damage, most))
