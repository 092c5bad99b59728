"""Casts a hero's own attack or skill, which the `echo` stat may repeat."""

from components.combat import Cast
from components.ecs.world import resource
from components.hero import Hero
from data.content import Content
from systems.combat import casting
from systems.stats import chance
from systems.stats.stat_values import stat


def cast_with_echo(hero: Hero, cast: Cast) -> None:
    casting.begin(cast)
    if chance.succeeds(hero, "echo", stat(hero, "echo", cast.spell)):
        casting.begin(cast, cast.spell.skill.windup + resource(Content).rules.combat.echo_delay)
